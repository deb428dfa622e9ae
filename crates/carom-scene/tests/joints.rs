//! Joints, the keys that say which bodies meet, and the actions and starts that bear on them.

mod support;

use std::f64::consts::{FRAC_PI_2, PI};

use carom::{Axis, DQuat, DVec3, Drive, JointRef, Locks};
use carom_scene::{Run, Scene, Start, Starts};
use support::{BALL, assert_refused, scene};

const INF: f64 = f64::INFINITY;
const HINGE: &str = "type = 'hinge'\nanchor = [0, 1, 0]\naxis = [0, 0, 1]\n";
const ANCHORS: &str = "anchors = [[0, 2, 0], [0, 0, 0]]\n";
const SIX_AXIS: &str = "type = 'six_axis'\nanchor = [0, 0, 0]\n";

/// The ball, and a joint from the world to it whose `keys` begin on line 8.
fn hung(keys: &str) -> String {
    format!("{BALL}[[joint]]\nbodies = ['ball']\n{keys}\n")
}

/// The ball, and another at x = 1 that is fixed to it.
fn dumbbell(more: &str) -> Scene {
    let other = "[[body]]\nname = 'other'\nshape = { type = 'sphere', radius = 0.1 }\nposition = [1, 0, 0]";
    scene(&format!("{BALL}{other}\n[[joint]]\ntype = 'fixed'\nbodies = ['ball', 'other']\n{more}"))
}

fn first_joint(scene: &Scene) -> JointRef<'_> {
    scene.world().joint(scene.joints()[0].id).unwrap()
}

fn after(scene: &Scene, steps: usize) -> Run<'_> {
    let mut run = scene.run();
    (0..steps).for_each(|_| run.step().unwrap());
    run
}

#[test]
fn each_type_gives_its_limits_and_drive() {
    let ball = "type = 'ball'\nanchor = [0, 1, 0]\naxis = [0, -1, 0]\n";
    let [rod, rope, spring] = ["distance", "rope", "spring"].map(|name| format!("type = '{name}'\n{ANCHORS}"));
    let (free, none) = ([-INF, INF], Drive::NONE);
    for (base, keys, axis, limits, drive) in [
        ("type = 'fixed'\n", "", Axis::Twist, [0.0; 2], none),
        (ball, "", Axis::SwingY, free, none),
        (ball, "cone_deg = 90", Axis::Cone, [-INF, FRAC_PI_2], none),
        (ball, "limits = [-1, 2]", Axis::Twist, [-1.0, 2.0], none),
        (HINGE, "limits_deg = [-90, inf]", Axis::Twist, [-FRAC_PI_2, INF], none),
        (HINGE, "motor = { speed_deg = 180, max_force = 3 }", Axis::Twist, free, Drive::motor(PI, 3.0)),
        (
            HINGE,
            "spring = { target_deg = 180, stiffness = 2, damping = 3, max_force = 4 }",
            Axis::Twist,
            free,
            Drive::servo(PI, 2.0, 3.0, 4.0),
        ),
        (
            "type = 'slider'\naxis = [0, 1, 0]\n",
            "limits = [0, 1]\nmotor.max_force = 2",
            Axis::X,
            [0.0, 1.0],
            Drive::motor(0.0, 2.0),
        ),
        (&rod, "", Axis::Distance, [2.0; 2], none),
        (&rod, "length = 3", Axis::Distance, [3.0; 2], none),
        (&rod, "limits = [1, 3]", Axis::Distance, [1.0, 3.0], none),
        (&rope, "", Axis::Distance, [-INF, 2.0], none),
        (&rope, "length = 3", Axis::Distance, [-INF, 3.0], none),
        (&spring, "spring = { stiffness = 5 }", Axis::Distance, free, Drive::spring(2.0, 5.0, 0.0)),
        (SIX_AXIS, "y = 'free'", Axis::Y, free, none),
        (SIX_AXIS, "y = 'free'", Axis::Z, [0.0; 2], none),
        (SIX_AXIS, "z.spring.stiffness = 5", Axis::Z, free, Drive::spring(0.0, 5.0, 0.0)),
        (SIX_AXIS, "swing_z.limits_deg = [0, 90]", Axis::SwingZ, [0.0, FRAC_PI_2], none),
    ] {
        let scene = scene(&hung(&format!("{base}{keys}")));
        let joint = first_joint(&scene);
        assert_eq!((joint.limits_on(axis), joint.drive_on(axis)), (limits, drive), "{base}{keys}");
    }
}

#[test]
fn a_joint_has_its_name_bodies_and_frame() {
    let scene = scene(&hung(&format!("{HINGE}user_data = 9007199254740993")));
    let joint = first_joint(&scene);
    assert_eq!((scene.joints()[0].name.as_str(), joint.user_data()), ("joint1", 9007199254740993));
    assert_eq!(joint.bodies(), [None, scene.first_dynamic()]);
    assert!(joint.frames()[1].transform_point(DVec3::X).abs_diff_eq(DVec3::new(0.0, 1.0, 1.0), 1e-12));
}

