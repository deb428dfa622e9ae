//! A scene's geometry in Parry, in double precision, to judge the engines by. No engine runs this code: Rapier has
//! its own build of Parry, in single precision.

use crate::math::{v3, Quat, V3};
use crate::scene::{Placed, Scene, Shape, State};
use parry3d_f64::bounding_volume::{Aabb, BoundingVolume};
use parry3d_f64::math::{Pose, Rotation, Vector};
use parry3d_f64::partitioning::{Bvh, BvhBuildStrategy};
use parry3d_f64::query::{self, Ray, ShapeCastOptions};
use parry3d_f64::shape::SharedShape;

pub fn widen(v: V3) -> Vector {
    Vector::new(v.x.into(), v.y.into(), v.z.into())
}

pub fn narrow(v: Vector) -> V3 {
    v3(v.x as f32, v.y as f32, v.z as f32)
}

fn pose(pos: V3, rot: Quat) -> Pose {
    Pose::from_parts(widen(pos), Rotation::from_vec4(widen(rot.v).extend(rot.w.into())).normalize())
}

fn convert(shape: &Shape, earlier: &[SharedShape]) -> SharedShape {
    let vectors = |points: &[V3]| points.iter().copied().map(widen).collect::<Vec<_>>();
    match shape {
        &Shape::Sphere { radius } => SharedShape::ball(radius.into()),
        Shape::Box { half } => SharedShape::cuboid(half.x.into(), half.y.into(), half.z.into()),
        &Shape::Capsule { half_height, radius } => SharedShape::capsule_y(half_height.into(), radius.into()),
        Shape::Hull { points } => SharedShape::convex_hull(&vectors(points)).expect("valid hull"),
        Shape::Compound { parts } => {
            SharedShape::compound(parts.iter().map(|part| (pose(part.pos, part.rot), earlier[part.shape].clone())).collect())
        }
        Shape::Mesh { vertices, triangles } => SharedShape::trimesh(vectors(vertices), triangles.clone()).expect("valid mesh"),
    }
}

pub struct Oracle<'a> {
    scene: &'a Scene,
    shapes: Vec<SharedShape>,
}

impl<'a> Oracle<'a> {
    pub fn new(scene: &'a Scene) -> Oracle<'a> {
        Oracle { scene, shapes: scene.convert_shapes(convert) }
    }

    pub fn solid(&self, placed: Placed) -> Solid<'_> {
        Solid { shape: &self.shapes[placed.shape], pose: pose(placed.pos, placed.rot) }
    }

    pub fn body(&self, index: usize, state: State) -> Solid<'_> {
        self.solid(Placed { shape: self.scene.bodies[index].shape, pos: state.pos, rot: state.rot })
    }

    pub fn arrange(&self, states: &[State]) -> Arrangement<'_> {
        let bodies: Vec<_> = states.iter().enumerate().map(|(index, &state)| self.body(index, state)).collect();
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, bodies.iter().map(Solid::bounds).enumerate());
        Arrangement { bodies, tree }
    }
}

/// A shape at a pose.
pub struct Solid<'a> {
    shape: &'a SharedShape,
    pose: Pose,
}

impl Solid<'_> {
    fn bounds(&self) -> Aabb {
        self.shape.compute_aabb(&self.pose)
    }

    /// The distance between them, if it is at most `margin`. In overlap it is negative: the shortest move that would
    /// part them, or part the deepest pair of their triangles or compound parts.
    pub fn gap(&self, other: &Solid, margin: f32) -> Option<f32> {
        let contact = query::contact(&self.pose, &**self.shape, &other.pose, &**other.shape, margin.into());
        contact.expect("Parry knows every pair of shapes").map(|contact| contact.dist as f32)
    }

    /// The fraction of `delta` after which it meets `other`.
    pub fn cast(&self, delta: V3, other: &Solid) -> Option<f32> {
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        let hit = query::cast_shapes(&self.pose, widen(delta), &**self.shape, &other.pose, Vector::ZERO, &**other.shape, options);
        hit.expect("Parry knows every pair of shapes").map(|hit| hit.time_of_impact as f32)
    }

    pub fn lies_between(&self, from: V3, to: V3) -> bool {
        from != to && self.shape.intersects_ray(&self.pose, &Ray::new(widen(from), widen(to - from)), 1.0)
    }
}

/// Every body at one moment.
pub struct Arrangement<'a> {
    pub bodies: Vec<Solid<'a>>,
    tree: Bvh,
}

impl Arrangement<'_> {
    /// The bodies that may be within `margin` of `solid`.
    pub fn near(&self, solid: &Solid, margin: f32) -> Vec<usize> {
        self.tree.intersect_aabb(&solid.bounds().loosened(margin.into())).map(|index| index as usize).collect()
    }

    /// The bodies that `solid` may meet as it moves by `delta`.
    pub fn along(&self, solid: &Solid, delta: V3) -> Vec<usize> {
        let bounds = solid.bounds();
        let path = Ray::new(bounds.center(), widen(delta));
        let meets = |aabb: Aabb| aabb.add_half_extents(bounds.half_extents()).clip_ray_parameters(&path).is_some();
        self.tree.leaves(|node| meets(node.aabb())).map(|index| index as usize).collect()
    }
}
