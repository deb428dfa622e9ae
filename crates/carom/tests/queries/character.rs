//! Each ability of a character.

use crate::kit::*;
use crate::samples::{self, KINDS, SOLIDS};
use carom::{Body, BodyId, Character, DQuat, DVec3, Error, Material, Query, QueryFilter, Shape, World};

/// A character who stands at the origin of a floor.
#[derive(Clone)]
struct Level {
    world: World,
    player: Character,
}

impl Level {
    fn new() -> Level {
        Level::on(Body::fixed(Shape::plane())).0
    }

    fn on(floor: Body) -> (Level, BodyId) {
        let mut level = Level { world: World::new(), player: Character::new(ZERO) };
        let floor = level.add(floor);
        level.walk(ZERO, DT);
        (level, floor)
    }

    fn add(&mut self, body: Body) -> BodyId {
        self.world.add(body).unwrap()
    }

    /// A box from `x` to 20 m further, with its top at `top`.
    fn block(&mut self, x: f64, top: f64) -> BodyId {
        self.add(Body::fixed(Shape::cuboid(DVec3::splat(20.0))).position([x + 10.0, top - 10.0, 0.0]))
    }

    /// A mesh along Z with this outline in X and Y.
    fn profile(&mut self, outline: &[[f64; 2]]) -> BodyId {
        let vertices = outline.iter().flat_map(|&[x, y]| [[x, y, -50.0], [x, y, 50.0]]);
        let triangles = (0..2 * outline.len() as u32 - 2).map(|i| [i, i + 1, i + 2]);
        self.add(Body::fixed(Shape::mesh(vertices, triangles).unwrap()))
    }

    fn walk(&mut self, velocity: DVec3, seconds: f64) {
        self.watch(velocity, seconds, |_| {});
    }

    fn walk_grounded(&mut self, velocity: DVec3, seconds: f64) {
        self.watch(velocity, seconds, |player| assert!(player.is_grounded(), "{player:?}"));
    }

    fn watch(&mut self, velocity: DVec3, seconds: f64, mut check: impl FnMut(&Character)) {
        for _ in 0..(seconds / DT).round() as u32 {
            self.world.step(DT).unwrap();
            self.player.step(&mut self.world, velocity, DT).unwrap();
            check(&self.player);
        }
    }

    fn position(&self, id: BodyId) -> DVec3 {
        self.world.body(id).unwrap().position()
    }
}

fn deck(body: fn(Shape) -> Body) -> Body {
    body(Shape::cuboid([8.0, 1.0, 8.0])).position(Y * -0.5)
}

#[test]
fn it_walks_straight_over_the_seams_of_a_floor() {
    let (mut level, floor) = Level::on(Body::fixed(terrain(80, 0.1, |_, _| 0.0)));
    level.watch(DVec3::new(3.0, 9.0, 1.0), 1.0, |player| {
        close(player.velocity, DVec3::new(3.0, 0.0, 1.0), 1e-6);
        assert!(player.ground.is_some_and(|ground| ground.body == floor && ground.normal.distance(Y) < 1e-6));
    });
}

#[test]
fn a_jump_is_a_parabola_and_a_ceiling_ends_it() {
    let mut level = Level::new();
    level.player.jump(Y * 5.0);
    level.walk(X, 0.5);
    close(level.player.position, DVec3::new(0.5, 2.5 - G / 8.0, 0.0), 1e-6);
    assert!(!level.player.is_grounded());
    level.walk(X, 1.0);
    let ceiling = level.block(-9.0, 22.0);
    level.player.jump(Y * 5.0);
    level.walk(ZERO, 3.0 * DT);
    close(level.player.position, DVec3::new(1.5, 0.2, 0.0), 1e-6);
    assert_eq!((level.player.hits[0].body, level.player.hits[0].normal, level.player.drift), (ceiling, -Y, ZERO));
}

