"""LoD sequences, recurrent networks and decoding."""
