//! `--energy`.

use crate::support::{DROP, Folder, rows, starts};

#[test]
fn a_bounce_loses_what_its_restitution_says() {
    let text = Folder::with_scene(DROP).run("--energy -");
    assert!(text.starts_with("t,linear,angular,potential,lost_impact,lost_friction,"));
    let ledger = rows(&text);
    assert_eq!(ledger.len(), 8);
    ledger[0].assert_near(&[("t", 0.0), ("linear", 4.0), ("potential", 30.0), ("placed", 34.0), ("error", 0.0)]);
    // The ball of 2 kg lands at 5 m/s, leaves at 4 m/s, and half a second later falls at 1 m/s.
    ledger[7].assert_near(&[("linear", 5.0), ("potential", 20.0), ("lost_impact", 9.0), ("error", 0.0)]);
}

#[test]
fn each_shot_has_a_ledger_that_opens_with_its_start() {
    let folder = Folder::with_scene(&DROP.replace("velocity = [2, 0, 0]", ""));
    folder.write("starts.csv", &starts(3));
    let ledger = rows(&folder.run("--energy - --starts starts.csv"));
    assert_eq!(ledger.len(), 24);
    for (shot, rows) in ledger.chunks(8).enumerate() {
        rows[7].assert_near(&[("shot", shot as f64), ("placed", 34.0), ("work", 0.0), ("lost_impact", 9.0)]);
    }
}

#[test]
fn the_ledger_does_not_change_the_motion() {
    let folder = Folder::with_scene(DROP);
    assert_eq!(folder.run("--out - --energy energy.csv"), folder.run("--out -"));
}