#[test]
fn jointed_bodies_collide_only_if_asked() {
    let floor = "[[body]]\nname = 'floor'\nkind = 'static'\nshape.type = 'plane'\nposition = [0, -0.2, 0]";
    for (keys, lands) in [("", false), ("collide = true", true)] {
        let joint = format!("[[joint]]\ntype = 'slider'\nbodies = ['floor', 'ball']\naxis = [0, 1, 0]\n{keys}");
        let scene = scene(&format!("{BALL}{floor}\n{joint}"));
        assert_eq!(after(&scene, 30).world().joint(scene.joints()[0].id).unwrap().position() > -0.11, lands);
    }
}

#[test]
fn a_bad_joint_is_placed_on_its_line() {
    for (base, keys, line, cause) in [
        ("", "", 6, "no `type`"),
        ("", "typ = 'ball'", 8, "key is `type`"),
        ("", "type = 'hing'", 8, "type is `hinge`"),
        ("", "type = 'hinge'\nanchor = [0, 0, 0]", 6, "`axis` is missing"),
        ("", "type = 'slider'\naxis = [0, 0, 0]", 9, "must not be zero"),
        ("", "type = 'slider'\nlimits_deg = [0, 1]", 9, "does not apply to a joint of type `slider`"),
        ("", "type = 'ball'\ncone = 1", 9, "needs an `axis`"),
        ("", "type = 'rope'\nanchors = [0, 0, 0]", 9, "two points"),
        ("", "type = 'rope'\nanchors = [[0, 0, 0], [0, nan, 0]]", 9, "`anchors` must be finite"),
        ("", "type = 'distance'\nanchors = [[0, 0, 0], [0, 0, 0]]", 9, "above zero"),
        (ANCHORS, "type = 'rope'\nlength = -1", 10, "`length` must be"),
        (ANCHORS, "type = 'spring'", 6, "`spring` is missing"),
        (HINGE, "limit = [0, 1]", 11, "key is `limits`"),
        (HINGE, "cone = 1", 11, "does not apply"),
        (HINGE, "limits = [0, 1]\nlimits_deg = [0, 1]", 12, "not both"),
        (HINGE, "limits_deg = [90, 0]", 11, "`limits_deg`, in radians, must be a lower"),
        (HINGE, "motor.speed = 1", 11, "`max_force` is missing"),
        (HINGE, "motor.max_force = 1\nspring.stiffness = 1", 12, "not both"),
        (HINGE, "[joint.spring]\nstiffness = 1\ndamping = -1", 13, "`damping` must be zero or more"),
        (HINGE, "break_torque = -1", 11, "`break_torque`"),
        (HINGE, "name = 'a'\n[[joint]]\ntype = 'fixed'\nname = 'a'", 14, "already called `a`"),
        (SIX_AXIS, "x = 'fre'", 10, "word is `free`"),
        (SIX_AXIS, "x.motor = { speed_deg = 1 }", 10, "key is `speed`"),
        (SIX_AXIS, "x.limits = [0, 9]\nswing_y.limits = [0, 9]", 11, "`limits` must be between"),
    ] {
        assert_refused(&hung(&format!("{base}{keys}")), line, cause);
    }
    for (bodies, cause) in [("[]", "two names"), ("['bal']", "body is `ball`"), ("['ball', 'ball']", "different")] {
        assert_refused(&hung(HINGE).replace("['ball']", bodies), 7, cause);
    }
    assert_refused(&hung(HINGE).replace("[[joint]]", "kind = 'static'\n[[joint]]"), 8, "no dynamic body");
}

#[test]
fn an_action_changes_the_numbers_that_it_gives() {
    let action = |time, keys| format!("[[action]]\ntime = {time}\njoint = 'joint1'\n{keys}\n");
    let actions = [
        action(0, "motor.speed = -1\nlimits = [-2, 2]"),
        action(1, "spring.stiffness = 4"),
        action(2, "remove = true"),
    ];
    let scene = scene(&hung(&format!("{HINGE}motor = {{ speed = 1, max_force = 7 }}\n{}", actions.concat())));
    let rule = |steps| {
        let run = after(&scene, steps);
        run.world().joint(scene.joints()[0].id).ok().map(|it| (it.limits_on(Axis::Twist), it.drive_on(Axis::Twist)))
    };
    assert_eq!(rule(60), Some(([-2.0, 2.0], Drive::motor(-1.0, 7.0))));
    assert_eq!(rule(61), Some(([-2.0, 2.0], Drive::spring(0.0, 4.0, 0.0))));
    assert_eq!(rule(121), None);
}

