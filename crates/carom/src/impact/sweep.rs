//! The time of impact of two bodies along their paths.
//!
//! Newton's method on the gaps of the contact points, to second order so that a parabola takes one step.
//! Strides are limited so that no other feature can pass through unseen, and an overshoot is bracketed.

use super::Stage;
use crate::body::State;
use crate::narrow::rest_speed_along;
use crate::tolerance::{HIT, SLOP, TUNNEL};
use carom_geometry::Collider;
use glam::DVec3;

/// A stride turns a body by at most this many radians, in which a corner dips 0.5% of its arm below the chord.
const TURN_STRIDE: f64 = 0.2;
const MOST_STRIDES: usize = 200;
const MOST_RETREATS: usize = 24;

/// The first time after zero at which `gap + speed·t + acceleration·t²/2` falls to zero.
fn first_root(gap: f64, speed: f64, acceleration: f64) -> f64 {
    let discriminant = speed * speed - 2.0 * acceleration * gap;
    if discriminant < 0.0 || (speed >= 0.0 && acceleration >= 0.0) {
        f64::INFINITY
    } else if speed < 0.0 {
        2.0 * gap / (discriminant.sqrt() - speed)
    } else {
        (speed + discriminant.sqrt()) / -acceleration
    }
}

/// What stays the same along a pair's sweep.
struct Sweep {
    size: f64,
    pulls: [DVec3; 2],
    acceleration: DVec3,
    /// A bound on the error of `acceleration`.
    doubt: f64,
    /// A gap this small is a hit.
    hit: f64,
    /// The gap at the start, if the bodies overlapped there, or else zero.
    level: f64,
    slop: f64,
}

/// What the contact points say at one instant.
enum Reading {
    Hit,
    /// The hit was about this long ago.
    Late(f64),
    /// The next hit is about this far ahead.
    Early(f64),
}

impl Stage<'_> {
    /// The first instant from `start` to the end of the step at which the bodies hit, or press into each other.
    pub(super) fn time_of_impact(&self, slots: [u32; 2], start: f64, collider: &mut Collider) -> Option<f64> {
        let [a, b] = slots.map(|slot| &self.bodies.forms[slot as usize]);
        let [(first, first_doubt), (second, second_doubt)] = slots.map(|slot| self.acceleration(slot));
        let (size, convex) = (a.size.min(b.size), a.shape.is_convex() && b.shape.is_convex());
        let mut sweep = Sweep {
            size,
            pulls: slots.map(|slot| self.field.steady(&self.bodies.dynamics[slot as usize])),
            acceleration: second - first,
            doubt: first_doubt + second_doubt,
            hit: HIT * size,
            level: 0.0,
            // Only the ends of a path through a crowd are known, so only a deep hit is sure.
            slop: if slots.iter().any(|&slot| self.is_crowded(slot)) { TUNNEL * size } else { SLOP * size },
        };
        let spins = slots.map(|slot| self.fastest_spin(slot));
        let swing_speed = spins[0] * a.swing + spins[1] * b.swing;
        let turn_stride = (TURN_STRIDE / (spins[0] + spins[1])).min(TUNNEL * size / swing_speed);

        let (mut time, mut clear, mut late, mut retreats) = (start, start, f64::INFINITY, 0);
        for stride in 0..MOST_STRIDES {
            let states = slots.map(|slot| self.trace(slot, time));
            let velocity = states[1].velocity - states[0].velocity;
            let speed =
                || velocity.length() + (sweep.acceleration.length() + sweep.doubt) * (self.dt - time) + swing_speed;
            let margin =
                if convex { f64::INFINITY } else { (speed() * (self.dt - time)).clamp(sweep.slop, 2.0 * size) };
            let gap =
                collider.collide(&a.shape, &a.shape_pose(&states[0]), &b.shape, &b.shape_pose(&states[1]), margin);
            if stride == 0 {
                // Positions far from the origin are coarse, and so are the times of very fast bodies.
                sweep.hit +=
                    8.0 * f64::EPSILON * (states[1].position.abs().max_element() + velocity.length() * self.dt);
                sweep.level = gap.min(0.0);
            }
            let spins = [a.visible_spin(&states[0]), b.visible_spin(&states[1])];
            match sweep.read(collider, &states, spins) {
                Reading::Hit => return Some(time),
                Reading::Late(_) if retreats == MOST_RETREATS || time <= start => return Some(time),
                Reading::Late(ago) => {
                    (late, retreats) = (time, retreats + 1);
                    time = if time - ago > clear { time - ago } else { 0.5 * (clear + late) };
                }
                Reading::Early(ahead) => {
                    let (safe, longest) = match collider.manifolds().first() {
                        Some(manifold) if convex => {
                            let speed = velocity.dot(manifold.normal) - swing_speed;
                            let acceleration = sweep.acceleration.dot(manifold.normal) - sweep.doubt;
                            (first_root((gap - sweep.level + sweep.hit).max(0.0), speed, acceleration), turn_stride)
                        }
                        _ => (gap.max(0.0) / speed(), turn_stride.min(margin.max(TUNNEL * size) / speed())),
                    };
                    if time >= self.dt || (late.is_infinite() && time + safe >= self.dt) {
                        return None;
                    }
                    clear = time;
                    time = (time + ahead.min(longest.max(safe))).min(self.dt);
                    if time >= late {
                        time = 0.5 * (clear + late);
                    }
                }
            }
        }
        // Too fast to follow. An event here lets the search go on, within the body's budget.
        Some(clear)
    }
}

impl Sweep {
    fn read(&self, collider: &Collider, states: &[State; 2], spins: [DVec3; 2]) -> Reading {
        let (mut hit, mut ago, mut ahead) = (false, -1.0_f64, f64::INFINITY);
        let floor = self.level - self.slop;
        for manifold in collider.manifolds() {
            let normal = manifold.normal;
            let rest = rest_speed_along(normal, self.pulls, self.size);
            for point in manifold.points() {
                let gap = point.separation;
                let arms = [point.position - normal * gap - states[0].position, point.position - states[1].position];
                let turning = [0, 1].map(|side| spins[side].cross(arms[side]));
                let speed = (states[1].velocity + turning[1] - states[0].velocity - turning[0]).dot(normal);
                let acceleration =
                    (self.acceleration + spins[1].cross(turning[1]) - spins[0].cross(turning[0])).dot(normal);
                // A point that sinks gently and gathers speed below the surface has not struck it.
                let struck = speed < 0.0
                    && speed * speed - 2.0 * (acceleration * (gap - self.level).min(0.0)).max(0.0) > rest * rest;
                if struck && gap <= self.hit {
                    if gap < self.level - self.hit {
                        ago = ago.max(gap / speed);
                    }
                    hit = true;
                } else if gap <= floor {
                    if gap < floor - self.slop {
                        ago =
                            ago.max(if speed < 0.0 { (gap - floor + 0.5 * self.slop) / speed } else { f64::INFINITY });
                    }
                    hit = true;
                } else if gap > self.hit || speed > rest {
                    ahead = ahead.min(first_root(gap.max(0.0), speed, acceleration));
                } else {
                    // A slow point may belong to a lasting contact, which is soft: it counts once it has sunk.
                    ahead = ahead.min(first_root(gap - floor + 0.5 * self.slop, speed, acceleration));
                }
            }
        }
        if ago >= 0.0 {
            Reading::Late(ago)
        } else if hit {
            Reading::Hit
        } else {
            Reading::Early(ahead)
        }
    }
}
