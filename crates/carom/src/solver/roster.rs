//! One group made by hand, for the solves that need no schedule.

use super::Link;
use super::group::{Extent, Group};
use super::pace::Pace;

#[derive(Default)]
pub(super) struct Roster {
    links: Vec<Link>,
    /// The dynamic bodies of the links.
    pub bodies: Vec<u32>,
    pub row_of: Vec<u32>,
    cell: [Extent; 1],
}

impl Roster {
    /// Starts again, for bodies numbered under `count`.
    pub fn clear(&mut self, count: usize) {
        self.bodies.drain(..).for_each(|body| self.row_of[body as usize] = 0);
        self.links.clear();
        self.row_of.resize(count.max(self.row_of.len()), 0);
    }

    /// Joints come first.
    pub fn add(&mut self, link: Link) {
        self.links.push(link);
        for &body in &link.bodies[usize::from(!link.both_dynamic)..] {
            if self.row_of[body as usize] == 0 {
                self.bodies.push(body);
                self.row_of[body as usize] = self.bodies.len() as u32;
            }
        }
        self.cell = [Extent { links: 0..self.links.len(), rows: 1..self.bodies.len() + 1 }];
    }

    pub fn is_jointed(&self, body: u32) -> bool {
        self.links.iter().any(|link| link.kind.is_joint() && link.bodies.contains(&body))
    }

    pub fn group(&self, pace: Pace) -> Option<Group<'_>> {
        (!self.links.is_empty()).then_some(Group { links: &self.links, bodies: &self.bodies, cells: &self.cell, pace })
    }
}
