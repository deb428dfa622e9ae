//! Reading OBJ, STL and glTF files, good and bad.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use carom_scene::{InputError, MAX_MESH_BYTES, TriangleMesh};

type Corners = [[f64; 3]; 3];

const TRIANGLE: Corners = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 2.0, 0.0]];
const OBJ: &str = "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n";
const STL: &str = "solid A\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 2 0\nendloop\nendfacet\nendsolid A\n";
const GLTF: &str = r#"{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0}], "materials": [{"name": "Ice"}],
    "meshes": [{"name": "Rink", "primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}],
    "accessors": [
        {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 2, 0]},
        {"bufferView": 0, "byteOffset": 36, "componentType": 5121, "type": "SCALAR", "count": 3}],
    "bufferViews": [{"buffer": 0, "byteLength": 40}],
    "buffers": [{"uri": "the%20data.bin", "byteLength": 40}]}"#;

fn coordinates() -> Vec<u8> {
    TRIANGLE.as_flattened().iter().flat_map(|&number| (number as f32).to_le_bytes()).collect()
}

fn buffer() -> Vec<u8> {
    [coordinates(), vec![0, 1, 2, 1]].concat()
}

fn binary_stl() -> Vec<u8> {
    [format!("{:79}\n", "solid but binary").as_bytes(), &[1, 0, 0, 0], &[0; 12], &coordinates(), &[0; 2]].concat()
}

fn glb() -> Vec<u8> {
    let json = format!("{:1000}", GLTF.replace(r#""uri": "the%20data.bin", "#, ""));
    let [version, whole, text, data] = [2u32, 1068, 1000, 40].map(u32::to_le_bytes);
    [b"glTF", &version[..], &whole, &text, b"JSON", json.as_bytes(), &data, b"BIN\0", &buffer()].concat()
}

fn load(name: &str, bytes: impl AsRef<[u8]>) -> Result<TriangleMesh, InputError> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("the data.bin"), buffer()).unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    TriangleMesh::load(folder.path().join(name))
}

#[track_caller]
fn corners(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Corners> {
    let mesh = load(name, bytes).unwrap();
    mesh.triangles.iter().map(|triangle| triangle.map(|index| mesh.vertices[index as usize].into())).collect()
}

#[track_caller]
fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, words: &str) {
    let error = load(name, bytes).unwrap_err();
    assert!(error.cause().contains(name) && error.cause().contains(words), "{error}");
}

