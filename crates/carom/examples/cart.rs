//! A cart on four sprung wheels speeds up, rides over a bump, turns left and brakes.
//!
//! ```text
//! cargo run --release --example cart
//! ```

use carom::{Axis, Body, DQuat, DVec3, Drive, Error, Joint, Material, Pose, Shape, World};
use std::f64::consts::FRAC_PI_2;

const DT: f64 = 1.0 / 60.0;
const WHEEL_RADIUS: f64 = 0.3;

/// For each stage: its seconds, the speed to hold in m/s, and the steering angle in radians.
const JOURNEY: [(u32, f64, f64); 4] = [(1, 0.0, 0.0), (4, 4.0, 0.0), (4, 4.0, 0.3), (4, 0.0, 0.0)];

fn main() -> Result<(), Error> {
    let mut world = World::new();
    let grippy = world.add_material(Material { friction: 0.9, ..Material::default() })?;
    let along_x = DQuat::from_rotation_z(FRAC_PI_2);
    world.add(Body::fixed(Shape::plane()).material(grippy))?;
    world.add(Body::fixed(Shape::cylinder(0.3, 4.0)).material(grippy).position([0.0, -0.24, 7.0]).rotation(along_x))?;

    // It faces +Z, so its axles lie along X, about which a joint twists.
    let chassis = world.add(Body::dynamic(Shape::cuboid([1.0, 0.3, 2.2])).mass(200.0).position([0.0, 0.5, 0.0]))?;
    let mut mount = |x: f64, z: f64| {
        let hub = [x, WHEEL_RADIUS, z];
        let wheel = Body::dynamic(Shape::cylinder(WHEEL_RADIUS, 0.2)).material(grippy).mass(12.0);
        let wheel = world.add(wheel.position(hub).rotation(along_x))?;
        let axle = Joint::six_axis(Pose::at(hub)).free(Axis::Twist);
        let sprung = axle.limit_on(Axis::Y, -0.15, 0.15).drive_on(Axis::Y, Drive::spring(0.0, 10_000.0, 800.0));
        world.add_joint(chassis, wheel, if z > 0.0 { sprung.limit_on(Axis::SwingY, -0.6, 0.6) } else { sprung })
    };
    let front = [mount(-0.65, 0.8)?, mount(0.65, 0.8)?];
    let rear = [mount(-0.65, -0.8)?, mount(0.65, -0.8)?];

    println!("   t       x      z    m/s  heading  steering  spring");
    for (seconds, speed, steering) in JOURNEY {
        for id in front {
            world.joint_mut(id)?.set_drive_on(Axis::SwingY, Drive::servo(steering, 5000.0, 300.0, 500.0))?;
        }
        for id in rear {
            world.joint_mut(id)?.set_drive_on(Axis::Twist, Drive::motor(speed / WHEEL_RADIUS, 80.0))?;
        }
        for _ in 0..seconds {
            for _ in 0..60 {
                world.step(DT)?;
            }
            let (body, wheel) = (world.body(chassis)?, world.joint(front[0])?);
            let (position, ahead) = (body.position(), body.rotation() * DVec3::Z);
            println!(
                "{:2.0} s  {:6.2} {:6.2} {:6.2} {:7.0}° {:8.1}° {:4.0} mm",
                world.time(),
                position.x,
                position.z,
                body.velocity().dot(ahead),
                ahead.x.atan2(ahead.z).to_degrees(),
                wheel.position_on(Axis::SwingY).to_degrees(),
                1e3 * wheel.position_on(Axis::Y),
            );
        }
    }
    println!("The cart is {}.", if world.body(chassis)?.is_asleep() { "asleep" } else { "awake" });
    Ok(())
}
