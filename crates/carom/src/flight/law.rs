//! How a body moves when nothing touches it.

use super::airflow::{Airflow, Rates};
use crate::lanes::{Mask, Quat, Real, Sym3, V3};

/// A Runge–Kutta step may change the velocity by this share of itself; its error is then 1e-7 of that.
const AIR_STRIDE: f64 = 0.1;
/// A tumbling body turns against its own angular momentum by at most this many radians at a time.
const TUMBLE_STRIDE: f64 = 0.25;
/// Bounds the work for absurd speeds, at the cost of accuracy.
const MOST_STRIDES: usize = 256;

/// What accelerates a body's centre.
pub(super) struct Pull<L, A> {
    /// Gravity and the user's force.
    pub steady: V3<L>,
    pub damping: L,
    pub wind: V3<L>,
    pub air: A,
    /// Above zero if air or damping bends the parabola.
    pub resisted: L,
}

/// Where a flight leads.
#[derive(Clone, Copy)]
pub(super) struct Travel<L> {
    pub shift: V3<L>,
    pub velocity: V3<L>,
    /// The share of the spin that the air has left.
    pub spin_left: L,
}

impl<L: Real<Scalar = f64>, A: Airflow<L>> Pull<L, A> {
    /// The same pull in other air.
    #[inline(always)]
    pub fn with<B>(&self, air: B) -> Pull<L, B> {
        Pull { steady: self.steady, damping: self.damping, wind: self.wind, air, resisted: self.resisted }
    }

    /// The air's rates, and the speed through it.
    #[inline(always)]
    pub fn flow(&mut self, velocity: V3<L>, spin_left: L) -> (Rates<L>, L) {
        let through = velocity - self.wind;
        (self.air.rates(through, spin_left), through.length())
    }

    /// The acceleration, and the rate at which `spin_left` changes.
    #[inline(always)]
    fn at(&mut self, velocity: V3<L>, spin_left: L) -> (V3<L>, L) {
        let flow = self.flow(velocity, spin_left);
        self.in_flow(flow, velocity, spin_left)
    }

    #[inline(always)]
    fn in_flow(&self, (Rates { drag, curl, fade }, speed): (Rates<L>, L), velocity: V3<L>, spin_left: L) -> (V3<L>, L) {
        let (through, calm) = (velocity - self.wind, self.steady - self.wind * self.damping);
        (calm + curl.cross(through) - through * (drag * speed + self.damping), -(fade * speed * spin_left))
    }

    /// The longest time that one Runge–Kutta step may take.
    #[inline(always)]
    fn stride(&self, (Rates { drag, curl, fade }, speed): (Rates<L>, L)) -> L {
        // The root is the drag rate at terminal speed, which a light body reaches within a stride.
        let least_rate = curl.length() + self.damping + (drag * self.steady.length()).sqrt() + L::splat(1e-30);
        L::splat(AIR_STRIDE) / (least_rate + if A::FADES { drag.greater(fade) } else { drag } * speed)
    }

    /// An exact parabola in a vacuum.
    #[inline(always)]
    pub fn travel(&mut self, velocity: V3<L>, time: L) -> Travel<L> {
        let gain = self.steady * time;
        let (shift, end) = ((velocity + gain * L::splat(0.5)) * time, velocity + gain);
        let in_air = self.resisted.gt(L::zero());
        if !in_air.any() {
            return Travel { shift, velocity: end, spin_left: L::splat(1.0) };
        }
        let air = self.travel_in_air(velocity, time.only(in_air));
        Travel { shift: V3::select(in_air, air.shift, shift), velocity: V3::select(in_air, air.velocity, end), ..air }
    }

    /// The same for one stride, or for `most` seconds if that is less. Also gives the time.
    #[inline(always)]
    pub fn travel_a_stride(&mut self, velocity: V3<L>, most: L) -> (L, Travel<L>) {
        if !self.resisted.gt(L::zero()).any() {
            return (most, self.travel(velocity, most));
        }
        self.runge_kutta(Travel { shift: V3::zero(), velocity, spin_left: L::splat(1.0) }, most)
    }

    #[inline(always)]
    fn travel_in_air(&mut self, velocity: V3<L>, mut left: L) -> Travel<L> {
        let mut travel = Travel { shift: V3::zero(), velocity, spin_left: L::splat(1.0) };
        for _ in 0..MOST_STRIDES {
            if !left.gt(L::zero()).any() {
                break;
            }
            let (stride, further) = self.runge_kutta(travel, left);
            (travel, left) = (further, left - stride);
        }
        Travel { shift: travel.shift + travel.velocity * left, ..travel }
    }

    /// One step of at `most` so many seconds. Also gives its time.
    #[inline(always)]
    fn runge_kutta(&mut self, Travel { shift, velocity, spin_left }: Travel<L>, most: L) -> (L, Travel<L>) {
        let flow = self.flow(velocity, spin_left);
        let stride = most.lesser(self.stride(flow));
        let (half, sixth) = (stride * L::splat(0.5), stride * L::splat(1.0 / 6.0));
        let (first, a) = self.in_flow(flow, velocity, spin_left);
        let (second, b) = self.at(velocity + first * half, spin_left + a * half);
        let (third, c) = self.at(velocity + second * half, spin_left + b * half);
        let (fourth, d) = self.at(velocity + third * stride, spin_left + c * stride);
        let middle = second + third;
        let travel = Travel {
            shift: shift + (velocity + (first + middle) * sixth) * stride,
            velocity: velocity + (first + middle + middle + fourth) * sixth,
            spin_left: if A::FADES { spin_left + (a + b + b + c + c + d) * sixth } else { spin_left },
        };
        (stride, travel)
    }
}

