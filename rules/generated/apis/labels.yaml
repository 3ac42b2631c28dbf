# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.label_smooth(label, prior_dist=None, epsilon=0.1, dtype='float32', name=None)
  why: dtype was removed; the result always had the dtype of the label.
  new: F.label_smooth(label=label, prior_dist=prior_dist, epsilon=epsilon, name=name)
  drop:
  - dtype
  example: fluid.layers.label_smooth(const([[0.0, 1.0], [1.0, 0.0]]), epsilon=0.2, dtype='float32')
