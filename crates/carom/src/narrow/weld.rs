//! Welding the seams between separate bodies. Those inside one mesh or compound are welded by its geometry.
//!
//! A body that stands on one obstacle cannot touch another that lies wholly under the same plane, except on
//! that plane. Any other contact with it is the false edge of a seam.

use super::contact::Contact;
use super::meeting::Side;
use crate::tolerance::TOUCH;
use glam::DVec3;

/// Normals that differ by less than about 0.1° are one.
const SAME_NORMAL: f64 = 1.0 - 1e-6;

/// The plane on which a body touches a static or kinematic obstacle.
#[derive(Clone, Copy)]
pub(crate) struct Floor {
    normal: DVec3,
    /// With room for obstacles that are flush only to the touching distance.
    height: f64,
}

impl Floor {
    /// `obstacle` is the contact's first body.
    fn under(contact: &Contact, obstacle: &Side) -> Option<Floor> {
        let (normal, point) = (contact.normal.as_dvec3(), obstacle.state.position + contact.arms[0].as_dvec3());
        (contact.gap() <= contact.touching_distance())
            .then(|| Floor { normal, height: normal.dot(point) + TOUCH * f64::from(contact.size) })
    }

    /// Whether a contact with this `part` of an obstacle, along its outward `normal`, is false.
    pub fn buries(&self, obstacle: &Side, part: u32, normal: DVec3) -> bool {
        let (shape, pose) = (&obstacle.form.shape, obstacle.form.shape_pose(obstacle.state));
        normal.dot(self.normal) < SAME_NORMAL && shape.part_extent(&pose, part, self.normal) <= self.height
    }
}

/// One body's floors.
#[derive(Default)]
pub(crate) struct Weld {
    candidates: Vec<Floor>,
    floors: Vec<Floor>,
}

impl Weld {
    /// Finds the floors among all of a body's contacts with obstacles.
    pub fn survey<'a>(&mut self, contacts: impl Iterator<Item = (&'a Contact, Side<'a>)> + Clone) {
        self.candidates.clear();
        self.floors.clear();
        for floor in contacts.clone().filter_map(|(contact, obstacle)| Floor::under(contact, &obstacle)) {
            // Tiles share their plane, and a body can stand on hundreds.
            if !self.candidates.iter().any(|known| known.normal == floor.normal) {
                self.candidates.push(floor);
            }
        }
        // A false edge would bury true contacts in its turn, so only unburied ones count.
        for (contact, obstacle) in contacts {
            let floor = Floor::under(contact, &obstacle)
                .filter(|floor| !self.floors.iter().any(|known| known.normal == floor.normal));
            self.floors.extend(floor.filter(|_| !is_buried(&self.candidates, contact, &obstacle)));
        }
    }

    pub fn floors(&self) -> &[Floor] {
        &self.floors
    }

    pub fn is_false(&self, contact: &Contact, obstacle: &Side) -> bool {
        is_buried(&self.floors, contact, obstacle)
    }
}

fn is_buried(floors: &[Floor], contact: &Contact, obstacle: &Side) -> bool {
    floors.iter().any(|floor| floor.buries(obstacle, contact.parts[0], contact.normal.as_dvec3()))
}
