//! The world's time.

use serde::{Deserialize, Serialize};

/// A sum of steps that carries its rounding error along, so that sixty sixtieths make one second.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Clock {
    sum: f64,
    lost: f64,
}

impl Clock {
    pub fn time(self) -> f64 {
        self.sum + self.lost
    }

    pub fn advance(&mut self, dt: f64) {
        let sum = self.sum + dt;
        self.lost += (self.sum.max(dt) - sum) + self.sum.min(dt);
        self.sum = sum;
    }
}
