//! What a scene file means, and what is said of a bad one.

mod support;

use carom::{BodyKind, DQuat, DVec3};
use carom_scene::{MAX_SCENE_BYTES, Overrides, Scene};
use support::{BALL, assert_refused, input_error, scene};

#[test]
fn every_key_reaches_the_engine() {
    let scene = scene(
        r#"
        version = 1
        world = { duration = 0.5, rate = 1_000, gravity = [0, 0, -1.5], air_density = 1.2 }
        material.rubber = { restitution = 0.8, friction = 1, tangential_restitution = 0.25 }

        [[body]]
        kind = "kinematic"
        shape = { type = "box", size = [1, 2, 3] }

        [[body]]
        name = "crate"
        shape = { type = "box", size = [1, 2, 3] }
        material = "rubber"
        density = 10
        inertia = [2, 4, 8]
        position = [1, 20, 3]
        rotation = [0, 2, 0, 0]
        velocity = [4, 5, 6]
        spin = [7, 8, 9e0]

        [[body]]
        shape = { type = "sphere", radius = 2 }
        mass = 4
        inertia_factor = 0.5
        "#,
    );
    assert_eq!((scene.timing().steps(), scene.timing().rate()), (500, 1000.0));
    let world = scene.world();
    assert_eq!((world.gravity(), world.air_density()), (DVec3::new(0.0, 0.0, -1.5), 1.2));
    let [paddle, cuboid, ball] = scene.bodies() else { panic!("three bodies") };
    assert_eq!((paddle.name.as_str(), paddle.kind), ("body1", BodyKind::Kinematic));
    assert_eq!(scene.first_dynamic(), Some(cuboid.id));

    let cuboid = world.body(cuboid.id).unwrap();
    let rubber = world.material(cuboid.materials()[0]).unwrap();
    assert_eq!((rubber.restitution, rubber.friction, rubber.tangential_restitution), (0.8, 1.0, 0.25));
    assert_eq!((cuboid.mass(), cuboid.inertia() * DVec3::ONE), (60.0, DVec3::new(2.0, 4.0, 8.0)));
    assert_eq!((cuboid.position(), cuboid.rotation()), ([1.0, 20.0, 3.0].into(), DQuat::from_xyzw(0.0, 1.0, 0.0, 0.0)));
    assert_eq!((cuboid.velocity(), cuboid.spin()), ([4.0, 5.0, 6.0].into(), [7.0, 8.0, 9.0].into()));
    assert!((world.body(ball.id).unwrap().inertia().x_axis.x - 8.0).abs() < 1e-12);
}

#[test]
fn overrides_replace_the_files_timing() {
    let overrides = Overrides { duration: Some(0.26), rate: Some(10.0), ..Overrides::default() };
    for text in [BALL, &BALL.replace("duration = 1", "")] {
        assert_eq!(Scene::parse("scene.toml", text, &overrides).unwrap().timing().steps(), 3);
    }
    let too_long = Overrides { duration: Some(1e300), ..Overrides::default() };
    assert_eq!(input_error(Scene::parse("scene.toml", BALL, &too_long)).line(), None);
}

#[test]
fn an_unknown_word_gets_the_nearest_known_one() {
    for (addition, line, nearest) in [
        ("velocty = [1, 0, 0]", 6, "key is `velocity`"),
        ("MASS = 1", 6, "key is `mass`"),
        ("air = { darg = 1 }", 6, "key is `drag`"),
        ("kind = 'Static'", 6, "kind is `static`"),
        ("[[bodies]]", 6, "key is `body`"),
        ("[material.a]\nrestitusion = 1", 7, "key is `restitution`"),
        ("material = 'rubbr'\n[material.wood]\n[material.rubber]", 6, "material is `rubber`"),
        ("[[body]]\nshape = { type = 'spere' }", 7, "type is `sphere`"),
        ("[[body]]\nshape = { Type = 'plane' }", 7, "key is `type`"),
        ("[[body]]\nshape = { type = 'box', sizes = 1 }", 7, "key is `size`"),
        ("[[action]]\ntime = 0\nbody = 'bal'", 8, "body is `ball`"),
    ] {
        assert_refused(&format!("{BALL}{addition}"), line, nearest);
    }
}

