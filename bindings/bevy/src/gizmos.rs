//! Draws the debug lines as Bevy's gizmos.

use crate::DebugLines;
use bevy_app::prelude::*;
use bevy_color::Color;
use bevy_color::palettes::css;
use bevy_ecs::prelude::*;
use bevy_gizmos::prelude::*;
use carom::LineKind;
use std::collections::HashMap;

/// Draws colliders, joints and contacts, and an arrow along each body's spin. It needs Bevy's `GizmoPlugin`.
#[derive(Clone, Copy, Debug, Default)]
pub struct PhysicsDebugPlugin;

/// What [`PhysicsDebugPlugin`] draws.
#[derive(Resource, Clone, Debug)]
pub struct PhysicsGizmos {
    /// A kind that has no colour is not drawn.
    pub colors: HashMap<LineKind, Color>,
}

impl Default for PhysicsGizmos {
    fn default() -> PhysicsGizmos {
        let colors = [
            (LineKind::Awake, css::ORANGE),
            (LineKind::Asleep, css::SLATE_GRAY),
            (LineKind::Kinematic, css::DEEP_SKY_BLUE),
            (LineKind::Static, css::SILVER),
            (LineKind::Sensor, css::LIME),
            (LineKind::Spin, css::YELLOW),
            (LineKind::Joint, css::MAGENTA),
            (LineKind::Contact, css::RED),
        ];
        PhysicsGizmos { colors: colors.into_iter().map(|(kind, color)| (kind, color.into())).collect() }
    }
}

impl Plugin for PhysicsDebugPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<PhysicsGizmos>().add_systems(PostUpdate, draw);
    }
}

fn draw(lines: DebugLines, style: Res<PhysicsGizmos>, mut gizmos: Gizmos) {
    lines.draw(
        |kind| style.colors.contains_key(&kind),
        |from, to, kind| match kind {
            LineKind::Spin => drop(gizmos.arrow(from, to, style.colors[&kind])),
            _ => gizmos.line(from, to, style.colors[&kind]),
        },
    );
}
