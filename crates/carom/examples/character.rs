//! A character shoves a crate aside, climbs some stairs, and rides a lift.
//!
//! ```text
//! cargo run --release --example character
//! ```

use carom::{Body, Character, DVec3, Error, Query, Shape, World};

const DT: f64 = 1.0 / 60.0;

fn main() -> Result<(), Error> {
    let mut world = World::new();
    world.add(Body::fixed(Shape::plane()))?;
    let cargo = world.add(Body::dynamic(Shape::cuboid([0.6; 3])).mass(20.0).position([1.5, 0.3, 0.4]))?;
    for stair in (0..5).map(f64::from) {
        world.add(Body::fixed(Shape::cuboid([0.3, 0.2, 2.0])).position([5.0 + 0.3 * stair, 0.1 + 0.2 * stair, 0.0]))?;
    }
    let lift = world.add(Body::kinematic(Shape::cuboid([2.0, 0.2, 2.0])).position([7.35, 0.9, 0.0]))?;

    let mut player = Character::new([0.0, 0.0, 0.0]);
    for frame in 1..=480 {
        // A game would read this from its controls.
        let is_aboard = player.ground.is_some_and(|ground| ground.body == lift) && player.position.x > 7.3;
        let walk = if is_aboard { DVec3::ZERO } else { DVec3::X * 1.5 };
        if is_aboard {
            world.body_mut(lift)?.set_velocity([0.0, 1.0, 0.0])?;
        }

        world.step(DT)?;
        player.step(&mut world, walk, DT)?;

        if frame % 60 == 0 {
            let is_pushing = player.hits.iter().any(|hit| hit.body == cargo);
            println!("{:.0} s: at {:.2}{}", world.time(), player.position, if is_pushing { ", pushing" } else { "" });
        }
    }

    let eyes = player.position + DVec3::Y * 1.7;
    if let Some(hit) = world.first_hit(&Query::ray(eyes, world.body(cargo)?.position() - eyes))? {
        let what = if hit.body == cargo { "the crate" } else { "something in front of the crate" };
        println!("Looking back, it sees {what}, {:.2} m away.", hit.distance);
    }
    Ok(())
}
