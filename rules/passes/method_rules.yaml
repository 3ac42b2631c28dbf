function: apply_method_rules
order: -10
applies: site.old or site.retargeted
