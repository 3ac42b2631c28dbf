function: rewrite_indices
order: 34
applies: site.old and era >= '2.0' and era <= '2.5'
conditions:
  item_assignment_raises: site.static

rules:
  tensor.index:
    why: >-
      Up to Paddle 2.5, a nested list was one index for each axis, an index tensor of shape [1] removed the axis, and a
      variable of a static graph took item assignment.
