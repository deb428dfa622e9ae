//! Penalty springs.

use crate::error::{self, Error};
use serde::{Deserialize, Serialize};

/// A contact that gives: its whole normal force is max(0, `stiffness`·depth + `damping`·depth′).
///
/// It bottoms out when the thinner dynamic body has sunk by 90% of half its width, so nothing tunnels. A spring
/// whose bounce would last under 2.6 ms bounces in an instant, with the restitution of its equation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spring {
    /// In N/m.
    pub stiffness: f64,
    /// In N·s/m.
    pub damping: f64,
}

impl Spring {
    pub(super) fn validate(self) -> Result<(), Error> {
        error::positive("stiffness", self.stiffness)?;
        error::not_negative("damping", self.damping).map(drop)
    }

    /// Each damps its own share of the slow motion.
    pub(super) fn in_series(self, other: Spring) -> Spring {
        let share = other.stiffness / (self.stiffness + other.stiffness);
        let damping = self.damping * share * share + other.damping * (1.0 - share) * (1.0 - share);
        Spring { stiffness: self.stiffness * share, damping }
    }

    /// The rebound of `mass` from a spring that cannot pull (Schwager and Pöschel 2007).
    pub(crate) fn restitution(self, mass: f64) -> f64 {
        let ratio = 0.5 * self.damping / (self.stiffness * mass).sqrt();
        let root = (1.0 - ratio * ratio).abs().sqrt();
        let half_duration = match ratio {
            _ if root < 1e-6 => 1.0,
            ..1.0 => libm::atan2(root, ratio) / root,
            _ => libm::log(ratio + root) / root,
        };
        libm::exp(-2.0 * ratio * half_duration)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn restitution_matches_the_integrated_equation() {
        for damping in [0.0, 0.3, 1.6, 2.0, 7.0] {
            let (mut depth, mut rate) = (0.0, 1.0_f64);
            while depth + damping * rate >= 0.0 {
                rate -= (depth + damping * rate) * 1e-5;
                depth += rate * 1e-5;
            }
            assert!((Spring { stiffness: 1.0, damping }.restitution(1.0) + rate).abs() < 1e-4, "{damping}");
        }
    }
}
