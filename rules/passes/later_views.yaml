function: copy_written_views
order: 36
applies: site.old and era >= '2.0' and not site.static
conditions:
  indexing_copied: era <= '2.5'
  astype_copied: target >= '3.0'

rules:
  tensor.view:
    why: >-
      A slice or a transpose was a copy up to Paddle 2.5, and astype to the same dtype up to 2.6. Each now shares the
      memory of its input, and gets clone() where either side is overwritten while the result is in use.

tables:
  later views:
    operations: transpose t moveaxis slice strided_slice diagonal
    lists: unbind
