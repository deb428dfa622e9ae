//! The state of many bodies at once, as typed arrays.

use carom::BodyRef;
use carom::glam::DMat4;
use js_sys::Float32Array;
use wasm_bindgen::prelude::*;

use crate::convert::{BodyId, Outcome, body_id, body_number};
use crate::world::World;

impl World {
    fn rows<T, const N: usize>(&self, bodies: Option<Vec<BodyId>>, row: impl Fn(BodyRef) -> [T; N]) -> Outcome<Vec<T>> {
        let ids: Vec<_> =
            bodies.map_or_else(|| self.0.body_ids().collect(), |ids| ids.into_iter().map(body_id).collect());
        let mut rows = Vec::with_capacity(ids.len());
        for (place, id) in ids.into_iter().enumerate() {
            rows.push(row(self.0.body(id).map_err(|error| JsError::new(&format!("`bodies[{place}]`: {error}")))?));
        }
        Ok(rows.into_flattened())
    }
}

#[wasm_bindgen]
impl World {
    /// The id of every body. The order changes only when bodies are added or removed.
    pub fn bodies(&self) -> Vec<BodyId> {
        self.0.body_ids().map(body_number).collect()
    }

    /// Seven numbers for each of these bodies, or else of all: x, y, z, qx, qy, qz, qw.
    pub fn poses(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "ArrayLike<BodyId>")] bodies: Option<Vec<BodyId>>,
    ) -> Outcome<Vec<f64>> {
        self.rows(bodies, |body| {
            let carom::Pose { position: p, rotation: q } = body.pose();
            [p.x, p.y, p.z, q.x, q.y, q.z, q.w]
        })
    }

    /// Six numbers for each of these bodies, or else of all: the velocity and the spin.
    pub fn velocities(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "ArrayLike<BodyId>")] bodies: Option<Vec<BodyId>>,
    ) -> Outcome<Vec<f64>> {
        self.rows(bodies, |body| {
            let (v, w) = (body.velocity(), body.spin());
            [v.x, v.y, v.z, w.x, w.y, w.z]
        })
    }

    /// Writes a column-major 4×4 matrix for each of these bodies, or else of all, to the start of `target`: the
    /// `instanceMatrix.array` of a three.js `InstancedMesh`, say.
    #[wasm_bindgen(js_name = writeMatrices)]
    pub fn write_matrices(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Float32Array")] target: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ArrayLike<BodyId>")] bodies: Option<Vec<BodyId>>,
    ) -> Outcome {
        let matrices = self.rows(bodies, |body| {
            let pose = body.pose();
            DMat4::from_rotation_translation(pose.rotation, pose.position).as_mat4().to_cols_array()
        })?;
        let count = matrices.len() as u32;
        let target = target.dyn_ref::<Float32Array>().filter(|target| target.length() >= count);
        let too_small = || JsError::new(&format!("`target` must be a Float32Array of at least {count} numbers"));
        target.ok_or_else(too_small)?.subarray(0, count).copy_from(&matrices);
        Ok(())
    }
}
