//! `--joints` and `--changes`.

use crate::support::{DROP, Folder, Row, rows, starts};

/// The ball of [`DROP`] at rest, at the end of a level arm of 1 m that a motor holds still.
fn braked(more: &str) -> Folder {
    let joint =
        "[[joint]]\nname = '=arm'\ntype = 'hinge'\nbodies = ['ball']\nanchor = [-1, 1.5, 0]\naxis = [0, 0, 1]\n";
    Folder::with_scene(&format!("{}{joint}motor.max_force = 99\n{more}", DROP.replace("velocity = [2, 0, 0]", "")))
}

fn told(row: &Row) -> String {
    ["change", "body", "other", "joint"].map(|column| row.text(column)).join(" ").trim().to_owned()
}

#[test]
fn a_joint_has_a_row_at_each_step_until_it_is_removed() {
    let actions = "[[action]]\ntime = 0.2\njoint = '=arm'\nmotor.speed = 1\n\
                   [[action]]\ntime = 0.7\njoint = '=arm'\nremove = true";
    let text = braked(actions).run("--joints - --rate 100");
    assert!(text.starts_with("t,joint,position,speed,drive,fx,fy,fz,tx,ty,tz,x,y,z,twist,swing_y,swing_z\n0,'=arm,"));
    let rows = rows(&text);
    assert_eq!(rows.len(), 71);
    for (column, load) in [("fx", 0.0), ("fy", 20.0), ("tz", 20.0), ("drive", 20.0)] {
        assert!((rows[15].number(column) - load).abs() < 0.05, "{column} is {}", rows[15].text(column));
    }
    rows[70].assert_near(&[("speed", 1.0), ("twist", rows[70].number("position")), ("y", 0.0), ("swing_z", 0.0)]);
    assert!((rows[70].number("position") - 0.5).abs() < 0.02);
}

#[test]
fn a_break_a_fall_through_a_sensor_and_a_sleep_are_told_in_order() {
    let sensor = "[[body]]\nname = 'beam'\nkind = 'static'\nshape = { type = 'sphere', radius = 0.1 }\n\
                  position = [0, 0.9, 0]\nsensor = true";
    let lift = "[[action]]\ntime = 2\nbody = 'ball'\nposition = [0, 9, 0]";
    let folder = braked(&format!("break_force = 1\n{sensor}\n{lift}"));
    folder.write("scene.toml", &folder.read("scene.toml").replace("0.8, friction = 0", "0, rolling_resistance = 0.1"));
    let text = folder.run("--changes - --rate 60 --duration 2.5");
    assert!(text.starts_with("t,change,body,other,joint\n0.016666666666666666,break,"), "{text}");
    let expected = [
        "break ball  '=arm",
        "sensor_enter ball beam",
        "sensor_leave ball beam",
        "touch_begin ball floor",
        "sleep ball",
        "wake ball",
        "touch_end ball floor",
    ];
    assert_eq!(rows(&text).iter().map(told).collect::<Vec<_>>(), expected);
}

#[test]
fn a_removed_body_ends_its_touches_under_its_name() {
    let scene = format!("{}[[action]]\ntime = 0.8\nbody = 'ball'\nremove = true", DROP.replace("0.8", "0"));
    let changes = rows(&Folder::with_scene(&scene).run("--changes -"));
    assert_eq!(changes.iter().map(told).collect::<Vec<_>>(), ["touch_begin ball floor", "touch_end ball floor"]);
}

#[test]
fn both_have_shots_and_are_written_safely() {
    let folder = braked("break_force = 1");
    folder.write("starts.csv", &starts(3).replace(",1,2,", ",0,2,").replace(",2,2,", ",0,2,"));
    folder.run("--starts starts.csv --joints joints.csv --changes changes.csv");
    for (name, flag) in [("joints.csv", "--joints"), ("changes.csv", "--changes")] {
        let text = folder.read(name);
        let mut shots: Vec<_> = rows(&text).iter().map(|row| row.number("shot")).collect();
        shots.dedup();
        assert_eq!(shots, [0.0, 1.0, 2.0]);
        folder.assert_fails(&format!("{flag} {name} --out {name}"), 2, "both write to");
        assert_eq!(folder.read(name), text);
    }
}
