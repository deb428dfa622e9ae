//! The settings of a new world.

use super::World;
use crate::Simd;
use crate::error::Error;
use crate::workers::{JobSystem, Pool, Source};
use glam::DVec3;
use std::sync::Arc;

/// The settings of a new [`World`], from [`World::builder`].
#[derive(Clone, Debug)]
#[must_use]
pub struct WorldBuilder {
    gravity: DVec3,
    air_density: f64,
    wind: DVec3,
    threads: Source,
    simd: Simd,
    sleep: bool,
    energy_ledger: bool,
}

impl Default for WorldBuilder {
    fn default() -> WorldBuilder {
        WorldBuilder {
            gravity: DVec3::new(0.0, -9.81, 0.0),
            air_density: 0.0,
            wind: DVec3::ZERO,
            threads: Source::Ambient,
            simd: Simd::Auto,
            sleep: true,
            energy_ledger: false,
        }
    }
}

impl WorldBuilder {
    /// In m/s². The default is 9.81 down the Y axis.
    pub fn gravity(mut self, gravity: impl Into<DVec3>) -> WorldBuilder {
        self.gravity = gravity.into();
        self
    }

    /// In kg/m³, about 1.2 at sea level. The default is a vacuum. Only bodies with [`Air`](crate::Air) feel it.
    pub fn air_density(mut self, density: f64) -> WorldBuilder {
        self.air_density = density;
        self
    }

    /// The velocity of the air, in m/s, the same everywhere. The default is a calm.
    pub fn wind(mut self, wind: impl Into<DVec3>) -> WorldBuilder {
        self.wind = wind.into();
        self
    }

    /// Whether islands that have come to rest leave the step until something wakes them. The default is yes.
    pub fn sleep(mut self, sleep: bool) -> WorldBuilder {
        self.sleep = sleep;
        self
    }

    /// Whether the world keeps an [energy ledger](World::energy). The default is no, which costs nothing.
    /// The motion is the same either way.
    pub fn energy_ledger(mut self, kept: bool) -> WorldBuilder {
        self.energy_ledger = kept;
        self
    }

    /// Steps on this many threads, the caller's among them; more than 64 add nothing. By default a world borrows
    /// the Rayon pool that it is stepped in, or else the global one. Small worlds use only the caller's thread.
    pub fn threads(mut self, threads: usize) -> WorldBuilder {
        self.threads = Source::own(threads);
        self
    }

    /// Takes the threads from your own job system, and starts none.
    pub fn job_system(mut self, jobs: impl JobSystem) -> WorldBuilder {
        self.threads = Source::Host(Arc::new(jobs));
        self
    }

    /// Picks the instruction set. The default is the widest that the CPU has.
    pub fn simd(mut self, simd: Simd) -> WorldBuilder {
        self.simd = simd;
        self
    }

    /// Checks the settings and makes an empty world.
    pub fn build(self) -> Result<World, Error> {
        let pool = Pool::new(self.threads.checked()?);
        let level = self.simd.level().ok_or(Error::SimdUnavailable(self.simd))?;
        let mut world = World::empty(level, pool);
        world.set_gravity(self.gravity)?;
        world.set_air_density(self.air_density)?;
        world.set_wind(self.wind)?;
        world.set_sleep(self.sleep);
        world.set_energy_ledger(self.energy_ledger);
        Ok(world)
    }
}
