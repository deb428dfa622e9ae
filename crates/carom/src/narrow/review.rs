//! A second look, where the step has left them, at the pairs that may have ended inside each other.

use super::Scene;
use super::contact::Contact;
use super::meeting::Outline;
use super::pair::{Pair, Traits};
use super::refresh::Refresh;
use crate::flight::{Course, Path};
use crate::lanes::Real;
use crate::tolerance::{DEEPEST, PART_SPEED, SKIN_OF_OBSTACLE, TUNNEL};
use crate::workers::Shared;

impl Refresh {
    /// Lists in `overlapping` the bodies of the pairs to be parted, whose contacts then say by how much.
    pub(super) fn review(
        &mut self,
        first: usize,
        pairs: &mut [Pair],
        scene: &Scene,
        paths: &[Path],
        contacts: &Shared<Contact>,
    ) {
        for (index, pair) in (first..).zip(pairs) {
            let [a, b] = pair.motions(scene.motions);
            let size = a.size.lesser(b.size);
            let in_doubt = a.moved + b.moved > DEEPEST as f32 * size && is_in_doubt(pair, scene, paths);
            if !in_doubt && !pair.traits.overlapping {
                // Welding needs all of a body's contacts with obstacles.
                self.note(index, pair, scene, pair.is_near() && pair.traits.solved, false);
                continue;
            }
            if a.asleep || b.asleep || pair.traits.parted {
                continue;
            }
            let (crowded, was_lasting) = (pair.traits.crowded, pair.traits.lasting);
            let moved = (a.moved + b.moved).lesser(2.0 * (a.coming() + b.coming()) + TUNNEL as f32 * size);
            self.find(pair, scene, SKIN_OF_OBSTACLE * f64::from(size), true, false, contacts);
            let mut deep = false;
            for contact in &mut self.fresh {
                // Depth that this step's motion can have caused goes at once, and any other gently.
                let gently = (PART_SPEED * scene.dt) as f32 * contact.size.max(contact.overlap);
                let needed = contact.is_overlapping()
                    && (!crowded || contact.overlap - contact.gap() > 0.7 * DEEPEST as f32 * size);
                contact.parting = if needed { contact.overlap.min(gently + moved) } else { 0.0 };
                deep |= needed;
            }
            if deep {
                self.overlapping.extend(pair.slots);
            }
            self.note(index, pair, scene, !self.fresh.is_empty(), true);
            self.store(index, pair, contacts);
            // Its contacts are now for this instant, and tell nothing of the next step.
            let lasting = pair.traits.lasting && was_lasting;
            pair.traits = Traits { overlapping: deep, solved: true, restless: true, crowded, lasting, ..pair.traits };
        }
    }
}

/// Whether the solver's straight lines and fixed normals can have missed much of a moving pair's depth.
fn is_in_doubt(pair: &Pair, scene: &Scene, paths: &[Path]) -> bool {
    let [a, b] = pair.motions(scene.motions);
    let (size, swing) = (a.size.lesser(b.size), a.solved.swing + b.solved.swing);
    let courses = || pair.slots.map(|slot| paths[slot as usize].course);
    if !swing.is_finite() {
        // Events in free flight are exact.
        return courses().iter().any(|course| matches!(course, Course::Carried | Course::Crowded | Course::Deferred));
    }
    if !pair.traits.crowded {
        return a.solved.against(&b.solved) - pair.gap > DEEPEST as f32 * size
            && !pair.is_near()
            && courses().contains(&Course::Crowded);
    }
    // The error is of second order: the turn times the motion. On a mesh, whose normals stand still, it is small.
    let most = if pair.traits.outline == Outline::Mesh { TUNNEL * TUNNEL } else { 0.5 * DEEPEST };
    swing * a.solved.against(&b.solved) > most as f32 * size * size
}
