//! Bodies and joints live in slots that are used again. An id is a slot and its generation.

use crate::error::{self, Error};

/// Ends a slot's generation. One whose generations have run out is never used again.
pub(crate) fn release(slot: u32, generation: &mut u32, free: &mut Vec<u32>) {
    if let Some(next) = generation.checked_add(1) {
        *generation = next;
        free.push(slot);
    }
}

/// Checks that a stored list of free slots names empty ones, each once.
pub(crate) fn check_free_list<T>(free: &[u32], slots: &[(u32, Option<T>)]) -> Result<(), Error> {
    let mut empty: Vec<bool> = slots.iter().map(|(_, item)| item.is_none()).collect();
    match free.iter().find(|&&slot| !empty.get_mut(slot as usize).is_some_and(std::mem::take)) {
        Some(slot) => error::invalid("free", format!("must list only empty slots, but has {slot}")),
        None => Ok(()),
    }
}
