//! Looking up curves in lanes. A ball stays between the same four points of a table for many look-ups, so those are
//! fetched once, and the rest is arithmetic.

use super::{Aerodynamics, Curve};
use crate::lanes::{MOST_DOUBLES, Mask, Real};

/// Where a table's outermost tiles end. Their values are level, so it only has to keep the arithmetic finite.
const FAR: f64 = 1e150;

/// From one point of an axis up to the next.
#[derive(Clone, Copy)]
struct Span<L> {
    low: L,
    high: L,
    per_width: L,
}

impl<L: Real<Scalar = f64>> Span<L> {
    #[inline(always)]
    fn gather(ends: impl Fn(usize) -> [f64; 2]) -> Self {
        let (low, high) = (L::from_fn(|lane| ends(lane)[0]), L::from_fn(|lane| ends(lane)[1]));
        Span { low, high, per_width: L::splat(1.0) / (high - low) }
    }

    #[inline(always)]
    fn lacks(&self, at: L) -> L::Mask {
        at.lt(self.low) | !at.lt(self.high)
    }

    #[inline(always)]
    fn blend(&self, at: L, [first, second]: [L; 2]) -> L {
        first + (second - first) * ((at - self.low) * self.per_width)
    }
}

/// The indices of the points of `axis` on both sides of `at`, and those points.
#[inline(always)]
fn bracket(axis: &[f64], at: f64) -> ([usize; 2], [f64; 2]) {
    // Tables are short, and a branch that is foreseen lets the arithmetic start before `at` is known.
    match (axis.iter().position(|&point| point > at), axis) {
        (None, []) => ([0; 2], [-FAR, FAR]),
        (None, [.., last]) => ([axis.len() - 1; 2], [*last, FAR]),
        (Some(0), _) => ([0; 2], [-FAR, axis[0]]),
        (Some(next), _) => ([next - 1, next], [axis[next - 1], axis[next]]),
    }
}

/// The part of a [`Curve`] between two Reynolds numbers and two spin ratios.
#[derive(Clone, Copy)]
struct Tile<L> {
    reynolds: Span<L>,
    spin_ratio: Span<L>,
    corners: [[L; 2]; 2],
}

impl<L: Real<Scalar = f64>> Tile<L> {
    #[inline(always)]
    fn around<'a>(curve: impl Fn(usize) -> &'a Curve, reynolds: L, spin_ratio: L) -> Self {
        let (mut ends, mut corners) = ([[[0.0; 2]; 2]; MOST_DOUBLES], [[[0.0; 2]; 2]; MOST_DOUBLES]);
        for lane in 0..L::WIDTH {
            let curve = curve(lane);
            let (rows, across_rows) = bracket(&curve.reynolds, reynolds.lane(lane));
            let ([left, right], across_columns) = bracket(&curve.spin_ratio, spin_ratio.lane(lane));
            ends[lane] = [across_rows, across_columns];
            for (corners, row) in corners[lane].iter_mut().zip(rows) {
                let start = row * curve.spin_ratio.len().max(1);
                *corners = [curve.values[start + left], curve.values[start + right]];
            }
        }
        Tile {
            reynolds: Span::gather(|lane| ends[lane][0]),
            spin_ratio: Span::gather(|lane| ends[lane][1]),
            corners: [
                [L::from_fn(|lane| corners[lane][0][0]), L::from_fn(|lane| corners[lane][0][1])],
                [L::from_fn(|lane| corners[lane][1][0]), L::from_fn(|lane| corners[lane][1][1])],
            ],
        }
    }

    #[inline(always)]
    fn lacks(&self, reynolds: L, spin_ratio: L) -> L::Mask {
        self.reynolds.lacks(reynolds) | self.spin_ratio.lacks(spin_ratio)
    }

    #[inline(always)]
    fn at(&self, reynolds: L, spin_ratio: L) -> L {
        let [first, second] = self.corners;
        self.reynolds
            .blend(reynolds, [self.spin_ratio.blend(spin_ratio, first), self.spin_ratio.blend(spin_ratio, second)])
    }
}

/// One [`Aerodynamics`] a lane, with the tiles of drag and lift that were last read.
pub(crate) struct Tables<'a, L> {
    curves: &'a [&'a Aerodynamics; MOST_DOUBLES],
    /// Below it, lift falls in a line to none.
    least_lifting: L,
    tiles: Option<[Tile<L>; 2]>,
}

impl<'a, L: Real<Scalar = f64>> Tables<'a, L> {
    #[inline(always)]
    pub fn new(curves: &'a [&'a Aerodynamics; MOST_DOUBLES]) -> Self {
        Tables { curves, least_lifting: L::from_fn(|lane| curves[lane].lift.spin_ratio[0]), tiles: None }
    }

    /// The drag coefficient, and the lift coefficient for each unit of spin ratio.
    #[inline(always)]
    pub fn at(&mut self, reynolds: L, spin_ratio: L) -> (L, L) {
        let lifting = spin_ratio.greater(self.least_lifting);
        let [drag, lift] = match &self.tiles {
            Some([drag, lift]) if !(drag.lacks(reynolds, spin_ratio) | lift.lacks(reynolds, lifting)).any() => {
                [drag, lift]
            }
            _ => Self::fetch(self.curves, [reynolds, spin_ratio, lifting], &mut self.tiles).each_ref(),
        };
        (drag.at(reynolds, spin_ratio), lift.at(reynolds, lifting) * (L::splat(1.0) / lifting))
    }

    #[inline(never)]
    fn fetch<'t>(
        curves: &[&Aerodynamics; MOST_DOUBLES],
        [reynolds, spin_ratio, lifting]: [L; 3],
        tiles: &'t mut Option<[Tile<L>; 2]>,
    ) -> &'t [Tile<L>; 2] {
        L::enter(
            #[inline(always)]
            || {
                tiles.insert([
                    Tile::around(|lane| &curves[lane].drag, reynolds, spin_ratio),
                    Tile::around(|lane| &curves[lane].lift, reynolds, lifting),
                ])
            },
        )
    }
}
