//! `pile BODIES STEPS` steps the scene of `pile.h` in plain Rust, reads all poses back after each step, and prints
//! their hash at the end. The C and C++ programs must print the same, and `overhead` compares their costs.

use carom::{Body, BodyId, Drive, Joint, Material, Pose, Shape, World};
use carom_balls::Sport;

/// Layers of balls and boxes that fall on a court, a paddle that stirs them, and a tennis ball with topspin.
fn build(world: &mut World, count: usize) -> Result<Vec<BodyId>, carom::Error> {
    let kit = Sport::Tennis.install(world)?;
    world.add(Body::fixed(Shape::plane()).material(kit.surface("clay")?))?;
    let ball = world.add(kit.ball().position([-4.0, 0.5, 1.0]).velocity([15.0, -3.0, 0.0]).spin([0.0, 0.0, -300.0]))?;
    let paddle = world.add(Body::dynamic(Shape::capsule(0.1, 1.5)).position([-0.5, 1.0, 2.0]))?;
    let hinge = world.add_joint(None, paddle, Joint::hinge([-0.5, 1.0, 2.0], [0.0, 0.0, 1.0]))?;
    world.joint_mut(hinge)?.set_drive(Drive::motor(4.0, 2000.0))?;

    let rubber = world.add_material(Material { restitution: 0.4, friction: 0.7, ..Material::default() })?;
    let mut bodies = vec![ball, paddle];
    for place in 0..count.saturating_sub(bodies.len()) {
        let shape = if place % 2 == 0 { Shape::sphere(0.25) } else { Shape::cuboid([0.5, 0.375, 0.4375]) };
        let [layer, column, row] = [place % 5, place / 5 % 32, place / 160].map(|index| index as f64);
        let position = [0.625 * column + 0.03125 * layer, 0.3125 + 0.5625 * layer, 0.625 * row];
        bodies.push(world.add(Body::dynamic(shape).material(rubber).position(position))?);
    }
    Ok(bodies)
}

/// FNV-1a over the bits of each number.
fn hash(poses: &[Pose]) -> u64 {
    let numbers = poses.iter().flat_map(|pose| pose.position.to_array().into_iter().chain(pose.rotation.to_array()));
    let bytes = numbers.flat_map(f64::to_ne_bytes);
    bytes.fold(0xcbf29ce484222325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers = std::env::args().skip(1).map(|text| text.parse()).collect::<Result<Vec<usize>, _>>()?;
    let [count, steps] = numbers[..] else { return Err("usage: pile BODIES STEPS".into()) };
    let mut world = World::builder().threads(1).build()?;
    let bodies = build(&mut world, count)?;
    let mut poses = vec![Pose::IDENTITY; bodies.len()];
    for _ in 0..steps {
        world.step(1.0 / 60.0)?;
        for (pose, &body) in poses.iter_mut().zip(&bodies) {
            *pose = world.body(body)?.pose();
        }
        std::hint::black_box(&poses);
    }
    println!("{:016x}", hash(&poses));
    Ok(())
}
