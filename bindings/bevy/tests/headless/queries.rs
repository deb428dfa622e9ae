//! The system parameters.

use crate::game::*;
use bevy_carom::DebugLines;
use bevy_ecs::system::RunSystemOnce;
use carom::LineKind;

#[test]
fn queries_name_colliders_and_heed_their_filters() {
    let mut game = Game::weightless();
    let body = game.spawn(RigidBody::Dynamic);
    let [near, far] = [2.0, 4.0].map(|x| game.spawn((ChildOf(body), Collider::sphere(0.5), at(x, 0.0, 0.0))));
    let wall = game.spawn((Collider::cuboid(1.0, 9.0, 9.0), at(8.0, 0.0, 0.0), CollisionLayers::new(2, 2)));
    let zone = game.spawn((Collider::sphere(0.5), Sensor));
    game.steps(1);
    let ask = move |query: SpatialQuery| {
        let all = SpatialQueryFilter::default();
        let entities = |hits: Vec<SpatialHit>| hits.iter().map(|hit| hit.entity).collect::<Vec<_>>();
        let ray = |filter| query.cast_ray(Vec3::ZERO, Dir3::X, f32::MAX, &filter).unwrap();
        let first = ray(all.clone());
        assert_eq!((first.entity, first.body, first.distance, first.normal), (near, body, 1.5, Vec3::NEG_X));
        assert_eq!(ray(SpatialQueryFilter::from_mask(2)).entity, wall);
        assert_eq!(ray(SpatialQueryFilter::from_excluded_entities([body])).entity, wall);
        assert_eq!(ray(SpatialQueryFilter { sensors: true, ..all.clone() }).entity, zone);
        assert_eq!(entities(query.ray_hits(Vec3::ZERO, Dir3::X, 9.0, &all)), [near, far, wall]);

        let probe = Collider::sphere(1.0);
        let cast = query.cast_shape(&probe, Vec3::new(4.0, 5.0, 0.0), Quat::IDENTITY, Dir3::NEG_Y, 9.0, &all).unwrap();
        assert_eq!(cast.entity, far);
        assert_close(cast.distance.into(), 3.5, 1e-4);
        assert_eq!(entities(query.shape_intersections(&probe, Vec3::X * 3.2, Quat::IDENTITY, &all)), [far, near]);
        assert_eq!(entities(query.point_intersections(Vec3::X * 4.2, &all)), [far]);
        assert_near(query.project_point(Vec3::X * 7.0, &all).unwrap().point, [7.5, 0.0, 0.0], 1e-6);
    };
    game.0.world_mut().run_system_once(ask).unwrap();
}

#[test]
fn the_spin_line_starts_where_the_ball_is_drawn() {
    let mut game = Game::weightless();
    game.ball((moving(64.0, 0.0, 0.0), AngularVelocity(Vec3::Z * 40.0), TransformInterpolation));
    game.frame(1.5);
    let spins = |lines: DebugLines| {
        let mut found = Vec::new();
        lines.draw(|kind| kind == LineKind::Spin, |from, to, _| found.push([from, to]));
        found
    };
    let found = game.0.world_mut().run_system_once(spins).unwrap();
    assert_eq!(found, [[Vec3::X * 0.5, Vec3::new(0.5, 0.0, 2.0)]]);
}
