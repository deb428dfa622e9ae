import math

import numpy as np
import pytest
from conftest import G, near

import carom
from carom import Drive, Shape

TOP, BOB = (0, 6, 0), (0, 5, 0)


@pytest.fixture
def bob(world):
    return world.add(Shape.sphere(0.01), name="bob", mass=2, position=BOB)


@pytest.mark.parametrize(
    ("kind", "options", "sag"),
    [
        ("fixed", {}, 0),
        ("ball", {"anchor": TOP, "axis": (0, 1, 0), "cone": 0.5}, 0),
        ("hinge", {"anchor": TOP, "axis": (0, 0, 1)}, 0),
        ("slider", {"axis": (0, 1, 0), "limits": (-0.25, 0)}, 0.25),
        ("distance", {"anchors": (TOP, BOB)}, 0),
        ("rope", {"anchors": (TOP, BOB), "length": 1.5}, 0.5),
        ("spring", {"anchors": (TOP, BOB), "stiffness": 200, "damping": 40}, G / 100),
        ("six_axis", {"anchor": BOB, "limits": {"y": "free"}, "drive": {"y": Drive.spring(0, 200, 40)}}, G / 100),
        ("fixed", {"frames": (((0, 4.9, 0), (0, 0, 0, 1)), ((0, 0, 0), (0, 0, 0, 1)))}, 0.1),
    ],
)
def test_each_type_bears_a_weight(world, bob, kind, options, sag):
    joint = world.add_joint(kind, None, bob, **options)
    world.step(steps=180)
    near(bob.position, (0, 5 - sag, 0), 1e-3)
    near(joint.force, (0, 2 * G, 0), 0.05)
    assert (joint.bodies, bob.joints, world.joints) == ((None, bob), [joint], [joint])


def test_a_pendulum_has_its_period(world, bob):
    world.add_joint("hinge", None, bob, anchor=TOP, axis=(0, 0, 1))
    bob.velocity, bob.spin = (0.05, 0, 0), (0, 0, 0.05)
    swing, rate = world.run(3, tables="joints").joints, math.sqrt(G)
    near(swing["position"], 0.05 / rate * np.sin(rate * swing["t"]), 1e-4)


def test_a_motor_runs_to_its_limit(world, bob):
    joint = world.add_joint("slider", None, "bob", axis=(1, 0, 0), name="rail")
    joint.set_drive(Drive.motor(2, 500))
    joint.set_limits((-1, 3))
    world.step(steps=60)
    near(joint.speed(), 2, 1e-4)
    world.step(steps=60)
    near([joint.position(), joint.drive_force(), joint.position("y")], [3, 500, 0], 1e-2)
    assert (joint.drive(), joint.limits(), world.joint("rail")) == (Drive.motor(2, 500), (-1, 3), joint)


def test_a_weak_joint_breaks(world, bob):
    joint = world.add_joint("fixed", None, bob, break_force=G, name="glue")
    world.step()
    assert [world.changes()[name].tolist() for name in ("change", "body", "joint")] == [["break"], ["bob"], ["glue"]]
    assert not joint.exists
    with pytest.raises(carom.StaleError):
        joint.position()
