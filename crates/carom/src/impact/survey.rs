//! The parallel start of the impact stage: each pair's first hit, and the impacts that the solver took.

use super::sweep::Known;
use super::{Event, Stage};
use crate::event::Impact;
use crate::flight::{Course, Gauge};

use crate::narrow::{Contact, Distant, Outline, Pair, Reaction};
use crate::tolerance::{SKIN, TUNNEL};
use carom_geometry::Collider;

/// The findings for one chunk of pairs.
#[derive(Default)]
pub(super) struct Survey {
    pub events: Vec<Event>,
    pub impacts: Vec<Impact>,
    collider: Collider,
}

impl Survey {
    pub fn run_distant(&mut self, stage: &Stage, pairs: &[Distant]) {
        for pair in pairs.iter().filter(|pair| may_close(&Gauge::between(&stage.flights.gauges, pair.slots), pair.gap))
        {
            self.run(stage, &[pair.pair(&stage.flights.motions)], &[], &[]);
        }
    }

    pub fn run(&mut self, stage: &Stage, pairs: &[Pair], contacts: &[Contact], reactions: &[Reaction]) {
        for pair in pairs.iter().filter(|pair| !pair.traits.parted) {
            let traits = &pair.traits;
            if traits.crowded && traits.open && (traits.chained || reactions[pair.first_contact as usize].struck) {
                self.impacts.extend(struck_in_crowd(stage, pair, contacts, reactions));
            }
            let mut time = None;
            if traits.whirling && !traits.crowded {
                time = Some(0.0);
            } else if if traits.crowded { may_have_slipped(stage, pair, contacts) } else { may_hit(stage, pair) } {
                let known = Known { sprung: traits.soft, ..Known::default() };
                time = stage.time_of_impact(pair.slots, 0.0, known, &mut self.collider);
            }
            if traits.lasting && !traits.crowded && moves_far(stage, pair, SKIN) {
                time = earliest(time, stage.time_of_parting(pair.slots, 0.0, &mut self.collider));
            }
            if (time.is_some() || traits.lasting) && !traits.crowded && stage.is_rough(pair.slots) {
                time = Some(0.0);
            }
            self.events.extend(time.map(|time| Event::new(time, pair.slots, [0, 0])));
        }
    }
}

pub(super) fn earliest(a: Option<f64>, b: Option<f64>) -> Option<f64> {
    a.into_iter().chain(b).reduce(f64::min)
}

#[inline]
fn moves_far(stage: &Stage, pair: &Pair, sizes: f64) -> bool {
    let [a, b] = pair.motions(&stage.flights.motions);
    let far = sizes as f32 * pair.size;
    Gauge::between(&stage.flights.gauges, pair.slots).moved > far && a.solved.against(&b.solved) > far
}

/// Whether a fast pair of a crowd may have got past the contacts that the solver had for it.
#[inline]
fn may_have_slipped(stage: &Stage, pair: &Pair, contacts: &[Contact]) -> bool {
    moves_far(stage, pair, TUNNEL) && {
        let [a, b] = pair.motions(&stage.flights.motions);
        let deep = 0.5 * TUNNEL as f32 * pair.size;
        // A pair that is not convex has contacts only along the way that it was expected to go.
        let astray = (a.solved.shift - a.ahead.shift).distance(b.solved.shift - b.ahead.shift);
        (pair.traits.outline != Outline::Convex && astray > deep)
            || a.solved.swing + b.solved.swing > 2.0 * deep
            || pair.contacts(contacts).any(|(_, contact)| contact.gap() < -deep)
    }
}

#[inline(always)]
fn may_close(gauge: &Gauge, gap: f32) -> bool {
    1.25 * gauge.moved + 0.25 * gauge.coming >= gap
}

#[inline]
fn may_hit(stage: &Stage, pair: &Pair) -> bool {
    let [a, b] = pair.motions(&stage.flights.motions);
    if pair.traits.lasting {
        // The held points stop a convex pair from closing in any way but by turning.
        return a.solved.swing + b.solved.swing > pair.clearance;
    }
    let gauge = Gauge::between(&stage.flights.gauges, pair.slots);
    if !may_close(&gauge, pair.gap) {
        return false;
    }
    // Between hops over a mesh, a body that flies as foreseen would have contacts if it were to land.
    let hops = |slot: u32| {
        stage.flights.motions[slot as usize].jostled > 0.0 && stage.flights.paths[slot as usize].course == Course::Free
    };
    let [ground, body] = pair.ordered();
    if !pair.is_near()
        && hops(body)
        && stage.flights.paths[ground as usize].course == Course::Still
        && stage.bodies.forms[ground as usize].shape.as_mesh().is_some()
        && gauge.coming < pair.size
    {
        return false;
    }
    // A path leaves its chord by a quarter of what it leaves the straight line.
    let bulge = 0.25 * ((a.solved.shift - a.ahead.shift).length() + (b.solved.shift - b.ahead.shift).length());
    let depth = a.solved.against(&b.solved) + bulge - pair.gap;
    depth > 0.0
        && (depth > TUNNEL as f32 * pair.size
            || pair.slots.iter().all(|&slot| stage.flights.paths[slot as usize].course != Course::Crowded))
}

fn struck_in_crowd(stage: &Stage, pair: &Pair, contacts: &[Contact], reactions: &[Reaction]) -> Option<Impact> {
    let struck =
        || pair.contacts(contacts).filter(|&(index, _)| reactions[index as usize].struck).map(|(_, contact)| contact);
    let time = f64::from(struck().map(|contact| contact.strike.time).reduce(f32::min)?).min(stage.dt);
    let slots = pair.ordered();
    let (before, after) =
        (slots.map(|slot| stage.state_at(slot, 0.0, true)), slots.map(|slot| stage.state_at(slot, stage.dt, true)));
    let position = before[1].position + before[1].velocity * time;
    stage.describe(slots, time, struck().map(|contact| (contact, position)), before.each_ref(), after.each_ref())
}
