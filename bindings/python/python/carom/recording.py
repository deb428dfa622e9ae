"""Runs in the 3D viewer."""

import html

from . import _native
from ._files import save_text
from ._native import World
from ._types import PathLike


class Recording:
    """Steps of a world, for the viewer. It shows itself in a notebook, and saves as one page that works offline.

    `Run.view` makes one of a whole run. For a world that you step yourself, call `capture` before the first step and
    after each.

    Args:
        title: The page's.
        most_rows: A body at one instant is a row. Beyond this many, 1.5 million at most, it keeps fewer of the steps.
    """

    def __init__(self, title: str = "Carom", *, most_rows: int | None = None) -> None:
        self._native = _native.Recording(title, most_rows)

    def capture(self, world: World) -> None:
        """Writes down the world as it is. That has it keep its kinks and its ledger, which changes no motion."""
        self._native.capture(world)

    def begin_shot(self, name: str) -> None:
        """Begins another run of the same world, to be laid over the earlier ones."""
        self._native.begin_shot(name)

    def html(self) -> str:
        """The page."""
        return self._native.page()

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """Writes the page to a file."""
        save_text(path, self.html(), overwrite)

    def _repr_html_(self) -> str:
        frame = 'title="Carom" sandbox="allow-scripts" allowfullscreen style="width: 100%; height: 560px; border: 0"'
        return f'<iframe {frame} srcdoc="{html.escape(self.html())}"></iframe>'
