//! Carom, through its public API. Options: `avx2`, `sse2` (use that instruction set in place of the CPU's widest).

use super::{Config, Contacts, Engine};
use crate::cases::Case;
use crate::math::{v3, Quat, V3};
use crate::scene::{self, JointKind, Ray, Scene, State};
use carom::{Body, BodyId, BodyKind, DQuat, DVec3, Joint, Material, Query, Shape, Simd, World};
use std::collections::HashMap;

/// What Carom takes in a step of 1/60 s. It has no setting for it.
const SUBSTEPS: usize = 8;

pub struct Carom {
    world: World,
    bodies: Vec<BodyId>,
}

fn vector(v: V3) -> DVec3 {
    DVec3::new(v.x.into(), v.y.into(), v.z.into())
}

fn shape(shape: &scene::Shape) -> Shape {
    match shape {
        scene::Shape::Sphere { radius } => Shape::sphere((*radius).into()),
        scene::Shape::Box { half } => Shape::cuboid(2.0 * vector(*half)),
        scene::Shape::Capsule { half_height, radius } => Shape::capsule((*radius).into(), (2.0 * half_height).into()),
        scene::Shape::Hull { points } => Shape::hull(points.iter().copied().map(vector)).expect("valid hull"),
        scene::Shape::Mesh { vertices, triangles } => {
            Shape::mesh(vertices.iter().copied().map(vector), triangles.iter().copied()).expect("valid mesh")
        }
    }
}

impl Engine for Carom {
    fn lacks(_: &Case, config: &Config) -> Option<&'static str> {
        config.substeps.map(|_| "substeps")
    }

    fn build(scene: &Scene, config: &Config) -> Carom {
        let cap = [("sse2", Simd::Sse2), ("avx2", Simd::Avx2)].into_iter().find(|(option, _)| config.has(option));
        let simd = cap.map_or(Simd::Auto, |(_, simd)| simd);
        let builder = World::builder().gravity(vector(scene.gravity)).threads(config.threads).simd(simd).sleep(scene.sleeping);
        let mut world = builder.build().expect("a thread count and instruction set that this machine has");

        let shapes: Vec<_> = scene.shapes.iter().map(shape).collect();
        let mut materials = HashMap::new();
        let mut bodies = Vec::with_capacity(scene.bodies.len());
        for body in &scene.bodies {
            let scene::Material { friction, restitution, density } = body.material;
            let material = *materials.entry([friction, restitution].map(f32::to_bits)).or_insert_with(|| {
                let material = Material { friction: friction.into(), restitution: restitution.into(), ..Material::default() };
                world.add_material(material).expect("valid material")
            });
            let State { pos, rot, linvel, angvel } = body.start;
            let kind = if body.dynamic { BodyKind::Dynamic } else { BodyKind::Static };
            let description = Body::new(kind, shapes[body.shape].clone())
                .material(material)
                .density(density.into())
                .position(vector(pos))
                .rotation(DQuat::from_vec4(vector(rot.v).extend(rot.w.into())))
                .velocity(vector(linvel))
                .spin(vector(angvel));
            bodies.push(world.add(description).expect("valid body"));
        }
        for joint in &scene.joints {
            let description = match joint.kind {
                JointKind::Ball => Joint::ball(vector(joint.anchor)),
                JointKind::Hinge { axis } => Joint::hinge(vector(joint.anchor), vector(axis)),
            };
            world.add_joint(bodies[joint.a], bodies[joint.b], description.collide(true)).expect("valid joint");
        }
        Carom { world, bodies }
    }

    fn step(&mut self, dt: f32) {
        self.world.step(dt.into()).expect("valid step");
    }

    fn read(&self, out: &mut [State]) {
        let back = |v: DVec3| v3(v.x as f32, v.y as f32, v.z as f32);
        for (state, &id) in out.iter_mut().zip(&self.bodies) {
            let body = self.world.body(id).expect("no body is removed");
            let q = body.rotation();
            *state = State {
                pos: back(body.position()),
                rot: Quat { v: back(q.xyz()), w: q.w as f32 },
                linvel: back(body.velocity()),
                angvel: back(body.spin()),
            };
        }
    }

    fn awake_count(&self) -> usize {
        let bodies = self.bodies.iter().flat_map(|&id| self.world.body(id));
        bodies.filter(|body| body.kind() == BodyKind::Dynamic && !body.is_asleep()).count()
    }

    fn cast_rays(&self, rays: &[Ray], out: &mut [Option<f32>]) {
        for (fraction, ray) in out.iter_mut().zip(rays) {
            let (delta, length) = (vector(ray.delta), vector(ray.delta).length());
            let hit = self.world.first_hit(&Query::ray(vector(ray.origin), delta).within(length)).expect("valid ray");
            *fraction = hit.map(|hit| (hit.distance / length) as f32);
        }
    }

    fn substeps(&self) -> usize {
        SUBSTEPS
    }

    fn contacts(&self) -> Option<Contacts> {
        let stats = self.world.stats();
        Some(Contacts { pairs: stats.pairs, manifolds: stats.contacts, points: stats.points })
    }
}
