"""The sources of paddle_legacy.py. The tool copies from them and never imports them."""
