//! The first stage: every moving body flies the whole step as if it were alone.
//!
//! For most bodies in most steps that is the answer. The solver bends the paths of those that touch
//! something, and impacts restart them.

mod airflow;
mod flock;
mod law;
mod motion;
mod path;

pub(crate) use flock::Flock;
pub(crate) use motion::{Gauge, Motion, Stride};
pub(crate) use path::{Course, Deviation, Path};

use crate::air::{Aerodynamics, Airs};
use crate::body::{Bodies, BodyKind, Dynamics, State, decay};
use crate::lanes::{MOST_DOUBLES, Mask, Quad, Quat, Real, V3};
use crate::reuse::reusing_clone;
use crate::tolerance::{LONGEST_HOP, STEADY, TOUCH};
use crate::workers::{Window, Workers};
use airflow::{Curved, Rates};
use fearless_simd::Level;
use glam::{DQuat, DVec3};
use law::{Attitude, Pull, Travel};
use serde::{Deserialize, Serialize};

/// Bodies for each piece of a parallel loop.
pub(crate) const BODY_GRAIN: usize = 256;

/// What acts on bodies everywhere.
#[derive(Clone, Debug, Default)]
pub(crate) struct Field {
    pub gravity: DVec3,
    pub air_density: f64,
    pub wind: DVec3,
    pub airs: Airs,
}

impl Field {
    /// The acceleration from gravity and the user's force.
    #[inline(always)]
    pub fn steady(&self, dynamics: &Dynamics) -> DVec3 {
        if dynamics.inverse_mass > 0.0 {
            self.gravity * dynamics.gravity_scale + dynamics.force * dynamics.inverse_mass
        } else {
            DVec3::ZERO
        }
    }

    /// The size of that force.
    #[inline]
    pub fn weight(&self, dynamics: &Dynamics) -> f32 {
        (self.gravity * (dynamics.mass * dynamics.gravity_scale) + dynamics.force).as_vec3().length()
    }

    /// Where a body is after flying for `time`. Without `turning` the rotation is left as it was, and only the air
    /// changes the spin.
    pub fn fly_one(&self, state: &State, dynamics: &Dynamics, time: f64, turning: bool) -> State {
        fly(&|_| Flyer { state, dynamics, field: self }, time, turning).lane(0)
    }

    /// The same for as long as a cubic follows the path closely, and `most` seconds at most. Also gives the time.
    #[inline]
    pub fn fly_a_stride(&self, state: &State, dynamics: &Dynamics, most: f64, turning: bool) -> (f64, State) {
        let (flyer, velocity) = (|_| Flyer { state, dynamics, field: self }, V3::from_fn(|_| state.velocity));
        let mut pull = pull(&flyer);
        let (time, travel) = match &curves::<f64>(&flyer) {
            None => pull.travel_a_stride(velocity, most),
            Some(curves) => pull.with(Curved::new(curves, pull.air, &flyer)).travel_a_stride(velocity, most),
        };
        (time, arrive(travel, &flyer, time, turning).lane(0))
    }

    /// The power that the air takes from a body, and the power that the wind puts in.
    pub fn air_power(&self, state: &State, dynamics: &Dynamics) -> (f64, f64) {
        let (flyer, velocity) = (|_| Flyer { state, dynamics, field: self }, V3::from_fn(|_| state.velocity));
        let mut pull = pull(&flyer);
        let (Rates { drag, curl, fade }, speed) = match &curves::<f64>(&flyer) {
            None => pull.flow(velocity, 1.0),
            Some(curves) => pull.with(Curved::new(curves, pull.air, &flyer)).flow(velocity, 1.0),
        };
        let through = state.velocity - self.wind;
        let force = (curl.lane::<DVec3>(0).cross(through) - through * (drag * speed)) * dynamics.mass;
        let lost = (drag * dynamics.mass * speed * speed + 2.0 * fade * dynamics.angular_energy(state)) * speed;
        (lost, force.dot(self.wind))
    }
}

/// A body, and what acts on it in its world.
#[derive(Clone, Copy)]
struct Flyer<'a> {
    state: &'a State,
    dynamics: &'a Dynamics,
    field: &'a Field,
}

