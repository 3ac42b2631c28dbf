function: keep_dtype_names
order: 95
applies: site.old and era >= '2.0' and era <= '2.6' and target >= '3.0'

rules:
  dtype.name:
    why: From 3.0, the name of a tensor's dtype is FLOAT32 instead of FP32, and likewise for the other float dtypes.

tables:
  dtype names by attribute:
    dtype attribute: dtype
    name attribute: name
    replacement: helpers.get_dtype_name(dtype)