#[test]
fn a_bad_form_is_placed_on_its_line() {
    for (addition, line, cause) in [
        ("mass = 0,5", 6, "invalid TOML"),
        ("mass =\u{a0}1", 6, "U+00A0"),
        ("name = 'twice'", 6, "duplicate key"),
        ("mass = '1'", 6, "`mass` must be a number"),
        ("position = [1, 2]", 6, "three numbers"),
        ("position = [1, 2, 3, 4]", 6, "three numbers"),
        ("rotation = [0, 0, 1]", 6, "four numbers"),
        ("air = 0.5", 6, "must be a table"),
        ("mass = 1\ndensity = 1", 7, "not both"),
        ("[[body]]", 6, "no `shape`"),
        ("[[body]]\nshape = { type = 'sphere' }", 7, "`radius` is missing"),
        ("[[body]]\nname = 'ball'", 7, "already called `ball`"),
        ("[[body]]\nname = \"a\\nb\"", 7, "one line"),
        ("[material]\nfriction = 1", 7, "[material.rubber]"),
        ("[action]", 6, "[[action]]"),
    ] {
        assert_refused(&format!("{BALL}{addition}"), line, cause);
    }
    assert_refused("", 1, "how long to run");
    assert_refused("world.duration = 1", 1, "no bodies");
    assert_refused(&format!("novelty = 1\nversion = 2\n{BALL}"), 2, "version 1, not 2");
    assert_refused(&format!("deep = {}", "[".repeat(100_000)), 1, "invalid TOML");
}

#[test]
fn a_value_that_the_engine_refuses_is_placed_on_its_line() {
    for (addition, line, cause) in [
        ("spin = [0, 0, 0]\nmass = -1", 7, "`mass`"),
        ("velocity = [nan, 0, 0]", 6, "`velocity`"),
        ("rotation = [0, 0, 0, 0]", 6, "`rotation`"),
        ("[body.air]\nlift = 0\ndrag = -1", 8, "`drag`"),
        ("[material.a]\nfriction = 1\nrestitution = 1.5", 8, "`restitution`"),
        ("[[body]]\nshape = { type = 'sphere', radius = 0 }", 7, "radius"),
        ("[[action]]\ntime = 9\nbody = 'ball'\nspin = [inf, 0, 0]", 9, "`spin`"),
    ] {
        assert_refused(&format!("{BALL}{addition}"), line, cause);
    }
    for (world, cause) in [("gravity = [0, inf, 0]", "`gravity`"), ("rate = 0", "rate must be")] {
        assert_refused(&BALL.replace("duration = 1", &format!("duration = 1\n{world}")), 3, cause);
    }
    assert_refused(&BALL.replace("duration = 1", "duration = -1"), 2, "zero or more");
    assert_refused(&BALL.replace("duration = 1", "duration = 1e9"), 2, "limit of 100000000 steps");
}

#[test]
fn actions_that_cannot_be_done_are_refused() {
    let action = |keys: &str| format!("[[action]]\nbody = 'ball'\n{keys}\n");
    assert_refused(&[BALL, &action("time = 1")].concat(), 6, "does nothing");
    assert_refused(&[BALL, &action("time = -1")].concat(), 8, "zero or more");
    assert_refused(&[BALL, &action("time = 1\nspin = [1, 0, 0]\nremove = true")].concat(), 10, "both");
    let late_push = [BALL, &action("time = 2\nspin = [1, 0, 0]"), &action("time = 1\nremove = true")].concat();
    assert_refused(&late_push, 7, "removed");
}

#[test]
fn an_action_is_done_before_the_first_step_that_starts_at_or_after_its_time() {
    for (time, step) in [(0.0, 0), (0.1, 6), (0.1 + 0.2, 18), (0.101, 7)] {
        let scene = scene(&format!("{BALL}[[action]]\ntime = {time}\nbody = 'ball'\nremove = true"));
        let mut run = scene.run();
        let survived = (0..60).take_while(|_| run.step().is_ok() && run.world().body(scene.bodies()[0].id).is_ok());
        assert_eq!(survived.count(), step, "time {time}");
    }
}

#[test]
fn files_saved_on_windows_read_the_same_and_other_encodings_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let load = |bytes: &[u8]| {
        let path = folder.path().join("scene.toml");
        std::fs::write(&path, bytes).unwrap();
        Scene::load(path, &Overrides::default())
    };
    let text = format!("\u{feff}{}", BALL.replace("ball", "billé").replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(load(bytes).unwrap().bodies()[0].name, "billé");
    }
    assert_eq!(input_error(load(format!("{text}mass = 0\r\n").as_bytes())).line(), Some(6));
    let latin1 = input_error(load(&[BALL.as_bytes(), b"# bill\xe9"].concat()));
    assert_eq!((latin1.line(), latin1.cause()), (Some(6), "this is not UTF-8 text"));
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_SCENE_BYTES + 1).unwrap();
    assert!(input_error(Scene::load(file.path(), &Overrides::default())).cause().contains("limit of 64 MiB"));
}

#[test]
fn the_manuals_scenes_load() {
    let manual = include_str!("../../../docs/scenes.md");
    let blocks: Vec<_> = manual.split("```toml").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        assert!(scene(block).first_dynamic().is_some());
    }
}