#[test]
fn every_format_gives_the_same_triangle() {
    let data_uri = format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(buffer()));
    let untidy = b"# caf\xe9\r\nmtllib absent.mtl\r\nv\t0 0 0 # origin\r\n v 1 0 0 1 1 1 1\r\nv 0 2e0 0\r\nvt 0\r\nl 1 2\r\nf -3/1 -2/1 -1/1";
    for (name, bytes) in [
        ("a.OBJ", format!("\u{feff}{OBJ}").into_bytes()),
        ("mac.obj", OBJ.replace('\n', "\r").into()),
        ("untidy.obj", untidy.into()),
        ("a.stl", STL.into()),
        ("untidy.stl", STL.replace(" A", "").replace("0 0 1", "nan nan nan").to_uppercase().into()),
        ("binary.stl", binary_stl()),
        ("a.gltf", GLTF.into()),
        ("embedded.gltf", GLTF.replace("the%20data.bin", &data_uri).into()),
        ("physics.gltf", GLTF.replacen('{', r#"{"extensionsRequired": ["KHR_physics_rigid_bodies"], "#, 1).into()),
        ("a.glb", glb()),
    ] {
        assert_eq!(corners(name, bytes), [TRIANGLE], "{name}");
    }
}

#[test]
fn regions_carry_the_files_names() {
    let solids = load("a.stl", [STL, &STL.replace('A', "B")].concat()).unwrap().regions;
    assert_eq!(
        Vec::from_iter(solids.iter().map(|solid| (solid.triangles.clone(), solid.group.as_deref()))),
        [(0..1, Some("A")), (1..2, Some("B"))]
    );
    let rink = &load("a.gltf", GLTF).unwrap().regions[0];
    assert_eq!((rink.material.as_deref(), rink.group.as_deref()), (Some("Ice"), Some("Rink")));
}

#[test]
fn nodes_place_their_meshes_and_a_mirror_keeps_the_outside_out() {
    let nodes = r#"{"translation": [10, 0, 0], "rotation": [0, 0, 1, 0], "children": [1], "mesh": 0}, {"mesh": 0, "scale": [-3, 1, 1]}"#;
    assert_eq!(
        corners("a.gltf", GLTF.replace(r#"{"mesh": 0}"#, nodes)),
        [
            [[10.0, 0.0, 0.0], [9.0, 0.0, 0.0], [10.0, -2.0, 0.0]],
            [[10.0, 0.0, 0.0], [10.0, -2.0, 0.0], [13.0, 0.0, 0.0]]
        ]
    );
}

#[test]
fn strips_and_fans_become_triangles() {
    for (mode, second) in [(5, [1, 1, 2]), (6, [0, 2, 1])] {
        let text =
            GLTF.replace(r#""count": 3}"#, r#""count": 4}"#).replace(r#""material": 0"#, &format!(r#""mode": {mode}"#));
        assert_eq!(load("a.gltf", text).unwrap().triangles, [[0, 1, 2], second]);
    }
}

#[test]
fn a_fault_is_named_with_its_file() {
    assert_refused("a.ply", "", "must end in");
    assert_refused("a.obj", "", "no triangles");
    assert_refused("a.obj", OBJ.replace("1 0 0", "1,5 0 0"), "line 2: a vertex");
    assert_refused("a.obj", OBJ.replace("1 0 0", "nan 0 0"), "not finite");
    assert_refused("a.obj", format!("{OBJ}f 1 2 4\nf 1 2 3"), "line 5: a face uses");
    assert_refused("a.stl", [STL, &STL.replace("0 2 0", "0 2")].concat(), "facet at line 11");
    assert_refused("a.stl", &binary_stl()[..130], "cut short");
    for (old, new, cause) in [
        (r#"{"mesh": 0}"#, r#"{"children": [0]}"#, "own ancestor"),
        (r#"{"mesh": 0}"#, r#"{"mesh": 7}"#, "nodes[0].mesh"),
        (r#""POSITION": 0"#, r#""POSITION": 9"#, "accessor 9"),
        (r#""count": 3,"#, r#""count": 0,"#, "is empty"),
        (r#""count": 3,"#, r#""count": 2,"#, "uses vertex 2"),
        (r#""count": 3,"#, r#""count": 4,"#, "beyond the end"),
        (r#""count": 3,"#, r#""count": 4000000000,"#, "over the limit"),
        (r#""buffer": 0,"#, r#""buffer": 0, "byteStride": 4,"#, "stride"),
        ("5121", "5126", "must be Scalar"),
        ("the%20data.bin", "absent.bin", "absent.bin"),
        ("the%20data.bin", ".", "not a regular file"),
        ("the%20data.bin", "scheme:data.bin", "neither a relative path"),
        (r#""scenes""#, r#""extensionsRequired": ["KHR_draco_mesh_compression"], "scenes""#, "draco"),
    ] {
        assert_refused("a.gltf", GLTF.replace(old, new), cause);
    }
}

#[test]
fn a_damaged_file_is_refused_or_gives_a_sound_mesh() {
    let mut random = fastrand::Rng::with_seed(1);
    for (name, sound) in [("a.obj", OBJ.into()), ("a.stl", STL.into()), ("b.stl", binary_stl()), ("a.glb", glb())] {
        for at in 0..sound.len() {
            let mut damaged = sound.clone();
            damaged[at] = if sound[at].is_ascii_digit() { random.digit(10) as u8 } else { random.u8(..) };
            for mesh in [load(name, &damaged), load(name, &sound[..at])].into_iter().flatten() {
                let mut corners = mesh.triangles.iter().flatten();
                assert!(corners.all(|&index| mesh.vertices[index as usize].is_finite()), "{name}, byte {at}");
            }
        }
    }
    assert_refused("a.glb", b"glTF\x02\0\0\0\0\0\0\0", "impossible length");
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::with_suffix(".stl").unwrap();
    file.as_file().set_len(MAX_MESH_BYTES + 1).unwrap();
    assert!(TriangleMesh::load(file.path()).unwrap_err().cause().contains("limit of 256 MiB"));
}
