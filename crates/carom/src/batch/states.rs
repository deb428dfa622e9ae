//! The states of all worlds as one array.

use super::Batch;
use crate::BodyId;
use crate::error::{self, Error};

/// A body's position (x, y, z), rotation (x, y, z, w), velocity and spin, as [`BodyRef`](crate::BodyRef) gives them.
pub type StateRow = [f64; 13];

impl Batch {
    /// Fills `rows` with the states of `bodies`: all of them for the first world, then for the second, and so on.
    ///
    /// A flat array of numbers becomes rows with [`as_chunks_mut`](slice::as_chunks_mut).
    pub fn read_states(&self, bodies: &[BodyId], rows: &mut [StateRow]) -> Result<(), Error> {
        let (needed, given) = (self.len().saturating_mul(bodies.len()), rows.len());
        if needed != given {
            return error::invalid("rows", format!("must be {needed}, one for each world and body, but are {given}"));
        }
        for (index, (world, rows)) in self.worlds.iter().zip(rows.chunks_mut(bodies.len().max(1))).enumerate() {
            for (&id, row) in bodies.iter().zip(rows) {
                let body = world.body(id).map_err(|cause| cause.in_world(index))?;
                let pose = body.pose();
                pose.position.write_to_slice(&mut row[..3]);
                pose.rotation.write_to_slice(&mut row[3..7]);
                body.velocity().write_to_slice(&mut row[7..10]);
                body.spin().write_to_slice(&mut row[10..]);
            }
        }
        Ok(())
    }
}
