"""The tracer of `--verify`. It runs in the interpreter that has Paddle: Python 3.7 or later, with numpy."""
