# It reports the rule layer.attributes of layer_subclasses.yaml.
function: keep_assigned_tensors_out_of_buffers
order: 51
applies: site.old and era == '1.x' and not site.static
