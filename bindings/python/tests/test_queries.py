import math
import pickle

import numpy as np
import pytest
from conftest import G, assert_same, near

import carom
from carom import Filter, Query, Shape

START, AHEAD = (0, 2, 0), (1, 0, 0)


@pytest.fixture
def row(world):
    """Three balls in a row: a dynamic one, a static one in layer 3, and a sensor."""
    for x, options in ((4, {}), (8, {"kind": "static", "layers": [3]}), (12, {"sensor": True})):
        world.add(Shape.sphere(1), name=f"at {x}", position=(x, 2, 0), **options)
    return world


@pytest.mark.parametrize(
    ("query", "distance"),
    [
        (Query.ray(START, (5, 0, 0)), 3),
        (Query.shape_cast(Shape.box([1, 1, 1]), START, AHEAD), 2.5),
        (Query.overlap(Shape.sphere(0.5), (2.75, 2, 0)), -0.25),
        (Query.closest_point((2, 2, 0)), 1),
    ],
)
def test_each_query_meets_the_first_ball(row, query, distance):
    hit = row.first_hit(query)
    assert (hit.body.name, row.any_hit(query), hit.body in row.bodies_hit(query)) == ("at 4", True, True)
    near([hit.distance, *hit.point, *hit.normal], [distance, 3, 2, 0, -1, 0, 0], 1e-5)


@pytest.mark.parametrize(
    ("options", "distances"),
    [
        ({}, [3, 7]),
        ({"within": 5}, [3]),
        ({"filter": Filter(sensors=True)}, [3, 7, 11]),
        ({"filter": Filter(layers=[3])}, [7]),
        ({"filter": Filter(kinds=["dynamic"])}, [3]),
        ({"filter": Filter(exclude=["at 4"])}, [7]),
    ],
)
def test_filters(row, options, distances):
    assert [hit.distance for hit in row.all_hits(Query.ray(START, AHEAD, **options))] == distances


def test_many_rays_at_once(world):
    directions = np.random.default_rng(0).normal(size=(5000, 3))
    hits, down = world.cast_rays(START, directions), directions[:, 1] < 0
    np.testing.assert_allclose(
        hits["distance"][down], (-2 * np.linalg.norm(directions, axis=1) / directions[:, 1])[down]
    )
    assert np.isinf(hits["distance"][~down]).all()
    assert hits["body"].tolist() == np.where(down, "floor", "").tolist()
    assert_same(world.first_hits(Query.ray(START, direction) for direction in directions), hits)


def walk(world, player, steps, velocity=(0, 0, 0)):
    for _ in range(steps):
        world.step()
        player.step(world, velocity)


def test_a_character_climbs_a_step_and_stops_at_a_wall(world):
    step = world.add(Shape.box([4, 0.2, 4]), kind="static", position=(3, 0.1, 0))
    wall = world.add(Shape.box([1, 4, 4]), kind="static", position=(4.5, 2, 0))
    player = carom.Character((0, 0, 0))
    stand_in = player.add_stand_in(world, name="player")
    walk(world, player, 180, (2, 0, 0))
    near(player.position, (3.7, 0.2, 0), 1e-2)
    near(stand_in.position, player.capsule[1].position, 1e-2)
    assert (player.ground.body, player.fits(world), wall in [hit.body for hit in player.hits]) == (step, True, True)


def test_a_jump_is_a_parabola_and_survives_a_pickle(world):
    player = carom.Character((0, 0, 0))
    walk(world, player, 2)
    world, player = pickle.loads(pickle.dumps((world, player)))
    player.jump((0, 5, 0))
    walk(world, player, 30)
    assert not player.is_grounded
    assert math.isclose(player.position[1], 2.5 - G / 8, abs_tol=1e-3)
