//! A ragdoll is shoved down a flight of stairs, and falls asleep where it ends up.
//!
//! ```text
//! cargo run --release --example ragdoll
//! ```

use carom::{Axis, Body, BodyId, DQuat, DVec3, Drive, Error, Joint, Shape, World};

const DT: f64 = 1.0 / 60.0;
const STAIRS: u32 = 10;
const RISE: f64 = 0.2;
const TREAD: f64 = 0.25;
/// Dry friction in the joints, in N·m. Without it, a limb that hangs free would swing for ever.
const FRICTION: Drive = Drive::motor(0.0, 0.5);

fn main() -> Result<(), Error> {
    let mut world = World::new();
    world.add(Body::fixed(Shape::plane()))?;
    for stair in (0..STAIRS).map(f64::from) {
        let height = RISE * (f64::from(STAIRS) - stair);
        world.add(Body::fixed(Shape::cuboid([TREAD, height, 4.0])).position([TREAD * stair, height / 2.0, 0.0]))?;
    }
    let chest = ragdoll(&mut world, DVec3::Y * RISE * f64::from(STAIRS))?;
    world.body_mut(chest)?.add_impulse([150.0, 0.0, 20.0])?;

    let (mut widest_gap, mut greatest_force) = (0.0_f64, 0.0_f64);
    for step in 1..=1200 {
        world.step(DT)?;
        for id in world.joint_ids() {
            let joint = world.joint(id)?;
            let [first, second] = joint.frames();
            widest_gap = widest_gap.max(first.position.distance(second.position));
            greatest_force = greatest_force.max(joint.force().length());
        }
        let chest = world.body(chest)?;
        if step % 30 == 0 || chest.is_asleep() {
            println!("{:4.1} s: chest at {:5.2}, {:.2} m/s", world.time(), chest.position(), chest.velocity().length());
        }
        if chest.is_asleep() {
            println!("It is asleep.");
            break;
        }
    }
    println!("Its joints bore up to {greatest_force:.0} N, and opened by up to {:.1} mm.", 1e3 * widest_gap);
    Ok(())
}

/// Adds a figure that stands at `feet` and faces +X, and returns its chest.
fn ragdoll(world: &mut World, feet: DVec3) -> Result<BodyId, Error> {
    let at = |height: f64, side: f64| feet + DVec3::new(0.0, height, side);
    let pelvis = limb(world, at(0.98, -0.17), at(0.98, 0.17), 0.1)?;
    let chest = limb(world, at(1.08, 0.0), at(1.52, 0.0), 0.14)?;
    let head = limb(world, at(1.53, 0.0), at(1.78, 0.0), 0.1)?;
    world.add_joint(pelvis, chest, socket(at(1.08, 0.0), DVec3::Y, 0.5))?;
    world.add_joint(chest, head, socket(at(1.52, 0.0), DVec3::Y, 0.7))?;

    for side in [-1.0, 1.0] {
        let [shoulder, elbow, hand] = [1.45, 1.15, 0.82].map(|height| at(height, 0.23 * side));
        let (arm, forearm) = (limb(world, shoulder, elbow, 0.05)?, limb(world, elbow, hand, 0.04)?);
        world.add_joint(chest, arm, socket(shoulder, DVec3::NEG_Y, 2.0))?;
        world.add_joint(arm, forearm, Joint::hinge(elbow, DVec3::Z).limits(0.0, 2.4).drive(FRICTION))?;

        let [hip, knee, foot] = [0.92, 0.5, 0.0].map(|height| at(height, 0.1 * side));
        let (thigh, shin) = (limb(world, hip, knee, 0.08)?, limb(world, knee, foot, 0.06)?);
        world.add_joint(pelvis, thigh, socket(hip, DVec3::NEG_Y, 1.2))?;
        world.add_joint(thigh, shin, Joint::hinge(knee, DVec3::Z).limits(-2.4, 0.0).drive(FRICTION))?;
    }
    Ok(chest)
}

/// Adds a capsule whose tips are at `from` and `to`.
fn limb(world: &mut World, from: DVec3, to: DVec3, radius: f64) -> Result<BodyId, Error> {
    let capsule = Body::dynamic(Shape::capsule(radius, from.distance(to) - 2.0 * radius));
    world.add(capsule.position(from.midpoint(to)).rotation(DQuat::from_rotation_arc(DVec3::Y, (to - from).normalize())))
}

/// A ball joint that swings up to `cone` radians away from `axis`, and twists a little about it.
fn socket(anchor: DVec3, axis: DVec3, cone: f64) -> Joint {
    let ball = Joint::ball(anchor).axis(axis).cone(cone).limits(-0.5, 0.5);
    ball.drive(FRICTION).drive_on(Axis::SwingY, FRICTION).drive_on(Axis::SwingZ, FRICTION)
}
