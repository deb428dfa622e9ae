//! A scratch folder to run the command in, and a reader for what it writes.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const CAROM: &str = env!("CARGO_BIN_EXE_carom");

/// A ball that falls 1.25 m, so that it lands at t = 0.5 s and 5 m/s.
pub const DROP: &str = r#"
world = { duration = 1, rate = 7, gravity = [0, -10, 0] }
material.rubber = { restitution = 0.8, friction = 0 }

[[body]]
name = "floor"
kind = "static"
shape = { type = "plane" }
material = "rubber"

[[body]]
name = "ball"
shape = { type = "sphere", radius = 0.25 }
material = "rubber"
mass = 2
position = [0, 1.5, 0]
velocity = [2, 0, 0]
"#;

pub fn examples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples")
}

/// A table whose shot `i` starts the ball of [`DROP`] at z = i.
pub fn starts(shots: usize) -> String {
    let rows: String = (0..shots).map(|i| format!("{i},0,1.5,{i},2,0,0,0,0,0\n")).collect();
    format!("shot,x,y,z,vx,vy,vz,wx,wy,wz\n{rows}")
}

/// Starts out holding a scene, whose name it keeps.
pub struct Folder(tempfile::TempDir, &'static str);

impl Folder {
    pub fn with_scene(text: &str) -> Self {
        Self::with_file("scene.toml", text)
    }

    pub fn with_file(name: &'static str, text: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap(), name);
        folder.write(name, text);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the folder, hidden ones included, sorted.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `carom run` of the scene, with these flags.
    pub fn command(&self, flags: &str) -> Command {
        self.subcommand("run", flags)
    }

    fn subcommand(&self, name: &str, flags: &str) -> Command {
        let mut command = Command::new(CAROM);
        command.current_dir(self.0.path()).args([name, self.1]).args(flags.split_whitespace());
        command
    }

    /// The standard output of a run that must succeed, with nothing on standard error.
    #[track_caller]
    pub fn run(&self, flags: &str) -> String {
        let (output, warnings) = self.call("run", flags);
        assert_eq!(warnings, "");
        output
    }

    /// The standard output and standard error of any command that must succeed.
    #[track_caller]
    pub fn call(&self, name: &str, flags: &str) -> (String, String) {
        let output = self.subcommand(name, flags).output().unwrap();
        let [text, warnings] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(output.status.success(), "{warnings}");
        (text, warnings)
    }

    #[track_caller]
    pub fn assert_fails(&self, flags: &str, status: i32, words: &str) {
        self.assert_call_fails("run", flags, status, words);
    }

    #[track_caller]
    pub fn assert_call_fails(&self, name: &str, flags: &str, status: i32, words: &str) {
        let output = self.subcommand(name, flags).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && message.contains(words), "{}: {message}", output.status);
        assert!(output.stdout.is_empty());
    }
}

/// One row of a CSV output, by column name.
pub struct Row(HashMap<String, String>);

impl Row {
    pub fn text(&self, column: &str) -> &str {
        &self.0[column]
    }

    pub fn number(&self, column: &str) -> f64 {
        self.text(column).parse().unwrap()
    }

    #[track_caller]
    pub fn assert_near(&self, expected: &[(&str, f64)]) {
        for &(column, value) in expected {
            assert!((self.number(column) - value).abs() < 1e-3, "{column} is {}, not {value}", self.text(column));
        }
    }
}

pub fn rows(text: &str) -> Vec<Row> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(|row| Row(row.unwrap())).collect()
}
