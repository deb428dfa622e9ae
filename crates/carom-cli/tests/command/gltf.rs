//! glTF physics scenes, through each command.

use std::fs;

use crate::support::{Folder, examples, rows};

fn seesaw() -> String {
    fs::read_to_string(examples().join("seesaw.gltf")).unwrap()
}

#[test]
fn the_seesaw_throws_its_ball() {
    let track = rows(&Folder::with_file("scene.gltf", &seesaw()).run("--out - --duration 1.5"));
    assert!(track.iter().any(|row| row.text("body") == "ball" && row.number("y") > 2.0));
}

#[test]
fn each_command_tells_the_notes() {
    let folder = Folder::with_file("scene.gltf", &seesaw().replace(r#""mass": 4"#, r#""mass": 4, "drag": 1"#));
    for (command, flags) in [("run", ""), ("predict", ""), ("view", "--no-open --out page.html")] {
        let (_, warnings) = folder.call(command, &format!("--duration 0.1 {flags}"));
        assert!(warnings.starts_with("warning: scene.gltf: /nodes/2/") && warnings.contains("drag (in `plank`)"));
    }
}

#[test]
fn a_scene_without_bodies_runs() {
    let (account, warnings) = Folder::with_file("scene.gltf", r#"{"asset": {"version": "2.0"}}"#).call("run", "");
    assert!(account.contains("600 steps") && warnings.contains("no bodies"), "{account}{warnings}");
}

#[test]
fn a_buffer_is_not_overwritten() {
    let buffers = r#""buffers": [{"uri": "looks.bin", "byteLength": 4}], "scene": 0"#;
    let folder = Folder::with_file("scene.gltf", &seesaw().replace(r#""scene": 0"#, buffers));
    folder.write("looks.bin", "data");
    folder.assert_fails("--out looks.bin", 2, "input");
    assert_eq!(folder.read("looks.bin"), "data");
}
