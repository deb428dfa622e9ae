//! Seams give no contacts of their own; true edges do.

use carom_geometry::{Collider, Manifold, Pose, Shape};
use glam::{DQuat, DVec3};

use crate::oracle::extent;
use crate::random::{Random, SOLIDS};

const MARGIN: f64 = 0.15;

fn soup(triangles: impl IntoIterator<Item = [DVec3; 3]>) -> Shape {
    let vertices: Vec<DVec3> = triangles.into_iter().flatten().collect();
    let count = vertices.len() as u32 / 3;
    Shape::mesh(vertices, (0..count).map(|i| [3 * i, 3 * i + 1, 3 * i + 2])).unwrap()
}

fn quad(corner: impl Into<DVec3>, u: DVec3, v: DVec3) -> [[DVec3; 3]; 2] {
    let corner = corner.into();
    [[corner, corner + u, corner + v], [corner + u, corner + v, corner + u + v]]
}

/// Squares over `x` from `left` to `left + 1` and `z` from -1 to 1.
fn squares(left: f64, per_metre: usize, crack: f64) -> impl Iterator<Item = [DVec3; 3]> {
    let pitch = 1.0 / per_metre as f64;
    (0..2 * per_metre * per_metre).flat_map(move |i| {
        let corner = [left + (i % per_metre) as f64 * pitch, 0.0, (i / per_metre) as f64 * pitch - 1.0];
        quad(corner, DVec3::X * (pitch - crack), DVec3::Z * (pitch - crack))
    })
}

/// Floors that are level at y = 0 for `x` and `z` from -1 to 1.
fn flat_floors() -> Vec<(&'static str, Shape)> {
    let centre = |i: usize| DVec3::new((i % 4) as f64 * 0.5 - 0.75, -0.1, (i / 4) as f64 * 0.5 - 0.75);
    let tiles = |size: f64| Shape::compound((0..16).map(|i| (Pose::at(centre(i)), Shape::cuboid([size, 0.2, size]))));
    let closed_tiles = (0..16).flat_map(|i| {
        let (low, [x, y, z]) =
            (centre(i) - DVec3::new(0.25, 0.1, 0.25), [DVec3::X * 0.5, DVec3::Y * 0.2, DVec3::Z * 0.5]);
        [(x, y, z), (y, z, x), (z, x, y)].into_iter().flat_map(move |(u, v, w)| [quad(low, u, v), quad(low + w, u, v)])
    });
    vec![
        ("height field", Shape::height_field([0.0; 81], 9, [0.25; 2]).unwrap()),
        ("dense", Shape::height_field([0.0; 41 * 41], 41, [0.05; 2]).unwrap()),
        ("T-junctions", soup(squares(-1.0, 3, 0.0).chain(squares(0.0, 4, 0.0)))),
        ("cracks", soup(squares(-1.0, 4, 1e-6).chain(squares(0.0, 2, 1e-6)))),
        ("closed tiles", soup(closed_tiles.flatten())),
        ("tiles", tiles(0.5).unwrap()),
        ("overlapping tiles", tiles(0.6).unwrap()),
    ]
}

fn resting(shape: &Shape, at: DVec3, rotation: DQuat, gap: f64) -> Pose {
    Pose::new(at.with_y(gap + extent(shape, &Pose::new(DVec3::ZERO, rotation), DVec3::NEG_Y)), rotation)
}

fn manifolds(floor: &Shape, shape: &Shape, pose: Pose) -> Vec<Manifold> {
    let mut collider = Collider::default();
    collider.collide(floor, &Pose::IDENTITY, shape, &pose, MARGIN);
    collider.manifolds().to_vec()
}

