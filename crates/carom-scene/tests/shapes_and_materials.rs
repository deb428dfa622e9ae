//! Shapes, materials and pairs in scene files.

mod support;

use std::f64::consts::PI;
use std::fs;

use carom::{BodyRef, DVec3, Material, Pose, Spring};
use carom_scene::{Overrides, Scene};
use support::{BALL, assert_refused, input_error, scene};

const MATERIALS: &str =
    "world.duration = 1\nmaterial = { ice.friction = 0.1, wood.friction = 0.4, tar.friction = 2 }\n";
const CORNERS: &str = "[[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]";
const FACES: &str = "[[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]";
const TETRAHEDRON: &str =
    "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\ng Walls\nf 1 2 4\nusemtl Shiny\nf 1 4 3\ng Roof\nf 2 3 4\n";

fn first(scene: &Scene) -> BodyRef<'_> {
    scene.world().body(scene.bodies()[0].id).unwrap()
}

/// Of each triangle or part of the first body.
fn frictions(scene: &Scene) -> Vec<f64> {
    let body = first(scene);
    let material = |part| body.materials()[body.shape().material_slot(part as u32)];
    (0..body.shape().part_count()).map(|part| scene.world().material(material(part)).unwrap().friction).collect()
}

/// A scene of one body, beside which lies the folder `models`.
fn with_file(body: &str) -> Result<Scene, carom_scene::Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("models")).unwrap();
    fs::write(folder.path().join("models/a.obj"), TETRAHEDRON).unwrap();
    fs::write(folder.path().join("scene.toml"), format!("{MATERIALS}[[body]]\n{body}")).unwrap();
    Scene::load(folder.path().join("scene.toml"), &Overrides::default())
}

#[test]
fn each_solid_has_its_volume() {
    for (shape, volume) in [
        ("type = 'capsule', radius = 1, length = 3", PI * (3.0 + 4.0 / 3.0)),
        ("type = 'cylinder', radius = 2, length = 3", 12.0 * PI),
        (&format!("type = 'hull', points = {CORNERS}"), 1.0 / 6.0),
        (&format!("type = 'mesh', vertices = {CORNERS}, triangles = {FACES}"), 1.0 / 6.0),
        ("type = 'hull', file = 'models/a.obj', scale = 2", 8.0 / 6.0),
        ("type = 'mesh', file = 'models/a.obj', scale = [-1, 2, 3]", 1.0),
    ] {
        let mass = first(&with_file(&format!("density = 1\nshape = {{ {shape} }}")).unwrap()).mass();
        assert!((mass - volume).abs() < 1e-9, "{shape}: {mass}");
    }
}

#[test]
fn a_file_is_scaled_along_its_own_axes_and_then_turned_upright() {
    for (up, centre) in [("x", [-2.0, 1.0, 3.0]), ("y", [1.0, 2.0, 3.0]), ("z", [1.0, 3.0, -2.0])] {
        let shape = format!("shape = {{ type = 'hull', file = 'models/a.obj', scale = [4, 8, 12], up = '{up}' }}");
        assert!(first(&with_file(&shape).unwrap()).centre_of_mass().abs_diff_eq(centre.into(), 1e-9), "{up}");
    }
}

#[test]
fn triangles_take_materials_by_the_files_names() {
    let body = |names| {
        format!(
            "kind = 'static'\nmaterial = 'wood'\nshape = {{ type = 'mesh', file = 'models/a.obj', materials = {{ {names} }} }}"
        )
    };
    assert_eq!(frictions(&with_file(&body("Walls = 'tar'")).unwrap()), [0.4, 2.0, 2.0, 0.4]);
    assert_eq!(frictions(&with_file(&body("Walls = 'tar', Shiny = 'ice'")).unwrap()), [0.4, 2.0, 0.1, 0.1]);
    let error = input_error(with_file(&body("Wals = 'tar'")));
    assert!(error.line() == Some(6) && error.help().unwrap().contains("is `Walls`"), "{error}");
}

#[test]
fn triangles_take_materials_in_order() {
    let ground = |shape: &str| {
        scene(&format!(
            "{MATERIALS}[[body]]\nkind = 'static'\nshape = {{ {shape}, materials = ['tar', 'ice', 'tar', 'wood'] }}"
        ))
    };
    let mesh = ground(&format!("type = 'mesh', vertices = {CORNERS}, triangles = {FACES}"));
    let field = ground("type = 'height_field', heights = [[0, 1, 2], [3, 4, 5]], spacing = [2, 6]");
    assert_eq!([frictions(&mesh), frictions(&field)], [[2.0, 0.1, 2.0, 0.4]; 2]);
    assert_eq!(first(&field).shape().as_mesh().unwrap().vertices()[2], DVec3::new(2.0, 2.0, -3.0));
}

#[test]
fn parts_have_their_own_places_and_materials() {
    let scene = scene(&format!(
        "{MATERIALS}[[body]]
        material = 'wood'
        shape.type = 'compound'
        [[body.shape.parts]]
        shape = {{ type = 'box', size = [8, 1, 1] }}
        position = [0, 10, 0]
        rotation = [0, 0, 1, 1]
        [[body.shape.parts]]
        material = 'tar'
        shape.type = 'compound'
        shape.parts = [
            {{ shape = {{ type = 'sphere', radius = 1 }}, material = 'ice' }},
            {{ shape = {{ type = 'sphere', radius = 1 }}, position = [3, 0, 0] }},
        ]"
    ));
    assert_eq!(frictions(&scene), [0.4, 0.1, 2.0]);
    assert!((first(&scene).shape().part_extent(&Pose::IDENTITY, 0, DVec3::Y) - 14.0).abs() < 1e-9);
}