#[test]
fn it_climbs_and_stands_on_slopes_up_to_the_limit() {
    for degrees in [10.0_f64, 30.0, 45.0, 47.0, 60.0, 85.0] {
        let (mut level, angle) = (Level::new(), degrees.to_radians());
        level.profile(&[[1.0, 0.0], [21.0, 20.0 * angle.tan()]]);
        level.walk_grounded(X * 2.0 + Z, 2.0);
        let end = if degrees <= 45.0 {
            DVec3::new(4.0, 3.0 * angle.tan() + 0.3 / angle.cos() - 0.3, 2.0)
        } else {
            DVec3::new(1.0 - 0.3 * (angle / 2.0).tan(), 0.0, 2.0)
        };
        close(level.player.position, end, 1e-3);
        level.walk_grounded(ZERO, 1.0);
        close(level.player.position, end, 1e-3);
        level.walk_grounded(X * -9.0, 1.0);
    }
}

#[test]
fn it_slides_down_what_is_too_steep_however_it_walks() {
    let normal = DVec3::new(-0.8, 0.6, 0.0);
    let (mut level, _) = Level::on(Body::fixed(Shape::plane()).rotation(DQuat::from_rotation_arc(Y, normal)));
    (level.player.position, level.player.drift) = (normal * 0.3 - Y * 0.3, ZERO);
    level.watch(X * 5.0, 1.0, |player| assert!(!player.is_grounded()));
    near(level.player.position.y, -0.12 - 0.5 * G * 0.64, 1e-3);
}

#[test]
fn it_can_walk_in_a_crevice_between_steep_slopes() {
    let mut level = Level::new();
    level.profile(&[[-2.0, 6.0], [0.0, 1.0], [3.0, 6.0]]);
    level.player.position = DVec3::new(1.0, 5.0, 0.0);
    level.walk(ZERO, 2.0);
    level.walk_grounded(Z + X, 1.0);
    close(level.player.velocity, Z, 1e-6);
}

#[test]
fn it_slides_along_a_wall_and_rests_in_a_corner() {
    let mut level = Level::new();
    let wall = level.block(1.0, 5.0);
    level.walk_grounded(X * 2.0 + Z, 1.0);
    close(level.player.position, X * 0.7 + Z, 1e-6);
    assert!(level.player.hits.iter().any(|hit| hit.body == wall && hit.normal == -X));
    for turn in [-0.6, 0.0, 1.2] {
        let (mut level, normal) = (level.clone(), DQuat::from_rotation_y(turn) * -Z);
        level.add(Body::fixed(Shape::plane()).position(X + Z * 3.0).rotation(DQuat::from_rotation_arc(Y, normal)));
        level.walk_grounded((X - normal) * 3.0, 2.0);
        level.watch((X - normal) * 3.0, 0.5, |player| close(player.velocity, ZERO, 1e-6));
    }
}

#[test]
fn it_steps_up_to_the_step_height_and_no_higher() {
    for (speed, radius) in [(0.1, 0.3), (1.5, 0.3), (8.0, 0.3), (1.5, 0.1), (1.5, 0.8)] {
        for top in [0.02, 0.2, 0.35, 0.37, 0.6] {
            let mut level = Level::new();
            level.player.radius = radius;
            level.block(1.0, top);
            level.walk_grounded(X * speed, 2.0 / speed);
            near(level.player.position.y, if top <= 0.35 { top } else { 0.0 }, 1e-3);
            assert!(top > 0.35 || level.player.position.x > 1.99, "{speed} {radius} {top}");
        }
    }
}

#[test]
fn it_keeps_its_pace_and_its_footing_on_stairs() {
    // Plain, with slanted risers, and with noses that overhang.
    for (rise, tread, slant) in [(0.18, 0.28, 0.0), (0.3, 0.22, 0.0), (0.3, 0.5, 0.15), (0.2, 0.3, -0.04)] {
        for velocity in [X * 0.5, X * 2.0 + Z * 3.0, X * 15.0] {
            let mut level = Level::new();
            let stair = |i: f64| [[1.0 + i * tread, i * rise], [1.0 + i * tread + slant, (i + 1.0) * rise]];
            let outline: Vec<_> = (0..10).flat_map(|i| stair(i.into())).chain([[9.0, 10.0 * rise]]).collect();
            level.profile(&outline);
            level.walk_grounded(velocity, 7.0 / velocity.x);
            close(level.player.position, velocity * (7.0 / velocity.x) + Y * (10.0 * rise), 0.01);
            level.walk_grounded(-velocity, 7.0 / velocity.x);
            near(level.player.position.y, 0.0, 1e-3);
        }
    }
}

