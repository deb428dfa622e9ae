//! Most pairs are too far apart to touch soon. They wait in a list of their own, where each costs a subtraction,
//! until their bodies have moved far enough to close the gap.

use super::pair::{self, Bond, Pair};
use super::splice::{Edits, Splice, seek};
use super::{NarrowPhase, NarrowScratch, PAIR_GRAIN};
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

/// What one thread has found of the pairs that change lists.
#[derive(Default)]
struct Share {
    pairs: Edits<Pair>,
    distant: Edits<Distant>,
    /// Indices of close pairs whose proxies have met again.
    rejoined: Vec<u32>,
}

/// Pairs on their way between the two lists.
#[derive(Default)]
pub(super) struct Traffic {
    shares: Vec<Share>,
    pairs: Splice<Pair>,
    distant: Splice<Distant>,
}

impl NarrowPhase {
    /// Takes in the pairs that have woken and those that have been `found`, and sorts all into close and distant.
    pub fn add_pairs(
        &mut self,
        found: &mut [[u32; 2]],
        flights: &Flights,
        scratch: &mut NarrowScratch,
        workers: Workers,
    ) {
        let traffic = &mut scratch.traffic;
        if !self.restored.is_empty() {
            self.restore(traffic, workers);
        }
        let (pairs, distant, gauge) = (&self.pairs, &self.distant, |slots| Gauge::between(&flights.gauges, slots));
        let shares = workers.chunks_after(0, found, PAIR_GRAIN, &mut traffic.shares, |_, found, share| {
            share.admit(found, pairs, distant, &flights.motions);
        });
        for index in traffic.shares[..shares].iter_mut().flat_map(|share| share.rejoined.drain(..)) {
            let pair = &mut self.pairs[index as usize];
            (pair.traits.parted, pair.gap) = (false, f32::NEG_INFINITY);
        }
        let shares =
            workers.chunks_after(shares, &mut self.leaving, 2 * PAIR_GRAIN, &mut traffic.shares, |_, keys, share| {
                share.dismiss(keys, &self.pairs, &self.distant, &flights.gauges);
            });
        self.leaving.clear();
        self.fetch(&flights.motions, traffic, shares, workers, |distant| !distant.wait(&gauge(distant.slots)));
    }

    /// Moves the distant pairs that are `due` to the close ones, and makes the edits of so many earlier `shares`.
    #[inline]
    pub(super) fn fetch(
        &mut self,
        motions: &[Motion],
        traffic: &mut Traffic,
        shares: usize,
        workers: Workers,
        due: impl Fn(&mut Distant) -> bool + Sync,
    ) {
        let shares = workers.chunks_after(
            shares,
            &mut self.distant,
            DISTANT_GRAIN,
            &mut traffic.shares,
            |first, distant, share| {
                for (index, pair) in (first as u32..).zip(distant) {
                    if due(pair) {
                        share.distant.gone.push(index);
                        share.pairs.add(pair.pair(motions), pair.key(), &self.pairs, Pair::key);
                    }
                }
            },
        );
        for share in &mut traffic.shares[..shares] {
            traffic.pairs.take(&mut share.pairs);
            traffic.distant.take(&mut share.distant);
        }
        self.splice(traffic, workers);
    }

    fn splice(&mut self, Traffic { pairs, distant, .. }: &mut Traffic, workers: Workers) {
        if pairs.len() + distant.len() > PAIR_GRAIN {
            workers.join(|| pairs.apply(&mut self.pairs), || distant.apply(&mut self.distant));
        } else {
            pairs.apply(&mut self.pairs);
            distant.apply(&mut self.distant);
        }
    }

    /// Of two pairs with the same bodies, only the one that slept can have contacts.
    fn restore(&mut self, traffic: &mut Traffic, workers: Workers) {
        let (mut pairs, mut distant) = (Edits::default(), Edits::default());
        for pair in self.restored.drain(..) {
            pairs.gone.extend(self.pairs.binary_search_by_key(&pair.key(), Pair::key).map(|index| index as u32));
            distant.gone.extend(self.distant.binary_search_by_key(&pair.key(), Distant::key).map(|index| index as u32));
            pairs.add(pair, pair.key(), &self.pairs, Pair::key);
        }
        traffic.pairs.take(&mut pairs);
        traffic.distant.take(&mut distant);
        self.splice(traffic, workers);
    }
}

impl Share {
    fn admit(&mut self, found: &mut [[u32; 2]], pairs: &[Pair], distant: &[Distant], motions: &[Motion]) {
        found.sort_unstable_by_key(|&slots| pair::key(slots));
        let (mut close, mut far) = (0, 0);
        for &mut slots in found {
            let key = pair::key(slots);
            (close, far) = (seek(pairs, close, key, Pair::key), seek(distant, far, key, Distant::key));
            if let Some(pair) = pairs.get(close).filter(|pair| pair.slots == slots) {
                self.rejoined.extend(pair.traits.parted.then_some(close as u32));
            } else if distant.get(far).is_none_or(|pair| pair.slots != slots) {
                self.pairs.add(Pair::new(slots, motions), key, pairs, Pair::key);
            }
        }
    }

    fn dismiss(&mut self, keys: &[u64], pairs: &[Pair], distant: &[Distant], gauges: &[Gauge]) {
        let mut at = 0;
        for &key in keys {
            at = seek(pairs, at, key, Pair::key);
            let loose = |pair: &&Pair| pair.key() == key && !pair.is_near() && pair.bond == Bond::None;
            let Some(pair) = pairs.get(at).filter(loose) else { continue };
            let mut far = Distant::of(pair);
            if pair.traits.parted {
                self.pairs.gone.push(at as u32);
            } else if far.wait(&Gauge::between(gauges, pair.slots)) {
                self.pairs.gone.push(at as u32);
                self.distant.add(far, key, distant, Distant::key);
            }
        }
    }
}
