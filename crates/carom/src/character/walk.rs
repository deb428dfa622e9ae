//! Slopes, walls, stairs and falls.

use super::Ground;
use super::mover::Mover;
use super::planes::{MOST_SLIDES, Planes};
use crate::{Error, Hit, Pose, Query, Shape};
use glam::DVec3;

/// A stride of at most this share of the radius meets one stair at a time.
const STRIDE: f64 = 0.5;

/// Bounds the work of a step at any speed: longer strides are as safe, but may stumble.
const MOST_STRIDES: f64 = 64.0;

/// The ball that feels for a tread has this share of the radius, and tries this many places beyond the contact.
const TOE: f64 = 0.1;
const TOE_PLACES: u32 = 4;

impl Mover<'_> {
    /// Walks by the level vector `motion`, and gives the ground that it then has, if it had any.
    pub fn walk(&mut self, motion: DVec3, mut ground: Option<Ground>) -> Result<Option<Ground>, Error> {
        let strides = (motion.length() / (STRIDE * self.character.radius)).ceil().clamp(1.0, MOST_STRIDES);
        for _ in 0..strides as u32 {
            match ground {
                Some(from) => ground = self.stride(motion / strides, &from)?,
                None => _ = self.advance(motion / strides, self.up)?,
            }
        }
        Ok(ground)
    }

    /// Flies on a parabola, and gives the ground that it lands on and the drift that it is left with.
    pub fn fall(&mut self, drift: DVec3, gravity: f64, dt: f64) -> Result<(Option<Ground>, DVec3), Error> {
        let gain = self.up * (-gravity * dt);
        let motion = (drift + 0.5 * gain) * dt;
        let (ground, planes) = self.slide(motion, |mover, hit, planes| {
            if motion.dot(mover.up) < 0.0 { mover.footing(hit, planes, f64::NEG_INFINITY) } else { Ok(None) }
        })?;
        Ok((ground, planes.clip(drift + gain)))
    }

    fn stride(&mut self, motion: DVec3, from: &Ground) -> Result<Option<Ground>, Error> {
        let (start, earlier_hits, up) = (self.position, self.hits.len(), self.up);
        // On the edge of a stair the round feet are lower than the stair.
        let highest = up.dot(from.point).max(up.dot(start)) + self.character.step_height;
        if self.advance(motion, from.normal)? {
            // Try again from a step higher, and keep that if it gets further and ends on ground that is low enough.
            let plain = (std::mem::replace(&mut self.position, start), self.hits.clone());
            self.hits.truncate(earlier_hits);
            self.sweep(up * self.character.step_height)?;
            self.advance(motion, up)?;
            if let Some(ground) = self.descend(start, motion, highest)?
                && up.dot(ground.point) <= highest + self.skin
                && (self.position - plain.0).dot(motion) > 1e-4 * motion.length_squared()
            {
                return Ok(Some(ground));
            }
            (self.position, self.hits) = plain;
        }
        self.descend(start, motion, highest)
    }

    /// Moves by the level vector `motion`, rising with the `ramp` that it is on and with any that it meets. What is
    /// too steep turns it aside, but never up. Says whether that was something to try stepping onto.
    fn advance(&mut self, mut motion: DVec3, mut ramp: DVec3) -> Result<bool, Error> {
        let (up, mut walls, mut is_blocked) = (self.up, Planes::default(), false);
        for _ in 0..MOST_SLIDES {
            // Seen from above, a wall stands where it cuts the ramp.
            let level =
                walls.map(|wall| (wall - ramp * (wall.dot(up) / ramp.dot(up))).normalize_or_zero()).clip(motion);
            let Some((hit, left)) = self.sweep(level - up * (ramp.dot(level) / ramp.dot(up)))? else { break };
            if self.is_walkable(hit.normal) {
                ramp = hit.normal;
            } else {
                walls.add(hit.normal);
                is_blocked |= !self.gives_way(hit.body, self.world.body(hit.body)?);
            }
            motion *= left;
        }
        Ok(is_blocked)
    }

    /// Goes down to ground that is within the snap distance below the stride's `start`, or else stays.
    fn descend(&mut self, start: DVec3, motion: DVec3, highest: f64) -> Result<Option<Ground>, Error> {
        let (top, hits) = (self.position, self.hits.len());
        let drop = self.up.dot(top - start).max(0.0) + self.character.snap_distance + 2.0 * self.skin;
        let (ground, _) = self.slide(self.up * -drop, |mover, hit, planes| mover.footing(hit, planes, highest))?;
        // Further down a steep face than the stride was long would be a jerk to the side. It slides there instead.
        let slip = (self.position - top).reject_from_normalized(self.up).length();
        let ground = ground.filter(|_| slip <= motion.length() + 4.0 * self.skin);
        if ground.is_none() {
            self.position = top;
            self.hits.truncate(hits);
        }
        Ok(ground)
    }

    /// The ground that `hit`, the last of `planes`, gives a character on its way down.
    fn footing(&self, hit: &Hit, planes: &Planes, highest: f64) -> Result<Option<Ground>, Error> {
        // Surfaces that are each too steep can hold it between them.
        let support = (self.up + planes.clip(-self.up)).normalize_or_zero();
        let footing = match () {
            _ if self.is_walkable(hit.normal) => Some(*hit),
            _ if self.is_walkable(support) => {
                self.tread(hit, highest)?.or(Some(Hit { point: self.position, normal: support, ..*hit }))
            }
            _ => self.tread(hit, highest)?,
        };
        let Some(Hit { body, part, point, normal, .. }) = footing else { return Ok(None) };
        Ok(Some(Ground { body, part, point, normal, pose: self.world.body(body)?.pose() }))
    }

    /// Round feet meet the edge of a stair as they do a steep slope. The difference is that a stair has a top to
    /// stand on: at the contact, or where a slanted riser ends before it is as high as `highest`.
    fn tread(&self, hit: &Hit, highest: f64) -> Result<Option<Hit>, Error> {
        let (up, radius) = (self.up, self.character.radius);
        let (rise, toe) = (hit.normal.dot(up), TOE * radius);
        let Some(inward) = (up * rise - hit.normal).try_normalize().filter(|_| rise > 0.0) else { return Ok(None) };
        let room = (highest - up.dot(hit.point)).min(self.character.step_height).max(toe);
        let run = (room * rise / -inward.dot(hit.normal)).min(radius);
        let ball = Shape::sphere(toe);
        for place in 0..=TOE_PLACES {
            let start = hit.point + inward * (run * f64::from(place) / f64::from(TOE_PLACES)) + up * (room + 2.0 * toe);
            let cast = Query::shape_cast(&ball, Pose::at(start), -up).within(room + toe + self.skin);
            let is_tread = |top: &Hit| {
                top.distance > 0.0 && self.is_walkable(top.normal) && up.dot(top.point - hit.point) <= room + self.skin
            };
            if let Some(top) = self.first_hit(cast, |id, body| !self.gives_way(id, body))?.filter(is_tread) {
                return Ok(Some(top));
            }
        }
        Ok(None)
    }
}
