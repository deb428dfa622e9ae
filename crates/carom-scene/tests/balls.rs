//! Presets, curves, named spins, tables of tracks, and writing fitted constants back.

#[allow(dead_code)]
mod support;

use carom::{BodyRef, DVec3, FastImpact, Material};
use carom_balls::{RPM, Sample, Sport};
use carom_scene::{Scene, Track};
use support::{BALL, assert_refused, scene};

/// Five lines, like [`BALL`].
const GOLF: &str = "[world]\nduration = 1\n[[body]]\nname = 'ball'\npreset = 'golf'\n";
const GREEN: &str = "[[body]]\nkind = 'static'\nshape = { type = 'plane' }\nmaterial = 'golf.green'\n";

fn body(scene: &Scene, place: usize) -> BodyRef<'_> {
    scene.world().body(scene.bodies()[place].id).unwrap()
}

fn curves(scene: &Scene) -> &carom::Aerodynamics {
    scene.world().aerodynamics(body(scene, 0).aerodynamics().unwrap()).unwrap()
}

/// How the first two bodies meet.
fn meeting(scene: &Scene) -> Material {
    scene.world().material_between(body(scene, 0).materials()[0], body(scene, 1).materials()[0]).unwrap()
}

#[test]
fn a_preset_is_one_line_and_brings_air_and_surfaces() {
    let (golf, preset) = (scene(&format!("{GOLF}{GREEN}")), Sport::Golf.preset());
    assert_eq!(
        (body(&golf, 0).mass(), curves(&golf), golf.world().air_density()),
        (preset.mass, &preset.aerodynamics, 1.2)
    );
    assert_eq!(("green", meeting(&golf)), preset.surfaces[1]);
    for density in [0.0, 0.9] {
        assert_eq!(
            scene(&GOLF.replace("[world]", &format!("[world]\nair_density = {density}"))).world().air_density(),
            density
        );
    }
}

#[test]
fn keys_replace_only_their_part_of_a_preset() {
    let pair = "[[pair]]\nmaterials = ['golf.green', 'golf.ball']\n";
    let golf = scene(&format!("{GOLF}mass = 0.05\nair = {{ drag = 0.3 }}\n{GREEN}{pair}friction = 0.1"));
    let preset = Sport::Golf.preset();
    assert_eq!((body(&golf, 0).mass(), &curves(&golf).drag.values[..]), (0.05, &[0.3][..]));
    assert_eq!(curves(&golf).lift, preset.aerodynamics.lift);
    assert_eq!(meeting(&golf), Material { friction: 0.1, ..preset.surfaces[1].1 });
    let at_speed = |keys: &str| meeting(&scene(&format!("{GOLF}{GREEN}{pair}{keys}"))).restitutions_at(99.0)[0];
    assert_eq!([at_speed("restitution = 0.7"), at_speed("restitution = 0.7\nfast.restitution = 0.3")], [0.7, 0.3]);
}

#[test]
fn the_new_laws_reach_the_engine() {
    let text = BALL.replace("[world]", "[world]\nwind = [1, 2, 3]")
        + "material = 'a'
        air.drag = { reynolds = [1, 2], spin_ratio = [0, 3], values = [[4, 5], [6, 7]] }
        air.lift = { spin_ratio = [1, 2], values = [8, 9] }
        air.spin_decay = 0.5
        [material.a]
        tangential_restitution = 0.2
        fast = { speed = 9, restitution = 0.4 }";
    let scene = scene(&text);
    let carom::Aerodynamics { drag, lift, spin_decay } = curves(&scene);
    assert_eq!((&drag.values[..], &lift.values[..], *spin_decay), (&[4.0, 5.0, 6.0, 7.0][..], &[8.0, 9.0][..], 0.5));
    assert_eq!(scene.world().wind(), DVec3::new(1.0, 2.0, 3.0));
    let fast = FastImpact { speed: 9.0, restitution: 0.4, tangential_restitution: 0.2 };
    assert_eq!(scene.world().material(body(&scene, 0).materials()[0]).unwrap().fast, Some(fast));
}

