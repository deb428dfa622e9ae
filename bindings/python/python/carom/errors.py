"""What can go wrong. A refused call leaves the world as it was.

A value of the wrong type is a plain `TypeError`, and using a world while another thread steps it a `RuntimeError`.
"""


class CaromError(Exception):
    """The base of the package's own exceptions."""


class InvalidError(CaromError, ValueError):
    """A value is out of range, or has the wrong shape."""


class InputError(InvalidError):
    """A scene, table or mesh file cannot be read or holds a fault. The message shows the line."""


class SnapshotError(InvalidError):
    """The bytes are not a snapshot, are damaged, or are of a later release."""


class UnknownNameError(CaromError, LookupError):
    """Nothing goes by that name."""


class StaleError(CaromError, LookupError):
    """The body has been removed, or the joint has been removed or has broken."""


class NoAnswerError(CaromError):
    """The question is sound, but no launch reaches the target or the track cannot be fitted."""


class SweepError(CaromError):
    """A sweep's folder holds something else, or its cluster cannot do the work. Finished parts are kept."""
