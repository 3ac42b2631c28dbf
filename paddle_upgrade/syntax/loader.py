"""Selects the document type of a file."""

from paddle_upgrade.syntax.document import Document, ScriptDocument
lazy from paddle_upgrade.syntax.notebook import NotebookDocument


def is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def open_document(path: str, data: bytes) -> Document:
    return NotebookDocument(data) if is_notebook(path) else ScriptDocument(data)