#[test]
fn spin_may_be_named_and_in_rpm() {
    let spin = |keys: &str| body(&scene(&format!("{BALL}velocity = [5, 0, 0]\n{keys}")), 0).spin();
    assert_eq!(spin("spin = { top = 1, side = 2, corkscrew = 3 }"), DVec3::new(3.0, -2.0, -1.0));
    assert_eq!([spin("spin_rpm = { back = 60 }"), spin("spin_rpm = [0, 0, 60]")], [DVec3::Z * 60.0 * RPM; 2]);
    let struck =
        scene(&format!("{BALL}[[action]]\ntime = 0\nbody = 'ball'\nvelocity = [0, 0, 1]\nspin = {{ top = 7 }}"));
    let mut run = struck.run();
    run.step().unwrap();
    assert_eq!(run.world().body(struck.bodies()[0].id).unwrap().spin(), DVec3::X * 7.0);
}

#[test]
fn faults_are_shown_at_their_lines() {
    let faults = [
        ("preset = 'gold'", "`golf`"),
        ("material = 'golf.green'", "preset = \"golf\""),
        ("spin = { top = 5 }", "need a `velocity`"),
        ("spin = { topspin = 5 }", "`top`"),
        ("spin = { top = 5, back = 5 }", "not both"),
        ("spin_rpm = [nan, 0, 0]", "`spin_rpm`"),
        ("air.drag = { reynolds = [2, 1], values = [1, 1] }", "ascending"),
        ("air.drag = { reynolds = [1, 2], values = [1] }", "has 1 values"),
        ("air.drag = { reynolds = [1], spin_ratio = [1, 2], values = [[1]] }", "each row"),
        ("air.lift = { values = [1] }", "needs spin ratios"),
        ("air = { spin_decay = -1 }", "`spin_decay`"),
    ];
    for (keys, words) in faults {
        assert_refused(&format!("{BALL}{keys}"), 6, words);
    }
    assert_refused(&format!("{BALL}[material.a]\nfast = {{ restitution = 0.5 }}"), 7, "`speed` is missing");
    assert_refused(&format!("{BALL}[material.a]\nfast = {{ speed = 1, restitution = 2 }}"), 7, "`fast.restitution`");
    assert_refused(&format!("{GOLF}shape = {{ type = 'box', size = [1, 1, 1] }}"), 6, "is a sphere");
    assert_refused(&format!("{GOLF}[material.'golf.green']"), 6, "[[pair]]");
}

