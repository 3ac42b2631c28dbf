function: restore_size_dtypes
order: 39
applies: site.old and era >= '2.0' and target >= '3.0'

rules:
  tensor.sizes:
    why: paddle.shape gave int32 up to Paddle 2.6. It is cast back where it is joined or combined with another tensor.

tables:
  # Functions that raise for inputs of several dtypes.
  uniform dtypes:
    lists: concat stack add_n
    pairs: >
      add subtract multiply maximum minimum mod remainder equal not_equal less_than less_equal greater_than greater_equal
