"""Each module is one part of the benchmark, with a function `run_part(benchmark)`."""