#[test]
fn every_material_key_reaches_the_engine() {
    let scene = scene(&format!(
        "{BALL}material = 'a'\n[material.a]\nstatic_friction = 0.6\nrolling_resistance = 0.1\nspin_friction = 0.2\n\
         stiffness = 3\ndamping = 4\nsurface_velocity = [5, 6, 7]"
    ));
    let expected = Material {
        static_friction: Some(0.6),
        rolling_resistance: 0.1,
        spin_friction: 0.2,
        spring: Some(Spring { stiffness: 3.0, damping: 4.0 }),
        surface_velocity: [5.0, 6.0, 7.0].into(),
        ..Material::default()
    };
    assert_eq!(scene.world().material(first(&scene).materials()[0]).unwrap(), &expected);
}

#[test]
fn a_pair_replaces_the_numbers_it_gives_and_mixes_the_rest() {
    let scene = scene(&format!(
        "{BALL}material = 'a'\nposition = [0, 0.11, 0]\nvelocity = [10, -1, 0]
        [[body]]\nkind = 'static'\nshape.type = 'plane'\nmaterial = 'b'
        [material]\na = {{ restitution = 0.9, friction = 0.1 }}\nb.friction = 0.4
        [[pair]]\nmaterials = ['b', 'a']\nrestitution = 0.5"
    ));
    let mut run = scene.run();
    run.step().unwrap();
    let hit = run.hits().next().unwrap();
    let [before, after] = [hit.impact.before, hit.impact.after].map(|sides| sides[hit.sides[0]].linear);
    assert!((after - before).abs_diff_eq(1.5 * before.y * DVec3::new(0.2, -1.0, 0.0), 1e-4), "{before} {after}");
}

#[test]
fn a_bad_shape_is_placed_on_its_line() {
    let mesh = format!("type = 'mesh'\nvertices = {CORNERS}\ntriangles = [\n[0, 1, 2],");
    let part =
        |keys| format!("type = 'compound'\nparts = [\n{{ shape = {{ type = 'sphere', radius = 1 }} }},\n{{ {keys} }}]");
    for (shape, line, cause) in [
        ("type = 'plane'", 7, "a plane must be static"),
        ("type = 'hull'", 7, "`points` or `file`"),
        ("type = 'hull'\npoints = [[0, 0, 0]]", 7, "four points"),
        ("type = 'hull'\npoints = [\n[0, 0, 0],\n[0, nan, 0]]", 11, "hull point 1"),
        ("type = 'hull'\npoints = []\nscale = 2", 10, "only with `file`"),
        ("type = 'hull'\nfile = 'a.obj'\npoints = []", 10, "not both"),
        ("type = 'mesh'\nfile = 'absent.obj'", 9, "cannot read absent.obj"),
        ("type = 'mesh'\nfile = 'a.obj'\nscale = 0", 10, "other than zero"),
        ("type = 'mesh'\nfile = 'a.obj'\nup = 'Z'", 10, "axis is `z`"),
        (&format!("{mesh}\n[0, 1, 4]]"), 12, "uses vertex 4"),
        (&format!("{mesh}\n[0, 1, 1.5]]"), 12, "three vertex numbers"),
        (&format!("{mesh}]\nmaterials = []"), 12, "one material"),
        ("type = 'height_field'\nheights = [\n[0, 0],\n[0]]", 11, "the first has 2"),
        ("type = 'height_field'\nheights = [[0, 0], [0, 0]]\nspacing = [1, 1]", 7, "must be static or kinematic"),
        ("type = 'height_field'\nheights = [[0, 0], [0, 0]]\nspacing = [1, 1]\nmaterials = []", 11, "each of the 2"),
        ("type = 'compound'", 7, "at least one part"),
        (&part("shape.type = 'plane'"), 11, "a body of its own"),
        (&part("shape = { type = 'sphere', radius = 0 }"), 11, "radius"),
        (&part("material = 'x'"), 11, "unknown material"),
    ] {
        assert_refused(&format!("{BALL}[[body]]\n[body.shape]\n{shape}"), line, cause);
    }
}

#[test]
fn a_bad_material_or_pair_is_placed_on_its_line() {
    let pair = "[[pair]]\nmaterials = ['a', 'a']\n";
    for (addition, line, cause) in [
        ("damping = 1", 7, "needs a `stiffness`"),
        ("static_friction = 0.1", 7, "`static_friction`"),
        ("[[pair]]\nmaterials = ['a']", 8, "two names"),
        ("[[pair]]\nmaterials = ['a',\n'b']", 9, "unknown material `b`"),
        (&format!("{pair}restitution = 2"), 9, "`restitution`"),
        (&pair.repeat(2), 10, "an earlier pair"),
    ] {
        assert_refused(&format!("{BALL}[material.a]\n{addition}"), line, cause);
    }
}
