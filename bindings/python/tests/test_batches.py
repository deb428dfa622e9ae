import pickle

import numpy as np
import pytest
from conftest import EXAMPLES, G, assert_same, near

import carom
from carom import Batch, Drive, Shape

FRICTION = "table_tennis.table.friction"


def rows(world):
    return np.hstack([world.positions, world.rotations, world.velocities, world.spins])


@pytest.mark.parametrize("threads", [1, 3])
def test_a_world_has_the_same_bits_alone_and_in_a_batch(pile, threads):
    spins = np.random.default_rng(2).normal(0, 5, (40, 3))
    batch = Batch(pile, 40, threads=threads)
    batch.set_state("body4", spin=spins)
    batch.step(70)
    for index in (0, 17, 39):
        alone = pile.copy()
        alone.body("body4").spin = spins[index]
        alone.step(steps=70)
        np.testing.assert_array_equal(batch.state().array[index], rows(alone)[1:])
        assert_same(batch[index].run(0.2).track, alone.run(0.2).track)


def test_starts_and_materials_play_as_in_runs_and_outlast_a_reset(table_tennis):
    starts, frictions = table_tennis.load_starts(EXAMPLES / "shots.csv"), np.linspace(0.05, 0.4, 5)
    run = table_tennis.run(starts, parameters={FRICTION: frictions})
    batch = Batch(table_tennis, 5)
    batch.set_parameters({FRICTION: frictions})
    batch.step(9)
    batch.reset(starts=starts)
    rollout = batch.rollout(60, "ball", events=True)
    np.testing.assert_array_equal(rollout.spin[..., 2], run.track["wz"].reshape(5, 61)[:, 1:])
    np.testing.assert_array_equal(rollout.events["impulse"], run.events["impulse"])
    np.testing.assert_array_equal(batch.parameter(FRICTION), frictions)


def test_a_reset_touches_only_its_worlds(table_tennis):
    batch = Batch(table_tennis, 4)
    batch.step(30)
    before = batch.state("ball").velocity
    batch.reset([False, True, False, True], velocity=[(1, 0, 0), (2, 0, 0)])
    near(batch.time, [0.5, 0, 0.5, 0])
    near(batch.state("ball").velocity, [before[0], (1, 0, 0), before[2], (2, 0, 0)])


def test_a_rollout_follows_its_plan_of_forces():
    world = carom.World()
    world.add(Shape.sphere(1), name="probe", mass=2)
    forces = np.random.default_rng(3).normal(0, 9, (50, 30, 3))
    rollout = Batch(world, 50).rollout(30, every=3, force={"probe": forces})
    expected = np.cumsum(forces / 2 - (0, G, 0), axis=1) / 60
    near(rollout.velocity[:, :, 0], expected[:, 2::3])
    near(rollout.t, np.arange(1, 11) / 20)


def test_controls_reach_joints_and_kinematic_bodies(world):
    cart = world.add(Shape.sphere(0.1), name="cart", position=(0, 5, 0))
    world.add(Shape.sphere(0.1), name="hand", kind="kinematic", position=(0, 9, 0))
    rail = world.add_joint("slider", None, cart, axis=(1, 0, 0))
    batch, speeds = Batch(world, 3), np.array([1.0, 2.0, 3.0])
    batch.set_drive(rail, Drive.motor(speeds, 1e5))
    batch.set_target("hand", [2], position=(1, 9, 0))
    batch.step(5)
    near(batch.joint_states()["speed"], speeds, 1e-3)
    near(batch.state("hand").position[:, 0], [0, 0, 1])
    plan = np.outer(speeds, [1, -1, 0])
    near(batch.rollout(3, cart, drive={(rail, "x"): Drive.motor(plan, 1e5)}).velocity[..., 0], plan, 1e-2)


def test_a_scene_does_its_actions_in_a_batch():
    scene = carom.Scene.load(EXAMPLES / "wrecking-ball.toml")
    batch = Batch(scene, 2)
    batch.step(100)
    last = batch.rollout(scene.steps - 100, "ball").position[:, -1, 0]
    assert last.tolist() == [scene.run(tables="final").final["x"][0]] * 2


def test_worlds_may_differ_in_shape_and_a_batch_pickles(world):
    worlds = [world.copy() for _ in range(3)]
    for radius, each in zip((0.1, 0.2, 0.3), worlds, strict=True):
        each.add(Shape.sphere(radius), name="ball", position=(0, 1, 0))
    batch = Batch(worlds)
    batch.set_parameters({"gravity.y": -5}, [0])
    batch.step(10)
    twin = pickle.loads(pickle.dumps(batch))
    np.testing.assert_array_equal(twin.rollout(50).array, batch.rollout(50).array)
    twin.reset()
    twin.step(60)
    near(twin.state("ball").position[:, 1], [0.1, 0.2, 0.3], 1e-3)
    near(twin.parameter("gravity.y"), [-5, -G, -G])


def test_a_world_that_has_lost_a_body_does_not_stop_the_rest(pile):
    batch, maimed = Batch(pile, 2), pile.copy()
    maimed.body("body2").remove()
    batch[1] = maimed
    batch.push("body2", impulse=(6, 0, 0))
    near(batch.state("body2").velocity[:, 0], [1, np.nan])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda batch: batch.set_state("ball", velocity=[(1, 0, 0), (np.nan, 0, 0)]), "world 1: `velocity`"),
        (lambda batch: batch.set_state("ball", velocity=np.zeros((3, 3))), r"`velocity` must have the shape \(2, 3\)"),
        (lambda batch: batch.push("ball", impulse=[(1, 0, 0), (1e11, 0, 0)]), "world 1: `velocity`"),
        (lambda batch: batch.reset(position=[(0, 1, 0), (0, np.inf, 0)]), "row 1: `position`"),
        (lambda batch: batch.reset([2]), "`worlds`"),
        (lambda batch: batch.set_parameters({FRICTION: [0.3, -1]}), "row 1: `friction`"),
        (lambda batch: batch.set_parameters({"air.darg": 1}), "air.drag"),
        (lambda batch: batch.set_target("ball", position=(0, 1, 0)), "kinematic"),
        (lambda batch: batch.rollout(2, force={"ball": [(0, 0, 0), (np.nan, 0, 0)]}), "`force`"),
        (lambda batch: batch.rollout(2, "bal"), "no body called"),
        (lambda batch: batch.step(-1), "`steps`"),
        (lambda batch: Batch(batch[0], 10**9), "`size`"),
        (lambda batch: Batch([batch[0], carom.World()]), "same names"),
    ],
)
def test_a_refused_call_changes_no_world(table_tennis, call, cause):
    batch = Batch(table_tennis, 2)
    batch.step(3)
    before = pickle.dumps(batch)
    with pytest.raises(carom.CaromError, match=cause):
        call(batch)
    assert pickle.dumps(batch) == before