#[test]
fn it_steps_over_a_pipe_and_a_fence_of_no_thickness() {
    let mut level = Level::new();
    level.add(
        Body::fixed(Shape::cylinder(0.15, 9.0)).position([1.0, 0.15, 0.0]).rotation(DQuat::from_rotation_arc(Y, Z)),
    );
    level.profile(&[[2.0, 0.0], [2.0, 0.3]]);
    level.walk_grounded(X * 0.5, 6.0);
    close(level.player.position, X * 3.0, 0.01);
}

#[test]
fn it_snaps_down_a_small_drop_and_falls_down_a_large_one() {
    for (snap_distance, drop, falls) in [(0.35, 0.3, false), (0.35, 1.5, true), (0.0, 0.3, true)] {
        let (mut level, mut fell) = (Level::new(), false);
        level.block(-19.0, drop);
        level.player = Character { snap_distance, ..Character::new(Y * drop) };
        level.watch(X * 3.0, 1.5, |player| fell |= !player.is_grounded());
        assert_eq!(fell, falls);
        near(level.player.position.y, 0.0, 1e-3);
    }
}

#[test]
fn it_rides_lifts_and_turntables_and_keeps_their_speed_in_a_jump() {
    for velocity in [DVec3::new(3.0, 4.0, 0.0), DVec3::new(0.0, -20.0, 1.0)] {
        let (mut level, lift) = Level::on(deck(Body::kinematic));
        level.world.body_mut(lift).unwrap().set_velocity(velocity).unwrap();
        level.walk_grounded(X, 1.0);
        close(level.player.position, velocity + X, 1e-6);
        level.player.jump(Y * 3.0);
        level.walk(ZERO, 1.0);
        close(level.player.position, velocity * 2.0 + X, 0.06);
        assert!(level.player.is_grounded());
    }
    let (mut level, table) = Level::on(deck(Body::kinematic));
    level.walk(X * 3.0, 1.0);
    level.world.body_mut(table).unwrap().set_spin(Y * 2.0).unwrap();
    level.walk_grounded(ZERO, 10.0);
    close(level.player.position, DQuat::from_rotation_y(20.0) * (X * 3.0), 1e-6);
    close(level.player.drift, (Y * 2.0).cross(level.player.position), 1e-6);
    level.world.remove(table).unwrap();
    level.walk(ZERO, 1.0);
    near(level.player.position.y, -0.5 * G, 1e-6);
}

#[test]
fn a_conveyor_carries_it() {
    let (mut level, floor) = Level::on(deck(Body::fixed));
    let belt = level.world.add_material(Material { surface_velocity: Z * 2.0, ..Material::default() }).unwrap();
    level.world.body_mut(floor).unwrap().set_material(belt).unwrap();
    level.walk_grounded(X, 1.0);
    close(level.player.position, X + Z * 2.0, 1e-6);
}

#[test]
fn a_moving_wall_shoves_it_but_never_through_another() {
    let mut level = Level::new();
    level.profile(&[[2.0, 0.0], [2.0, 3.0]]);
    level.add(Body::kinematic(Shape::cuboid([4.0, 9.0, 9.0])).position(X * -3.0).velocity(X * 2.0));
    level.walk_grounded(ZERO, 1.0);
    close(level.player.position, X * 1.3, 1e-6);
    level.watch(ZERO, 1.0, |player| assert!(player.position.x < 1.701));
}

#[test]
fn it_pushes_what_its_strength_can_move() {
    // Friction is a half, so 500 N moves up to 102 kg.
    for mass in [2.0, 60.0, 90.0, 120.0] {
        let mut level = Level::new();
        let load = level.add(Body::dynamic(Shape::cuboid([1.0, 0.6, 2.0])).mass(mass).position([0.81, 0.3, 0.0]));
        level.walk_grounded(X, 1.0);
        let speed = (500.0 / mass - 0.5 * G).clamp(0.0, 1.0 - 0.5 * G * DT);
        near(level.world.body(load).unwrap().velocity().x, speed, 0.03);
        near(level.position(load).x - level.player.position.x, 0.8, 1e-3);
    }
}

#[test]
fn it_pushes_a_low_box_until_that_jams_and_then_steps_onto_it() {
    for mass in [0.5, 20.0] {
        let mut level = Level::new();
        level.block(3.0, 5.0);
        let load = level.add(Body::dynamic(Shape::cuboid([1.0, 0.3, 2.0])).mass(mass).position([1.0, 0.15, 0.0]));
        level.walk_grounded(X, 4.0);
        close(level.player.position, DVec3::new(2.7, 0.3, 0.0), 0.01);
        near(level.position(load).x, 2.5, 0.01);
    }
}

