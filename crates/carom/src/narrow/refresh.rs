//! Bringing one pair's contacts up to date.

use super::Scene;
use super::contact::{Contact, Features, NO_CONTACT};
use super::meeting::{Meeting, Outline, Side};
use super::pair::{Bond, Pair, Traits};
use crate::body::State;
use crate::flight::{Gauge, Motion};
use crate::lanes::Real;
use crate::tolerance::{
    DEEPEST, JOINT_JOLT, RECYCLE, RECYCLE_IN_CROWD, SKIN, SKIN_OF_OBSTACLE, STICK, TOUCH, rest_speed,
};
use crate::workers::Shared;
use carom_geometry::Collider;
use glam::DVec3;

/// The work of one chunk of pairs. Contacts are rewritten in place; what does not fit is left here.
#[derive(Default)]
pub(super) struct Refresh {
    /// Contacts that need a place, each with the index of its pair.
    pub added: Vec<(usize, Contact)>,
    pub released: Vec<u32>,
    /// Each near pair with an obstacle: its dynamic body, its index, and whether its contacts are new.
    pub grounded: Vec<(u32, u32, bool)>,
    /// Sleeping bodies that something has come near.
    pub roused: Vec<u32>,
    /// The bodies of pairs that must be moved apart.
    pub overlapping: Vec<u32>,
    /// The keys of the pairs that have no contacts.
    pub leaving: Vec<u64>,
    collider: Collider,
    pub(super) fresh: Vec<Contact>,
}

/// What a pair's reach needs besides the travel of its centres.
#[inline]
fn slack(pair: &Pair, scene: &Scene) -> f32 {
    let [a, b] = pair.motions(&scene.flights.motions);
    // An obstacle cannot be knocked towards the body.
    let skin = if pair.both_dynamic() { SKIN } else { SKIN_OF_OBSTACLE };
    a.ahead.swing + b.ahead.swing + Gauge::between(&scene.flights.gauges, pair.slots).fall + skin as f32 * pair.size
}

/// Only against a static obstacle is it known in which direction a pair will close.
#[inline]
fn travel_over_ground(pair: &Pair, scene: &Scene) -> DVec3 {
    let [a, b] = pair.ordered().map(|slot| &scene.flights.motions[slot as usize]);
    if a.dynamic || a.travel > 0.0 { DVec3::ZERO } else { b.ahead.shift.as_dvec3() }
}

/// How many of its sizes a step an impact drives the struck body, given how far each comes towards the other.
/// A crowd lets it sink by up to what that makes in two or three substeps.
#[inline]
fn driven_depth(a: &Motion, b: &Motion, first: f32, second: f32) -> f32 {
    let struck = if first > second { b } else { a };
    (first + second) * struck.inverse_mass / ((a.inverse_mass + b.inverse_mass) * struck.size)
}

#[inline]
fn recycling(pair: &Pair) -> f32 {
    pair.size * if pair.traits.crowded { RECYCLE_IN_CROWD } else { RECYCLE } as f32
}

/// Whether the contacts still hold if the bodies move by `coming` more.
#[inline]
fn can_keep(pair: &Pair, coming: f32, dt: f64) -> bool {
    let (traits, size) = (&pair.traits, pair.size);
    // A point that has gathered speed may slip or, outside a crowd, bounce.
    let slow = |share: f64| f64::from(coming) <= share * rest_speed(size.into(), 0.0) * dt;
    traits.solved
        && pair.is_near()
        && !traits.restless
        && pair.wear + coming < recycling(pair)
        && if traits.stuck { slow(STICK) } else { traits.crowded || slow(1.0) }
}

/// The same meeting with its second body in another `state`.
#[inline]
fn with_second<'a>(meeting: &Meeting<'a>, state: &'a State) -> Meeting<'a> {
    Meeting { sides: [meeting.sides[0], Side { state, ..meeting.sides[1] }], ..*meeting }
}

