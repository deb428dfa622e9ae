//! Carom, through its public API. Options: `avx2`, `sse2` (use that instruction set in place of the CPU's widest).

use super::{Config, Contacts, Engine, Stages};
use crate::cases::Case;
use crate::math::{v3, Quat, V3};
use crate::scene::{self, Cast, JointKind, Placed, Ray, Scene, State, DENSITY};
use carom::{Body, BodyId, BodyKind, DQuat, DVec3, Joint, Material, MaterialId, Pose, Query, Shape, Simd, World};
use std::collections::HashMap;

/// What Carom usually takes in a step of 1/60 s. It has no setting for it.
const SUBSTEPS: usize = 8;

pub struct Carom {
    world: World,
    shapes: Vec<Shape>,
    /// By the bits of their friction and restitution.
    materials: HashMap<[u32; 2], MaterialId>,
    bodies: Vec<BodyId>,
}

fn vector(v: V3) -> DVec3 {
    DVec3::new(v.x.into(), v.y.into(), v.z.into())
}

fn rotation(q: Quat) -> DQuat {
    DQuat::from_vec4(vector(q.v).extend(q.w.into()))
}

fn pose(placed: &Placed) -> Pose {
    Pose::new(vector(placed.pos), rotation(placed.rot))
}

fn shape(shape: &scene::Shape, earlier: &[Shape]) -> Shape {
    match shape {
        scene::Shape::Sphere { radius } => Shape::sphere((*radius).into()),
        scene::Shape::Box { half } => Shape::cuboid(2.0 * vector(*half)),
        scene::Shape::Capsule { half_height, radius } => Shape::capsule((*radius).into(), (2.0 * half_height).into()),
        scene::Shape::Hull { points } => Shape::hull(points.iter().copied().map(vector)).expect("valid hull"),
        scene::Shape::Compound { parts } => {
            Shape::compound(parts.iter().map(|part| (pose(part), earlier[part.shape].clone()))).expect("valid compound")
        }
        scene::Shape::Mesh { vertices, triangles } => {
            Shape::mesh(vertices.iter().copied().map(vector), triangles.iter().copied()).expect("valid mesh")
        }
    }
}

fn describe(joint: &scene::Joint) -> Joint {
    let anchor = vector(joint.anchor);
    match joint.kind {
        JointKind::Ball => Joint::ball(anchor),
        JointKind::Socket { axis, cone, twist } => {
            Joint::ball(anchor).axis(vector(axis)).cone(cone.into()).limits((-twist).into(), twist.into())
        }
        JointKind::Hinge { axis, range: None } => Joint::hinge(anchor, vector(axis)),
        JointKind::Hinge { axis, range: Some([low, high]) } => Joint::hinge(anchor, vector(axis)).limits(low.into(), high.into()),
    }
}

impl Carom {
    fn add(&mut self, body: &scene::Body) -> BodyId {
        let scene::Material { friction, restitution } = body.material;
        let material = *self.materials.entry([friction, restitution].map(f32::to_bits)).or_insert_with(|| {
            let material = Material { friction: friction.into(), restitution: restitution.into(), ..Material::default() };
            self.world.add_material(material).expect("valid material")
        });
        let State { pos, rot, linvel, angvel } = body.start;
        let kind = if body.dynamic { BodyKind::Dynamic } else { BodyKind::Static };
        let description = Body::new(kind, self.shapes[body.shape].clone())
            .material(material)
            .density(DENSITY.into())
            .position(vector(pos))
            .rotation(rotation(rot))
            .velocity(vector(linvel))
            .spin(vector(angvel));
        self.world.add(description).expect("valid body")
    }

    /// The first hit of a query along `delta`, as a fraction of it.
    fn first_fraction(&self, query: Query, delta: DVec3) -> Option<f32> {
        let length = delta.length();
        self.world.first_hit(&query.within(length)).expect("valid query").map(|hit| (hit.distance / length) as f32)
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
        world.set_timed(config.profile);

        let mut carom = Carom { world, shapes: scene.convert_shapes(shape), materials: HashMap::new(), bodies: Vec::new() };
        carom.bodies = scene.bodies.iter().map(|body| carom.add(body)).collect();
        for joint in &scene.joints {
            let (a, b) = (carom.bodies[joint.a], carom.bodies[joint.b]);
            carom.world.add_joint(a, b, describe(joint).collide(joint.collide)).expect("valid joint");
        }
        carom
    }

    fn step(&mut self, dt: f32) {
        self.world.step(dt.into()).expect("valid step");
    }

    fn replace(&mut self, index: usize, body: &scene::Body) {
        self.world.remove(self.bodies[index]).expect("a live id");
        self.bodies[index] = self.add(body);
    }

    fn read(&self, out: &mut [State]) {
        let back = |v: DVec3| v3(v.x as f32, v.y as f32, v.z as f32);
        for (state, &id) in out.iter_mut().zip(&self.bodies) {
            let body = self.world.body(id).expect("a live id");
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
            let delta = vector(ray.delta);
            *fraction = self.first_fraction(Query::ray(vector(ray.origin), delta), delta);
        }
    }

    fn cast_shapes(&self, casts: &[Cast], out: &mut [Option<f32>]) {
        for (fraction, Cast { start, delta }) in out.iter_mut().zip(casts) {
            let delta = vector(*delta);
            *fraction = self.first_fraction(Query::shape_cast(&self.shapes[start.shape], pose(start), delta), delta);
        }
    }

    fn count_overlaps(&self, probes: &[Placed], out: &mut [u32]) {
        let mut found = Vec::new();
        for (count, probe) in out.iter_mut().zip(probes) {
            let query = Query::overlap(&self.shapes[probe.shape], pose(probe));
            self.world.bodies_hit(&query, &mut found).expect("valid query");
            *count = found.len() as u32;
        }
    }

    fn substeps(&self) -> usize {
        SUBSTEPS
    }

    fn stages(&self) -> Option<Stages> {
        let timings = self.world.timings();
        let ms = |stage: &str| {
            timings.iter().filter(|timing| timing.stage == stage).map(|timing| 1e3 * timing.time.as_secs_f64()).sum()
        };
        let serial = timings.iter().map(|timing| 1e3 * timing.serial.as_secs_f64()).sum();
        let detail = vec![("impacts_ms", ms("impacts")), ("parting_ms", ms("parting")), ("serial_ms", serial)];
        Some(Stages { broad: ms("broad"), narrow: ms("narrow"), solver: ms("solver"), detail })
    }

    fn contacts(&self) -> Option<Contacts> {
        let stats = self.world.stats();
        Some(Contacts { pairs: stats.pairs, manifolds: stats.contacts, points: stats.points })
    }
}
