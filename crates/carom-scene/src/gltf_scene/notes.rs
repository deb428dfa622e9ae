//! What the user is told of a file that loads.

use std::cell::RefCell;
use std::collections::HashSet;

/// More would bury the first.
const MAX_NOTES: usize = 100;

/// Each note once, in the order in which they were made.
#[derive(Default)]
pub(super) struct Notes {
    first: RefCell<Vec<String>>,
    all: RefCell<HashSet<String>>,
}

impl Notes {
    pub fn add(&self, note: String) {
        let mut first = self.first.borrow_mut();
        if self.all.borrow_mut().insert(note.clone()) && first.len() < MAX_NOTES {
            first.push(note);
        }
    }

    pub fn list(&self) -> Vec<String> {
        let mut list = self.first.borrow().clone();
        if let untold @ 1.. = self.all.borrow().len() - list.len() {
            list.push(format!("and {untold} more, which show when these are mended"));
        }
        list
    }
}
