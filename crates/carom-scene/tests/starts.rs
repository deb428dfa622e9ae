//! Starts tables as people save them: the same shots, or a message that names the cause.

use carom::DQuat;
use carom_scene::{InputError, Overrides, Scene, Start, Starts};

const HEADER: &str = "shot,x,y,z,vx,vy,vz,wx,wy,wz";
const ROW: &str = "007,0.5,1,2,3,4,5,6,7,-8.25";

fn scene(kind: &str) -> Scene {
    let body = format!("kind = '{kind}'\nshape = {{ type = 'sphere', radius = 1 }}\nrotation = [1, 0, 0, 0]");
    Scene::parse("scene.toml", &format!("world.duration = 1\n[[body]]\n{body}"), &Overrides::default()).unwrap()
}

fn read(text: &str) -> Result<Vec<Start>, InputError> {
    Ok(Starts::parse("starts.csv", text, &scene("dynamic"))?.iter().collect())
}

#[test]
fn every_usual_spelling_gives_the_same_shot() {
    let expected = [Start {
        shot: "007".into(),
        position: [0.5, 1.0, 2.0].into(),
        rotation: None,
        velocity: [3.0, 4.0, 5.0].into(),
        spin: [6.0, 7.0, -8.25].into(),
    }];
    let plain = format!("{HEADER}\n{ROW}\n");
    let quoted = |line: &str| format!("\"{}\"", line.replace(',', "\",\""));
    for text in [
        plain.clone(),
        plain.trim_end().into(),
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        plain.replace(',', ";"),
        plain.replace(',', ";").replace('.', ","),
        plain.replace(',', "\t"),
        plain.replace(',', " , "),
        plain.replace('\n', ",,\n"),
        plain.replace("0.5", "+5E-1"),
        plain.to_uppercase(),
        format!("{}\n{}\n", quoted(HEADER), quoted(ROW)),
        format!("Shots of 3 May, \"table 2\n,,,\n\n{HEADER}\n\n , ,\n{ROW}\n\n"),
        format!(",{HEADER},note\n0,{ROW},\"two\nlines\"\n"),
        "wz,wy,wx,vz,vy,vx,z,y,x,shot\n-8.25,7,6,5,4,3,2,1,0.5,007".into(),
    ] {
        assert_eq!(read(&text).unwrap_or_else(|error| panic!("{error}")), expected, "{text:?}");
    }
}

#[test]
fn a_bad_table_gets_its_line_and_cause() {
    let semicolons = format!("{HEADER}\n{ROW}\n").replace(',', ";");
    for (text, line, cause) in [
        (String::new(), 1, "no header"),
        (format!("{ROW}\n{HEADER}\n{ROW}"), 1, "no header"),
        (format!("Title\n{HEADER}\n"), 2, "no shots"),
        (format!("{}\n{ROW}", HEADER.replace("vy", "v_y")), 1, "lacks `vy`"),
        (format!("{HEADER},qx,qy,qz\n{ROW},0,0,1"), 1, "lacks `qw`"),
        (format!("{HEADER},X\n{ROW},1"), 1, "two columns are called `x`"),
        (format!("{HEADER}\r\n{ROW}\r\n\r\n\r\n{}", ROW.replace("0.5", "far")), 5, "`x` is `far`"),
        (format!("{HEADER}\n{}", ROW.replace("0.5", "")), 2, "`x` is empty"),
        (format!("{HEADER}\n{}", ROW.replace("0.5", "NaN")), 2, "finite"),
        (format!("{HEADER}\n{}", ROW.replace("0.5", "\"1,234\"")), 2, "`x` is `1,234`"),
        (format!("{HEADER}\n{}", ROW.replace("0.5", "0,5")), 2, "this row has 11"),
        (format!("{HEADER}\n{ROW}\n8,1,2"), 3, "this row has 3"),
        (format!("{HEADER}\n{}", ROW.replace("007", " ")), 2, "`shot`"),
        (format!("{HEADER},note\n{ROW},\"oops\n{ROW},fine\n"), 2, "never closed"),
        (semicolons.replace("0.5", "0,5"), 2, "decimal mark"),
        (format!("{HEADER},qx,qy,qz,qw\n{ROW},0,0,0,1\n{ROW},0,0,0,0"), 3, "`rotation`"),
    ] {
        let error = read(&text).expect_err(&text);
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{text:?}\n{error}");
    }
}

#[test]
fn a_start_keeps_the_scenes_rotation_unless_it_has_its_own() {
    let scene = scene("dynamic");
    let rotation = |text: String| {
        let run = scene.run_from(&read(&text).unwrap()[0]).unwrap();
        run.world().body(scene.bodies()[0].id).unwrap().rotation()
    };
    assert_eq!(rotation(format!("{HEADER}\n{ROW}")), DQuat::from_xyzw(1.0, 0.0, 0.0, 0.0));
    assert_eq!(rotation(format!("{HEADER},qw,qz,qy,qx\n{ROW},0,1,0,0")), DQuat::from_xyzw(0.0, 0.0, 1.0, 0.0));
}

#[test]
fn a_scene_without_a_dynamic_body_takes_no_starts() {
    let error = Starts::parse("starts.csv", &format!("{HEADER}\n{ROW}"), &scene("kinematic")).err().unwrap();
    assert!(error.cause().contains("no dynamic body"));
}
