//! What the tests share.

use carom::{Body, BodyId, BodyRef, DQuat, DVec3, Material, MaterialId, Pose, Shape, World, WorldBuilder};

pub const G: f64 = 9.81;
pub const DT: f64 = 1.0 / 60.0;
pub const X: DVec3 = DVec3::X;
pub const Y: DVec3 = DVec3::Y;
pub const Z: DVec3 = DVec3::Z;
pub const ZERO: DVec3 = DVec3::ZERO;

#[track_caller]
pub fn near(got: f64, expected: f64, limit: f64) {
    assert!((got - expected).abs() <= limit, "{got} is not within {limit} of {expected}");
}

#[track_caller]
pub fn close(got: DVec3, expected: DVec3, limit: f64) {
    assert!(got.distance(expected) <= limit, "{got} is not within {limit} of {expected}");
}

pub struct Random(fastrand::Rng);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(fastrand::Rng::with_seed(seed))
    }

    pub fn range(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.f64()
    }

    pub fn index(&mut self, len: usize) -> usize {
        self.0.u32(..len as u32) as usize
    }

    pub fn in_cube(&mut self, half: f64) -> DVec3 {
        DVec3::new(self.range(-half, half), self.range(-half, half), self.range(-half, half))
    }

    pub fn direction(&mut self) -> DVec3 {
        self.in_cube(1.0).normalize()
    }

    pub fn heading(&mut self) -> DVec3 {
        self.in_cube(1.0).with_y(0.0).normalize()
    }

    pub fn rotation(&mut self) -> DQuat {
        DQuat::from_vec4(self.in_cube(1.0).extend(self.range(-1.0, 1.0))).normalize()
    }
}

/// One generator for each of `count` seeds.
pub fn seeds(count: u64) -> impl Iterator<Item = Random> {
    (1..=count).map(Random::new)
}

pub fn surface(restitution: f64, friction: f64) -> Material {
    Material { restitution, friction, ..Material::default() }
}

pub fn weightless() -> WorldBuilder {
    World::builder().gravity(ZERO)
}

/// A world whose bodies all have one material.
#[derive(Clone)]
pub struct Scene {
    pub world: World,
    pub material: MaterialId,
}

impl Scene {
    pub fn new(settings: WorldBuilder, material: Material) -> Scene {
        let mut world = settings.build().unwrap();
        Scene { material: world.add_material(material).unwrap(), world }
    }

    /// On Earth, with a floor at y = 0.
    pub fn on_floor(material: Material) -> Scene {
        let mut scene = Scene::new(World::builder(), material);
        scene.plane(ZERO, Y);
        scene
    }

    pub fn add(&mut self, body: Body) -> BodyId {
        self.world.add(body.material(self.material)).unwrap()
    }

    pub fn plane(&mut self, point: DVec3, normal: DVec3) -> BodyId {
        self.add(Body::fixed(Shape::plane()).position(point).rotation(DQuat::from_rotation_arc(Y, normal)))
    }

    /// Six walls 2 cm thick around the cube `±half`.
    pub fn room(&mut self, half: f64) {
        for axis in [X, Y, Z, -X, -Y, -Z] {
            let size = (DVec3::ONE - axis.abs()) * (2.0 * half + 0.1) + axis.abs() * 0.02;
            self.add(Body::fixed(Shape::cuboid(size)).position(axis * (half + 0.01)));
        }
    }

    pub fn get(&self, id: BodyId) -> BodyRef<'_> {
        self.world.body(id).unwrap()
    }

    pub fn step(&mut self) {
        self.world.step(DT).unwrap();
    }

    pub fn run(&mut self, seconds: f64) {
        self.watch(seconds, |_| {});
    }

    /// Calls `check` after every step.
    pub fn watch(&mut self, seconds: f64, mut check: impl FnMut(&Scene)) {
        for _ in 0..(seconds / DT).round() as usize {
            self.step();
            check(self);
        }
    }

    pub fn bodies(&self) -> impl Iterator<Item = BodyRef<'_>> {
        self.world.body_ids().map(|id| self.get(id)).filter(|body| body.mass() > 0.0)
    }

    pub fn energy(&self) -> f64 {
        let energy = |body: BodyRef| {
            let per_kg = 0.5 * body.velocity().length_squared() - self.world.gravity().dot(body.centre_of_mass());
            body.mass() * per_kg + 0.5 * body.spin().dot(body.inertia() * body.spin())
        };
        self.bodies().map(energy).sum()
    }

    pub fn momentum(&self) -> DVec3 {
        self.bodies().map(|body| body.velocity() * body.mass()).sum()
    }

    /// About the origin.
    pub fn angular_momentum(&self) -> DVec3 {
        self.bodies().map(|b| b.centre_of_mass().cross(b.velocity() * b.mass()) + b.inertia() * b.spin()).sum()
    }
}

/// A ball that follows the textbook, as the oracle.
#[derive(Clone, Copy)]
pub struct Ball {
    pub position: DVec3,
    pub velocity: DVec3,
    pub spin: DVec3,
    pub radius: f64,
    pub factor: f64,
    pub mass: f64,
}

