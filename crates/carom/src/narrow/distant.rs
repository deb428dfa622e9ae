//! Most pairs are too far apart to touch soon. They wait in a list of their own, where each costs a subtraction,
//! until their bodies have moved far enough to close the gap.

use super::pair::{self, Bond, Pair};
use super::splice::{Splice, seek};
use super::{NarrowPhase, PAIR_GRAIN};
use crate::flight::{Flights, Gauge, Motion};
use crate::tolerance::SKIN;
use crate::workers::Workers;
use serde::{Deserialize, Serialize};

/// Distant pairs for each piece of a parallel loop.
pub(crate) const DISTANT_GRAIN: usize = 16 * PAIR_GRAIN;

/// All that is kept of a [`Pair`] without contacts.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Distant {
    pub slots: [u32; 2],
    pub gap: f32,
    pub size: f32,
}

impl Distant {
    #[inline]
    pub(super) fn of(pair: &Pair) -> Distant {
        Distant { slots: pair.slots, gap: pair.gap, size: pair.size }
    }

    #[inline]
    pub fn key(&self) -> u64 {
        pair::key(self.slots)
    }

    #[inline]
    pub fn pair(&self, motions: &[Motion]) -> Pair {
        Pair { gap: self.gap, ..Pair::new(self.slots, motions) }
    }

    /// Takes the last step's motion off the gap, unless the bodies may meet in the coming one. Says whether it did.
    #[inline(always)]
    pub(super) fn wait(&mut self, gauge: &Gauge) -> bool {
        let waits = self.gap - gauge.moved > gauge.coming + gauge.fall + SKIN as f32 * self.size;
        self.gap = std::hint::select_unpredictable(waits, self.gap - gauge.moved, self.gap);
        waits
    }
}

/// Pairs on their way between the two lists.
#[derive(Default)]
pub(super) struct Traffic {
    pairs: Splice<Pair>,
    distant: Splice<Distant>,
    /// For each chunk of the distant pairs, the indices of those that are due.
    due: Vec<Vec<u32>>,
}

impl NarrowPhase {
    /// Takes in the pairs that have woken and those that have been `found`, and sorts all into close and distant.
    pub(super) fn sort_pairs(
        &mut self,
        found: &[[u32; 2]],
        flights: &Flights,
        traffic: &mut Traffic,
        workers: Workers,
    ) {
        if !self.restored.is_empty() {
            self.restore(traffic);
        }
        let gauge = |slots: [u32; 2]| Gauge::between(&flights.gauges, slots);
        let (mut close, mut distant) = (0, 0);
        for &slots in found {
            let key = pair::key(slots);
            (close, distant) =
                (seek(&self.pairs, close, key, Pair::key), seek(&self.distant, distant, key, Distant::key));
            if let Some(pair) = self.pairs.get_mut(close).filter(|pair| pair.slots == slots) {
                if std::mem::take(&mut pair.traits.parted) {
                    pair.gap = f32::NEG_INFINITY;
                }
            } else if self.distant.get(distant).is_none_or(|pair| pair.slots != slots) {
                traffic.pairs.new.push(Pair::new(slots, &flights.motions));
            }
        }
        let mut at = 0;
        for key in self.leaving.drain(..) {
            at = seek(&self.pairs, at, key, Pair::key);
            let loose = |pair: &&Pair| pair.key() == key && !pair.is_near() && pair.bond == Bond::None;
            let Some(pair) = self.pairs.get(at).filter(loose) else { continue };
            let mut distant = Distant::of(pair);
            if pair.traits.parted || distant.wait(&gauge(pair.slots)) {
                traffic.pairs.gone.push(at as u32);
                traffic.distant.new.extend((!pair.traits.parted).then_some(distant));
            }
        }
        self.fetch(&flights.motions, traffic, workers, |distant| !distant.wait(&gauge(distant.slots)));
    }

    /// Moves the distant pairs that are `due` to the close ones, along with all other traffic.
    #[inline]
    pub(super) fn fetch(
        &mut self,
        motions: &[Motion],
        traffic: &mut Traffic,
        workers: Workers,
        due: impl Fn(&mut Distant) -> bool + Sync,
    ) {
        let chunks = workers.chunks(&mut self.distant, DISTANT_GRAIN, &mut traffic.due, |first, distant, indices| {
            indices.extend((first as u32..).zip(distant).filter_map(|(index, pair)| due(pair).then_some(index)));
        });
        for indices in chunks {
            traffic.pairs.new.extend(indices.iter().map(|&index| self.distant[index as usize].pair(motions)));
            traffic.distant.gone.append(indices);
        }
        traffic.pairs.apply(&mut self.pairs, Pair::key);
        traffic.distant.apply(&mut self.distant, Distant::key);
    }

    /// Of two pairs with the same bodies, only the one that slept can have contacts.
    fn restore(&mut self, traffic: &mut Traffic) {
        for pair in &self.restored {
            let close = self.pairs.binary_search_by_key(&pair.key(), Pair::key);
            let distant = self.distant.binary_search_by_key(&pair.key(), Distant::key);
            traffic.pairs.gone.extend(close.map(|index| index as u32));
            traffic.distant.gone.extend(distant.map(|index| index as u32));
        }
        traffic.pairs.new.append(&mut self.restored);
        traffic.pairs.apply(&mut self.pairs, Pair::key);
        traffic.distant.apply(&mut self.distant, Distant::key);
    }
}
