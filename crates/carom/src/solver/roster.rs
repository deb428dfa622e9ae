//! One group made by hand, for the solves that need no schedule.

use super::Link;

use super::colour::{self, Palette};
use super::group::Group;
use super::pace::Pace;

#[derive(Default)]
pub(super) struct Roster {
    links: Vec<Link>,
    /// The dynamic bodies of the links.
    pub bodies: Vec<u32>,
    pub row_of: Vec<u32>,
    palettes: Vec<Palette>,
}

impl Roster {
    /// Starts again, for bodies numbered under `count`.
    pub fn clear(&mut self, count: usize) {
        for body in self.bodies.drain(..) {
            (self.row_of[body as usize], self.palettes[body as usize]) = Default::default();
        }
        self.links.clear();
        self.row_of.resize(count.max(self.row_of.len()), 0);
        self.palettes.resize(self.row_of.len(), Palette::default());
    }

    pub fn add(&mut self, link: Link, both_dynamic: bool) {
        let colour = colour::take(&mut self.palettes, link.bodies, both_dynamic);
        self.links.push(Link { colour, ..link });
        for &body in &link.bodies[usize::from(!both_dynamic)..] {
            if self.row_of[body as usize] == 0 {
                self.bodies.push(body);
                self.row_of[body as usize] = self.bodies.len() as u32;
            }
        }
    }

    pub fn is_jointed(&self, body: u32) -> bool {
        self.links.iter().any(|link| link.kind.is_joint() && link.bodies.contains(&body))
    }

    pub fn group(&self, pace: Pace) -> Option<Group<'_>> {
        (!self.links.is_empty()).then_some(Group { links: &self.links, bodies: &self.bodies, pace })
    }
}
