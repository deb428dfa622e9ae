//! What a successful run writes.

use std::process::Command;

use crate::support::{CAROM, DROP, Folder, rows, starts};

#[test]
fn the_track_has_a_row_for_each_moving_body_at_each_step() {
    let lift = "[[body]]\nname = 'lift'\nkind = 'kinematic'\nshape = { type = 'box', size = [1, 1, 1] }\n";
    let folder = Folder::with_scene(&format!("{DROP}{lift}position = [-5, 1, 0]\nvelocity = [0, 3, 0]"));
    assert_eq!(folder.run("--out track.csv"), "");
    let text = folder.read("track.csv");
    assert!(
        text.starts_with("t,body,x,y,z,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz,asleep\n0,ball,0,1.5,0,0,0,0,1,2,0,0,0,0,0,0\n")
    );
    assert_eq!(text, folder.run("--out -"));

    let track = rows(&text);
    assert_eq!(track.len(), 2 * 8);
    for (index, row) in track.iter().enumerate() {
        assert_eq!((row.number("t"), row.text("body")), ((index / 2) as f64 / 7.0, ["ball", "lift"][index % 2]));
    }
    track[14].assert_near(&[("x", 2.0), ("y", 1.0), ("vy", -1.0)]);
    track[15].assert_near(&[("y", 4.0)]);
}

#[test]
fn an_event_has_its_true_time_point_and_impulse() {
    let text = Folder::with_scene(DROP).run("--events -");
    assert!(text.starts_with("t,body,other,x,y,z,impulse\n"));
    let [event] = &rows(&text)[..] else { panic!("one event expected: {text}") };
    assert_eq!((event.text("body"), event.text("other")), ("ball", "floor"));
    event.assert_near(&[("t", 0.5), ("x", 1.0), ("y", 0.0), ("z", 0.0), ("impulse", 1.8 * 2.0 * 5.0)]);
}

#[test]
fn rate_and_duration_replace_the_scenes() {
    let track = rows(&Folder::with_scene(DROP).run("--out - --rate 10 --duration 0.26"));
    assert_eq!(track.iter().map(|row| row.text("t")).collect::<Vec<_>>(), ["0", "0.1", "0.2", "0.3"]);
}

#[test]
fn actions_show_in_the_row_after_their_time() {
    let actions = "[[action]]\ntime = 0.3\nbody = 'ball'\nremove = true\n\
                   [[action]]\ntime = 0.1\nbody = 'ball'\nvelocity = [0, 0, 3]\nspin = [0, 5, 0]";
    let track = rows(&Folder::with_scene(&format!("{DROP}{actions}")).run("--out - --rate 10"));
    assert_eq!(track.len(), 4);
    track[1].assert_near(&[("vx", 2.0), ("wy", 0.0)]);
    track[2].assert_near(&[("vx", 0.0), ("z", 0.3), ("wy", 5.0)]);
}

#[test]
fn shots_come_in_input_order_whatever_the_threads() {
    let folder = Folder::with_scene(DROP);
    folder.write("starts.csv", &starts(500));
    let track = folder.run("--starts starts.csv --out - --events events.csv --threads 1");
    let events = folder.read("events.csv");
    assert!(events.starts_with("t,body,other,x,y,z,impulse,shot\n"));
    assert_eq!((rows(&events).len(), rows(&track).len()), (500, 500 * 8));
    for (shot, event) in rows(&events).iter().enumerate() {
        event.assert_near(&[("shot", shot as f64), ("z", shot as f64), ("t", 0.5)]);
    }
    for threads in ["", "--threads 5"] {
        assert!(track == folder.run(&format!("--starts starts.csv --out - --events events.csv {threads}")));
        assert!(events == folder.read("events.csv"));
    }
}

#[test]
fn a_large_scenes_rows_are_in_file_order_whatever_the_threads() {
    let ball = |i| format!("[[body]]\nshape = {{ type = 'sphere', radius = 0.1 }}\nposition = [{i}, 0.5, 0]\n");
    let folder = Folder::with_scene(&format!("world.duration = 0.05\n{}", (0..1000).map(ball).collect::<String>()));
    let track = folder.run("--out - --threads 3");
    assert!(rows(&track).iter().map(|row| row.number("x") as usize).eq((0..4000).map(|row| row % 1000)));
    assert!(track == folder.run("--out - --threads 1"));
}

#[test]
fn names_and_shots_stay_text() {
    let folder = Folder::with_scene(&DROP.replace("\"ball\"", "'=A1, \"b\"'"));
    folder.write("starts.csv", &starts(2).replace("\n0,", "\n@SUM(A1),").replace("\n1,", "\n-007,"));
    for output in ["--out", "--events"] {
        let rows = rows(&folder.run(&format!("--starts starts.csv {output} -")));
        assert_eq!((rows[0].text("body"), rows[0].text("shot")), ("'=A1, \"b\"", "'@SUM(A1)"));
        assert_eq!(rows.last().unwrap().text("shot"), "-007");
    }
}

#[test]
fn the_account_tells_each_bounce() {
    let expected = "\
scene.toml: 2 bodies, 7 steps at 7 Hz

  0.500 s  ball hits floor at (1.000, 0.000, 0.000) m
           before  speed  5.39 m/s ( 2.00, -5.00,  0.00)  spin   0 rad/s (   0,    0,    0)
           after   speed  4.47 m/s ( 2.00,  4.00,  0.00)  spin   0 rad/s (   0,    0,    0)

  1.000 s  the end, after 1 impact
           ball is at (2.000, 1.000, 0.000) m
                   speed  2.24 m/s ( 2.00, -1.00,  0.00)  spin   0 rad/s (   0,    0,    0)
";
    assert_eq!(Folder::with_scene(DROP).run(""), expected);
}

#[test]
fn the_account_stays_short_and_says_what_it_leaves_out() {
    let folder = Folder::with_scene(&DROP.replace("0.8", "1"));
    folder.write("starts.csv", &starts(9));
    let account = folder.run("--starts starts.csv --duration 20");
    assert_eq!(account.matches("ball hits floor").count(), 5 * 12);
    for words in ["9 shots of 140 steps", "Shot 4\n", "8 more impacts", "after 20 impacts", "4 more shots"] {
        assert!(account.contains(words), "{words}: {account}");
    }
}

#[test]
fn the_examples_in_the_help_work() {
    let folder = Folder::with_scene(DROP);
    std::fs::create_dir(folder.path("examples")).unwrap();
    for entry in crate::support::examples().read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(entry.path(), folder.path("examples").join(entry.file_name())).unwrap();
    }
    let help = folder.run("--help");
    let calls: Vec<_> = help.lines().filter_map(|line| line.trim().strip_prefix("carom ")).collect();
    assert_eq!(calls.len(), 7);
    for call in calls {
        // With nothing on the path, `view` finds no browser to start.
        let nowhere = ["PATH", "TMPDIR"].map(|key| (key, folder.path("")));
        let output =
            Command::new(CAROM).current_dir(folder.path("")).envs(nowhere).args(call.split(' ')).output().unwrap();
        assert!(output.status.success(), "{call}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
