import math
import pickle

import numpy as np
import pytest

import carom
from carom import Air, Curve, InvalidError, Material, Query, Shape, UnknownNameError

BALL, NAN = Shape.sphere(1), math.nan


def scene(world):
    return carom.Scene.of(world, 1)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda w: w.add(BALL, mass=-1, material=Material(0.3), air=Air(spin_decay=1)), InvalidError, "`mass`"),
        (lambda w: w.add_ball("golf", position=(0, NAN, 0)), InvalidError, "`position`"),
        (lambda w: w.add_ball("golf", material="oak"), UnknownNameError, "no material called"),
        (lambda w: w.add_ball("quidditch"), InvalidError, "`preset` must be one of"),
        (lambda w: w.add(BALL, material="tennis.ice"), InvalidError, "tennis.clay"),
        (lambda w: w.add(Shape.plane(), material="tennis.clay"), InvalidError, "`kind`"),
        (lambda w: w.add(BALL, material=Material(restitution=2)), InvalidError, "`restitution`"),
        (lambda w: w.add(BALL, material=Material(damping=2)), InvalidError, "needs a `stiffness`"),
        (lambda w: w.add(BALL, material=0.5), TypeError, "`material`"),
        (lambda w: w.add(BALL, air=Air(Curve([1, 2], reynolds=[2, 1]))), InvalidError, "ascending"),
        (lambda w: w.add(BALL, positon=(0, 1, 0)), TypeError, "`positon` is not a keyword"),
        (lambda w: w.add(BALL, position=(0, 1)), InvalidError, r"`position` must have the shape \(3,\)"),
        (lambda w: w.add(BALL, position="up"), InvalidError, "`position` must be an array"),
        (lambda w: w.add(BALL, rotation=(0, 0, 0, 0)), InvalidError, "`rotation`"),
        (lambda w: w.add(BALL, mass=1, density=1), InvalidError, "cannot both"),
        (lambda w: w.add(BALL, spin=carom.Spin(top=1)), InvalidError, "needs a velocity"),
        (lambda w: w.add(BALL, layers=[32]), InvalidError, "`layers`"),
        (lambda w: w.add(BALL, user_data=-1), InvalidError, "`user_data`"),
        (lambda w: w.add(BALL, lock_rotation="w"), InvalidError, "`lock_rotation`"),
        (lambda w: w.add(BALL, name="floor"), InvalidError, "must be new"),
        (lambda w: w.add(BALL, kind="fixed"), InvalidError, "`kind` must be one of"),
        (lambda w: w.add("sphere"), TypeError, "`shape`"),
        (lambda w: w.add_joint("hinge", None, "body2", anchor=(0, 0, 0)), TypeError, "`axis` is needed"),
        (lambda w: w.add_joint("fixed", None, "body2", length=1), TypeError, "`length` is not a keyword"),
        (lambda w: w.add_joint("fixed", None, "body2", limits=(1, 0)), InvalidError, "`limits`"),
        (lambda w: w.add_joint("fixed", None, w.copy().body("body2")), InvalidError, "another world"),
        (lambda w: w.set_state(velocity=(1, 0, 0)), InvalidError, "row 0: `velocity` must be zero"),
        (lambda w: w.set_state(position=w.positions + 1, rotation=np.eye(11, 4)), InvalidError, "row 4: `rotation`"),
        (lambda w: w.set_state(position=1), InvalidError, "`position` must have the shape"),
        (lambda w: w.push(force=np.ones((5, 3))), InvalidError, r"\(11, 3\)"),
        (lambda w: w.step(NAN), InvalidError, "`dt`"),
        (lambda w: w.step(steps=-1), InvalidError, "`steps`"),
        (lambda w: w.run(math.inf), InvalidError, "`duration`"),
        (lambda w: w.run(1e6), InvalidError, "`carom.sweep`"),
        (lambda w: w.run(1, tables=["trak"]), InvalidError, "`tables`"),
        (lambda w: w.run(0).energy, UnknownNameError, "ask for it"),
        (lambda w: w.energy(), InvalidError, "`energy_ledger`"),
        (lambda w: w.body("flor"), UnknownNameError, "body2"),
        (lambda w: setattr(w.body("body2"), "mass", 0), InvalidError, "`mass`"),
        (lambda w: w.first_hit(Query.ray((0, 1, 0), (0, 0, 0))), InvalidError, "`direction`"),
        (lambda w: w.cast_rays(np.ones((2, 3)), np.ones((3, 3))), InvalidError, "`directions`"),
        (lambda w: carom.Character((0, 0, 0), height=0.1).step(w), InvalidError, "`height`"),
        (lambda w: carom.predict(w.body("floor"), 1), InvalidError, "dynamic"),
        (lambda w: carom.predict(w.body("body2"), -1), InvalidError, "`duration`"),
        (lambda w: carom.predict(scene(w), position=np.ones((2, 3)), spin=np.ones((3, 3))), InvalidError, "equally"),
        (lambda w: carom.aim(w.body("body2"), (1, 0, 0), speed=5), InvalidError, "sphere"),
        (lambda w: carom.aim(w.body("body2"), (1, 0, 0)), TypeError, "exactly one"),
        (lambda w: carom.fit(w.body("body2"), t=[0, 1], position=np.ones((3, 3))), InvalidError, "`t`"),
        (lambda w: scene(w).run({"x": [1]}), InvalidError, "needs the columns y, z"),
        (lambda w: scene(w).run(np.ones((2, 9))), TypeError, "named columns"),
        (lambda w: carom.World(rate=0), InvalidError, "`rate`"),
        (lambda w: carom.World(threads=0), InvalidError, "`threads`"),
        (lambda w: Shape.sphere(-1), InvalidError, "radius"),
        (lambda w: Shape.hull(np.zeros((0, 3))), InvalidError, "hull"),
        (lambda w: Shape.mesh(np.eye(3), [(0, 1, 3)]), InvalidError, "`triangles`"),
        (lambda w: Shape.height_field([1, 2], (1, 1)), InvalidError, "`heights`"),
        (lambda w: carom.Mesh("missing.obj"), carom.InputError, "missing.obj"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(pile, call, error, cause):
    before = pickle.dumps(pile)
    with pytest.raises(error, match=cause):
        call(pile)
    assert pickle.dumps(pile) == before


def test_a_removed_body_never_means_another(world):
    ball = world.add(BALL, name="ball")
    ball.remove()
    other = world.add(BALL, name="ball")
    assert (ball.exists, world.body("ball"), ball == other) == (False, other, False)
    with pytest.raises(carom.StaleError):
        ball.add_force((1, 0, 0))
