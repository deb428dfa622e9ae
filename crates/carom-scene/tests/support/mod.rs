//! Loading scenes from text, good and bad.

use carom_scene::{Error, InputError, Overrides, Scene};

/// Five lines, to which a test adds a sixth.
pub const BALL: &str = r#"[world]
duration = 1
[[body]]
name = "ball"
shape = { type = "sphere", radius = 0.1 }
"#;

pub fn scene(text: &str) -> Scene {
    Scene::parse("scene.toml", text, &Overrides::default()).unwrap()
}

pub fn input_error(result: Result<Scene, Error>) -> InputError {
    match result {
        Err(Error::Input(error)) => error,
        Err(error) => panic!("not an input error: {error}"),
        Ok(_) => panic!("the scene was accepted"),
    }
}

#[track_caller]
pub fn assert_refused(text: &str, line: usize, words: &str) {
    let error = input_error(Scene::parse("scene.toml", text, &Overrides::default()));
    assert_eq!(error.line(), Some(line), "{error}");
    let shown = error.to_string();
    assert!(shown.contains(words) && shown.contains(&format!("scene.toml:{line}")), "{shown}");
}
