//! Table tennis against a robot. The mouse moves your racket; hold its left button for topspin, or its right for
//! backspin. The ball goes to the side of the blade that it strikes. G switches the colliders' outlines.
//!
//! `cargo run --release --package table-tennis`

mod hall;
mod rackets;
mod rally;

use bevy::prelude::*;
use bevy_carom::carom::LineKind;
use bevy_carom::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, PhysicsPlugin, PhysicsDebugPlugin))
        .insert_resource(ClearColor(Color::srgb(0.05, 0.06, 0.08)))
        .insert_resource(spin_only())
        .init_resource::<rally::Rally>()
        .add_systems(Startup, hall::build)
        .add_systems(FixedUpdate, (rally::umpire, rally::serve, rackets::move_robot).chain())
        .add_systems(Update, (rackets::follow_mouse, rackets::mark_arrival, rally::show_score, switch_outlines))
        .run()
}

fn spin_only() -> PhysicsGizmos {
    let mut gizmos = PhysicsGizmos::default();
    gizmos.colors.retain(|&kind, _| kind == LineKind::Spin);
    gizmos
}

fn switch_outlines(keys: Res<ButtonInput<KeyCode>>, mut gizmos: ResMut<PhysicsGizmos>) {
    if keys.just_pressed(KeyCode::KeyG) {
        *gizmos = if gizmos.colors.len() > 1 { spin_only() } else { PhysicsGizmos::default() };
    }
}
