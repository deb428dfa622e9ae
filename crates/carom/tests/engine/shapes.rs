//! Every pair of shapes meets at the true instant, and none tunnels.

use crate::kit::*;
use carom::{Body, BodyKind, DQuat, DVec3, Pose, Shape, World};
use carom_geometry::Collider;

/// The oracle's path: each body flies in a world of its own, and so meets nothing.
fn pose_at(body: &Body, time: f64) -> Pose {
    let mut world = World::new();
    let id = world.add(body.clone()).unwrap();
    for step in
        [DT; 6].into_iter().scan(time, |left, step| Some(std::mem::replace(left, *left - step).clamp(0.0, step)))
    {
        world.step(if step < 1e-9 { 0.0 } else { step }).unwrap();
    }
    world.body(id).unwrap().pose()
}

#[test]
fn every_pair_meets_when_a_dense_search_says_so() {
    let mut met = 0;
    for mut random in seeds(4) {
        let (solids, bumps) = (solids(&mut random), terrain(6, 0.3, |x, z| 0.1 * (5.0 * x).sin() * (4.0 * z).cos()));
        let soup = Shape::mesh(
            (0..30).map(|_| random.in_cube(0.2)).collect::<Vec<_>>(),
            (0..10).map(|i| [3 * i, 3 * i + 1, 3 * i + 2]),
        );
        let obstacles = [Shape::plane(), bumps, soup.unwrap()].map(|shape| (shape, BodyKind::Static));
        for (first, kind) in solids.iter().map(|shape| (shape.clone(), BodyKind::Dynamic)).chain(obstacles) {
            for second in &solids {
                let mut a = Body::new(kind, first.clone());
                if kind == BodyKind::Dynamic {
                    a = a.rotation(random.rotation()).spin(random.in_cube(20.0));
                }
                let b =
                    Body::dynamic(second.clone()).position(Y * 0.8 + random.in_cube(0.1)).rotation(random.rotation());
                let b = b.velocity(Y * -random.range(10.0, 40.0)).spin(random.in_cube(20.0));
                let mut collider = Collider::default();
                let mut gap =
                    |time: f64| collider.collide(&first, &pose_at(&a, time), second, &pose_at(&b, time), 1e-3);
                let Some(mut late) = (0..1000).map(|i| f64::from(i) * 1e-4).find(|&time| gap(time) < 0.0) else {
                    continue;
                };
                let mut early = late - 1e-4;
                for _ in 0..20 {
                    let middle = 0.5 * (early + late);
                    *(if gap(middle) < 0.0 { &mut late } else { &mut early }) = middle;
                }
                gap(early);
                let normals: Vec<_> = collider.manifolds().iter().map(|manifold| manifold.normal).collect();

                let mut scene = Scene::new(World::builder(), surface(0.5, 0.3));
                let ids = [scene.add(a), scene.add(b)];
                let mut impacts = Vec::new();
                scene.watch(0.1, |scene| impacts.extend_from_slice(scene.world.impacts()));
                assert!((impacts[0].time - late).abs() < 2e-6, "{first:?} {second:?}: {} {late}", impacts[0].time);
                let normal = if impacts[0].bodies == ids { impacts[0].normal } else { -impacts[0].normal };
                assert!(normals.iter().any(|expected| expected.dot(normal) > 0.999), "{normal} {normals:?}");
                met += 1;
            }
        }
    }
    assert!(met > 190, "{met}");
}

#[test]
fn nothing_passes_through_a_sheet_of_triangles() {
    for mut random in seeds(4) {
        let height = |x: f64, z: f64| 0.05 * (x * x + z * z);
        let mut scene = Scene::new(World::builder(), surface(0.4 * random.index(2) as f64, 0.5));
        scene.add(Body::fixed(terrain(40, 0.5, height)));
        let shapes = solids(&mut random);
        for (site, shape) in crate::crowds::lattice(4, 0.8).zip(shapes.iter().cycle()) {
            let body = Body::dynamic(shape.clone()).position(site + Y * 2.5).spin(random.in_cube(30.0));
            scene.add(body.velocity(random.in_cube(15.0) - Y * 30.0));
        }
        scene.watch(2.0, |scene| {
            for at in scene.bodies().map(|body| body.centre_of_mass()).filter(|at| at.x.abs().max(at.z.abs()) < 9.5) {
                assert!(at.y > height(at.x, at.z) || at.y < height(at.x, at.z) - 3.0, "{at}");
            }
        });
        assert!(
            scene.bodies().all(|body| body.position().y > 0.0 || body.position().with_y(0.0).abs().max_element() > 9.0)
        );
    }
}

#[test]
fn round_shapes_roll_downhill_without_a_bump() {
    let axle = DQuat::from_rotation_arc(Y, Z);
    let dumbbell = Shape::compound([0.3, -0.3].map(|y| (Pose::at(Y * y), Shape::sphere(0.2)))).unwrap();
    for shape in [Shape::cylinder(0.2, 0.3), Shape::capsule(0.2, 0.3), dumbbell] {
        let mut scene = Scene::new(World::builder().gravity(DQuat::from_rotation_z(0.3) * Y * -G), surface(0.0, 0.8));
        scene.plane(ZERO, Y);
        let id = scene.add(Body::dynamic(shape).position(Y * 0.2).rotation(axle));
        let factor = scene.get(id).inertia().z_axis.z / (scene.get(id).mass() * 0.04);
        scene.watch(3.0, |scene| near(scene.get(id).position().y, 0.2, 5e-4));
        close(scene.get(id).velocity(), X * (3.0 * G * 0.3_f64.sin() / (1.0 + factor)), 0.01);
    }
}

#[test]
fn a_lopsided_body_turns_about_its_centre_of_mass() {
    let corners = [ZERO, X, Y * 2.0, Z * 3.0].map(|corner| corner + DVec3::ONE);
    let mut scene = Scene::new(weightless(), surface(0.0, 0.5));
    let (rotation, centre) = (Random::new(1).rotation(), DVec3::new(1.25, 1.5, 1.75));
    let id = scene.add(Body::dynamic(Shape::hull(corners).unwrap()).rotation(rotation).position(X).spin(Y * 3.0));
    close(scene.get(id).position(), X, 1e-14);
    close(scene.get(id).rotation() * Y, rotation * Y, 1e-14);
    near(scene.get(id).mass(), 1000.0, 1e-9);
    scene.watch(1.0, |scene| close(scene.get(id).pose().transform_point(centre), X + rotation * centre, 1e-12));
}
