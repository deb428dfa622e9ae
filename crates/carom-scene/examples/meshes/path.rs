//! Where a body's centre went within one step.

use carom::{BodyId, BodyRef, DVec3, Impact};

/// A body's centre of mass at one instant.
#[derive(Clone, Copy)]
pub struct Moment {
    pub time: f64,
    pub centre: DVec3,
    pub velocity: DVec3,
}

impl Moment {
    pub fn of(body: &BodyRef, time: f64) -> Self {
        Self { time, centre: body.centre_of_mass(), velocity: body.velocity() }
    }

    /// The centre now, at each of the body's `impacts`, and at the `end` of the step.
    pub fn path(mut self, id: BodyId, impacts: &[Impact], end: DVec3) -> Vec<DVec3> {
        let mut path = vec![self.centre];
        for impact in impacts {
            let Some(side) = impact.bodies.iter().position(|&body| body == id) else { continue };
            let mean_velocity = self.velocity.midpoint(impact.before[side].linear);
            let centre = self.centre + mean_velocity * (impact.time - self.time);
            self = Self { time: impact.time, centre, velocity: impact.after[side].linear };
            path.push(centre);
        }
        path.push(end);
        path
    }
}