#[test]
fn tracks_are_grouped_by_shot_without_dropped_frames_or_other_bodies() {
    let read = |text: &str| Track::parse_all("tracks.csv", text, &scene(BALL));
    let sample = |time: f64| Sample { time, position: DVec3::new(1.5, 2.0, 3.0) };
    let expected = [("b", vec![sample(0.0), sample(2.0)]), ("a", vec![sample(0.0)])]
        .map(|(shot, samples)| Track { shot: shot.into(), samples });
    for text in [
        "shot,t,x,y,z\nb,0,1.5,2,3\na,0,1.5,2,3\nb,1,,,\na,1,NaN,nan,NaN\nb,2,1.5,2,3",
        "Session 2\r\nZ;Y;X;T;Shot\r\n3;2;1,5;0;b\r\n3;2;1,5;2;b\r\n3;2;1,5;0;a\r\n",
        "t,body,x,y,z,shot\n0,ball,1.5,2,3,b\n0,bat,9,9,9,b\n2,ball,1.5,2,3,b\n0,ball,1.5,2,3,a",
    ] {
        assert_eq!(read(text).unwrap(), expected, "{text}");
    }
    for (text, line, cause) in [
        ("shot,x,y,z\na,1,2,3", 1, "lacks `t`"),
        ("shot,t,x,y,z\n", 1, "no samples"),
        ("shot,t,x,y,z\na,0,1,,3", 2, "`y` is empty"),
        ("shot,t,x,y,z\na,0,1,2,3\na,1,1,2,3\na,0,1,2,3", 4, "a second time"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{error}");
    }
}

#[test]
fn constants_are_written_back_into_any_style_of_file() {
    let floor = "[[body]]\nkind = 'static'\nshape = { type = 'plane' }\nmaterial = 'wood'\n";
    let wood = "[material.wood]\nfriction = 0.5 # kept\nstatic_friction = 0.6\n";
    let inline = "world.duration = 1 # kept\nmaterial.wood = {}\nmaterial.a = {}\npair = [{ materials = ['a', 'a'] }]\n\
                  body = [{ shape = { type = 'sphere', radius = 1 }, material = 'a' }, \
                  { kind = 'static', shape = { type = 'plane' }, material = 'wood' }]";
    let cases = [
        (format!("{BALL}air.drag = 0.5\n{floor}{wood}"), &["air.drag", "air.lift", "wood.friction"][..]),
        (
            format!("{BALL}material = 'wood'\nair.spin_decay = 0\n{floor}{wood}").replace('\n', "\r\n"),
            &["air.lift", "air.spin_decay", "wood.restitution"],
        ),
        (inline.to_owned(), &["air.drag", "wood.rolling_resistance", "wood.friction", "a.friction"]),
        (
            format!("{GOLF}# kept\n{GREEN}"),
            &["air.drag.8", "air.lift", "golf.green.restitution", "golf.green.friction", "golf.ball.fast.restitution"],
        ),
    ];
    for (text, names) in cases {
        let old = scene(&text);
        let (mut world, ball) = (old.world().clone(), old.first_dynamic().unwrap());
        let constants: Vec<_> = names.iter().map(|name| old.constant(name).unwrap()).collect();
        constants.iter().for_each(|constant| constant.set(&mut world, ball, 0.875).unwrap());
        let written = old.text_with(&constants, &world).unwrap();
        assert!(written.contains("# kept") && written.contains('\r') == text.contains('\r'), "{written}");
        let new = scene(&written);
        for name in names {
            assert!(
                (new.constant(name).unwrap().get(new.world(), ball).unwrap() - 0.875).abs() < 1e-4,
                "{name}\n{written}"
            );
        }
        assert_eq!(
            meeting(&new),
            world.material_between(body(&old, 0).materials()[0], body(&old, 1).materials()[0]).unwrap()
        );
    }
    let refusal = |name| scene(GOLF).constant(name).unwrap_err().to_string();
    assert!(
        refusal("golf.green.frictoin").contains("`golf.green.friction`") && refusal("air.lift.7").contains("has 6")
    );
    assert!(refusal("golf.sand.fast.restitution").contains("`fast` must be given"));
}

#[test]
fn each_dial_rewrites_its_own_number_and_no_other() {
    let text =
        format!("# A chip.\n{BALL}{}velocity = [3, 1, 0] # gentle\nspin_rpm = {{ back = 900 }}\n{GREEN}", &GOLF[21..]);
    let text = text.replacen("name = 'ball'", "name = 'chip'", 1);
    let before = scene(&text);
    let chip = before.bodies()[1].id;
    let dials = before.dials(chip);
    assert_eq!((dials.len(), dials[10].0.as_str()), (11, "golf.green.friction"));
    for (name, _) in &dials {
        let text = before.text_with_dial(chip, name, 0.125).unwrap();
        assert!(text.starts_with("# A chip.") && text.contains("# gentle"));
        for ((other, old), (_, new)) in dials.iter().zip(scene(&text).dials(chip)) {
            let expected = if other == name { 0.125 } else { *old };
            assert!((new - expected).abs() < 1e-4, "{name} moved {other} to {new}");
        }
    }
    assert!(before.text_with_dial(chip, "golf.green.restitution", 2.0).is_err());
    assert!(before.text_with_dial(chip, "spin.w", 2.0).is_err());
}
