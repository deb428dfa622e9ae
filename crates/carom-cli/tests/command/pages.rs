//! `carom view` and `--html`. What the pages show is tested in a browser, in `web/tests`.

use crate::support::{DROP, Folder, starts};

#[test]
fn both_commands_write_one_page_and_leave_the_motion_alone() {
    let folder = Folder::with_scene(&DROP.replace("\"ball\"", "\"</script><b>\""));
    assert_eq!(folder.call("view", "--no-open --out view.html").0, "view.html\n");
    assert_eq!(folder.run("--html run.html --out -"), folder.run("--out -"));
    let page = folder.read("view.html");
    assert!(page == folder.read("run.html") && page == folder.run("--html -"));
    assert!(page.contains(r"\u003c/script>\u003cb>") && !page.contains("<!--"));
    assert_eq!(page.to_lowercase().matches("</script").count(), 2);
}

#[test]
fn a_page_overwrites_no_input_and_holds_a_stated_number_of_shots() {
    let folder = Folder::with_scene(DROP);
    folder.write("many.csv", &starts(10_001));
    folder.assert_call_fails("view", "--no-open --out scene.toml", 2, "would overwrite the input");
    folder.assert_call_fails("view", "--no-open --starts many.csv", 2, "at most 10000 shots");
    folder.assert_fails("--html page.html --starts many.csv", 2, "at most 10000 shots");
    assert_eq!(folder.names(), ["many.csv", "scene.toml"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_page_is_handed_to_the_desktop_or_else_named() {
    use std::os::unix::fs::PermissionsExt;
    use std::{fs, process::Command, thread, time::Duration};

    let folder = Folder::with_scene(DROP);
    let view = || {
        let mut command = Command::new(crate::support::CAROM);
        command.arg("view").arg(folder.path("scene.toml")).envs(["PATH", "TMPDIR"].map(|key| (key, folder.path(""))));
        let output = command.output().unwrap();
        let [path, warning] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        assert!(output.status.success() && fs::read_to_string(path.trim()).unwrap().starts_with("<!doctype html>"));
        (path, warning)
    };
    let (path, warning) = view();
    assert!(warning.contains(&format!("open {} yourself", path.trim())), "{warning}");

    folder.write("xdg-open", "#!/bin/sh\necho \"$1\" > \"$TMPDIR/opened\"\n");
    fs::set_permissions(folder.path("xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let (path, warning) = view();
    let is_opened = |_| {
        thread::sleep(Duration::from_millis(10));
        fs::read_to_string(folder.path("opened")).is_ok_and(|opened| opened == path)
    };
    assert!(warning.is_empty() && (0..3000).any(is_opened), "{warning}");
}
