//! A counting sort of several lists into one, a list a thread.
#![allow(unsafe_code)]

use super::{Shared, Window, Workers};

/// One of the lists, and its room to count in.
pub(crate) struct Hand<T> {
    pub items: Vec<T>,
    places: Vec<u32>,
    /// By pile: a count, and then where the next item goes.
    next: Vec<u32>,
}

impl<T> Default for Hand<T> {
    fn default() -> Self {
        Hand { items: Vec::new(), places: Vec::new(), next: Vec::new() }
    }
}

impl Workers<'_> {
    /// Moves the items of all `hands` to `sorted`, in the order of their piles and else in their own. `ends` has a
    /// place for each pile, and gets where that ends.
    pub fn deal<T: Copy + Default + Send + Sync, H: AsMut<Hand<T>> + Send>(
        self,
        hands: &mut [H],
        pile_of: impl Fn(&T) -> u32 + Sync,
        sorted: &mut Vec<T>,
        ends: &mut [u32],
    ) {
        if let [end] = ends {
            sorted.clear();
            hands.iter_mut().for_each(|hand| sorted.append(&mut hand.as_mut().items));
            return *end = sorted.len() as u32;
        }
        let piles = ends.len();
        self.split(hands.len(), Window::new(hands), 1, |_, hands| {
            for Hand { items, places, next } in hands.into_slice().iter_mut().map(H::as_mut) {
                places.clear();
                places.extend(items.iter().map(&pile_of));
                next.clear();
                next.resize(piles, 0);
                places.iter().for_each(|&pile| next[pile as usize] += 1);
            }
        });
        let mut total = 0;
        for (pile, end) in ends.iter_mut().enumerate() {
            for hand in hands.iter_mut() {
                total += std::mem::replace(&mut hand.as_mut().next[pile], total);
            }
            *end = total;
        }
        sorted.resize(total as usize, T::default());
        let sorted = Shared::new(sorted);
        self.split(hands.len(), Window::new(hands), 1, |_, hands| {
            for Hand { items, places, next } in hands.into_slice().iter_mut().map(H::as_mut) {
                for (item, &pile) in items.drain(..).zip(&*places) {
                    // SAFETY: each hand has as many places of its own in each pile as it has items for it.
                    *unsafe { sorted.claim(next[pile as usize] as usize) } = item;
                    next[pile as usize] += 1;
                }
            }
        });
    }
}
