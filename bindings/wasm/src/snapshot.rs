//! Saving a world and going back to it.

use wasm_bindgen::prelude::*;

use crate::convert::Outcome;
use crate::world::World;

/// A world as it was at one moment. The garbage collector does not see its size, so `free` those that you are done with.
#[wasm_bindgen]
pub struct Snapshot(carom::Snapshot);

#[wasm_bindgen]
impl Snapshot {
    /// The world's time when it was taken.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> f64 {
        self.0.time()
    }

    /// A file that any build of Carom reads, native ones too.
    #[wasm_bindgen(js_name = toBytes)]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    /// Reads such a file.
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(bytes: &[u8]) -> Outcome<Snapshot> {
        Ok(Snapshot(carom::Snapshot::from_bytes(bytes)?))
    }
}

#[wasm_bindgen]
impl World {
    /// Saves everything.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.0.snapshot())
    }

    /// Saves over an older snapshot, which is several times as fast.
    #[wasm_bindgen(js_name = snapshotInto)]
    pub fn snapshot_into(&self, snapshot: &mut Snapshot) {
        self.0.snapshot_into(&mut snapshot.0);
    }

    /// Becomes the world of a snapshot, and goes on bit for bit as that did. Forget the ids from after it.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.0.restore(&snapshot.0);
    }
}
