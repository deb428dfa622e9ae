//! An app whose clock the tests turn.

pub use bevy_app::prelude::*;
pub use bevy_carom::prelude::*;
pub use bevy_ecs::prelude::*;
pub use bevy_math::{Dir3, Quat, Vec3};
pub use bevy_transform::components::Transform;

use bevy_time::{TimePlugin, TimeUpdateStrategy};
use std::time::Duration;

/// Bevy's default step, in seconds.
pub const STEP: f32 = 1.0 / 64.0;
pub const G: f32 = 9.81;

pub struct Game(pub App);

impl Game {
    pub fn new() -> Game {
        let mut app = App::new();
        app.add_plugins((TimePlugin, PhysicsPlugin));
        // The first frame only starts the clock.
        app.update();
        Game(app)
    }

    pub fn weightless() -> Game {
        let mut game = Game::new();
        game.0.insert_resource(Gravity(Vec3::ZERO));
        game
    }

    /// One frame that is this many steps long.
    pub fn frame(&mut self, steps: f32) {
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(f64::from(steps * STEP))));
        self.0.update();
    }

    pub fn steps(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame(1.0));
    }

    /// The messages of that many steps.
    pub fn listen<M: Message>(&mut self, steps: usize) -> Vec<M> {
        let mut heard = Vec::new();
        for _ in 0..steps {
            self.frame(1.0);
            heard.extend(self.0.world_mut().resource_mut::<Messages<M>>().drain());
        }
        heard
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.0.world_mut().spawn(bundle).id()
    }

    /// A dynamic ball with a radius of 0.5 m.
    pub fn ball(&mut self, more: impl Bundle) -> Entity {
        self.spawn((RigidBody::Dynamic, Collider::sphere(0.5), more))
    }

    pub fn edit(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.0.world_mut().entity_mut(entity)
    }

    pub fn get<C: Component + Clone>(&self, entity: Entity) -> C {
        self.0.world().get::<C>(entity).unwrap().clone()
    }

    pub fn position(&self, entity: Entity) -> Vec3 {
        self.get::<Transform>(entity).translation
    }

    pub fn velocity(&self, entity: Entity) -> Vec3 {
        self.get::<LinearVelocity>(entity).0
    }

    pub fn physics(&self) -> &Physics {
        self.0.world().resource()
    }

    pub fn body(&self, entity: Entity) -> carom::BodyRef<'_> {
        self.physics().body(entity).unwrap()
    }
}

pub fn at(x: f32, y: f32, z: f32) -> Transform {
    Transform::from_xyz(x, y, z)
}

pub fn moving(x: f32, y: f32, z: f32) -> LinearVelocity {
    LinearVelocity(Vec3::new(x, y, z))
}

#[track_caller]
pub fn assert_near(found: Vec3, expected: impl Into<Vec3>, tolerance: f32) {
    let expected = expected.into();
    assert!(found.distance(expected) <= tolerance, "{found} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}
