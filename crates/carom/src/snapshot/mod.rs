//! Saving a world and going back to it.

mod cache;
mod file;
mod stored;
mod version_1;

pub use file::SnapshotError;

use crate::World;
use crate::query::Index;

/// A world as it was at one moment, from [`World::snapshot`].
///
/// A world that is [restored](World::restore) from it goes on bit for bit as the original did, with the same ids,
/// on any CPU and any number of threads. Shapes are shared, not copied.
///
/// ```
/// use carom::{Body, Shape, Snapshot, World};
///
/// let mut world = World::new();
/// let ball = world.add(Body::dynamic(Shape::sphere(0.1)))?;
/// let bytes = world.snapshot().to_bytes();
/// world.step(1.0 / 60.0)?;
///
/// let mut elsewhere = World::new();
/// elsewhere.restore(&Snapshot::from_bytes(&bytes)?);
/// elsewhere.step(1.0 / 60.0)?;
/// assert_eq!(elsewhere.body(ball)?.position(), world.body(ball)?.position());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Snapshot(World);

impl Snapshot {
    /// The world's time when it was taken.
    pub fn time(&self) -> f64 {
        self.0.time()
    }
}

impl World {
    /// Saves everything but the choice of threads and instruction set.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.clone())
    }

    /// Saves over an older snapshot. That reuses its memory, and is several times as fast.
    pub fn snapshot_into(&self, snapshot: &mut Snapshot) {
        snapshot.0.copy_state(self);
    }

    /// Becomes the world of the snapshot, but keeps its own threads and instruction set.
    ///
    /// Ids from before the snapshot hold. Forget those from after it: the world hands them out again.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.copy_state(&snapshot.0);
    }

    pub(crate) fn copy_state(&mut self, source: &World) {
        macro_rules! copy {
            ($($field:ident)*) => {
                let World { $($field,)* index, equipment, level: _, pool: _ } = self;
                $($field.clone_from(&source.$field);)*
                *index = Index::default();
                equipment.forget();
            };
        }
        copy!(
            bodies joints materials field clock flights broad narrow islands paces outcome
            events touches sensors sleep drowse dormitory ledger
        );
    }
}