/// With constant coefficients.
#[inline(always)]
fn pull<'a, L: Real<Scalar = f64>>(flyer: &impl Fn(usize) -> Flyer<'a>) -> Pull<L, Rates<L>> {
    let mut air = Rates { drag: L::zero(), curl: V3::zero(), fade: L::zero() };
    let (density, damping) = (L::from_fn(|i| flyer(i).field.air_density), L::from_fn(|i| flyer(i).dynamics.damping[0]));
    if density.gt(L::zero()).any() {
        air.drag = L::from_fn(|i| flyer(i).dynamics.drag) * density;
        air.curl = V3::from_fn(|i| flyer(i).state.spin) * (L::from_fn(|i| flyer(i).dynamics.lift) * density);
    }
    Pull {
        steady: V3::from_fn(|i| flyer(i).field.steady(flyer(i).dynamics)),
        damping,
        wind: V3::from_fn(|i| flyer(i).field.wind),
        air,
        resisted: air.drag + damping + air.curl.dot(air.curl),
    }
}

/// Each lane's curves, if all have some.
#[inline(always)]
fn curves<'a, L: Real>(flyer: &impl Fn(usize) -> Flyer<'a>) -> Option<[&'a Aerodynamics; MOST_DOUBLES]> {
    let of = |lane: usize| flyer(lane).field.airs.find(flyer(lane).dynamics.aerodynamics?);
    let mut all = [of(0)?; MOST_DOUBLES];
    for (lane, curves) in all.iter_mut().enumerate().take(L::WIDTH).skip(1) {
        *curves = of(lane)?;
    }
    Some(all)
}

/// Flies one body a lane. Either all have curves, or none has.
#[inline(always)]
fn fly<'a, L: Real<Scalar = f64>>(flyer: &impl Fn(usize) -> Flyer<'a>, time: L, turning: bool) -> Flown<L> {
    let (mut pull, velocity) = (pull(flyer), V3::from_fn(|i| flyer(i).state.velocity));
    let travel = match &curves::<L>(flyer) {
        None => pull.travel(velocity, time),
        Some(curves) => pull.with(Curved::new(curves, pull.air, flyer)).travel(velocity, time),
    };
    arrive(travel, flyer, time, turning)
}

/// Adds the turn to a body's travel.
#[inline(always)]
fn arrive<'a, L: Real<Scalar = f64>>(
    Travel { shift, velocity, spin_left }: Travel<L>,
    flyer: &impl Fn(usize) -> Flyer<'a>,
    time: L,
    turning: bool,
) -> Flown<L> {
    let mut attitude =
        Attitude { rotation: Quat::from_fn(|i| flyer(i).state.rotation), spin: V3::from_fn(|i| flyer(i).state.spin) };
    // The air takes half its share before the turn and half after, so that the body turns at its mean spin.
    let half = if flyer(0).dynamics.aerodynamics.is_some() { spin_left.sqrt() } else { L::splat(1.0) };
    attitude.spin = attitude.spin * half;
    if turning {
        attitude = turn(attitude, |i| flyer(i).dynamics, time);
    }
    attitude.spin = attitude.spin * half;
    Flown { position: V3::from_fn(|i| flyer(i).state.position) + shift, velocity, attitude }
}

/// Damping shrinks the spin and leaves its course alone, so it only slows the clock. The torque acts in two
/// impulses, before and after the free turn, of sizes that make a ball's turn and spin exact.
#[inline(always)]
fn turn<'a, L: Real<Scalar = f64>>(
    mut attitude: Attitude<L>,
    body: impl Fn(usize) -> &'a Dynamics,
    time: L,
) -> Attitude<L> {
    let (inverse_inertia, torque) = (V3::from_fn(|i| body(i).inverse_inertia), V3::<L>::from_fn(|i| body(i).torque));
    let (rate, twisted) = (L::from_fn(|i| body(i).damping[1]), torque.dot(torque).gt(L::zero()).any());
    let (mut left, mut slowed, mut lead) = (L::splat(1.0), time, time * L::splat(0.5));
    if rate.gt(L::zero()).any() {
        slowed = L::from_fn(|i| decay(rate.lane(i), time.lane(i)).1);
        left = left - rate * slowed;
        lead = L::select((rate * time).gt(L::splat(1e-6)), (time - slowed) / (rate * slowed), lead);
    }
    if twisted {
        attitude = attitude.strike(inverse_inertia, torque * lead);
    }
    attitude = attitude.turn(inverse_inertia * L::from_fn(|i| f64::from(!body(i).jointed)), slowed);
    attitude.spin = attitude.spin * left;
    if twisted { attitude.strike(inverse_inertia, torque * (slowed - lead * left)) } else { attitude }
}