#[test]
fn its_weight_tips_a_plank() {
    for (mass, tips) in [(80.0, true), (5.0, false)] {
        let (mut level, _) = Level::on(deck(Body::fixed));
        let plank = level.add(Body::dynamic(Shape::cuboid([4.0, 0.1, 1.0])).mass(30.0).position([3.0, 0.05, 0.0]));
        level.player = Character { mass, ..Character::new([4.8, 0.1, 0.0]) };
        level.walk_grounded(ZERO, 0.3);
        assert_eq!(level.position(plank).y > 0.06, tips);
    }
}

#[test]
fn the_world_sees_its_stand_in() {
    let mut level = Level::new();
    let body = level.add(level.player.stand_in());
    level.player.body = Some(body);
    level.walk_grounded(X, 1.0);
    let hit = level.world.first_hit(&Query::ray(Y, X)).unwrap().unwrap();
    assert!(hit.body == body && (hit.distance - 0.73).abs() < 1e-9);
    let ball = level.add(Body::dynamic(Shape::sphere(0.1)).position([2.0, 1.2, 0.0]).velocity(X * -10.0));
    level.walk_grounded(ZERO, 0.5);
    assert!(level.position(ball).x > 1.3);
    close(level.player.position, X, 1e-6);
}

#[test]
fn it_crouches_under_a_beam_and_knows_when_it_can_rise() {
    let mut level = Level::new();
    level.add(Body::fixed(Shape::cuboid([1.0, 1.0, 9.0])).position([1.5, 1.8, 0.0]));
    level.walk_grounded(X, 1.5);
    near(level.player.position.x, 0.7, 1e-6);
    level.player.height = 1.2;
    for fits in [false, true] {
        level.walk_grounded(X, 1.0);
        assert_eq!(Character { height: 1.8, ..level.player.clone() }.fits(&level.world), Ok(fits));
    }
}

#[test]
fn masks_filters_and_sensors_let_it_pass() {
    let mut level = Level::new();
    let gate = |x: f64| Body::fixed(Shape::cuboid([0.1, 9.0, 9.0])).position(X * x);
    let gates = [gate(1.0).sensor(true), gate(2.0).layers(2), gate(3.0), gate(4.05)].map(|gate| level.add(gate));
    level.player.mask = 1;
    let filter = QueryFilter { predicate: Some(&|id, _| id != gates[2]), ..QueryFilter::default() };
    level.player.step_filtered(&mut level.world, X * 1e4, DT, filter).unwrap();
    close(level.player.position, X * 3.7, 1e-6);
}

#[test]
fn it_walks_round_a_planet() {
    let (mut level, _) = Level::on(Body::fixed(Shape::sphere(5.0)).position(Y * -5.0));
    for _ in 0..700 {
        level.player.up = level.player.position + Y * 5.0;
        let east = level.player.up.cross(Z).normalize();
        level.walk_grounded(east * 3.0, DT);
        near(level.player.position.distance(Y * -5.0), 5.0, 1e-3);
    }
    assert!(level.player.position.x > 0.0 && level.player.position.y > -5.0, "once round and a little more");
}

#[test]
fn a_wall_becomes_its_floor_when_up_changes() {
    let mut level = Level::new();
    level.block(3.0, 9.0);
    level.player.up = -X;
    level.walk(Y, 2.0);
    near(level.player.position.x, 3.0, 1e-6);
    assert_eq!(level.player.ground.unwrap().normal, -X);
}

#[test]
fn a_turned_and_distant_world_gives_the_same_walk_and_a_clone_the_same_bits() {
    let (turn, far) = (Random::new(1).rotation(), DVec3::splat(1e6));
    let mut level = Level { world: World::new(), player: Character { up: turn * Y, ..Character::new(far + turn * Y) } };
    for top in [0.0, 0.3, 0.6, 1.2] {
        let centre = DVec3::new(4.0 + 10.0 * top, top - 5.0, 0.0);
        level.add(Body::fixed(Shape::cuboid([10.0; 3])).position(far + turn * centre).rotation(turn));
    }
    level.walk(turn * X * 3.0, 1.0);
    let mut clone = level.clone();
    [&mut level, &mut clone].into_iter().for_each(|level| level.walk_grounded(turn * X * 3.0, 4.0));
    close(turn.conjugate() * (level.player.position - far), DVec3::new(10.7, 0.6, 0.0), 1e-3);
    assert_eq!(level.player, clone.player);
}

