import itertools
import math
import pickle

import numpy as np
import pytest
from conftest import near

import carom
from carom import Shape

CORNERS = np.array(list(itertools.product([0, 1], repeat=3)))
TETRAHEDRON = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nusemtl wood\nf 1 3 2\nf 1 2 4\nusemtl ice\nf 1 4 3\nf 2 3 4\n"


@pytest.mark.parametrize(
    ("shape", "volume"),
    [
        (Shape.sphere(2), 32 / 3 * math.pi),
        (Shape.box([1, 2, 3]), 6),
        (Shape.capsule(1, 2), (2 + 4 / 3) * math.pi),
        (Shape.cylinder(1, 2), 2 * math.pi),
        (Shape.hull(CORNERS), 1),
        (Shape.compound([(Shape.box([1, 1, 1]), (x, 0, 0), (0, 1, 0, 0)) for x in (0, 2)]), 2),
    ],
    ids=repr,
)
def test_solids_have_their_volumes_and_pickle(world, shape, volume):
    near([shape.volume, pickle.loads(pickle.dumps(shape)).volume], volume)
    near(world.add(shape, density=3).mass, 3 * volume)


def test_the_measures_of_a_box():
    box = Shape.box([1, 2, 3])
    near(box.inertia, np.diag([13, 10, 5]) / 12)
    near(box.bounds((1, 0, 0)), [(0.5, -1, -1.5), (1.5, 1, 1.5)])
    assert (box.type, box.surface_area, box.outline().shape, box.radius) == ("box", 22, (12, 2, 3), None)


def test_rows_of_a_height_field_run_along_x(world):
    world.add(Shape.height_field([[1, 2, 3], [1, 2, 3]], spacing=(1, 4)), kind="static")
    near(world.cast_rays([(-1, 9, 1), (0.5, 9, -1.5)], (0, -1, 0))["y"], [1, 2.5])


def test_a_mesh_file_is_scaled_turned_and_made_solid(tmp_path):
    (tmp_path / "corner.obj").write_text(TETRAHEDRON)
    mesh = carom.Mesh(tmp_path / "corner.obj", scale=(1, 2, 3), up="z")
    near(mesh.surface().bounds(), [(0, 0, -2), (1, 3, 0)], 1e-6)
    solids = mesh.solid(), mesh.hull(), Shape.decomposed(mesh.vertices, mesh.triangles, most_parts=1)
    near([solid.volume for solid in solids], 1)
    assert Shape.mesh(mesh.vertices, mesh.triangles).part_count == 4
    assert (mesh.regions["material"].tolist(), mesh.regions["stop"].tolist()) == (["wood", "ice"], [2, 4])


def test_a_pickled_scene_refuses_other_mesh_files(tmp_path):
    (tmp_path / "corner.obj").write_text(TETRAHEDRON)
    text = 'body = [{ shape = { type = "hull", file = "corner.obj" } }]'
    pickled = pickle.dumps(carom.Scene.parse(text, path=tmp_path / "scene.toml", duration=1))
    near(pickle.loads(pickled).parameter("mass"), 1000 / 6)
    (tmp_path / "corner.obj").write_text(TETRAHEDRON.replace("v 1", "v 2"))
    with pytest.raises(carom.InputError, match="mesh files"):
        pickle.loads(pickled)
