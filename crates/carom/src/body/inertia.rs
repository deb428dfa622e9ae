//! Principal axes of an inertia tensor.

use glam::{DMat3, DQuat, DVec3};

/// The principal moments, and the rotation from their axes to the tensor's, by Jacobi's method.
pub(super) fn principal_axes(tensor: DMat3) -> (DVec3, DQuat) {
    let negligible = 1e-14 * (tensor.x_axis.x + tensor.y_axis.y + tensor.z_axis.z);
    let (mut axes, mut turned) = (DQuat::IDENTITY, tensor);
    // Convergence is quadratic: five rounds of the three planes already reach the last bit.
    for axis in (0..3).cycle().take(24) {
        let (i, j) = ((axis + 1) % 3, (axis + 2) % 3);
        let across = turned.col(i)[j];
        if across.abs() <= negligible {
            continue;
        }
        let cotangent = (turned.col(i)[i] - turned.col(j)[j]) / (2.0 * across);
        let tangent = 1.0_f64.copysign(cotangent) / (cotangent.abs() + (cotangent * cotangent + 1.0).sqrt());
        let half = DVec3::AXES[axis] * (tangent / (1.0 + (1.0 + tangent * tangent).sqrt()));
        axes = (axes * DQuat::from_xyzw(half.x, half.y, half.z, 1.0)).normalize();
        let matrix = DMat3::from_quat(axes);
        turned = matrix.transpose() * tensor * matrix;
    }
    (DVec3::new(turned.x_axis.x, turned.y_axis.y, turned.z_axis.z), axes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_tensor_is_recovered() {
        let compose =
            |moments, axes| DMat3::from_quat(axes) * DMat3::from_diagonal(moments) * DMat3::from_quat(axes).transpose();
        for moments in [DVec3::new(1.0, 2.0, 2.5), DVec3::new(3.0, 3.0, 0.001), DVec3::ONE] {
            let tensor = compose(moments, DQuat::from_scaled_axis(DVec3::new(0.4, -1.1, 2.0)));
            let (found, axes) = principal_axes(tensor);
            assert!(compose(found, axes).abs_diff_eq(tensor, 1e-12));
        }
    }
}
