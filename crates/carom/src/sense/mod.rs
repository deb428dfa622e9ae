//! What a step tells of the bodies that meet: touches that begin and end, sensors, and contact forces.

mod readout;
mod sensor;
mod touch;

pub use readout::{ContactInfo, ContactPoint};
pub(crate) use sensor::Sensors;
pub(crate) use touch::Touches;

/// Calls `only_in` for each item that is in just one of two ascending lists, with 0 or 1 for which.
fn differences<T: Ord + Copy>(lists: [&[T]; 2], mut only_in: impl FnMut(usize, T)) {
    let [mut a, mut b] = lists;
    loop {
        let side = match (a.first(), b.first()) {
            (None, None) => return,
            (Some(first), Some(second)) if first == second => {
                (a, b) = (&a[1..], &b[1..]);
                continue;
            }
            (Some(first), second) => usize::from(second.is_some_and(|second| second < first)),
            (None, Some(_)) => 1,
        };
        let list = if side == 0 { &mut a } else { &mut b };
        only_in(side, list[0]);
        *list = &list[1..];
    }
}
