import dataclasses
import math

import numpy as np
import pandas as pd
import polars as pl
import pytest
from conftest import G, assert_same, near

import carom
from carom import Air, Curve, Material, Shape


def test_a_throw_is_a_parabola():
    world = carom.World(gravity=(0, -2, 0), rate=50)
    ball = world.add(Shape.sphere(0.1), position=(1, 2, 3), velocity=(4, 5, 6))
    world.step(steps=100)
    assert world.time == pytest.approx(2)
    near(ball.position, (9, 8, 15))


def test_a_bounce_has_its_true_time_and_impulse(world):
    world.add(Shape.sphere(0.1), name="ball", mass=2, position=(0, 1.1, 0), material=Material(restitution=0.5))
    events, speed = world.run(0.5).events, math.sqrt(2 * G)
    assert (events["body"].tolist(), events["other"].tolist()) == (["ball"], ["floor"])
    near(events["t"], speed / G, 1e-5)
    near([events[name][0] for name in ("ny", "before_vy", "vy", "impulse")], [1, -speed, speed / 2, 3 * speed], 1e-3)


def test_a_sliding_shell_rolls_at_three_fifths(world):
    ball = world.add(Shape.sphere(0.1), inertia_factor=2 / 3, position=(0, 0.1, 0), velocity=(5, 0, 0))
    world.step(steps=60)
    near(ball.velocity, (3, 0, 0), 1e-3)
    near(ball.velocity_at(ball.position - (0, 0.1, 0)), 0, 1e-3)


@pytest.mark.parametrize("drag", [0.5, Curve([0.5, 0.5], reynolds=[1e3, 1e6])])
def test_a_ball_falls_at_its_terminal_speed_through_the_wind(drag):
    world = carom.World(air_density=1.2, wind=(3, 0, 0))
    ball = world.add(Shape.sphere(0.02), mass=0.0027, air=Air(drag=drag))
    world.step(steps=1200)
    near(ball.velocity, (3, -math.sqrt(0.0027 * G / (0.6 * 0.5 * math.pi * 0.02**2)), 0), 1e-4)


def test_materials_go_by_name_and_pairs_replace_their_mix(world):
    belt = Material(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 7e3, 8.0, (1.0, 2.0, 3.0), carom.FastImpact(9, 0.25, 0.75))
    world.set_material("belt", belt)
    world.set_material("ice", Material(friction=0.05))
    assert world.materials["belt"] == belt
    assert world.material_between("belt", "ice").friction == pytest.approx(0.1)
    world.set_material_pair("ice", "belt", Material(restitution=0.7))
    assert world.material_between("belt", "ice") == Material(restitution=0.7)
    first, second = (world.add(Shape.sphere(1), material=Material(0.3)) for _ in range(2))
    assert first.material == second.material
    assert world.materials[first.material].restitution == 0.3


def test_each_part_has_its_own_material(world):
    slab = Shape.box([1, 1, 1])
    floor = Shape.compound([(slab, (-1, 0, 0)), (slab, (1, 0, 0))]).with_material_slots([0, 1])
    world.add(floor, kind="static", position=(0, 1, 0), materials=[None, Material(restitution=1)])
    for x in (-1, 1):
        world.add(Shape.sphere(0.1), position=(x, 2, 0))
    events = world.run(0.4).events
    near(events["vy"] / events["before_vy"], [0, -1], 1e-3)


@pytest.mark.parametrize("sport", carom.sports())
def test_a_preset_is_the_same_by_name_by_value_and_in_a_scene(sport):
    surface = f"{sport}.{next(iter(carom.preset(sport).surfaces))}"
    text = f"""
        world.duration = 1
        body = [
            {{ preset = "{sport}", position = [0, 1, 0], velocity = [9, 0, 0], spin_rpm = {{ back = 900 }} }},
            {{ kind = "static", shape = {{ type = "plane" }}, material = "{surface}" }},
        ]"""
    for preset in (sport, carom.preset(sport)):
        world = carom.World()
        world.add_ball(preset, position=(0, 1, 0), velocity=(9, 0, 0), spin=carom.Spin.rpm(back=900))
        world.add(Shape.plane(), kind="static", material=surface)
        assert_same(world.run(1).track, carom.Scene.parse(text).run().track)


def test_a_changed_preset_needs_its_own_name(world):
    world.body("floor").material = "tennis.clay"
    flat = dataclasses.replace(carom.preset("tennis"), material=Material(0.1), mass=0.06)
    with pytest.raises(carom.InvalidError, match="another name"):
        world.add_ball(flat)
    ball = world.add_ball(dataclasses.replace(flat, name="flat"))
    assert (ball.material, ball.mass, ball.air) == ("flat.ball", 0.06, flat.air)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("position", [1, 2, 3]),
        ("rotation", [0, 1, 0, 0]),
        ("velocity", [1, 2, 3]),
        ("spin", [1, 2, 3]),
        ("mass", 3.0),
        ("air", Air(0.4, 0.2)),
        ("gravity_scale", 0.5),
        ("layers", [1, 31]),
        ("mask", [2]),
        ("sensor", True),
        ("one_way", True),
        ("user_data", 2**64 - 1),
        ("kind", "kinematic"),
    ],
)
def test_what_is_given_or_set_reads_back(world, name, value):
    given, changed = world.add(Shape.sphere(1), **{name: value}), world.add(Shape.sphere(1))
    setattr(changed, name, value)
    np.testing.assert_array_equal([getattr(given, name), getattr(changed, name)], [value, value])


