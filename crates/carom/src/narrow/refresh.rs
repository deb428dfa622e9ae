//! Bringing one pair's contacts up to date.

use super::Scene;
use super::contact::{Contact, NO_CONTACT, Side};
use super::pair::{Pair, Traits};
use crate::body::State;
use crate::flight::Motion;
use crate::tolerance::{RECYCLE, SKIN, SWING, TOUCH, rest_speed};
use crate::workers::Shared;
use carom_geometry::Collider;
use glam::DVec3;

/// The work of one chunk of pairs. Contacts are rewritten in place; what does not fit is left here.
#[derive(Default)]
pub(super) struct Refresh {
    /// Contacts that need a place, each with the index of its pair.
    pub added: Vec<(usize, Contact)>,
    pub released: Vec<u32>,
    pub any_parted: bool,
    collider: Collider,
    fresh: Vec<Contact>,
}

/// What a pair's reach needs besides the travel of its centres.
#[inline]
fn slack(a: &Motion, b: &Motion) -> f32 {
    a.ahead.swing + b.ahead.swing + a.fall.max(b.fall) + SKIN as f32 * a.size.min(b.size)
}

impl Refresh {
    pub fn update(&mut self, first: usize, pairs: &mut [Pair], scene: &Scene, contacts: &Shared<Contact>) {
        for (index, pair) in (first..).zip(pairs) {
            let [a, b] = pair.slots.map(|slot| &scene.motions[slot as usize]);
            let moved = a.solved.against(&b.solved);
            (pair.gap, pair.wear) = (pair.gap - moved, pair.wear + moved);
            let (size, coming) = (a.size.min(b.size), a.ahead.against(&b.ahead));
            if pair.traits.solved && pair.wear + coming < RECYCLE as f32 * size {
                // Outside a crowd, a point that has gathered speed must be looked at again: it may bounce.
                if pair.traits.crowded || f64::from(coming) <= rest_speed(size.into(), 0.0) * scene.dt {
                    continue;
                }
            }
            // Either body may be stopped short by a third, so the other's whole travel counts.
            let reach = coming.max(a.travel).max(b.travel) + slack(a, b);
            if !pair.is_near() && pair.gap > reach {
                continue;
            }
            self.fresh.clear();
            (pair.traits, pair.wear) = (Traits::default(), 0.0);
            if scene.broad.overlap(pair.slots) {
                self.find_contacts(pair, scene, reach.into(), moved.is_finite(), contacts);
            } else {
                (pair.traits.parted, self.any_parted) = (true, true);
            }
            self.store(index, pair, contacts);
        }
    }

    #[inline]
    fn find_contacts(
        &mut self,
        pair: &mut Pair,
        scene: &Scene,
        reach: f64,
        undisturbed: bool,
        contacts: &Shared<Contact>,
    ) {
        let slots = pair.ordered(scene.motions).map(|slot| slot as usize);
        let [a, b] = slots.map(|slot| &scene.motions[slot]);
        let sides = slots.map(|slot| Side {
            form: &scene.bodies.forms[slot],
            state: &scene.bodies.states[slot],
            pull: scene.field.steady(&scene.bodies.dynamics[slot]),
        });
        let gap = self.collide(&sides, DVec3::ZERO, reach);
        pair.gap = gap as f32;
        if gap > reach {
            return;
        }
        let travel = (b.ahead.shift - a.ahead.shift).as_dvec3();
        let lead = self.approach(&sides, gap, travel);
        let led = State { position: sides[1].state.position + lead, ..*sides[1].state };
        let surface = scene.materials.between(sides[0].form.material, sides[1].form.material);
        for manifold in self.collider.manifolds() {
            let normal = manifold.normal.as_vec3();
            let (first, second) = (a.ahead.shift.dot(normal), -b.ahead.shift.dot(normal));
            let rewind = (-lead.dot(manifold.normal) as f32).max(0.0);
            let reach = (first + second).max(first).max(second).max(0.0) + slack(a, b) - rewind;
            if let Some(mut contact) =
                Contact::new(manifold, &[sides[0], Side { state: &led, ..sides[1] }], reach.into(), surface)
            {
                contact.points.iter_mut().for_each(|point| point.separation += rewind);
                self.fresh.push(contact);
            }
        }
        for old in chain(pair.first_contact, contacts) {
            let likeness = |contact: &Contact| contact.normal.dot(old.normal);
            let heir = self.fresh.iter_mut().reduce(|a, b| if likeness(b) > likeness(a) { b } else { a });
            if let Some(heir) = heir.filter(|heir| likeness(heir) > 0.9) {
                heir.inherit(old);
            }
        }
        let convex = sides[0].form.shape.is_convex() && sides[1].form.shape.is_convex();
        pair.clearance = if convex { SWING as f32 * a.size.min(b.size) } else { f32::NEG_INFINITY };
        for contact in &mut self.fresh {
            contact.hold([sides[0].state, sides[1].state], undisturbed);
            contact.lead_arms(&sides, scene.dt);
            pair.describe(contact);
        }
        pair.traits.chained = self.fresh.len() > 1;
    }

    #[inline]
    fn collide(&mut self, [a, b]: &[Side; 2], lead: DVec3, reach: f64) -> f64 {
        let (pose_a, mut pose_b) = (a.form.shape_pose(a.state), b.form.shape_pose(b.state));
        pose_b.position += lead;
        self.collider.collide(&a.form.shape, &pose_a, &b.form.shape, &pose_b, reach)
    }

    /// Slides a fast pair's second body to where they would meet or pass, and returns how far that was. The
    /// plane between them at the start would stop a body that is going to miss.
    #[inline]
    fn approach(&mut self, sides: &[Side; 2], mut gap: f64, travel: DVec3) -> DVec3 {
        let (size, mut share) = (sides[0].form.size.min(sides[1].form.size), 0.0);
        if travel.length_squared() > (SKIN * size) * (SKIN * size)
            && sides.iter().all(|side| side.form.shape.is_convex())
        {
            for _ in 0..4 {
                let closing = self.collider.manifolds().first().map_or(0.0, |manifold| -travel.dot(manifold.normal));
                if gap <= TOUCH * size || gap >= closing * (1.0 - share) {
                    break;
                }
                share += gap / closing;
                gap = self.collide(sides, travel * share, f64::INFINITY);
            }
        }
        travel * share
    }

    #[inline]
    fn store(&mut self, index: usize, pair: &mut Pair, contacts: &Shared<Contact>) {
        let mut fresh = self.fresh.iter();
        let mut at = pair.first_contact;
        if fresh.len() == 0 {
            pair.first_contact = NO_CONTACT;
        }
        for old in chain(at, contacts) {
            let next = old.next;
            match fresh.next() {
                Some(new) => *old = Contact { next: if fresh.len() == 0 { NO_CONTACT } else { next }, ..*new },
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
        // SAFETY: a contact is in the chain of one pair, once, and a pair is in one chunk. This file
        // drops each walk of a chain before it starts the next.
        let contact = (index != NO_CONTACT).then(|| unsafe { contacts.claim(index as usize) })?;
        index = contact.next;
        Some(contact)
    })
}
