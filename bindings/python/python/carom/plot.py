"""Pictures of paths."""

import warnings
from dataclasses import dataclass, field

from ._files import save_text
from ._types import PathLike

MOST_PLOTTED = 100


@dataclass(frozen=True)
class Plot:
    """Shots from the side and from above, true to scale, as SVG. It shows itself in a notebook."""

    svg: str = field(repr=False)

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """Writes it to a file."""
        save_text(path, self.svg, overwrite)

    def _repr_svg_(self) -> str:
        return self.svg


def plotted(shots: int) -> int:
    """How many of `shots` a plot shows."""
    if shots > MOST_PLOTTED:
        warnings.warn(f"the plot shows the first {MOST_PLOTTED} of {shots} shots", stacklevel=3)
    return min(shots, MOST_PLOTTED)
