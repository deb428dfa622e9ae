//! The plugin, and the order of its systems.

use crate::convert::{narrow, widen};
use crate::physics::{Gravity, Physics};
use crate::sync::{bodies, joints, motion, read_back, watch};
use crate::{CollisionEnd, CollisionStart, Impact, JointBroken, interpolation, messages};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time};

/// Steps the engine in `FixedPostUpdate`, at the rate of `Time<Fixed>`. It needs Bevy's `TimePlugin`.
#[derive(Clone, Copy, Debug, Default)]
pub struct PhysicsPlugin;

/// The parts of a step, in order. They are in `FixedPostUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PhysicsSystems {
    /// Changed components reach the engine.
    Prepare,
    /// The engine steps.
    Step,
    /// Transforms, velocities and messages are written.
    Writeback,
}

impl Plugin for PhysicsPlugin {
    fn build(&self, app: &mut App) {
        use PhysicsSystems::{Prepare, Step, Writeback};
        let prepare = (
            push_gravity.run_if(resource_exists_and_changed::<Gravity>),
            watch::notice_changes,
            bodies::refresh.run_if(watch::anything_stale),
            joints::refresh,
            motion::push_velocities,
            motion::push_forces,
            motion::carry_sensors,
        );
        app.init_resource::<Physics>()
            .init_resource::<Gravity>()
            .init_resource::<watch::Stale>()
            .init_resource::<bodies::Families>()
            .init_resource::<joints::Joints>()
            .add_message::<CollisionStart>()
            .add_message::<CollisionEnd>()
            .add_message::<Impact>()
            .add_message::<JointBroken>()
            .configure_sets(FixedPostUpdate, (Prepare, Step, Writeback).chain())
            .add_systems(FixedFirst, interpolation::restore)
            .add_systems(FixedPostUpdate, prepare.chain().in_set(Prepare))
            .add_systems(FixedPostUpdate, (interpolation::begin_trails, step).chain().in_set(Step))
            .add_systems(
                FixedPostUpdate,
                (read_back::write, interpolation::end_trails, joints::read_back, messages::send)
                    .chain()
                    .in_set(Writeback),
            )
            .add_systems(RunFixedMainLoop, interpolation::ease.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
        watch::observe_removals(app);
    }
}

fn push_gravity(gravity: Res<Gravity>, mut physics: ResMut<Physics>) {
    // The engine's own value has more digits.
    if gravity.0 != narrow(physics.world.gravity())
        && let Err(error) = physics.world.set_gravity(widen(gravity.0))
    {
        log::error!("the resource `Gravity`: {error}");
    }
}

fn step(time: Res<Time<Fixed>>, mut physics: ResMut<Physics>) {
    if let Err(error) = physics.world.step(time.delta_secs_f64()) {
        log::error!("the timestep of `Time<Fixed>`: {error}");
    }
}