struct Flown<L> {
    position: V3<L>,
    velocity: V3<L>,
    attitude: Attitude<L>,
}

impl<L: Real<Scalar = f64>> Flown<L> {
    #[inline(always)]
    fn lane(&self, index: usize) -> State {
        State {
            position: self.position.lane(index),
            rotation: DQuat::from_array(self.attitude.rotation.lane(index)),
            velocity: self.velocity.lane(index),
            spin: self.attitude.spin.lane(index),
        }
    }
}

reusing_clone! {
    /// The paths of one step, by slot.
    #[derive(Default, Serialize, Deserialize)]
    pub(crate) struct Flights {
        pub paths: Vec<Path>,
        pub motions: Vec<Motion>,
        pub gauges: Vec<Gauge>,
    }
}

/// What a body's island was in a step. See the fields of [`Motion`].
pub(crate) struct Company {
    pub heaped: bool,
    pub jostled: bool,
}

type Windows<'a> = (Window<'a, Path>, (Window<'a, Motion>, Window<'a, Gauge>));

impl Flights {
    pub fn take_edits(&mut self, bodies: &Bodies) {
        self.paths.resize(bodies.states.len(), Path::STILL);
        self.motions.resize(bodies.states.len(), Motion::default());
        self.gauges.resize(bodies.states.len(), Gauge::default());
        for slot in bodies.edited.iter().map(|&slot| slot as usize) {
            let (form, inverse_mass) = (&bodies.forms[slot], bodies.dynamics[slot].inverse_mass as f32);
            (self.paths[slot], self.gauges[slot]) = (Path::STILL, Gauge::default());
            self.motions[slot] = Motion {
                size: form.size as f32,
                curvature: if form.swing > 0.0 { form.swing.recip() as f32 } else { 0.0 },
                inverse_mass,
                dynamic: form.is_dynamic(),

                jointed: bodies.dynamics[slot].jointed,

                ..Motion::default()
            };
        }
        for &slot in bodies.pushed.iter().filter(|&&slot| bodies.forms[slot as usize].kind != BodyKind::Static) {
            self.disturb(slot);
            self.motions[slot as usize].jostled = 0.0;
        }
    }

    /// For a body that was moved or struck in a way that strides do not record.
    pub fn disturb(&mut self, slot: u32) {
        (self.motions[slot as usize].solved.swing, self.gauges[slot as usize].moved) = (f32::INFINITY, f32::INFINITY);
    }