impl Refresh {
    pub fn update(&mut self, first: usize, pairs: &mut [Pair], scene: &Scene, contacts: &Shared<Contact>) {
        for (index, pair) in (first..).zip(pairs) {
            let (gauge, [a, b]) =
                (Gauge::between(&scene.flights.gauges, pair.slots), pair.motions(&scene.flights.motions));
            // Most bodies move so little that it is not worth asking in which direction.
            let Gauge { mut moved, mut coming, .. } = gauge;
            if moved + coming > 0.1 * recycling(pair) {
                (moved, coming) = (a.solved.against(&b.solved), a.ahead.against(&b.ahead));
            }
            (pair.gap, pair.wear) = (pair.gap - moved, pair.wear + moved);
            if can_keep(pair, coming, scene.dt) {
                pair.traits.cold = false;
                self.note_obstacle(index, pair, false);
                continue;
            }
            // Either body may be stopped short by a third, so the other's whole travel counts.
            let reach =
                (coming - a.ahead.swing - b.ahead.swing).greater(a.travel).greater(b.travel) + slack(pair, scene);
            if pair.is_near() || pair.gap <= reach {
                self.find(pair, scene, reach.into(), moved.is_finite(), true, contacts);
                self.store(index, pair, contacts);
                if !self.fresh.is_empty() {
                    self.note_obstacle(index, pair, true);
                    self.roused.extend(pair.slots.into_iter().filter(|_| a.asleep || b.asleep));
                    continue;
                }
            }
            self.leaving.push(pair.key());
        }
    }

    /// Lists a near pair for welding, which needs all of a body's contacts with obstacles.
    #[inline(always)]
    pub(super) fn note_obstacle(&mut self, index: usize, pair: &Pair, fresh: bool) {
        if !pair.both_dynamic() {
            self.grounded.push((pair.ordered()[1], index as u32, fresh));
        }
    }

    /// Leaves the pair's new contacts in `fresh`: those for the step `ahead`, or else all within `reach`.
    #[inline(never)]
    pub(super) fn find(
        &mut self,
        pair: &mut Pair,
        scene: &Scene,
        reach: f64,
        undisturbed: bool,
        ahead: bool,
        contacts: &Shared<Contact>,
    ) {
        contacts.prefetch(pair.first_contact as usize, size_of::<Contact>());
        self.fresh.clear();
        let travel = if pair.traits.crowded && ahead { travel_over_ground(pair, scene) } else { DVec3::ZERO };
        let was_lasting = pair.traits.lasting && pair.traits.solved && ahead;
        (pair.traits, pair.wear, pair.rate) = (Traits::default(), 0.0, 0.0);
        // Its island must see the bond go before the pair does.
        if pair.bond == Bond::None && !scene.broad.overlap(pair.slots) {
            pair.traits.parted = true;
            return;
        }
        let slots = pair.ordered();
        let sides = slots.map(|slot| Side::new(scene.bodies, slot, &scene.bodies.states[slot as usize]));
        let meeting = Meeting { sides, materials: scene.materials, field: scene.field };
        let gap = meeting.collide_ahead(&mut self.collider, reach, travel);
        pair.gap = gap as f32;
        if gap <= reach && ahead {
            self.find_contacts(pair, &meeting, gap, scene);
        } else if gap <= reach {
            self.collider
                .manifolds()
                .iter()
                .for_each(|manifold| _ = meeting.add_contact(manifold, reach, &mut self.fresh));
        }
        if !self.fresh.is_empty() {
            let crowded = pair.motions(&scene.flights.motions).iter().any(|motion| motion.crowded);
            self.succeed(pair, &meeting, undisturbed, crowded, if ahead { scene.dt } else { 0.0 }, contacts);
            pair.describe(self.fresh.iter(), meeting.outline(), was_lasting);
            let swinging = pair.traits.lasting
                && pair.motions(&scene.flights.motions).iter().any(|motion| motion.ahead.swing > 0.0);
            pair.traits.whirling =
                swinging && self.fresh.iter().any(|contact| contact.held != 0 && contact.horizon(&sides) < scene.dt);
        }
    }

