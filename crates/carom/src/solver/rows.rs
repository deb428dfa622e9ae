//! The contact law, written once: lasting contacts and impacts both iterate these rows.
//!
//! Everything is in the contact's own frame, where x and y are tangents and z is the normal. The points
//! share one relative motion and add up to one wrench, so a body is read and written once for all of them.

use super::Inertial;
use crate::lanes::{Lanes, Quad, Real, Sym3, V3};
use crate::narrow::Contact;
use std::mem::offset_of;
use std::ops::{Add, Mul, Sub};

/// A linear and an angular part: a velocity, a displacement or an impulse.
#[derive(Clone, Copy)]
pub(super) struct Screw<L> {
    pub linear: V3<L>,
    pub angular: V3<L>,
}

impl<L: Real> Screw<L> {
    #[inline(always)]
    pub fn zero() -> Self {
        Self { linear: V3::zero(), angular: V3::zero() }
    }
    /// The wrench of a [pressure](Rows::pressure) and of [friction](Load::friction).
    #[inline(always)]
    pub fn from_parts(pressure: V3<L>, friction: V3<L>) -> Self {
        Self {
            linear: V3::new(friction.x, friction.y, pressure.x),
            angular: V3::new(pressure.y, pressure.z, friction.z),
        }
    }
    #[inline(always)]
    pub fn select(mask: L::Mask, yes: Self, no: Self) -> Self {
        Self { linear: V3::select(mask, yes.linear, no.linear), angular: V3::select(mask, yes.angular, no.angular) }
    }
    #[inline(always)]
    pub fn dot(self, other: Self) -> L {
        self.linear.dot(other.linear) + self.angular.dot(other.angular)
    }
}

impl<L: Lanes> Screw<L> {
    #[inline(always)]
    pub fn of_body<'a>(body: impl Fn(usize) -> &'a Inertial) -> Self {
        Self { linear: L::gather(|i| &body(i).velocity[0]).0, angular: L::gather(|i| &body(i).velocity[1]).0 }
    }
}

impl<L: Real> Add for Screw<L> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { linear: self.linear + other.linear, angular: self.angular + other.angular }
    }
}

impl<L: Real> Sub for Screw<L> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { linear: self.linear - other.linear, angular: self.angular - other.angular }
    }
}

impl<L: Real> Mul<L> for Screw<L> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: L) -> Self {
        Self { linear: self.linear * factor, angular: self.angular * factor }
    }
}

/// The impulses that a contact has applied to its second body.
#[derive(Clone, Copy)]
pub(super) struct Load<L, const N: usize> {
    pub normal: [L; N],
    /// Along the two tangents, and the moment about the normal through the centre.
    pub friction: V3<L>,
}

impl<L: Real, const N: usize> Load<L, N> {
    #[inline(always)]
    pub fn zero() -> Self {
        Self { normal: [L::zero(); N], friction: V3::zero() }
    }
    #[inline(always)]
    pub fn times(mut self, factor: L) -> Self {
        for point in 0..N {
            self.normal[point] = self.normal[point] * factor;
        }
        Self { friction: self.friction * factor, ..self }
    }
    #[inline(always)]
    pub fn plus(mut self, other: &Self) -> Self {
        for point in 0..N {
            self.normal[point] = self.normal[point] + other.normal[point];
        }
        Self { friction: self.friction + other.friction, ..self }
    }
}

/// What a sweep asks of each point: `impulse ← max(floor, impulse + push − mass × parting speed)`.
#[derive(Clone, Copy)]
pub(super) struct Goal<L, const N: usize> {
    pub mass: [L; N],
    pub push: [L; N],
    pub floor: [L; N],
}

#[derive(Clone, Copy)]
struct End<L> {
    arm: V3<L>,
    inverse_mass: L,
    inverse_inertia: Sym3<L>,
}

/// One contact of up to `N` points a lane. With `N` = 1 the point is the centre, and much drops out.
#[derive(Clone, Copy)]
pub(super) struct Rows<L, const N: usize> {
    pub axes: [V3<L>; 3],
    ends: [End<L>; 2],
    pub offsets: [[L; 2]; N],
    /// The mass that each point feels along the normal; zero switches it off.
    pub mass: [L; N],
    /// The speed that an impulse at each point gives to the next, and to the one after.
    coupling: [[L; 2]; N],
    /// The slip and twist that come of a normal impulse and, among several points, of moments about the two tangents.
    slip_from: [V3<L>; N],
    /// The most slip that a unit of friction at the centre gives, and the twist from a unit of moment.
    slip_response: L,
    twist_response: L,
    pub friction: L,
}

