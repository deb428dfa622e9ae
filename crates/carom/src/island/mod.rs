//! Islands: the sets of dynamic bodies that interact in this step, or soon may.

use crate::flight::Motion;
use crate::narrow::Pair;
use crate::tolerance::CROWD;

#[derive(Clone, Default)]
pub(crate) struct Islands {
    /// A union-find forest over slots. When it is finished every body points at its island's lowest slot.
    roots: Vec<u32>,
    /// By root: the number of bodies, and more than any real number for a crowd.
    sizes: Vec<u32>,
}

const IS_CROWD: u32 = 1 << 31;

impl Islands {
    /// `deferred` bodies left an impact to the solver in the last step, which makes their islands crowds.
    pub fn build(&mut self, moving: &[u32], motions: &[Motion], pairs: &[Pair], deferred: &[u32]) {
        self.roots.resize(motions.len(), 0);
        self.sizes.resize(motions.len(), 0);
        for &slot in moving {
            (self.roots[slot as usize], self.sizes[slot as usize]) = (slot, 1);
        }
        for &slot in deferred {
            self.sizes[slot as usize] = IS_CROWD;
        }
        // Balls that only bounce off each other make no crowd, however many they are, but they do join one.
        let mut any_passing = false;
        let joins = |pair: &&Pair| pair.is_near() && pair.slots.iter().all(|&slot| motions[slot as usize].dynamic);
        let passing = |pair: &Pair| pair.traits.bouncy && !pair.traits.lasting;
        for pair in pairs.iter().filter(joins) {
            if passing(pair) {
                any_passing = true;
            } else {
                self.join(pair.slots, |a, b| {
                    if (a | b) & IS_CROWD != 0 || (a + b) as usize > CROWD { IS_CROWD } else { a + b }
                });
            }
        }
        if any_passing {
            for pair in pairs.iter().filter(|pair| passing(pair)).filter(joins) {
                self.join(pair.slots, u32::max);
            }
        }
        for &slot in moving {
            self.roots[slot as usize] = self.roots[self.roots[slot as usize] as usize];
        }
    }

    /// The island of a moving body, named by its lowest slot.
    #[inline]
    pub fn of(&self, slot: u32) -> u32 {
        self.roots[slot as usize]
    }

    #[inline]
    pub fn is_crowd(&self, island: u32) -> bool {
        self.sizes[island as usize] == IS_CROWD
    }

    #[inline]
    fn find(&mut self, mut slot: u32) -> u32 {
        while self.roots[slot as usize] != slot {
            let above = self.roots[self.roots[slot as usize] as usize];
            self.roots[slot as usize] = above;
            slot = above;
        }
        slot
    }

    #[inline]
    fn join(&mut self, [a, b]: [u32; 2], size: impl Fn(u32, u32) -> u32) {
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            self.roots[a.max(b) as usize] = a.min(b);
            self.sizes[a.min(b) as usize] = size(self.sizes[a as usize], self.sizes[b as usize]);
        }
    }
}