#[test]
fn an_action_that_cannot_be_done_to_a_joint_is_refused() {
    for (keys, line, cause) in [
        ("joint = 'join1'", 13, "joint is `joint1`"),
        ("joint = 'joint1'", 11, "does nothing"),
        ("joint = 'joint1'\nbody = 'ball'", 13, "not both"),
        ("joint = 'joint1'\naxis = [1, 0, 0]", 14, "does not apply to an action"),
        ("joint = 'joint1'\nmotor.max_force = -1", 14, "`max_force`"),
        (
            "joint = 'joint1'\nremove = true\n[[action]]\ntime = 0\nbody = 'ball'\nremove = true",
            13,
            "one of its bodies",
        ),
    ] {
        assert_refused(&hung(&format!("{HINGE}[[action]]\ntime = 1\n{keys}")), line, cause);
    }
}

#[test]
fn an_action_on_a_broken_joint_does_nothing() {
    let scene =
        scene(&hung("type = 'fixed'\nbreak_force = 1\n[[action]]\ntime = 0.5\njoint = 'joint1'\nremove = true"));
    assert!(after(&scene, 2).world().joint(scene.joints()[0].id).is_err());
    assert!(after(&scene, 60).world().body(scene.bodies()[0].id).unwrap().position().y < -4.0);
}

#[test]
fn a_teleport_takes_jointed_bodies_along() {
    let scene = dumbbell("[[action]]\ntime = 0\nbody = 'ball'\nposition = [5, 0, 0]\nrotation = [0, 1, 0, 0]");
    let run = after(&scene, 1);
    for (body, x) in scene.bodies().iter().zip([5.0, 4.0]) {
        assert!((run.world().body(body.id).unwrap().position().x - x).abs() < 1e-6);
    }
}

#[test]
fn a_start_takes_jointed_bodies_along_unless_they_are_tied_down() {
    let (position, rotation) = (DVec3::Y, Some(DQuat::from_rotation_z(FRAC_PI_2)));
    let start = Start { shot: "a".into(), position, rotation, velocity: DVec3::Z, spin: DVec3::Z * 3.0 };
    let tied = "[[joint]]\ntype = 'ball'\nbodies = ['other']\nanchor = [1, 0, 0]";
    for (more, position, velocity) in [("", [0.0, 2.0, 0.0], [-3.0, 0.0, 1.0]), (tied, [1.0, 0.0, 0.0], [0.0; 3])] {
        let scene = dumbbell(more);
        let run = scene.run_from(&start).unwrap();
        let other = run.world().body(scene.bodies()[1].id).unwrap();
        assert!(
            other.position().abs_diff_eq(position.into(), 1e-12)
                && other.velocity().abs_diff_eq(velocity.into(), 1e-12)
        );
    }
}

#[test]
fn a_start_that_would_tear_a_joint_is_refused() {
    let scene = scene(&hung(HINGE));
    let starts = |pose| {
        let text = format!("shot,vx,vy,vz,wx,wy,wz,x,y,z,qx,qy,qz,qw\na,0,0,0,0,0,0,{pose}");
        Starts::parse("starts.csv", &text, &scene)
    };
    assert!(starts("0.71,0.29,0,0,0,0.38,0.92").is_ok());
    for (pose, cause) in [("0,0,0.5,0,0,0,1", "0.500 m from"), ("0,0,0,0,1,0,1", "1.571 rad from")] {
        let error = starts(pose).err().unwrap();
        assert!(
            error.line() == Some(2) && error.cause().contains(cause) && error.cause().contains("`joint1`"),
            "{error}"
        );
    }
}

#[test]
fn a_bodys_filters_locks_and_damping_reach_the_engine() {
    let keys = "layers = [0, 31]\nmask = []\nsensor = true\none_way = true\ngravity_scale = -2\nuser_data = 0xff\n\
                linear_damping = 1\nangular_damping = 2\nlocks = { translation = 'z', rotation = 'xy' }";
    let scene = scene(&format!("{BALL}{keys}"));
    let ball = scene.world().body(scene.bodies()[0].id).unwrap();
    assert_eq!((ball.layers(), ball.mask(), ball.is_sensor(), ball.is_one_way()), (1 | 1 << 31, 0, true, true));
    assert_eq!((ball.gravity_scale(), ball.damping(), ball.user_data()), (-2.0, [1.0, 2.0], 255));
    assert_eq!(ball.locks(), Locks::PLANE_XY);
    for (keys, cause) in [
        ("layers = [32]", "0 to 31"),
        ("user_data = -1", "whole number"),
        ("locks.rotation = 'xwz'", "letters"),
        ("angular_damping = -1", "`angular_damping`"),
        ("ignore = ['ball']", "itself"),
        ("ignore = ['bal']", "body is `ball`"),
    ] {
        assert_refused(&format!("{BALL}{keys}"), 6, cause);
    }
}

#[test]
fn a_body_passes_through_one_that_it_ignores() {
    let floor = "[[body]]\nname = 'floor'\nkind = 'static'\nshape.type = 'plane'\nposition = [0, -0.2, 0]";
    for (ignored, lands) in [("", true), ("'floor'", false)] {
        let scene = scene(&format!("{BALL}ignore = [{ignored}]\n{floor}"));
        assert_eq!(after(&scene, 30).world().body(scene.bodies()[0].id).unwrap().position().y > -0.11, lands);
    }
}
