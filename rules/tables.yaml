# Lookup tables for templates. Keys are string literals, or None; values are expressions over x.
ACT:
  None: x
  relu: F.relu(x)
