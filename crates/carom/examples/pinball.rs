//! A pinball table plays three balls by itself, and keeps score from the events of each step.
//!
//! ```text
//! cargo run --release --example pinball
//! ```

use carom::{Body, BodyId, DQuat, DVec3, Drive, Error, Joint, JointId, Material, Shape, World};

const DT: f64 = 1.0 / 60.0;
const RADIUS: f64 = 0.0135;
/// The playfield is the XZ plane, and +Z is towards the player.
const SLOPE: f64 = 0.113;
const SERVE: [f64; 3] = [0.27, RADIUS, 0.38];
const PLUNGER_SPRING: Drive = Drive::spring(0.0, 400.0, 0.5);

/// Each is a line through points (x, z): the outline, the plunger's lane, and the slopes down to the flippers.
const WALLS: [&[[f64; 2]]; 4] = [
    &[[-0.25, 0.55], [-0.25, -0.4], [-0.15, -0.5], [0.17, -0.5], [0.295, -0.37], [0.295, 0.55], [-0.25, 0.55]],
    &[[0.245, 0.55], [0.245, -0.25]],
    &[[-0.25, 0.27], [-0.105, 0.372]],
    &[[0.245, 0.27], [0.105, 0.372]],
];

fn main() -> Result<(), Error> {
    // Tilting gravity slopes the table, and keeps its coordinates simple.
    let mut world = World::builder().gravity([0.0, -9.81 * SLOPE.cos(), 9.81 * SLOPE.sin()]).build()?;
    let steel = world.add_material(Material { friction: 0.1, ..Material::default() })?;
    let rubber = world.add_material(Material { restitution: 0.5, ..Material::default() })?;
    world.add(Body::fixed(Shape::plane()))?;
    world.add(Body::fixed(Shape::cuboid([0.6, 0.01, 1.2])).position([0.0, 0.045, 0.0]))?; // The glass.
    for ends in WALLS.iter().flat_map(|line| line.windows(2)) {
        let [from, to] = [ends[0], ends[1]].map(|[x, z]| DVec3::new(x, 0.02, z));
        let wall = Body::fixed(Shape::cuboid([from.distance(to), 0.04, 0.01])).material(rubber);
        world.add(
            wall.position(from.midpoint(to)).rotation(DQuat::from_rotation_y((from.z - to.z).atan2(to.x - from.x))),
        )?;
    }
    for (x, z, points) in [(-0.1, -0.25, 100), (0.1, -0.25, 100), (0.0, -0.12, 250)] {
        let bumper = Body::fixed(Shape::cylinder(0.03, 0.04)).material(rubber).position([x, 0.02, z]);
        world.add(bumper.report_touches(true).user_data(points))?;
    }
    let flippers = [flipper(&mut world, -1.0)?, flipper(&mut world, 1.0)?];
    let rod = world.add(Body::dynamic(Shape::cuboid([0.03, 0.02, 0.04])).mass(0.1).position([0.27, RADIUS, 0.42]))?;
    let plunger = world.add_joint(None, rod, Joint::slider([0.27, RADIUS, 0.42], DVec3::Z).limits(0.0, 0.06))?;
    let lane = sensor(&mut world, [0.27, 0.44], [0.03, 0.14])?;
    let drain = sensor(&mut world, [0.0, 0.52], [0.48, 0.04])?;
    let ball = world.add(Body::dynamic(Shape::sphere(RADIUS)).material(steel).mass(0.08).position(SERVE))?;

    let (mut score, mut balls_played) = (0, 0);
    while balls_played < 3 && world.time() < 300.0 {
        // The player: it flips when the ball is in reach, and works the plunger while the ball is in its lane.
        let is_in = |sensor| world.sensed().iter().any(|sensed| (sensed.sensor, sensed.body) == (sensor, ball));
        let is_drawing = is_in(lane) && world.time() % 2.0 < 0.9;
        let presses = flippers.map(|flipper| is_in(flipper.reach) && world.time() % 0.5 < 0.4);
        world.joint_mut(plunger)?.set_drive(if is_drawing { Drive::motor(0.055, 50.0) } else { PLUNGER_SPRING })?;
        for (flipper, is_pressed) in flippers.iter().zip(presses) {
            world.joint_mut(flipper.hinge)?.set_drive(Drive::motor(if is_pressed { 30.0 } else { -15.0 }, 1.0))?;
        }

        world.step(DT)?;

        // Only bumpers report touches. They were added before the ball, so they come first in a pair.
        for [bumper, _] in world.events().touch_began.clone() {
            score += world.body(bumper)?.user_data();
            let away = (world.body(ball)?.position() - world.body(bumper)?.position()).with_y(0.0).normalize();
            world.body_mut(ball)?.add_impulse(away * 0.05)?;
        }
        if world.events().sensor_entered.iter().any(|sensed| (sensed.sensor, sensed.body) == (drain, ball)) {
            balls_played += 1;
            println!("{:5.1} s: ball {balls_played} drains, and the score is {score}", world.time());
            let mut ball = world.body_mut(ball)?;
            ball.set_position(SERVE)?;
            ball.set_velocity(DVec3::ZERO)?;
            ball.set_spin(DVec3::ZERO)?;
        }
    }
    println!("Game over: {score} points.");
    Ok(())
}

#[derive(Clone, Copy)]
struct Flipper {
    /// A positive speed raises it.
    hinge: JointId,
    /// A sensor just above it.
    reach: BodyId,
}

/// Adds the flipper on the left, for a `side` of −1, or the one on the right.
fn flipper(world: &mut World, side: f64) -> Result<Flipper, Error> {
    let (pivot, droop) = (DVec3::new(0.095 * side, RADIUS, 0.385), DQuat::from_rotation_y(0.5 * side));
    let bat = Body::dynamic(Shape::cuboid([0.075, 0.02, 0.012])).mass(0.05).rotation(droop);
    let bat = world.add(bat.position(pivot + droop * DVec3::X * (-0.0375 * side)))?;
    let hinge = world.add_joint(None, bat, Joint::hinge(pivot, DVec3::Y * -side).limits(0.0, 1.0))?;
    Ok(Flipper { hinge, reach: sensor(world, [0.04 * side, 0.395], [0.03, 0.02])? })
}

fn sensor(world: &mut World, [x, z]: [f64; 2], [width, length]: [f64; 2]) -> Result<BodyId, Error> {
    world.add(Body::fixed(Shape::cuboid([width, 0.04, length])).position([x, 0.02, z]).sensor(true))
}
