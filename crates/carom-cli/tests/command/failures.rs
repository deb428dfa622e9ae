//! Bad input and bad calls: a message, exit status 2, and every file as it was.

use crate::support::{DROP, Folder, starts};

#[test]
fn a_bad_scene_gets_file_line_and_nearest_key() {
    let folder = Folder::with_scene(&DROP.replace("velocity", "velocty"));
    folder.write("track.csv", "earlier");
    for words in ["scene.toml:17:1", "unknown key `velocty`", "nearest known key is `velocity`"] {
        folder.assert_fails("--out track.csv --events events.csv", 2, words);
    }
    assert_eq!(folder.names(), ["scene.toml", "track.csv"]);
    assert_eq!(folder.read("track.csv"), "earlier");
}

#[test]
fn a_fault_in_the_last_row_stops_the_run_before_any_output() {
    let folder = Folder::with_scene(DROP);
    folder.write("starts.csv", &format!("{}last,0,high,0,0,0,0,0,0,0\n", starts(1000)));
    folder.assert_fails("--starts starts.csv --out - --events events.csv", 2, "starts.csv:1002");
    assert_eq!(folder.names(), ["scene.toml", "starts.csv"]);
}

#[test]
fn bad_calls_are_named() {
    let folder = Folder::with_scene(DROP);
    let foreign_simd = if cfg!(target_arch = "aarch64") { "--simd avx2" } else { "--simd neon" };
    for (flags, words) in [
        ("--rate 0", "rate must be"),
        ("--rate nan", "rate must be"),
        ("--duration -1", "duration must be"),
        ("--duration 1e30", "limit"),
        ("--threads 0", "--threads"),
        ("--simd mmx", "--simd"),
        (foreign_simd, "CPU"),
        ("--starts absent.csv", "cannot read absent.csv"),
        ("--out .", "it is a folder"),
        ("--out new/", "no such folder"),
        ("--out track.csv --events absent/events.csv", "no such folder"),
    ] {
        folder.assert_fails(flags, 2, words);
    }
    assert_eq!(folder.names(), ["scene.toml"]);
}

#[test]
fn an_output_may_not_be_an_input_or_another_output() {
    let folder = Folder::with_scene(DROP);
    folder.write("starts.csv", &starts(1));
    std::fs::hard_link(folder.path("starts.csv"), folder.path("twin.csv")).unwrap();
    folder.assert_fails("--out ./scene.toml", 2, "would overwrite the input scene.toml");
    folder.assert_fails("--starts starts.csv --events twin.csv", 2, "would overwrite the input starts.csv");
    folder.assert_fails("--out new.csv --events ./new.csv", 2, "both write to");
    folder.assert_fails("--out - --events -", 2, "both write to standard output");
    assert_eq!(folder.names(), ["scene.toml", "starts.csv", "twin.csv"]);
    assert_eq!((folder.read("scene.toml"), folder.read("twin.csv")), (DROP.into(), starts(1)));
}

#[test]
fn a_mesh_file_is_an_input_and_is_not_overwritten() {
    let folder = Folder::with_scene(&DROP.replace(r#"type = "plane""#, r#"type = "mesh", file = "floor.obj""#));
    let floor = "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n";
    folder.write("floor.obj", floor);
    folder.assert_fails("--energy floor.obj", 2, "floor.obj");
    assert_eq!(folder.read("floor.obj"), floor);
}