#[test]
fn a_flat_floor_acts_as_a_plane_however_it_is_made() {
    let (random, mut collider) = (&mut Random(1), Collider::default());
    for (name, floor) in flat_floors() {
        for trial in 0..SOLIDS * 300 {
            let shape = random.solid(trial % SOLIDS, 0.2);
            let rotation = if random.below(2) == 0 { random.rotation() } else { random.aligned_rotation() };
            let gap = [0.0, 0.0, 1e-9, -1e-9, -1e-4, -2e-3, 1e-3, 0.1][random.below(8)];
            let mut pose = resting(&shape, random.vector(-0.4, 0.4), rotation, gap);
            // Put the lowest point on a seam or a crossing, or just beside it.
            let lowest = manifolds(&Shape::plane(), &shape, pose)[0]
                .points()
                .iter()
                .copied()
                .min_by(|a, b| a.separation.total_cmp(&b.separation));
            let beside = random.direction() * [0.0, 1e-7, 1e-4, 1e-3][random.below(4)];
            let onto = [DVec3::ZERO, DVec3::X, DVec3::X + DVec3::Z][random.below(3)];
            pose.position += (beside - lowest.unwrap().position) * onto;

            let world = if random.below(2) == 0 { Pose::IDENTITY } else { Pose::new(DVec3::X, random.rotation()) };
            let found = collider.collide(&floor, &world, &shape, &(world * pose), MARGIN);
            let case = format!("{name}, trial {trial}: {found} at {gap}, {pose:?} {:?}", collider.manifolds());
            let [manifold] = collider.manifolds() else { panic!("{case}") };
            assert!(manifold.normal.distance(world.rotation * DVec3::Y) < 1e-12, "{case}");
            let least = manifold.points().iter().map(|point| point.separation).fold(f64::MAX, f64::min);
            assert!((found - gap).abs() < 1e-4 && (least - gap).abs() < 1e-4, "{case}");
        }
    }
}

#[test]
fn a_box_stands_on_its_own_four_corners() {
    let (random, shape) = (&mut Random(2), Shape::cuboid([0.3, 0.2, 0.4]));
    for (name, floor) in flat_floors() {
        for _ in 0..50 {
            let tilt = DQuat::from_axis_angle(random.direction(), [0.0, 1e-6, 0.1][random.below(3)]);
            let rotation = tilt * DQuat::from_rotation_y([0.0, random.range(0.0, 3.0)][random.below(2)]);
            let pose = resting(&shape, random.vector(-0.4, 0.4), rotation, -1e-4);
            let manifold = manifolds(&floor, &shape, pose)[0];
            assert_eq!(manifold.points().len(), 4, "{name}: {manifold:?}");
            for point in manifold.points() {
                let corner = pose.inverse_transform_point(point.position).abs();
                assert!(corner.distance(DVec3::new(0.15, 0.1, 0.2)) < 1e-4, "{name}: {corner} in {manifold:?}");
            }
        }
    }
}

#[test]
fn a_box_slides_off_a_table_without_meeting_its_side() {
    let (random, shape) = (&mut Random(3), Shape::cuboid([0.3, 0.2, 0.3]));
    for (name, floor) in flat_floors() {
        for trial in 0..300 {
            let at = DVec3::new(random.range(0.6, 1.1), 0.0, [0.0, random.range(0.6, 1.1)][random.below(2)]);
            let rotation = DQuat::from_rotation_y([0.0, random.range(0.0, 3.0)][random.below(2)]);
            let found = manifolds(&floor, &shape, resting(&shape, at, rotation, [0.0, -1e-4, 1e-4][trial % 3]));
            assert!(found.len() == 1 && found[0].normal.distance(DVec3::Y) < 1e-12, "{name} at {at}: {found:?}");
        }
    }
}

fn fold(rise: f64) -> Shape {
    soup([-0.3, 0.3].into_iter().flat_map(|x| quad(DVec3::NEG_Z, DVec3::Z * 2.0, DVec3::new(x, rise, 0.0) * 3.0)))
}

#[test]
fn a_ridge_gives_its_true_normal() {
    let (roof, ball) = (fold(-0.6), Shape::sphere(0.05));
    for angle in [0.0, 0.2, 0.6, -0.4] {
        for gap in [-0.001, 0.0, 0.1] {
            let turn = DQuat::from_rotation_z(angle);
            let normal = turn * DVec3::Y;
            let plank = (Shape::cuboid([0.4, 0.1, 0.4]), 2);
            for (shape, points) in [(ball.clone(), 1), plank] {
                let found = manifolds(&roof, &shape, Pose::new(normal * (0.05 + gap), turn));
                assert!(found.len() == 1 && found[0].normal.distance(normal) < 1e-9, "{angle} {gap}: {found:?}");
                let touching = found[0].points().iter().filter(|point| (point.separation - gap).abs() < 1e-9);
                assert_eq!(touching.count(), points, "{angle} {gap}: {found:?}");
            }
        }
    }
}