/// A body's principal axes and its spin in the world.
#[derive(Clone, Copy)]
pub(super) struct Attitude<L> {
    pub rotation: Quat<L>,
    pub spin: V3<L>,
}

impl<L: Real<Scalar = f64>> Attitude<L> {
    /// The attitude after an angular impulse.
    #[inline(always)]
    pub fn strike(self, inverse_inertia: V3<L>, impulse: V3<L>) -> Self {
        Self { spin: self.spin + Sym3::from_principal(self.rotation, inverse_inertia).times(impulse), ..self }
    }

    /// The attitude after turning freely for `time`.
    #[inline(always)]
    pub fn turn(mut self, inverse_inertia: V3<L>, time: L) -> Self {
        let V3 { x, y, z } = inverse_inertia;
        let (least, most) = (x.lesser(y).lesser(z), x.greater(y).greater(z));
        let uneven = (most - least).gt(most * L::splat(1e-12));
        let mut steady = self.spin;
        if uneven.any() {
            let middle = x.lesser(y).greater(x.greater(y).lesser(z));
            let (wobbled, precession) = self.wobble(inverse_inertia, middle, time.only(uneven));
            self.rotation = Quat::select(uneven, wobbled.rotation, self.rotation);
            self.spin = V3::select(uneven, wobbled.spin, self.spin);
            steady = V3::select(uneven, precession, steady);
        }
        let about = Quat::from_turn(steady * time);
        self.rotation = (about * self.rotation).normalize();
        if uneven.any() {
            self.spin = V3::select(uneven, about.rotate(self.spin), self.spin);
        }
        self
    }

    /// Free rotation is a steady precession about the angular momentum, as of a ball with the `middle`
    /// inverse inertia, and a wobble from the differences to it. The two commute. This does the wobble, one
    /// principal axis at a time (McLachlan 1993), and returns the precession's rate.
    ///
    /// Angular momentum is kept exactly, and a body with an axis of symmetry moves exactly.
    #[inline(always)]
    fn wobble(self, inverse_inertia: V3<L>, middle: L, mut left: L) -> (Self, V3<L>) {
        let spin = self.rotation.inverse().rotate(self.spin);
        let mut momentum = V3::new(spin.x / inverse_inertia.x, spin.y / inverse_inertia.y, spin.z / inverse_inertia.z);
        let (energy, precession) = (momentum.dot(spin), self.rotation.rotate(momentum) * middle);
        let excess = inverse_inertia - V3::new(middle, middle, middle);
        let zero = L::zero();
        let shortest = left * L::splat(1.0 / MOST_STRIDES as f64);
        // How fast the wobble itself swings, even from where it starts at nothing.
        let spread = excess.x * excess.y + excess.y * excess.z + excess.z * excess.x;
        let nutation = (-spread * momentum.dot(momentum)).greater(L::splat(1e-60)).sqrt();
        let mut rotation = self.rotation;
        loop {
            let going = left.gt(zero);
            if !going.any() {
                break;
            }
            let rate = momentum.scale(excess).length() + nutation;
            let stride = left.lesser((L::splat(TUMBLE_STRIDE) / rate).greater(shortest));
            let (whole, half) = (excess * stride, excess * (stride * L::splat(0.5)));
            let mut turned = rotation;
            for axis in [0, 1, 2, 1, 0] {
                let tangent = match axis {
                    0 => V3::new(half_tangent(momentum.x * half.x), zero, zero),
                    1 => V3::new(zero, half_tangent(momentum.y * half.y), zero),
                    _ => V3::new(zero, zero, half_tangent(momentum.z * whole.z)),
                };
                turn_body(&mut turned, &mut momentum, tangent);
            }
            rotation = Quat::select(going, turned.normalize(), rotation);
            left = left - stride;
        }
        // One Newton step back onto the energy, so that its small error cannot add up over many impacts.
        let spin = momentum.scale(inverse_inertia);
        let slope = spin.cross(momentum);
        let damping = energy * energy * L::splat(1e-12) + L::splat(1e-300);
        let step = (energy - momentum.dot(spin)) * L::splat(0.25) / (slope.dot(slope) + damping);
        let step = step.only((slope * step).length().lt(L::splat(0.1)));
        turn_body(&mut rotation, &mut momentum, slope * step);
        let rotation = rotation.normalize();
        (Self { rotation, spin: rotation.rotate(momentum.scale(inverse_inertia)) }, precession)
    }
}

/// tan(angle / 2) for a small angle.
#[inline(always)]
fn half_tangent<L: Real>(angle: L) -> L {
    let square = angle * angle;
    angle * (L::splat(0.5) + square * (L::splat(1.0 / 24.0) + square * L::splat(1.0 / 240.0)))
}

/// Turns a body about its own axis `tangent`, whose length is tan(angle / 2), under a `momentum` that stays
/// put in the world. The rotation is left unnormalised.
#[inline(always)]
fn turn_body<L: Real>(rotation: &mut Quat<L>, momentum: &mut V3<L>, tangent: V3<L>) {
    let one = L::splat(1.0);
    let across = momentum.cross(tangent);
    *momentum = *momentum + (across + across.cross(tangent)) * (L::splat(2.0) / (one + tangent.dot(tangent)));
    *rotation = *rotation * Quat { v: tangent, w: one };
}
