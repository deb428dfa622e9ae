//! A node's transform, split into a rigid pose and what is left for its shape.

use std::ops::Mul;

use carom::glam::{DAffine3, DMat4, DVec4};
use carom::{DMat3, DQuat, DVec3, Pose};

use super::Outcome;
use super::json::Field;

/// Exporters work in single precision, so lengths that differ by less than this share are meant to be equal.
pub(super) const ROUNDING: f64 = 1e-5;

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub transform: DAffine3,
    /// −1 for each axis that a negative scale has reversed.
    pub signs: DVec3,
}

impl Place {
    /// Against its parent.
    pub fn read(node: &Field) -> Outcome<Self> {
        let Some(numbers) = node.get("matrix").numbers(Field::number)? else {
            let scale = node.get("scale").vector()?.unwrap_or(DVec3::ONE);
            let translation = node.get("translation").vector()?.unwrap_or_default();
            let transform =
                DAffine3::from_scale_rotation_translation(scale, node.get("rotation").rotation()?, translation);
            return Ok(Self { transform, signs: scale.signum() });
        };
        let matrix = DMat4::from_cols_array(&numbers);
        if !matrix.row(3).abs_diff_eq(DVec4::W, ROUNDING) {
            return Err(node.get("matrix").fault("must be in columns, with a last row of 0, 0, 0, 1"));
        }
        node.one_of(&["matrix", "translation", "rotation", "scale"])?;
        Ok(Self { transform: DAffine3::from_mat4(matrix), signs: DVec3::ONE.with_x(matrix.determinant().signum()) })
    }

    /// A scale of zero on all axes is how glTF switches a node off.
    pub fn is_disabled(&self) -> bool {
        self.transform.matrix3 == DMat3::ZERO
    }

    /// Under a shear, X and the XZ plane are kept, so that a plane needs no more than the pose.
    pub fn pose(&self) -> Option<Pose> {
        let axes = self.transform.matrix3 * DMat3::from_diagonal(self.signs);
        let x = axes.x_axis.try_normalize()?;
        let y = axes.z_axis.cross(x).try_normalize()?;
        let rotation = DQuat::from_mat3(&DMat3::from_cols(x, y, x.cross(y))).normalize();
        Some(Pose::new(self.transform.translation, rotation))
    }

    /// The scale, mirroring and shear that come before `pose`. The noise of the rotation is rounded off, so that
    /// nodes of one scale can share a shape.
    pub fn stretch(&self, pose: &Pose) -> DMat3 {
        let exact = DMat3::from_quat(pose.rotation).transpose() * self.transform.matrix3;
        let round = |axis: DVec3| {
            let kept = axis.abs().cmpgt(DVec3::splat(ROUNDING * axis.length()));
            DVec3::select(kept, axis.as_vec3().as_dvec3(), DVec3::ZERO)
        };
        DMat3::from_cols(round(exact.x_axis), round(exact.y_axis), round(exact.z_axis))
    }
}

impl Mul for Place {
    type Output = Self;

    fn mul(self, inner: Self) -> Self {
        Self { transform: self.transform * inner.transform, signs: self.signs * inner.signs }
    }
}
