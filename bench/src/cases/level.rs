//! Debris that falls in a game level.

use super::solids::{add_assortment, ASSORTMENT_PITCH};
use super::{case, Case, Check};
use crate::math::{v3, Rng, V3};
use crate::oracle::{narrow, widen};
use crate::scene::{Scene, Shape, State};
use parry3d_f64::query::{PointQuery, Ray, RayCast};
use parry3d_f64::shape::{TriMesh, TriMeshFlags, Triangle};
use std::collections::HashSet;
use std::error::Error;
use std::path::Path;

/// Metres of floor that a body has on each side as it starts.
const ROOM: f32 = 1.5;
const TRIES_FOR_EACH_BODY: usize = 1000;

/// The triangles of an OBJ file, welded and without repeats, so that no engine's own clean-up has anything to change.
fn read(path: &Path) -> Result<TriMesh, Box<dyn Error>> {
    let options = tobj::LoadOptions { triangulate: true, ignore_lines: true, ignore_points: true, ..Default::default() };
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    for tobj::Model { mesh, .. } in tobj::load_obj(path, &options)?.0 {
        let first = vertices.len() as u32;
        triangles.extend(mesh.indices.as_chunks::<3>().0.iter().map(|corners| corners.map(|i| first + i)));
        vertices.extend(mesh.positions.as_chunks().0.iter().map(|&[x, y, z]| widen(v3(x, y, z))));
    }
    let flags = TriMeshFlags::DELETE_DEGENERATE_TRIANGLES | TriMeshFlags::DELETE_DUPLICATE_TRIANGLES;
    Ok(TriMesh::with_flags(vertices, triangles, flags | TriMeshFlags::MERGE_DUPLICATE_VERTICES)?)
}

/// The triangles that face up, each with the summed area up to and including its own.
fn floors(mesh: &TriMesh) -> Vec<(f32, Triangle)> {
    let add_area = |sum: &mut f64, floor: Triangle| {
        *sum += floor.area();
        Some((*sum as f32, floor))
    };
    mesh.triangles().filter(|triangle| triangle.normal().is_some_and(|normal| normal.y > 0.7)).scan(0.0, add_area).collect()
}

/// Any place on the floors is as likely as any other.
fn place_on(floors: &[(f32, Triangle)], rng: &mut Rng) -> V3 {
    let pick = rng.range(0.0, floors[floors.len() - 1].0);
    let Triangle { a, b, c } = floors[floors.partition_point(|floor| floor.0 < pick)].1;
    narrow(a.lerp(b.lerp(c, rng.range(0.0, 1.0).into()), rng.range(0.0, 1.0).sqrt().into()))
}

/// Whether there is floor all round a place on it. From a ledge or the top of a wall, debris would leave the level.
fn is_roomy(mesh: &TriMesh, place: V3) -> bool {
    let has_floor = |way: V3| mesh.intersects_local_ray(&Ray::new(widen(place + way * ROOM + V3::Y), widen(-V3::Y)), 3.0);
    [V3::X, -V3::X, V3::Z, -V3::Z].into_iter().all(has_floor)
}

/// The file is in metres, with +Y up. Bodies are tossed from 1 to 3 m above its floors, or from higher if it is full there.
pub fn level(n: usize, rng: &mut Rng, path: &Path) -> Result<Case, String> {
    let mesh = read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let floors = floors(&mesh);
    if floors.is_empty() {
        return Err(format!("{}: no triangle faces up", path.display()));
    }
    let mut scene = Scene::default();
    let shapes = add_assortment(&mut scene, rng);
    let vertices = mesh.vertices().iter().copied().map(narrow).collect();
    let shape = scene.shape(Shape::Mesh { vertices, triangles: mesh.indices().to_vec() });
    let level = scene.add(shape, false, State::at(V3::ZERO));

    // One body to a cell of a lattice keeps them apart.
    let mut taken = HashSet::new();
    let centre = |cell: [i32; 3]| v3(cell[0] as f32, cell[1] as f32, cell[2] as f32) * ASSORTMENT_PITCH;
    let is_clear = |cell| mesh.distance_to_local_point(widen(centre(cell)), false) > 0.5 * f64::from(ASSORTMENT_PITCH);
    for &shape in shapes.iter().cycle().take(n) {
        let place = (0..TRIES_FOR_EACH_BODY).map(|_| place_on(&floors, rng)).find(|&place| is_roomy(&mesh, place));
        let wish =
            place.ok_or_else(|| format!("{}: no floor is {} m wide", path.display(), 2.0 * ROOM))? + V3::Y * rng.range(1.0, 3.0);
        let mut cell = [wish.x, wish.y, wish.z].map(|x| (x / ASSORTMENT_PITCH).round() as i32);
        while !(is_clear(cell) && taken.insert(cell)) {
            cell[1] += 1;
        }
        scene.add(
            shape,
            true,
            State { pos: centre(cell), rot: rng.rotation(), linvel: rng.in_cube(2.0), angvel: rng.in_cube(5.0) },
        );
    }
    Ok(case(scene, 300, vec![Check::Uncrossed { mesh: level }, Check::Overlap]))
}
