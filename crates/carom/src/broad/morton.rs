//! Dividing boxes into neighbourhoods along a Z-order curve.

use super::Bounds;
use glam::Vec3;

/// A place on the curve in the high half, and the box's index in the low half.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(u64);

impl Key {
    pub fn unsorted(index: usize) -> Key {
        Key(index as u64)
    }

    pub fn index(self) -> usize {
        self.0 as u32 as usize
    }

    fn code(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

/// Cuts `keys` into up to `N` runs of neighbours, and gives the runs' ends and number.
pub(super) fn partition<'a, const N: usize>(
    keys: &mut [Key],
    bounds: impl Fn(usize) -> &'a Bounds,
) -> ([usize; N], usize) {
    if keys.len() <= N {
        return (std::array::from_fn(|run| run + 1), keys.len());
    }
    // Besides the first call, this is a cluster that one cell of a coarser grid held whole.
    if keys[0].code() == keys[keys.len() - 1].code() {
        sort(keys, bounds);
    }
    let (mut ends, mut count) = ([keys.len(); N], 1);
    while count < N {
        let start = |run: usize| if run == 0 { 0 } else { ends[run - 1] };
        let longest = (0..count).max_by_key(|&run| ends[run] - start(run)).unwrap_or(0);
        let (first, run) = (start(longest), &keys[start(longest)..ends[longest]]);
        // A run that fills one node is better left whole.
        if run.len() <= N {
            break;
        }
        ends.copy_within(longest..count, longest + 1);
        ends[longest] = first + cut(run);
        count += 1;
    }
    (ends, count)
}

/// Where the highest differing bit of the codes changes.
fn cut(run: &[Key]) -> usize {
    match (run[0].code() ^ run[run.len() - 1].code()).checked_ilog2() {
        Some(bit) => run.partition_point(|key| key.code() >> bit & 1 == 0),
        None => run.len() / 2,
    }
}

fn sort<'a>(keys: &mut [Key], bounds: impl Fn(usize) -> &'a Bounds) {
    let all = || keys.iter().map(|key| bounds(key.index()));
    // The mean of floats' bits is about their geometric mean, which a floor among pebbles does not sway.
    let typical = all().map(|b| u64::from(b.girth().abs().to_bits())).sum::<u64>() / keys.len() as u64;
    let oversized = 16.0 * f32::from_bits(typical as u32);
    let centres = all().filter(|b| b.girth() <= oversized).map(|b| b.min + b.max);
    let (low, high) = centres.fold((Vec3::INFINITY, Vec3::NEG_INFINITY), |(low, high), c| (low.min(c), high.max(c)));
    let scale = 1023.0 / (high - low).max_element().max(1e-30);
    for key in keys.iter_mut() {
        let b = bounds(key.index());
        let [x, y, z] = ((b.min + b.max - low) * scale).to_array().map(|cell| spread((cell as u32).min(1023)));
        // Oversized boxes get a branch of their own, where they swell no other's nodes.
        let code = u32::from(b.girth() > oversized) << 30 | x << 2 | z << 1 | y;
        *key = Key(u64::from(code) << 32 | key.index() as u64);
    }
    keys.sort_unstable();
}

/// Puts two zeros after each of ten bits.
fn spread(mut bits: u32) -> u32 {
    for (shift, keep) in [(16, 0x0300_00FF), (8, 0x0300_F00F), (4, 0x030C_30C3), (2, 0x0924_9249)] {
        bits = (bits | bits << shift) & keep;
    }
    bits
}
