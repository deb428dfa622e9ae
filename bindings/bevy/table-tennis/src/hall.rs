//! The table, the rackets, the ball and the camera. The table's length is along Z, and the player stands at +Z.

use crate::rackets::{BLADE_RADIUS, Side};
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy_carom::prelude::*;
use std::f32::consts::FRAC_PI_2;

/// Its width, the height of its top, and its length.
pub const TABLE: Vec3 = Vec3::new(1.525, 0.76, 2.74);
const NET_HEIGHT: f32 = 0.1525;

/// Where a ball's bounce counts.
#[derive(Component, PartialEq)]
pub enum Ground {
    Table,
    Floor,
}

fn surface(name: &'static str) -> PhysicsMaterial {
    PhysicsMaterial::Surface(Sport::TableTennis, name)
}

pub fn build(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut paints: ResMut<Assets<StandardMaterial>>) {
    let mut look = |mesh: Mesh, color: Color| (Mesh3d(meshes.add(mesh)), MeshMaterial3d(paints.add(color)));
    // Each block is a unit cube, whose scale sizes both its mesh and its collider.
    let mut block = |size: [f32; 3], centre: [f32; 3], color| {
        (look(Cuboid::default().into(), color), Transform::from_translation(centre.into()).with_scale(size.into()))
    };
    let cube = Collider::cuboid(1.0, 1.0, 1.0);
    let Vec3 { x: width, y: height, z: length } = TABLE;

    let floor = block([30.0, 1.0, 30.0], [0.0, -0.5, 0.0], Color::srgb(0.4, 0.2, 0.17));
    commands.spawn((floor, cube.clone(), surface("floor"), Ground::Floor));
    let top = block([width, 0.03, length], [0.0, height - 0.015, 0.0], Color::srgb(0.05, 0.2, 0.5));
    commands.spawn((top, cube.clone(), surface("table"), Ground::Table));
    let net = block([1.83, NET_HEIGHT, 0.004], [0.0, height + NET_HEIGHT / 2.0, 0.0], Color::srgba(0.9, 0.9, 0.9, 0.4));
    commands.spawn((net, cube, surface("net")));
    commands.spawn(block([0.004, 0.001, length], [0.0, height, 0.0], Color::WHITE));
    for side in [-0.5, 0.5] {
        commands.spawn(block([0.02, 0.001, length], [side * (width - 0.02), height, 0.0], Color::WHITE));
        commands.spawn(block([width, 0.001, 0.02], [0.0, height, side * (length - 0.02)], Color::WHITE));
        commands.spawn(block([1.2, height - 0.03, 0.05], [0.0, height / 2.0 - 0.015, side * 1.8], Color::BLACK));
    }

    for (side, color) in [(Side::Player, Color::srgba(0.9, 0.1, 0.1, 0.6)), (Side::Robot, Color::srgb(0.1, 0.7, 0.3))] {
        let start = Transform::from_xyz(0.0, height + 0.2, side.baseline());
        let blade = (
            look(Cylinder::new(BLADE_RADIUS, 0.012).into(), color),
            Collider::cylinder(BLADE_RADIUS, 0.012),
            Transform::from_rotation(Quat::from_rotation_x(FRAC_PI_2)),
        );
        let handle = (
            look(Cuboid::new(0.03, 0.1, 0.02).into(), Color::srgb(0.7, 0.5, 0.3)),
            Transform::from_xyz(0.0, -BLADE_RADIUS - 0.05, 0.0),
        );
        let target = KinematicTarget { translation: start.translation, ..default() };
        let body = (RigidBody::Kinematic, surface("rubber"), start, target, TransformInterpolation);
        commands.spawn((side, body, Visibility::default(), children![blade, handle]));
    }

    commands.spawn((
        Ball(Sport::TableTennis),
        look(Sphere::new(Sport::TableTennis.preset().radius as f32).into(), Color::srgb(1.0, 0.6, 0.1)),
        Transform::from_xyz(0.0, height + 0.3, -1.0),
        TransformInterpolation,
        CollisionEventsEnabled,
    ));

    let light = DirectionalLight { illuminance: 3000.0, shadow_maps_enabled: true, ..default() };
    commands.spawn((light, Transform::from_xyz(0.2, 4.0, 0.8).looking_at(Vec3::ZERO, Vec3::Y)));
    let eye = Transform::from_xyz(0.0, 1.7, 3.3).looking_at(Vec3::new(0.0, height, 0.3), Vec3::Y);
    commands.spawn((Camera3d::default(), Tonemapping::None, eye));
}