def test_damping_and_locks():
    world = carom.World()
    body = world.add(Shape.sphere(1), velocity=(1, 0, 0), spin=(1, 0, 1), linear_damping=2, lock_translation="y")
    body.locks = ("y", "x")
    world.step(steps=60)
    assert (body.damping, body.locks) == ((2, 0), ("y", "x"))
    near([*body.velocity, *body.spin], [math.exp(-2), 0, 0, 0, 0, 1], 1e-4)


def test_pushes_follow_newton():
    world = carom.World(gravity=(0, 0, 0))
    one, other = (world.add(Shape.sphere(1), mass=2, inertia=(4, 4, 4), position=(x, 0, 0)) for x in (0, 9))
    one.add_force((60, 0, 0))
    one.add_torque((0, 120, 0))
    one.add_impulse((0, 2, 0), at=(1, 0, 0))
    world.push([other], force=(60, 0, 0), torque=(0, 120, 0), impulse=(0, 2, 0), angular_impulse=(0, 0, 2))
    world.step()
    near(world.velocities, [(0.5, 1, 0)] * 2)
    near(world.spins, [(0, 0.5, 0.5)] * 2)


def test_whole_world_arrays(pile):
    positions = np.add(pile.positions, (0, 0, 1))
    pile.set_state(position=positions)
    pile.set_state(pile.bodies[1:], velocity=(1, 2, 3))
    near([body.position for body in pile.bodies], positions)
    near(pile.velocities[1:], np.tile((1, 2, 3), (10, 1)))
    near(pile.rotations, [body.rotation for body in pile.bodies])
    with pytest.raises(ValueError, match="read-only"):
        pile.positions[0] = 1


def test_a_kinematic_body_goes_to_its_target(world):
    hand = world.add(Shape.sphere(0.1), kind="kinematic", position=(0, 1, 0))
    hand.set_target((1, 1, 0))
    world.step(steps=2)
    near(hand.position, (1, 1, 0))


def test_contacts_bear_the_weight_and_the_body_sleeps(world):
    crate = world.add(Shape.box([1, 1, 1]), name="crate", mass=10, position=(0, 0.5, 0), report_touches=True)
    assert world.run(2, tables="changes").changes["change"].tolist() == ["touch_begin", "sleep"]
    contacts, points = world.contacts(crate), world.contact_points()
    assert (contacts["body"].tolist(), contacts["other"].tolist(), len(points["force"])) == (["crate"], ["floor"], 4)
    near([contacts["fy"][0], points["force"].sum()], 10 * G, 0.05)
    assert (crate.asleep, crate.why_awake(), world.islands()) == (True, None, [([crate], True)])
    crate.velocity = (1, 0, 0)
    world.step()
    assert (crate.why_awake(), world.moved(), world.stats()["points"]) == ("moving", [crate], 4)


def test_a_sensor_tells_what_is_in_it_even_after_removal(world):
    world.add(Shape.box([1, 1, 1]), name="zone", kind="static", sensor=True, position=(0, 5, 0))
    ball = world.add(Shape.sphere(0.1), name="ball", position=(0, 5, 0))
    world.step()
    assert_same(world.sensed(), {"sensor": ["zone"], "body": ["ball"]})
    ball.remove()
    world.step()
    assert [world.changes()[name].tolist() for name in ("change", "body")] == [["sensor_leave"], ["ball"]]


def test_an_exempt_pair_passes_through(world):
    ball = world.add(Shape.sphere(0.1), position=(0, 1, 0))
    world.set_pair_collides(ball, "floor", False)
    world.step(steps=60)
    near(ball.position[1], 1 - G / 2)


def test_the_ledger_books_a_dead_fall(world):
    ball = world.add(Shape.sphere(0.1), mass=1, position=(0, 1.1, 0))
    world.set_energy_ledger(True)
    world.step(steps=60)
    near([world.energy()["lost_impact"], ball.energy()["lost"], world.energy()["total"]], [G, G, 0.1 * G], 1e-2)


def test_kinks_timings_and_lines(world):
    world.add(Shape.sphere(0.1), position=(0, 0.2, 0), velocity=(0, -12, 0), material=Material(1))
    world.set_kinks_kept(True)
    world.set_timed(True)
    world.step()
    near(world.kinks()["y"], [0.1], 1e-4)
    assert "solver" in world.timings()["stage"]
    assert set(world.debug_lines()["kind"]) == {"static", "awake"}


def test_a_stepper_draws_between_steps():
    world = carom.World(gravity=(0, 0, 0))
    ball, stepper = world.add(Shape.sphere(0.1), velocity=(1, 0, 0)), carom.Stepper(world)
    assert sum(stepper.advance(1 / 144) for _ in range(150)) == 62
    near(stepper.pose(ball).position[0], 150 / 144 - 1 / 60)


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_tables_drop_into_data_frames(pile, frame):
    empty, full = frame(pile.impacts()), frame(pile.run(1).track)
    assert (len(empty), full.shape) == (0, (610, 16))
    assert empty["body"].dtype == full["body"].dtype
    assert (full["body"] == "body2").sum() == 61


def test_names_of_removed_bodies_do_not_pile_up(world):
    sizes = []
    for _ in range(4):
        for _ in range(4200):
            world.add(Shape.sphere(1)).remove()
        sizes.append(len(world.snapshot().__getstate__()))
    assert sizes[-1] < 150_000
    assert world.body("floor").exists
