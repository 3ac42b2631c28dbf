"""Facts about the whole project: imports, names, types, dataflow, modes and eras."""