    #[inline]
    fn find_contacts(&mut self, pair: &mut Pair, meeting: &Meeting, gap: f64, scene: &Scene) {
        let ([a, b], slack) = (pair.ordered().map(|slot| &scene.flights.motions[slot as usize]), slack(pair, scene));
        let mut second = *meeting.sides[1].state;
        let lead = self.approach(meeting, &mut second, gap, (b.ahead.shift - a.ahead.shift).as_dvec3());
        let led = with_second(meeting, &second);
        for manifold in self.collider.manifolds() {
            let normal = manifold.normal.as_vec3();
            let (first, second) = (a.ahead.shift.dot(normal), -b.ahead.shift.dot(normal));
            let rewind = (-lead.dot(manifold.normal) as f32).max(0.0);
            let reach = (first + second).max(first).max(second).max(0.0) + slack - rewind;
            if let Some(contact) = led.add_contact(manifold, reach.into(), &mut self.fresh) {
                contact.points_mut().iter_mut().for_each(|point| point.separation += rewind);
                let hits = first + second > contact.gap() && !contact.features.has(Features::SOFT);
                // What is jointed to a body runs on when an obstacle stops that, and the joint gives.
                let depth = if a.dynamic {
                    driven_depth(a, b, first, second)
                } else if b.jointed {
                    (DEEPEST / JOINT_JOLT) as f32 * (first + second) / b.size
                } else {
                    0.0
                };
                let rate = if hits { 2.5 * depth / (DEEPEST * scene.dt) as f32 } else { 0.0 };
                pair.rate = pair.rate.max(rate).max(contact.spring_rate);
            }
        }
    }

    /// Slides a fast pair's `second` body to where they would meet or pass, and returns how far that was.
    /// The plane between them at the start would stop a body that is going to miss.
    #[inline]
    fn approach(&mut self, meeting: &Meeting, second: &mut State, mut gap: f64, travel: DVec3) -> DVec3 {
        let (size, mut share) = (meeting.size(), 0.0);
        if travel.length_squared() > (SKIN * size) * (SKIN * size) && meeting.outline() == Outline::Convex {
            for _ in 0..4 {
                let closing = self.collider.manifolds().first().map_or(0.0, |manifold| -travel.dot(manifold.normal));
                if gap <= TOUCH * size || gap >= closing * (1.0 - share) {
                    break;
                }
                share += gap / closing;
                second.position = meeting.sides[1].state.position + travel * share;
                gap = with_second(meeting, second).collide(&mut self.collider, f64::INFINITY);
            }
        }
        travel * share
    }

    /// Makes the fresh contacts the heirs of the pair's old ones.
    #[inline]
    fn succeed(
        &mut self,
        pair: &Pair,
        meeting: &Meeting,
        undisturbed: bool,
        crowded: bool,
        dt: f64,
        contacts: &Shared<Contact>,
    ) {
        for old in chain(pair.first_contact, contacts) {
            let alike = self.fresh.iter_mut().filter(|contact| contact.is_like(old));
            if let Some(heir) = alike.reduce(|a, b| if b.distance(old) < a.distance(old) { b } else { a }) {
                heir.inherit(old);
            }
        }
        for contact in &mut self.fresh {
            contact.follow(chain(pair.first_contact, contacts).map(|old| &*old));
            let loaded = contact.points().iter().any(|point| point.force > 0.0);
            let soft = contact.features.has(Features::SOFT);
            contact.forgive(match contact.features.has(Features::HEIR) {
                // An event has pressed the spring, which its old contact knows nothing of.
                _ if soft && !undisturbed && !crowded => 0.0,
                true if soft || loaded => contact.overlap,
                _ => f32::INFINITY,
            });
            contact.hold(meeting.sides.map(|side| side.state), undisturbed);

            contact.lead_arms(&meeting.sides, dt);
        }
    }

    #[inline]
    pub(super) fn store(&mut self, index: usize, pair: &mut Pair, contacts: &Shared<Contact>) {
        let mut fresh = self.fresh.iter();
        let mut at = pair.first_contact;
        if fresh.len() == 0 {
            pair.first_contact = NO_CONTACT;
        }
        for old in chain(at, contacts) {
            let next = old.next;
            match fresh.next() {
                Some(new) => {
                    *old = *new;
                    old.next = if fresh.len() == 0 { NO_CONTACT } else { next };
                }
                None => self.released.push(at),
            }
            at = next;
        }
        self.added.extend(fresh.map(|&contact| (index, contact)));
    }
}

/// The contacts of the pair being refreshed.
#[allow(unsafe_code)]
fn chain<'a>(mut index: u32, contacts: &'a Shared<Contact>) -> impl Iterator<Item = &'a mut Contact> {
    std::iter::from_fn(move || {
        // SAFETY: chains hold valid indices. A contact is in the chain of one pair, once, and a pair is in one
        // chunk. This file drops each walk of a chain before it starts the next.
        let contact = (index != NO_CONTACT).then(|| unsafe { contacts.claim(index as usize) })?;
        index = contact.next;
        Some(contact)
    })
}