    fn windows(&mut self) -> Windows<'_> {
        (Window::new(&mut self.paths), (Window::new(&mut self.motions), Window::new(&mut self.gauges)))
    }

    /// Leaves a body that falls asleep standing.
    pub fn rest(&mut self, slot: u32, state: &State, crowd: bool) {
        let motion = &mut self.motions[slot as usize];
        *motion = Motion { ahead: Stride::default(), solved: Stride::default(), travel: 0.0, asleep: true, ..*motion };
        self.gauges[slot as usize] = Gauge::default();
        self.paths[slot as usize] = Path::standing(*state, 0.0, Course::Asleep { crowd });
    }

    pub fn fly(&mut self, bodies: &Bodies, field: &Field, dt: f64, level: Level, workers: Workers) {
        workers.split_slots(&bodies.moving, self.windows(), BODY_GRAIN, |slots, outputs| {
            Flock::fly(&mut [Some(Flock { slots, bodies, field, outputs })], dt, level);
        });
    }

    /// All moving bodies, to fly with those of other worlds.
    pub fn flock<'a>(&'a mut self, bodies: &'a Bodies, field: &'a Field) -> Flock<'a> {
        Flock { slots: &bodies.moving, bodies, field, outputs: self.windows() }
    }

    /// Bends the paths of the bodies that the solver moved, and records every body's stride. `rotations` are
    /// where the jointed ones end.
    pub fn follow(
        &mut self,
        bodies: &Bodies,
        rotations: &[Quad],
        dt: f64,
        workers: Workers,
        solved: impl Fn(usize) -> Option<(Deviation, Course)> + Sync,
        company: impl Fn(usize) -> Company + Sync,
    ) {
        workers.split_slots(
            &bodies.moving,
            self.windows(),
            BODY_GRAIN,
            |slots, (mut paths, (mut motions, mut gauges))| {
                for slot in slots.iter().map(|&slot| slot as usize) {
                    let (start, path, motion) = (&bodies.states[slot], &mut paths[slot], &mut motions[slot]);
                    let mut swing = motion.ahead.swing;
                    let solved = solved(slot);
                    (motion.grounded, motion.crowded) =
                        (solved.is_some(), matches!(solved, Some((_, Course::Crowded))));
                    let Company { heaped, jostled } = company(slot);
                    motion.heaped = motion.crowded && heaped;
                    motion.jostled = if jostled { LONGEST_HOP as f32 } else { (motion.jostled - dt as f32).max(0.0) };
                    // A face that slides meets seams, which a soft contact would sink into.
                    let glides = !motion.is_ball() && gauges[slot].coming > TOUCH as f32 * motion.size;
                    motion.balanced = !glides
                        && solved.is_some_and(|(Deviation { velocity, spin, .. }, _)| {
                            let most = STEADY as f32 * dt as f32;
                            velocity.length_squared() < most * most * motion.size * motion.size
                                && spin.length_squared() < most * most
                        });
                    if let Some((deviation, course)) = solved {
                        path.deviate(
                            start,
                            &bodies.dynamics[slot],
                            &deviation,
                            motion.jointed.then(|| rotations[slot]),
                            course,
                        );
                        motion.rough =
                            motion.jointed && course == Course::Carried && path.is_rough(&bodies.forms[slot]);
                        let mean = State { spin: start.spin + deviation.turn.as_dvec3() / dt, ..*start };
                        swing = bodies.forms[slot].swing_in(&mean, dt) as f32;
                    }
                    motion.solved = Stride { shift: (path.end.position - start.position).as_vec3(), swing };
                    gauges[slot].moved = motion.solved.shift.length() + swing;
                }
            },
        );
    }

    /// Moves a body that has landed.
    pub fn displace(&mut self, slot: u32, by: &Deviation, bodies: &mut Bodies) {
        let (state, motion) = (&mut bodies.states[slot as usize], &mut self.motions[slot as usize]);
        by.add_to(state, 1.0, 0.0, true);
        *state = state.without_negative_zeros();
        let moved = by.shift.length() + by.turn.length() * bodies.forms[slot as usize].swing as f32;
        let gauge = &mut self.gauges[slot as usize];
        (motion.solved.swing, gauge.moved, gauge.nudged) = (motion.solved.swing + moved, gauge.moved + moved, moved);
    }

    /// Ends the step: every body takes the end of its path.
    pub fn land(&self, bodies: &mut Bodies, workers: Workers) {
        let outputs = (Window::new(&mut bodies.states), Window::new(&mut bodies.dynamics));
        workers.split_slots(&bodies.moving, outputs, 2 * BODY_GRAIN, |slots, (mut states, mut dynamics)| {
            for slot in slots.iter().map(|&slot| slot as usize) {
                states[slot] = self.paths[slot].end.without_negative_zeros();
                // Few have a force, and the others' memory is best left unwritten.
                let dynamics = &mut dynamics[slot];
                if dynamics.force != DVec3::ZERO || dynamics.torque != DVec3::ZERO {
                    (dynamics.force, dynamics.torque) = (DVec3::ZERO, DVec3::ZERO);
                }
            }
        });
    }
}
