"""What a paste or a drop offers."""

from PySide6.QtCore import QMimeData


def picture_types(data: QMimeData) -> list[str]:
    """``hasImage`` knows only the types that Qt can decode, which HEIC and AVIF are not."""
    return [name for name in data.formats() if name.startswith("image/")]