impl Ball {
    pub fn hollow(position: DVec3, velocity: DVec3, spin: DVec3) -> Ball {
        Ball { position, velocity, spin, radius: 0.02, factor: 2.0 / 3.0, mass: 0.0027 }
    }

    pub fn solid(position: DVec3, velocity: DVec3, spin: DVec3) -> Ball {
        Ball { position, velocity, spin, radius: 0.03, factor: 0.4, mass: 0.17 }
    }

    pub fn body(&self) -> Body {
        let ball = Body::dynamic(Shape::sphere(self.radius)).mass(self.mass).inertia_factor(self.factor);
        ball.position(self.position).velocity(self.velocity).spin(self.spin)
    }

    pub fn after(self, time: f64, acceleration: DVec3) -> Ball {
        let position = self.position + self.velocity * time + acceleration * (0.5 * time * time);
        Ball { position, velocity: self.velocity + acceleration * time, ..self }
    }

    /// Struck on the side that faces away from `normal`.
    pub fn struck(self, impulse: DVec3, normal: DVec3) -> Ball {
        let spin = self.spin - normal.cross(impulse) / (self.factor * self.mass * self.radius);
        Ball { velocity: self.velocity + impulse / self.mass, spin, ..self }
    }

    /// The impulse on this ball from `other`, or from a wall, with `normal` pointing at this one.
    pub fn impulse(&self, other: Option<&Ball>, normal: DVec3, material: &Material) -> DVec3 {
        let surface = |ball: &Ball, side: f64| ball.velocity + ball.spin.cross(normal) * (side * ball.radius);
        let relative = surface(self, -1.0) - other.map_or(ZERO, |other| surface(other, 1.0));
        let both = || [Some(self), other].into_iter().flatten();
        let push = -(1.0 + material.restitution) * relative.dot(normal) / both().map(|b| 1.0 / b.mass).sum::<f64>();
        let slip = relative.reject_from_normalized(normal);
        let give = both().map(|b| (1.0 + 1.0 / b.factor) / b.mass).sum::<f64>();
        let grip = (1.0 + material.tangential_restitution) * slip.length() / give;
        normal * push - slip.normalize_or_zero() * grip.min(material.friction * push)
    }

    #[track_caller]
    pub fn check(&self, body: BodyRef, limit: f64) {
        close(body.position(), self.position, limit);
        close(body.velocity(), self.velocity, 10.0 * limit);
        close(body.spin() * self.radius, self.spin * self.radius, 10.0 * limit);
    }
}

/// A 30 × 10 × 30 cm box that lies on y = 0.
pub fn slab() -> Body {
    Body::dynamic(Shape::cuboid([0.3, 0.1, 0.3])).position(Y * 0.05)
}

/// Cubes of these masses, one on another from `base` up.
pub fn stack(scene: &mut Scene, base: DVec3, edge: f64, masses: &[f64]) -> Vec<BodyId> {
    let cube = |(level, &mass): (usize, &f64)| {
        Body::dynamic(Shape::cuboid(DVec3::splat(edge))).mass(mass).position(base + Y * (edge * (level as f64 + 0.5)))
    };
    masses.iter().enumerate().map(cube).map(|body| scene.add(body)).collect()
}

/// Upward triangles over a square grid about the origin, at the heights that `height` gives for x and z.
pub fn terrain(cells: u32, pitch: f64, height: impl Fn(f64, f64) -> f64) -> Shape {
    let place = |i: u32| (f64::from(i) - 0.5 * f64::from(cells)) * pitch;
    let heights = (0..(cells + 1).pow(2)).map(|i| height(place(i % (cells + 1)), place(i / (cells + 1))));
    Shape::height_field(heights.collect::<Vec<_>>(), cells as usize + 1, [pitch, pitch]).unwrap()
}

/// One of each kind of solid, all within 30 cm of their origin.
pub fn solids(random: &mut Random) -> Vec<Shape> {
    let (radius, length) = (random.range(0.08, 0.15), random.range(0.1, 0.3));
    let hull = Shape::hull((0..20).map(|_| random.direction() * 0.25).collect::<Vec<_>>()).unwrap();
    let parts = [(Pose::at(X * 0.15), Shape::sphere(0.1)), (Pose::at(X * -0.05), Shape::cuboid([0.3, 0.1, 0.15]))];
    let (cuboid, compound) = (Shape::cuboid(random.in_cube(0.08) + 0.22), Shape::compound(parts).unwrap());
    vec![Shape::sphere(radius), cuboid, Shape::capsule(radius, length), Shape::cylinder(radius, length), hull, compound]
}

/// The signed distance between two bodies, if it is under 10 cm.
pub fn gap(a: BodyRef, b: BodyRef) -> f64 {
    carom_geometry::Collider::default().collide(a.shape(), &a.pose(), b.shape(), &b.pose(), 0.1)
}
