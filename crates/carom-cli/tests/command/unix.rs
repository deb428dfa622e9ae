//! Pipes, devices, links, signals and full disks.

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use crate::support::{CAROM, DROP, Folder, rows, starts};

/// Starts a run, and returns once it has written its header to standard output.
fn begin(folder: &Folder, flags: &str) -> Child {
    let mut child = folder.command(flags).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut header = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut header).unwrap();
    assert!(header.starts_with("t,body"));
    child
}

#[test]
fn a_reader_that_leaves_ends_the_run_quietly_unless_a_file_is_still_to_write() {
    let folder = Folder::with_scene(DROP);
    folder.write("starts.csv", &starts(3000));
    for flags in ["--out - --duration 1e7", "--out - --starts starts.csv --events events.csv"] {
        let mut child = begin(&folder, flags);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
    assert_eq!(rows(&folder.read("events.csv")).len(), 3000);
}

#[test]
fn a_signal_leaves_the_files_as_they_were() {
    let folder = Folder::with_scene(DROP);
    folder.write("events.csv", "earlier");
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let mut child = begin(&folder, "--out - --events events.csv --duration 1e7");
        assert_eq!(folder.names().len(), 3, "the draft is there");
        assert!(Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(folder.names(), ["events.csv", "scene.toml"]);
        assert_eq!(folder.read("events.csv"), "earlier");
    }
}

#[test]
fn a_file_that_cannot_grow_leaves_the_files_as_they_were() {
    let folder = Folder::with_scene(DROP);
    folder.write("track.csv", "earlier");
    let script = r#"ulimit -f 8; exec "$0" run scene.toml --out track.csv --events events.csv --duration 1000"#;
    let output = Command::new("sh").current_dir(folder.path("")).args(["-c", script, CAROM]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write track.csv"));
    assert_eq!(folder.names(), ["scene.toml", "track.csv"]);
    assert_eq!(folder.read("track.csv"), "earlier");
}

#[test]
fn devices_and_pipes_are_written_in_place() {
    let folder = Folder::with_scene(DROP);
    let track = folder.run("--out -");
    assert_eq!(folder.run("--out /dev/null --events /dev/null"), "");
    assert_eq!(folder.run("--out /dev/stdout"), track);
    folder.assert_fails("--out - --events /dev/stdout", 2, "both write to");

    assert!(Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success());
    let mut child = folder.command("--out pipe").spawn().unwrap();
    assert_eq!(folder.read("pipe"), track);
    assert!(child.wait().unwrap().success());
}

#[test]
fn standard_output_under_another_name_is_appended_to() {
    let folder = Folder::with_scene(DROP);
    folder.write("log", "earlier\n");
    let log = File::options().append(true).open(folder.path("log")).unwrap();
    assert!(folder.command("--events /dev/stdout").stdout(log).status().unwrap().success());
    assert!(folder.read("log").starts_with("earlier\nt,body"));
}

#[test]
fn a_table_can_come_from_a_pipe() {
    let folder = Folder::with_scene(DROP);
    let mut child = folder.command("--starts /dev/stdin --events events.csv").stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(starts(3).as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(rows(&folder.read("events.csv")).len(), 3);
}

#[test]
fn links_and_permissions_are_kept() {
    let folder = Folder::with_scene(DROP);
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
    symlink("track.csv", folder.path("link")).unwrap();
    folder.run("--out link");
    assert_eq!(mode("track.csv"), mode("scene.toml"));

    fs::set_permissions(folder.path("track.csv"), Permissions::from_mode(0o640)).unwrap();
    folder.run("--out link --duration 0");
    assert!(folder.path("link").is_symlink());
    assert_eq!((mode("track.csv"), rows(&folder.read("track.csv")).len()), (0o640, 1));

    fs::set_permissions(folder.path("track.csv"), Permissions::from_mode(0o440)).unwrap();
    folder.assert_fails("--out track.csv", 2, "read-only");
}
