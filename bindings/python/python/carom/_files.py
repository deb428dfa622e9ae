"""Writing files so that nothing is lost."""

import os
import uuid
from pathlib import Path

from ._types import PathLike


def write_whole(path: Path, data: bytes, drafts: Path) -> None:
    """Writes a draft in the folder `drafts` and renames it, so that `path` never holds a part of `data`."""
    draft = drafts / f".carom-{uuid.uuid4().hex}"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def save_text(path: PathLike, text: str, overwrite: bool) -> None:
    """Writes a new file, or replaces one if asked to."""
    target = Path(path).resolve()
    if target.exists() and not (overwrite and target.is_file()):
        raise FileExistsError(f"{path} exists" + ("; pass overwrite=True to replace it" if target.is_file() else ""))
    if not target.parent.is_dir():
        raise FileNotFoundError(f"there is no folder {target.parent} to hold {target.name}")
    write_whole(target, text.encode(), target.parent)
