//! Transforms in double precision, and shapes under their scales.

use crate::convert::{widen, widen_pose};
use crate::refusal::Refusal;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use carom::{DMat3, DVec3, Pose, Shape};

/// Scales that differ by less than this share count as equal. It covers the roundings of single precision.
const SAME_SCALE: f64 = 1e-4;

/// A scale, then a rotation, then a translation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    pub pose: Pose,
    pub scale: DVec3,
    /// The other two fields then only come near it.
    sheared: bool,
}

impl From<&Transform> for Placement {
    fn from(transform: &Transform) -> Placement {
        Placement { scale: widen(transform.scale), ..widen_pose(transform.translation, transform.rotation).into() }
    }
}

impl From<Pose> for Placement {
    fn from(pose: Pose) -> Placement {
        Placement { pose, scale: DVec3::ONE, sheared: false }
    }
}

impl Placement {
    /// Where an entity is in the world. `GlobalTransform` will not do, since it is a frame old.
    pub fn of(entity: Entity, node: &impl Fn(Entity) -> Option<(Transform, Option<Entity>)>) -> Placement {
        match node(entity) {
            Some((transform, Some(parent))) => Placement::of(parent, node).place((&transform).into()),
            Some((transform, None)) => (&transform).into(),
            None => Pose::IDENTITY.into(),
        }
    }

    /// Its scale alone.
    pub fn at_origin(self) -> Placement {
        Placement { pose: Pose::IDENTITY, ..self }
    }

    /// Takes a child's placement out to this one's parent.
    pub fn place(&self, child: Placement) -> Placement {
        let (mut scale, mut sheared) = (self.scale, self.sheared || child.sheared);
        if scale != DVec3::splat(scale.x) {
            let axes = DMat3::from_quat(child.pose.rotation);
            let stretch = axes.transpose() * DMat3::from_diagonal(scale) * axes;
            scale = DVec3::new(stretch.x_axis.x, stretch.y_axis.y, stretch.z_axis.z);
            sheared |= !stretch.abs_diff_eq(DMat3::from_diagonal(scale), SAME_SCALE * self.scale.abs().max_element());
        }
        let pose = self.pose * Pose::new(self.scale * child.pose.position, child.pose.rotation);
        Placement { pose, scale: scale * child.scale, sheared }
    }

    /// The pose that a child must have to be at `outer`.
    pub fn localise(&self, outer: Pose) -> Pose {
        let unscaled = outer.relative_to(&self.pose);
        Pose::new(unscaled.position / self.scale, unscaled.rotation)
    }

    /// The shape under this scale. One that the scale would turn into another kind of shape is refused.
    pub fn resize(&self, shape: &Shape) -> Result<Shape, Refusal> {
        let (scale, size) = (self.scale, self.scale.abs());
        let refuse = |shape, reason| Err(Refusal::Scale { shape, scale: scale.to_array(), reason });
        let same = |a: f64, b: f64| (a - b).abs() <= SAME_SCALE * a.max(b);
        let (round, even) = (same(size.x, size.z), same(size.x, size.z) && same(size.x, size.y));
        let stretch = |point: &DVec3| *point * scale;
        Ok(match shape {
            _ if !scale.is_finite() || size.min_element() == 0.0 => {
                return refuse("collider", "it must be finite and not zero");
            }
            _ if self.sheared => return Err(Refusal::Sheared),
            _ if scale == DVec3::ONE => shape.clone(),
            &Shape::Sphere { radius } if even => Shape::sphere(radius * size.x),
            &Shape::Capsule { radius, half_length } if even => {
                Shape::capsule(radius * size.x, 2.0 * half_length * size.y)
            }
            &Shape::Cylinder { radius, half_length } if round => {
                Shape::cylinder(radius * size.x, 2.0 * half_length * size.y)
            }
            Shape::Sphere { .. } | Shape::Capsule { .. } | Shape::Cylinder { .. } => {
                return refuse("round collider", "it would not stay round; use a convex hull");
            }
            &Shape::Cuboid { half_size } => Shape::Cuboid { half_size: half_size * size },
            Shape::Plane if scale.y > 0.0 => Shape::Plane,
            Shape::Hull(hull) => Shape::hull(hull.vertices().iter().map(stretch))?,
            Shape::Mesh(mesh) => Shape::mesh(mesh.vertices().iter().map(stretch), mesh.triangles())?,
            Shape::HeightField(field) if scale == size => {
                let spacing = [field.spacing()[0] * scale.x, field.spacing()[1] * scale.z];
                Shape::height_field(field.heights().map(|height| height * scale.y), field.columns(), spacing)?
            }
            Shape::Compound(compound) => {
                let resize = |(pose, part): &(Pose, Shape)| {
                    let placement = self.at_origin().place((*pose).into());
                    Ok((placement.pose, placement.resize(part)?))
                };
                Shape::compound(compound.parts().iter().map(resize).collect::<Result<Vec<_>, Refusal>>()?)?
            }
            _ => return refuse("half-space or height field", "it cannot be mirrored"),
        })
    }
}

/// Every entity's `Transform` and parent.
pub(crate) type Transforms<'w, 's> = Query<'w, 's, (&'static Transform, Option<&'static ChildOf>)>;

pub(crate) fn in_world(entity: Entity, transforms: &Transforms) -> Placement {
    Placement::of(entity, &|entity| {
        transforms.get(entity).ok().map(|(own, parent)| (*own, parent.map(ChildOf::parent)))
    })
}
