"""A 3D rigid-body physics engine with exact spin, bounce, friction and rolling.

Units are SI, Y is up, and a rotation is a quaternion (x, y, z, w). A table is a dict of equally long NumPy arrays,
which `pandas.DataFrame` and `polars.DataFrame` take as it is.
"""

from ._native import RPM, Body, Joint, Mesh, Shape, Snapshot, Stepper, World, preset, simd_levels, sports
from ._native import VERSION as __version__
from ._types import Table
from .aiming import Aimed, aim
from .batch import Batch, Rollout
from .character import Character, Ground
from .errors import (
    CaromError,
    InputError,
    InvalidError,
    NoAnswerError,
    SnapshotError,
    StaleError,
    SweepError,
    UnknownNameError,
)
from .fitting import Calibration, Fit, calibrate, fit
from .materials import Air, Curve, FastImpact, Material, Preset
from .motion import Drive, Island, Pose, Spin, State
from .plot import Plot
from .prediction import Prediction, Waypoint, predict
from .queries import Filter, Hit, Query
from .recording import Recording
from .run import Run
from .scene import Scene
from .sweeps import Sweep, sweep

__all__ = [
    "RPM",
    "Aimed",
    "Air",
    "Batch",
    "Body",
    "Calibration",
    "CaromError",
    "Character",
    "Curve",
    "Drive",
    "FastImpact",
    "Filter",
    "Fit",
    "Ground",
    "Hit",
    "InputError",
    "InvalidError",
    "Island",
    "Joint",
    "Material",
    "Mesh",
    "NoAnswerError",
    "Plot",
    "Pose",
    "Prediction",
    "Preset",
    "Query",
    "Recording",
    "Rollout",
    "Run",
    "Scene",
    "Shape",
    "Snapshot",
    "SnapshotError",
    "Spin",
    "StaleError",
    "State",
    "Stepper",
    "Sweep",
    "SweepError",
    "Table",
    "UnknownNameError",
    "Waypoint",
    "World",
    "__version__",
    "aim",
    "calibrate",
    "fit",
    "predict",
    "preset",
    "simd_levels",
    "sports",
    "sweep",
]
