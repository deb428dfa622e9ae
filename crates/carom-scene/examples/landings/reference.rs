//! A table-tennis ball's flight to its first touch, by Runge-Kutta in tiny steps. It shares no code with the engine
//! and reads nothing from the scene, so it checks both.

use std::f64::consts::PI;

use carom::DVec3;
use carom_scene::Start;

const RADIUS: f64 = 0.02;
const MASS: f64 = 0.0027;
const DRAG: f64 = 0.5;
const LIFT: f64 = 0.32;
const GRAVITY: DVec3 = DVec3::new(0.0, -9.81, 0.0);
const FLOOR_HEIGHT: f64 = -0.76;
/// Boxes, by their lowest and highest corners.
const TABLE: [DVec3; 2] = [DVec3::new(-1.37, -0.025, -0.7625), DVec3::new(1.37, 0.0, 0.7625)];
const NET: [DVec3; 2] = [DVec3::new(-0.001, 0.0, -0.915), DVec3::new(0.001, 0.1525, 0.915)];

/// At 10 m/s the ball goes 1 mm in a step, and so can miss only a graze less than 0.01 mm deep.
const STEP: f64 = 1e-4;

/// The first thing that a ball touches, and where.
#[derive(Clone, Debug)]
pub struct Touch {
    pub body: String,
    pub point: DVec3,
}

#[derive(Clone, Copy)]
struct Ball {
    position: DVec3,
    velocity: DVec3,
}

/// `None` if the ball touches nothing within `duration`.
pub fn first_touch(start: &Start, air_density: f64, duration: f64) -> Option<Touch> {
    let air = 0.5 * air_density * PI * RADIUS * RADIUS / MASS;
    let acceleration = |v: DVec3| GRAVITY + air * (LIFT * RADIUS * start.spin.cross(v) - DRAG * v.length() * v);
    let mut ball = Ball { position: start.position, velocity: start.velocity };
    for _ in 0..(duration / STEP).round() as usize {
        let next = ball.after(STEP, acceleration);
        if next.touch().is_some() {
            let (mut clear, mut touching) = (0.0, STEP);
            while touching - clear > 1e-12 {
                let middle = 0.5 * (clear + touching);
                *if ball.after(middle, acceleration).touch().is_some() { &mut touching } else { &mut clear } = middle;
            }
            return ball.after(touching, acceleration).touch();
        }
        ball = next;
    }
    None
}

impl Ball {
    fn after(self, h: f64, acceleration: impl Fn(DVec3) -> DVec3) -> Self {
        let v = self.velocity;
        let a1 = acceleration(v);
        let a2 = acceleration(v + 0.5 * h * a1);
        let a3 = acceleration(v + 0.5 * h * a2);
        let a4 = acceleration(v + h * a3);
        Self {
            position: self.position + h * (v + h / 6.0 * (a1 + a2 + a3)),
            velocity: v + h / 6.0 * (a1 + 2.0 * (a2 + a3) + a4),
        }
    }

    fn touch(self) -> Option<Touch> {
        let centre = self.position;
        let nearest_points = [
            ("table", centre.clamp(TABLE[0], TABLE[1])),
            ("net", centre.clamp(NET[0], NET[1])),
            ("floor", centre.with_y(centre.y.min(FLOOR_HEIGHT))),
        ];
        let (body, point) = nearest_points.into_iter().find(|(_, point)| point.distance(centre) <= RADIUS)?;
        Some(Touch { body: body.to_owned(), point })
    }
}