/// Four bits as ones and zeros.
static SWITCHES: [Quad; 16] = {
    let mut table = [[0.0; 4]; 16];
    let mut index = 0;
    while index < 64 {
        table[index / 4][index % 4] = ((index / 4) >> (index % 4) & 1) as f32;
        index += 1;
    }
    table
};

/// Keeps divisions finite for a contact that carries nothing.
pub(super) const TINY: f64 = 1e-30;

impl<L: Lanes, const N: usize> Rows<L, N> {
    /// Also gives the bodies' relative motion. `active` has a bit for each point to switch on.
    #[inline(always)]
    pub fn new<'a>(
        contact: &impl Fn(usize) -> &'a Contact,
        body: &impl Fn(usize, usize) -> &'a Inertial,
        active: &impl Fn(usize) -> u8,
    ) -> (Self, Screw<L>) {
        let normal = L::gather(|i| contact(i).quad(offset_of!(Contact, normal))).0;
        let [first, second] = normal.tangents();
        let axes = [first, second, normal];
        let mut ends =
            [End { arm: normal, inverse_mass: L::zero(), inverse_inertia: Sym3 { diagonal: normal, across: normal } };
                2];
        let mut velocities = [Screw::zero(); 2];
        for side in 0..2 {
            let (diagonal, inverse_mass) = L::gather(|i| &body(i, side).inverse_inertia[0]);
            let inverse_inertia = Sym3 { diagonal, across: L::gather(|i| &body(i, side).inverse_inertia[1]).0 };
            let arm = L::gather(|i| contact(i).quad(offset_of!(Contact, arms) + side * size_of::<glam::Vec3>())).0;
            ends[side] = End { arm, inverse_mass, inverse_inertia };
            velocities[side] = Screw::of_body(|i| body(i, side));
        }
        let mut rows = Rows {
            axes,
            ends,
            offsets: [[L::zero(); 2]; N],
            mass: [L::zero(); N],
            coupling: [[L::zero(); 2]; N],
            slip_from: [V3::zero(); N],
            slip_response: L::zero(),
            twist_response: L::zero(),
            friction: L::gather(|i| contact(i).quad(offset_of!(Contact, restitution))).0.z,
        };
        if N > 1 {
            for point in 0..N {
                let (place, _) = L::gather(|i| bytemuck::cast_ref(&contact(i).points[point]));
                rows.offsets[point] = [place.x, place.y];
            }
        }
        rows.find_responses(active);
        (rows, rows.relative(velocities))
    }

    #[inline(always)]
    fn find_responses(&mut self, active: &impl Fn(usize) -> u8) {
        let (along_x, along_y, along_z) = (self.answer_force(0), self.answer_force(1), self.answer_force(2));
        // One mass for both tangents keeps friction exactly against the slip.
        self.slip_response = largest_eigenvalue(along_x.linear.x, along_y.linear.y, along_x.linear.y);
        self.slip_from[0] = slip_of(along_z);
        let (mut about_x, mut about_y) = (Screw::zero(), Screw::zero());
        if N > 1 {
            (about_x, about_y) = (self.answer_moment(0), self.answer_moment(1));
            (self.slip_from[1], self.slip_from[2]) = (slip_of(about_x), slip_of(about_y));
            self.twist_response = self.answer_moment(2).angular.z;
        }
        let (first, last) = L::gather(|i| &SWITCHES[usize::from(active(i) & 15)]);

        for (point, on) in [first.x, first.y, first.z, last].into_iter().enumerate().take(N) {
            let [x, y] = self.offsets[point];
            let answer = if N > 1 { along_z + about_x * y - about_y * x } else { along_z };

            self.mass[point] = on / self.along_normal(&answer, point);
            if N > 1 {
                self.coupling[point][0] = self.along_normal(&answer, (point + 1) % N);
            }
            if point + 2 < N {
                self.coupling[point][1] = self.along_normal(&answer, point + 2);
            }
        }
    }

    /// The relative motion that a unit impulse along an axis gives.
    #[inline(always)]
    fn answer_force(&self, axis: usize) -> Screw<L> {
        let mut bodies = [Screw::zero(); 2];
        for (side, body) in bodies.iter_mut().enumerate() {
            let (end, force) = (&self.ends[side], if side == 0 { -self.axes[axis] } else { self.axes[axis] });
            *body =
                Screw { linear: force * end.inverse_mass, angular: end.inverse_inertia.times(end.arm.cross(force)) };
        }
        self.relative(bodies)
    }

    /// The relative motion that a unit moment about an axis gives.
    #[inline(always)]
    pub fn answer_moment(&self, axis: usize) -> Screw<L> {
        let [a, b] = &self.ends;
        let (first, second) = (a.inverse_inertia.times(self.axes[axis]), b.inverse_inertia.times(self.axes[axis]));
        Screw {
            linear: self.in_frame(second.cross(b.arm) + first.cross(a.arm)),
            angular: self.in_frame(second + first),
        }
    }

    #[inline(always)]
    pub fn in_frame(&self, v: V3<L>) -> V3<L> {
        V3::new(self.axes[0].dot(v), self.axes[1].dot(v), self.axes[2].dot(v))
    }

    #[inline(always)]
    pub fn in_world(&self, v: V3<L>) -> V3<L> {
        self.axes[0] * v.x + self.axes[1] * v.y + self.axes[2] * v.z
    }

    /// The second body's motion against the first's, at the centre.
    #[inline(always)]
    pub fn relative(&self, bodies: [Screw<L>; 2]) -> Screw<L> {
        self.between::<true>(bodies)
    }

    /// The same, where without `BOTH` the first body stands still.
    #[inline(always)]
    pub fn between<const BOTH: bool>(&self, [a, b]: [Screw<L>; 2]) -> Screw<L> {
        let (mut moved, mut turned) = (b, b.angular.cross(self.ends[1].arm));
        if BOTH {
            (moved, turned) = (b - a, turned - a.angular.cross(self.ends[0].arm));
        }
        Screw { linear: self.in_frame(moved.linear + turned), angular: self.in_frame(moved.angular) }
    }

    /// The normal part of a relative motion at one point.
    #[inline(always)]
    pub fn along_normal(&self, motion: &Screw<L>, point: usize) -> L {
        let [x, y] = self.offsets[point];
        if N > 1 { motion.linear.z + (motion.angular.x * y - motion.angular.y * x) } else { motion.linear.z }
    }

    /// The normal impulse and its moments about the two tangents.
    #[inline(always)]
    pub fn pressure(&self, normal: &[L; N]) -> V3<L> {
        let mut sum = V3::new(normal[0], normal[0] * self.offsets[0][1], -normal[0] * self.offsets[0][0]);
        for (&impulse, &[x, y]) in normal.iter().zip(&self.offsets).skip(1) {
            sum = V3::new(sum.x + impulse, sum.y + impulse * y, sum.z - impulse * x);
        }
        sum
    }

    #[inline(always)]
    pub fn wrench(&self, load: &Load<L, N>) -> Screw<L> {
        Screw::from_parts(self.pressure(&load.normal), load.friction)
    }

    /// Applies a wrench to the second body and its opposite to the first.
    #[inline(always)]
    pub fn apply(&self, wrench: &Screw<L>, [a, b]: [Screw<L>; 2]) -> [Screw<L>; 2] {
        let [first, second] = &self.ends;
        let force = self.in_world(wrench.linear);
        let (mut on_first, mut on_second) = (first.arm.cross(force), second.arm.cross(force));
        if N > 1 {
            let moment = self.in_world(wrench.angular);
            (on_first, on_second) = (on_first + moment, on_second + moment);
        }
        [
            a - Screw { linear: force * first.inverse_mass, angular: first.inverse_inertia.times(on_first) },
            b + Screw { linear: force * second.inverse_mass, angular: second.inverse_inertia.times(on_second) },
        ]
    }

    /// Applies a moment, given in the contact's frame, in the same way.
    #[inline(always)]
    pub fn apply_moment(&self, moment: V3<L>, [a, b]: [Screw<L>; 2]) -> [Screw<L>; 2] {
        let moment = self.in_world(moment);
        [
            Screw { angular: a.angular - self.ends[0].inverse_inertia.times(moment), ..a },
            Screw { angular: b.angular + self.ends[1].inverse_inertia.times(moment), ..b },
        ]
    }

    /// What conveyors add to the relative motion.
    #[inline(always)]
    pub fn conveyor<'a>(&self, contact: &impl Fn(usize) -> &'a Contact) -> Screw<L> {
        let along = self.in_frame(L::gather(|i| contact(i).quad(offset_of!(Contact, conveyor))).0);
        Screw::from_parts(V3::zero(), V3::new(along.x, along.y, L::zero()))
    }

    /// One Gauss–Seidel sweep of the points, given the relative `motion` under `impulses`. Returns the
    /// [pressure](Self::pressure) that it added.
    #[inline(always)]
    pub fn press(&self, impulses: &mut [L; N], motion: &Screw<L>, goal: &Goal<L, N>) -> V3<L> {
        let (mut speeds, mut added) = ([L::zero(); N], [L::zero(); N]);
        for (point, speed) in speeds.iter_mut().enumerate() {
            *speed = self.along_normal(motion, point);
        }
        for point in 0..N {
            let old = impulses[point];
            added[point] = (goal.push[point] - goal.mass[point] * speeds[point]).greater(goal.floor[point] - old);
            impulses[point] = old + added[point];
            for (later, speed) in speeds.iter_mut().enumerate().skip(point + 1) {
                let coupling =
                    if later - point == 3 { self.coupling[later][0] } else { self.coupling[point][later - point - 1] };
                *speed = *speed + coupling * added[point];
            }
        }
        self.pressure(&added)
    }

    /// One sweep of the points and then of friction. Returns the wrench that it added.
    #[inline(always)]
    pub fn relax(&self, load: &mut Load<L, N>, motion: &Screw<L>, goal: &Goal<L, N>) -> Screw<L> {
        let pressure = self.press(&mut load.normal, motion, goal);
        let mut slip = slip_of(*motion) + self.slip_from[0] * pressure.x;
        let old = load.friction;
        if N > 1 {
            slip = slip + (self.slip_from[1] * pressure.y + self.slip_from[2] * pressure.z);
            load.friction = self.grip_patch(load, slip);
        } else {
            load.friction = self.grip_point(load, slip);
        }
        Screw::from_parts(pressure, load.friction - old)
    }

    /// The friction that ends the slip, within Coulomb's circle.
    #[inline(always)]
    fn grip_point(&self, load: &Load<L, N>, slip: V3<L>) -> V3<L> {
        let mass = L::splat(1.0) / self.slip_response;
        let (x, y) = (load.friction.x - slip.x * mass, load.friction.y - slip.y * mass);
        let limit = self.friction * load.normal[0];
        let share = (limit / (x * x + y * y + L::splat(TINY)).sqrt()).lesser(L::splat(1.0));
        V3::new(x * share, y * share, L::zero())
    }

    /// The same for several points. Friction acts at their centre of pressure, and sliding and twisting draw
    /// on one ellipsoid of grip (Goyal, Ruina and Papadopoulos 1991), whose radius is that of the pressure.
    #[inline(always)]
    fn grip_patch(&self, load: &Load<L, N>, slip: V3<L>) -> V3<L> {
        let pressure = self.pressure(&load.normal);
        let mut second_moment = L::zero();
        for (&impulse, &[x, y]) in load.normal.iter().zip(&self.offsets) {
            second_moment = second_moment + impulse * (x * x + y * y);
        }
        let total = pressure.x + L::splat(TINY);
        let per_impulse = L::splat(1.0) / total;
        let mass = total / (self.slip_response * total + self.twist_response * second_moment);
        let (centre_x, centre_y) = (-pressure.z * per_impulse, pressure.y * per_impulse);
        let radius_squared =
            (second_moment * per_impulse - (centre_x * centre_x + centre_y * centre_y)).greater(L::splat(1e-14));

        let old = load.friction;
        let x = old.x - (slip.x - slip.z * centre_y) * mass;
        let y = old.y - (slip.y + slip.z * centre_x) * mass;
        // A moment is forgotten where the pressure has no radius left to hold it.
        let limit = self.friction * pressure.x;
        let most = limit * radius_squared.sqrt();
        let twist = (old.z - (centre_x * old.y - centre_y * old.x)).lesser(most).greater(-most)
            - slip.z * radius_squared * mass;
        let demand = x * x + y * y + twist * twist * (L::splat(1.0) / radius_squared) + L::splat(TINY);
        let share = (limit / demand.sqrt()).lesser(L::splat(1.0));
        V3::new(x, y, twist + (centre_x * y - centre_y * x)) * share
    }
}

/// The parts of a motion that friction works against.
#[inline(always)]
fn slip_of<L: Real>(motion: Screw<L>) -> V3<L> {
    V3::new(motion.linear.x, motion.linear.y, motion.angular.z)
}

/// Of the symmetric matrix with diagonal `a`, `b`.
#[inline(always)]
pub(super) fn largest_eigenvalue<L: Real>(a: L, b: L, across: L) -> L {
    let half_difference = (a - b) * L::splat(0.5);
    (a + b) * L::splat(0.5) + (half_difference * half_difference + across * across).sqrt()
}
