//! Volume, centre of mass and inertia.

use std::f64::consts::PI;

use glam::{DMat3, DVec3};

use crate::Pose;

/// How a shape of uniform density distributes its mass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MassProperties {
    /// The volume.
    pub volume: f64,
    /// The centre of mass, in the shape's frame.
    pub centre: DVec3,
    /// The inertia tensor about `centre` along the shape's axes, for a mass of 1.
    pub inertia: DMat3,
}

impl MassProperties {
    fn centred(volume: f64, moments: DVec3) -> Self {
        Self { volume, centre: DVec3::ZERO, inertia: DMat3::from_diagonal(moments) }
    }

    pub(crate) fn sphere(radius: f64) -> Self {
        Self::centred(4.0 / 3.0 * PI * radius * radius * radius, DVec3::splat(0.4 * radius * radius))
    }

    pub(crate) fn cuboid(half_size: DVec3) -> Self {
        let s = half_size * half_size;
        Self::centred(8.0 * half_size.element_product(), DVec3::new(s.y + s.z, s.x + s.z, s.x + s.y) / 3.0)
    }

    pub(crate) fn cylinder(radius: f64, half_length: f64) -> Self {
        let transverse = radius * radius / 4.0 + half_length * half_length / 3.0;
        Self::centred(
            2.0 * PI * radius * radius * half_length,
            DVec3::new(transverse, radius * radius / 2.0, transverse),
        )
    }

    pub(crate) fn capsule(radius: f64, half_length: f64) -> Self {
        let mut caps = Self::sphere(radius);
        // Each cap's centre of mass lies 3/8 of the radius beyond its flat side.
        let shift = half_length * (half_length + 0.75 * radius);
        caps.inertia += DMat3::from_diagonal(DVec3::new(shift, 0.0, shift));
        Self::combined(&[caps, Self::cylinder(radius, half_length)])
    }

    /// The solid inside a closed surface whose triangles run anticlockwise seen from outside. Digits are kept if
    /// `apex` is near it.
    pub(crate) fn polyhedron(triangles: impl Iterator<Item = [DVec3; 3]>, apex: DVec3) -> Self {
        let (mut volume, mut first_moment, mut second_moment) = (0.0, DVec3::ZERO, DMat3::ZERO);
        for triangle in triangles {
            let [a, b, c] = triangle.map(|corner| corner - apex);
            let (tetrahedron, sum) = (a.dot(b.cross(c)) / 6.0, a + b + c);
            volume += tetrahedron;
            first_moment += sum * (tetrahedron / 4.0);
            second_moment += (outer(a) + outer(b) + outer(c) + outer(sum)) * (tetrahedron / 20.0);
        }
        let centre = first_moment / volume;
        Self { volume, centre: apex + centre, inertia: inertia_of(second_moment / volume - outer(centre)) }
    }

    /// Several solids of one density taken together.
    pub(crate) fn combined(parts: &[Self]) -> Self {
        let volume: f64 = parts.iter().map(|part| part.volume).sum();
        let centre = parts.iter().map(|part| part.centre * (part.volume / volume)).sum();
        let about_centre =
            |part: &Self| (part.inertia + inertia_of(outer(part.centre - centre))) * (part.volume / volume);
        Self { volume, centre, inertia: parts.iter().map(about_centre).sum() }
    }

    pub(crate) fn transformed(&self, pose: &Pose) -> Self {
        let axes = DMat3::from_quat(pose.rotation);
        Self { centre: pose.transform_point(self.centre), inertia: axes * self.inertia * axes.transpose(), ..*self }
    }
}

fn outer(v: DVec3) -> DMat3 {
    DMat3::from_cols(v * v.x, v * v.y, v * v.z)
}

/// The inertia tensor of a mass whose mean of `x xᵀ` is `spread`.
fn inertia_of(spread: DMat3) -> DMat3 {
    DMat3::from_diagonal(DVec3::splat(spread.x_axis.x + spread.y_axis.y + spread.z_axis.z)) - spread
}