#[test]
fn no_character_ever_sinks_into_clutter() {
    for mut random in seeds(40) {
        let mut level = Level::new();
        for index in 0..60 {
            let (kind, pose) = (index % (KINDS - 1), samples::pose(&mut random, 7.0));
            let shape = samples::shape(&mut random, kind);
            level.add(Body::fixed(shape).position(pose.position * DVec3::new(1.0, 0.1, 1.0)).rotation(pose.rotation));
        }
        let radius = random.range(0.05, 0.7);
        level.player = Character {
            radius,
            height: radius * random.range(1.0, 7.0).max(2.0),
            max_slope: random.range(0.0, 1.5),
            step_height: random.range(-0.1, 0.8).max(0.0),
            snap_distance: random.range(-0.1, 0.8).max(0.0),
            ..Character::new(Y * 4.0)
        };
        for _ in 0..60 {
            let walk = (random.heading() - level.player.position * 0.1) * random.range(0.0, 10.0);
            if level.player.is_grounded() && random.index(4) == 0 {
                level.player.jump(Y * 5.0);
            }
            for _ in 0..20 {
                level.walk(walk, DT);
                let (shape, pose) = (level.player.shape(), level.player.pose());
                let deepest = level.world.first_hit(&Query::overlap(&shape, pose)).unwrap();
                assert!(deepest.is_none_or(|hit| hit.distance > -1.001e-3 * radius), "{deepest:?}");
            }
        }
    }
}

#[test]
fn it_wades_through_loose_bodies_without_flinging_any() {
    for mut random in seeds(8) {
        let mut level = Level::new();
        level.player.body = Some(level.add(level.player.stand_in()));
        let loose: Vec<_> = (0..36)
            .map(|index| {
                let shape = solids(&mut random).swap_remove(index % (SOLIDS - 1));
                let site = DVec3::new(1.0 + 0.7 * (index / 3) as f64, 0.3, 0.7 * (index % 3) as f64 - 0.65);
                level.add(Body::dynamic(shape).mass([0.05, 1.0, 20.0][random.index(3)]).position(site))
            })
            .collect();
        level.walk(ZERO, 1.0);
        for _ in 0..480 {
            level.walk(X * 2.0 - level.player.position * Z, DT);
            let fastest = loose.iter().map(|&id| level.world.body(id).unwrap().velocity().length()).fold(0.0, f64::max);
            assert!(fastest < 4.0 && level.player.position.y > -1e-3, "{fastest} {:?}", level.player);
        }
        assert!(level.player.position.x > 10.0, "{:?}", level.player);
    }
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let Level { mut world, player } = Level::new();
    for (mut bad, walk, dt, name) in [
        (Character { up: ZERO, ..player.clone() }, X, DT, "up"),
        (Character { height: 0.5, ..player.clone() }, X, DT, "height"),
        (Character { max_slope: 45.0, ..player.clone() }, X, DT, "max_slope"),
        (Character { drift: DVec3::INFINITY, ..player.clone() }, X, DT, "drift"),
        (player.clone(), DVec3::NAN, DT, "walk"),
        (player.clone(), X, -DT, "dt"),
    ] {
        let before = bad.clone();
        assert!(matches!(bad.step(&mut world, walk, dt), Err(Error::Invalid { field, .. }) if field == name), "{name}");
        assert_eq!(bad, before);
    }
}

#[test]
fn it_jumps_up_through_a_one_way_platform_and_lands_on_it() {
    for (speed, height) in [(8.0, 2.25), (5.0, 0.0)] {
        let mut level = Level::new();
        level.add(Body::fixed(Shape::cuboid([4.0, 0.1, 4.0])).position([0.0, 2.2, 0.0]).one_way(true));
        level.player.jump([0.0, speed, 0.0]);
        level.walk(ZERO, 2.5);
        assert!(level.player.is_grounded() && (level.player.position.y - height).abs() < 0.01);
    }
}
