//! Writing a glTF file, loading it and playing it.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use carom::{BodyRef, DVec3, World};
use carom_scene::{Error, Overrides, Scene};
use serde_json::{Value, json};

pub const RIGID: &str = "KHR_physics_rigid_bodies";
pub const G: f64 = 9.81;
/// A quarter turn about Z, which takes X to Y.
pub const QUARTER_Z: [f64; 4] = [0.0, 0.0, std::f64::consts::FRAC_1_SQRT_2, std::f64::consts::FRAC_1_SQRT_2];

/// Places among the shapes of every [`document`]. All are 1 m high.
pub const SPHERE: usize = 0;
pub const BOX: usize = 1;
pub const CAPSULE: usize = 2;
pub const CYLINDER: usize = 3;
pub const CONE: usize = 4;
pub const PLANE: usize = 5;
pub const SQUARE: usize = 6;

/// A cube of 1 m about the origin, as 36 corners.
fn cube() -> Vec<u8> {
    let faces = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    let corners = faces.into_iter().flat_map(|[a, b, c, d]: [u8; 4]| [a, b, c, a, c, d]);
    corners
        .flat_map(|bits| [1, 2, 4].map(|bit| if bits & bit == 0 { -0.5 } else { 0.5 }))
        .flat_map(f32::to_le_bytes)
        .collect()
}

/// It has no top-level block of rigid bodies until one is [defined](define). Mesh 0 is a cube.
pub fn document(nodes: impl IntoIterator<Item = Value>) -> Value {
    let column = |height, top| json!({"height": height, "radiusBottom": 0.25, "radiusTop": top});
    json!({
        "asset": {"version": "2.0"},
        "extensionsUsed": [RIGID, "KHR_implicit_shapes"],
        "extensionsRequired": [RIGID, "KHR_implicit_shapes"],
        "extensions": {"KHR_implicit_shapes": {"shapes": [
            {"type": "sphere", "sphere": {"radius": 0.5}},
            {"type": "box", "box": {"size": [1, 1, 1]}},
            {"type": "capsule", "capsule": column(0.5, 0.25)},
            {"type": "cylinder", "cylinder": column(1.0, 0.25)},
            {"type": "cylinder", "cylinder": column(1.0, 0.0)},
            {"type": "plane"},
            {"type": "plane", "plane": {"sizeX": 2, "sizeZ": 2, "doubleSided": true}},
        ]}},
        "nodes": Vec::from_iter(nodes),
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{
            "bufferView": 0, "componentType": 5126, "count": 36, "type": "VEC3",
            "min": [-0.5, -0.5, -0.5], "max": [0.5, 0.5, 0.5],
        }],
        "bufferViews": [{"buffer": 0, "byteLength": 432}],
        "buffers": [{
            "byteLength": 432,
            "uri": format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(cube())),
        }],
    })
}

pub fn define(mut document: Value, list: &str, items: Value) -> Value {
    document["extensions"][RIGID][list] = items;
    document
}

pub fn node(name: &str, translation: [f64; 3], physics: Value) -> Value {
    json!({"name": name, "translation": translation, "extensions": {RIGID: physics}})
}

pub fn with(mut object: Value, key: &str, value: Value) -> Value {
    object[key] = value;
    object
}

/// A collider or trigger.
pub fn shape(index: usize) -> Value {
    json!({"geometry": {"shape": index}})
}

/// The document as GLB, with the cube in its binary chunk.
pub fn binary(mut document: Value) -> Vec<u8> {
    document["buffers"] = json!([{"byteLength": 432}]);
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let length = |bytes: usize| (bytes as u32).to_le_bytes();
    let header = [*b"glTF", length(2), length(28 + text.len() + 432), length(text.len()), *b"JSON"];
    [header.as_flattened(), &text, &length(432), b"BIN\0", &cube()].concat()
}

pub fn load_bytes(name: &str, bytes: &[u8]) -> Result<Scene, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    Scene::load(folder.path().join(name), &Overrides { threads: Some(1), ..Overrides::default() })
}

/// It must have one note for each of `words`, in order.
#[track_caller]
pub fn load_noting(document: &Value, words: &[&str]) -> Scene {
    let scene = load_bytes("scene.gltf", document.to_string().as_bytes()).unwrap();
    let notes = scene.notes();
    assert!(
        notes.len() == words.len() && notes.iter().zip(words).all(|(note, word)| note.contains(word)),
        "{notes:#?}"
    );
    scene
}

#[track_caller]
pub fn load(document: &Value) -> Scene {
    load_noting(document, &[])
}

#[track_caller]
pub fn assert_refused(document: &Value, words: &str) {
    let message = load_bytes("scene.gltf", document.to_string().as_bytes()).err().expect("it was accepted").to_string();
    assert!(message.contains(words), "{message}");
}

pub struct Moment<'a> {
    pub scene: &'a Scene,
    pub world: World,
}

impl Moment<'_> {
    #[track_caller]
    pub fn body(&self, name: &str) -> BodyRef<'_> {
        self.world.body(self.scene.bodies().iter().find(|body| body.name == name).unwrap().id).unwrap()
    }
}

pub fn after(scene: &Scene, seconds: f64) -> Moment<'_> {
    let mut world = scene.world().clone();
    (0..(seconds * 60.0).round() as u64).for_each(|step| scene.step(&mut world, step).unwrap());
    Moment { scene, world }
}

/// The centre and size of the box around it.
pub fn bounds(body: BodyRef) -> [DVec3; 2] {
    let bounds = body.shape().bounds(&body.pose());
    [bounds.min.midpoint(bounds.max), bounds.max - bounds.min]
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

#[track_caller]
pub fn assert_at(found: DVec3, expected: [f64; 3], tolerance: f64) {
    assert!(found.abs_diff_eq(expected.into(), tolerance), "{found} is not {expected:?}");
}
