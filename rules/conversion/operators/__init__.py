"""Importing this package fills the registry."""

from . import arithmetic, control_flow, detection, dynamic_rnn, images, losses, recurrent, sequences, tensors
from .registry import REBUILDERS

__all__ = [
    "REBUILDERS",
    "arithmetic",
    "control_flow",
    "detection",
    "dynamic_rnn",
    "images",
    "losses",
    "recurrent",
    "sequences",
    "tensors",
]