#[test]
fn a_valley_holds_a_ball_from_both_sides_and_announces_the_far_one() {
    let (valley, ball) = (fold(0.03), Shape::sphere(0.1));
    let normals = [0.1, -0.1].map(|x| DVec3::new(x, 1.0, 0.0).normalize());
    for x in [0.0, -0.05] {
        let centre = DVec3::new(x, 0.1 / normals[0].y - 0.1 * x, 0.2);
        let found = manifolds(&valley, &ball, Pose::at(centre));
        assert_eq!(found.len(), 2, "{found:?}");
        for normal in normals {
            let manifold = found.iter().find(|manifold| manifold.normal.distance(normal) < 1e-12).unwrap();
            assert!((manifold.points()[0].separation - (normal.dot(centre) - 0.1)).abs() < 1e-12);
        }
    }
}

#[test]
fn a_low_kerb_on_the_floor_is_still_a_wall() {
    let floor = quad([-1.0, 0.0, -1.0], DVec3::X * 2.0, DVec3::Z * 2.0);
    let wall = quad([0.2, 0.0, -1.0], DVec3::Y * 0.02, DVec3::Z * 2.0);
    let top = quad([0.2, 0.02, -1.0], DVec3::X, DVec3::Z * 2.0);
    let solids = [([0.0, -0.1, 0.0], [2.0, 0.2, 2.0]), ([0.7, 0.01, 0.0], [1.0, 0.02, 2.0])];
    let solids = Shape::compound(solids.map(|(at, size)| (Pose::at(at), Shape::cuboid(size)))).unwrap();
    for ground in [soup([floor, wall, top].into_iter().flatten()), solids] {
        for gap in [-1e-4, 0.0, 0.05] {
            let found = manifolds(&ground, &Shape::cuboid([0.4; 3]), Pose::at([-gap, 0.2 - 1e-4, 0.1]));
            assert_eq!(found.len(), 2, "{found:?}");
            let side = found.iter().find(|manifold| manifold.normal.distance(DVec3::NEG_X) < 1e-12).unwrap();
            assert!(side.points().len() == 4 && side.points().iter().all(|p| (p.separation - gap).abs() < 1e-9));
        }
    }
}

#[test]
fn a_thin_sheet_pushes_a_body_to_the_side_of_its_centre() {
    let (random, sheet) = (&mut Random(4), soup(squares(-0.5, 4, 0.0)));
    for trial in 0..SOLIDS * 20 {
        let shape = random.solid(trial % SOLIDS, 0.2);
        let above = resting(&shape, random.vector(-0.1, 0.1), random.rotation(), -0.4 * shape.half_width());
        let below = Pose::new(DVec3::ZERO, DQuat::from_xyzw(1.0, 0.0, 0.0, 0.0)) * above;
        for (pose, normal) in [(above, DVec3::Y), (below, DVec3::NEG_Y)] {
            let found = manifolds(&sheet, &shape, pose);
            assert!(found.len() == 1 && found[0].normal.distance(normal) < 1e-12, "trial {trial}: {found:?}");
        }
    }
}

#[test]
fn materials_keep_their_own_manifolds() {
    let floor = Shape::height_field([0.0; 6], 3, [1.0; 2]).unwrap().with_material_slots([0, 0, 2, 2]).unwrap();
    assert_eq!(floor.material_slots(), 3);
    let found = manifolds(&floor, &Shape::cuboid([0.4; 3]), Pose::at([0.0, 0.2, 0.0]));
    assert_eq!(found.len(), 2);
    for manifold in found {
        let side = floor.material_slot(manifold.parts[0]) as f64 - 1.0;
        assert!(manifold.points().len() == 4 && manifold.points().iter().all(|point| point.position.x * side >= 0.0));
    }
}

#[test]
fn a_table_stands_on_its_legs_though_its_top_is_wider_and_within_the_margin() {
    let legs = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]];
    let legs = legs.map(|[x, z]| (Pose::at([0.2 * x, 0.05, 0.2 * z]), Shape::cuboid([0.04, 0.1, 0.04])));
    let top = (Pose::at([0.0, 0.12, 0.0]), Shape::cuboid([1.0, 0.04, 1.0]));
    let table = Shape::compound(legs.into_iter().chain([top])).unwrap();
    for (name, floor) in flat_floors().into_iter().chain([("plane", Shape::plane())]) {
        let found = manifolds(&floor, &table, Pose::IDENTITY);
        assert!(found.len() == 1 && found[0].points().len() == 4, "{name}: {found:?}");
        let feet = found[0].points().iter().map(|point| point.position);
        assert!(
            feet.clone().all(|foot| foot.y.abs() < 1e-12) && feet.sum::<DVec3>().length() < 0.1,
            "{name}: {found:?}"
        );
    }
}
