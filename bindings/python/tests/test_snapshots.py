import copy
import pickle

import pytest
from conftest import assert_same

import carom


def from_bytes(world):
    other = carom.World()
    other.restore(carom.Snapshot(bytes(world.snapshot())))
    return other


@pytest.mark.parametrize("twin_of", [copy.copy, copy.deepcopy, lambda world: pickle.loads(pickle.dumps(world))])
def test_a_twin_goes_on_bit_for_bit(pile, twin_of):
    pile.add_joint("ball", "body2", "body3", anchor=(0, 0.5, 0), name="link")
    pile.step(steps=50)
    twin, tables = twin_of(pile), ["track", "joints", "events"]
    for own, other in zip(
        pile.run(1, tables=tables).tables.values(), twin.run(1, tables=tables).tables.values(), strict=True
    ):
        assert_same(own, other)


def test_bytes_keep_the_motion_and_get_new_names(pile):
    pile.step(steps=50)
    other = from_bytes(pile)
    assert_same(pile.run(1).track, other.run(1).track)
    assert other.bodies[0].name == "body1"


def test_a_rollback_restores_bodies_and_names(pile):
    crate, saved = pile.body("body5"), pile.snapshot()
    pile.step(steps=30)
    assert pile.snapshot(into=saved) is saved
    first = pile.run(0.5).track
    crate.remove()
    pile.add(carom.Shape.sphere(1), name="late")
    pile.restore(pickle.loads(pickle.dumps(saved)))
    assert_same(pile.run(0.5).track, first)
    assert (crate.exists, saved.time) == (True, 0.5)
    with pytest.raises(carom.UnknownNameError):
        pile.body("late")


def test_bodies_that_are_pickled_together_share_their_world(pile):
    world, body = pickle.loads(pickle.dumps((pile, pile.body("body3"))))
    assert body == world.body("body3") != pile.body("body3")


@pytest.mark.parametrize("simd", carom.simd_levels())
def test_the_instruction_set_changes_nothing(pile, simd):
    other = carom.World(simd=simd, threads=1)
    other.restore(pile.snapshot())
    assert_same(pile.run(1).track, other.run(1).track)


@pytest.mark.parametrize(("damage", "cause"), [(lambda data: data[:-3], "checksum"), (lambda data: data[1:], "not a")])
def test_damaged_bytes_are_refused(pile, damage, cause):
    with pytest.raises(carom.SnapshotError, match=cause):
        carom.Snapshot(damage(bytes(pile.snapshot())))
