//! What the tests share.

use carom::{Body, BodyId, BodyRef, DQuat, DVec3, Material, MaterialId, Shape, World, WorldBuilder};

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
