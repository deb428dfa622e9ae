//! The tables of the performance page.

use super::contest::{Contest, Contests, CAROM, ENGINES, NARROW, QUALITIES, THREADS, TITLES};
use super::{cell, ratio};
use crate::table::markdown;

/// The value on one thread / on two.
fn by_threads(value: impl Fn(usize) -> Option<f64>) -> String {
    THREADS.map(|threads| cell(value(threads))).join(" / ")
}

pub fn time(scenes: &Contests) -> String {
    let mut speeds = vec![(CAROM, "Speed")];
    speeds.extend(scenes.mean_speed(NARROW, 1).map(|_| (NARROW, "Held to AVX2")));
    let row = |scene: &Contest| {
        let mut cells = vec![scene.label(), scene.recipe.summary.into()];
        cells.extend(ENGINES.map(|engine| by_threads(|threads| scene.best(engine, threads, "mean_ms"))));
        cells.extend(speeds.iter().map(|(engine, _)| by_threads(|threads| scene.speed(engine, threads))));
        cells
    };
    let mut heads = [&["Scene", ""], &TITLES[..]].concat();
    let mut means = vec![String::new(); heads.len()];
    means[0] = "Geometric mean".into();
    for &(engine, title) in &speeds {
        heads.push(title);
        means.push(format!("**{}**", by_threads(|threads| scenes.mean_speed(engine, threads))));
    }
    markdown(&heads, 2, scenes.iter().map(row).chain([means]))
}

/// A scene's name and speed stand in its first row only. Figures that are zero for every engine are left out.
pub fn quality(scenes: &Contests) -> String {
    let mut rows = Vec::new();
    for scene in scenes.iter() {
        let mut lead = [scene.label(), cell(scene.speed(CAROM, 1))];
        for (key, title) in QUALITIES {
            let faults = ENGINES.map(|engine| scene.fault(engine, key));
            if faults.iter().flatten().any(|&fault| fault != 0.0) {
                rows.push(std::mem::take(&mut lead).into_iter().chain([title.into()]).chain(faults.map(cell)).collect());
            }
        }
    }
    markdown(&[&["Scene", "Speed", "Figure"], &TITLES[..]].concat(), 3, rows)
}

pub fn worst_steps(scenes: &Contests) -> String {
    let row = |scene: &Contest| {
        let worst = |threads| scene.best(CAROM, threads, "p99_ms");
        let mean = |threads| scene.best_of_peers(threads, "mean_ms");
        let share = by_threads(|threads| ratio(worst(threads), mean(threads)));
        vec![
            scene.label(),
            by_threads(worst),
            by_threads(mean),
            share,
            by_threads(|threads| scene.best_of_peers(threads, "p99_ms")),
        ]
    };
    markdown(
        &["Scene", "Carom's 99th percentile", "Fastest peer's mean", "Ratio", "Best peer's 99th percentile"],
        1,
        scenes.iter().map(row),
    )
}

pub fn threads(scenes: &Contests) -> String {
    let row = |scene: &Contest| {
        let gains = ENGINES.map(|engine| cell(ratio(scene.best(engine, 1, "mean_ms"), scene.best(engine, 2, "mean_ms"))));
        [scene.label()].into_iter().chain(gains).collect()
    };
    markdown(&[&["Scene"], &TITLES[..]].concat(), 1, scenes.iter().map(row))
}

/// The prediction is Amdahl's law.
pub fn serial_share(scenes: &Contests, profiled: &Contests) -> String {
    let row = |timed: &Contest| {
        let scene = scenes.iter().find(|scene| scene.recipe.name == timed.recipe.name)?;
        let share = ratio(timed.best(CAROM, 2, "serial_ms"), scene.best(CAROM, 1, "mean_ms"))?;
        Some(vec![timed.label(), format!("{:.0}%", 100.0 * share), format!("{:.1}", 1.0 / (share + (1.0 - share) / 16.0))])
    };
    markdown(&["Scene", "Serial share", "Predicted gain on 16 cores, at most"], 1, profiled.iter().filter_map(row))
}

pub fn footprint(scenes: &Contests) -> String {
    let row = |scene: &Contest| {
        let compared = ["rss_kb_per_body", "build_ms"].map(|key| {
            let (own, peer) = (scene.best(CAROM, 1, key), scene.best_of_peers(1, key));
            [own, peer, ratio(own, peer)].map(cell)
        });
        [scene.label()].into_iter().chain(compared.concat()).collect()
    };
    markdown(&["Scene", "KiB a body", "Best peer", "Ratio", "Build, ms", "Best peer", "Ratio"], 1, scenes.iter().map(row))
}

pub fn growth(ungrown: &Contests, grown: &Contests) -> String {
    let row = |large: &Contest| {
        let small = ungrown.iter().find(|small| small.recipe.name == large.recipe.name)?;
        let own = |scene: &Contest, key| scene.best(CAROM, 1, key);
        let each = |scene: &Contest| ratio(own(scene, "mean_ms"), own(scene, "bodies"));
        let change = |value: &dyn Fn(&Contest) -> Option<f64>| format!("{} → {}", cell(value(small)), cell(value(large)));
        Some(vec![
            large.label(),
            change(&|scene| own(scene, "bodies")),
            change(&|scene| own(scene, "mean_ms")),
            change(&|scene| scene.best_of_peers(1, "mean_ms")),
            change(&|scene| scene.speed(CAROM, 1)),
            cell(ratio(each(large), each(small))),
            change(&|scene| own(scene, "rss_kb_per_body")),
        ])
    };
    let heads = ["Scene", "Bodies", "Carom, ms", "Fastest peer, ms", "Speed", "Time a body grows by", "KiB a body"];
    markdown(&heads, 1, grown.iter().filter_map(row))
}

pub fn million(scenes: &Contests) -> String {
    let row = |scene: &Contest| {
        let own = |key| scene.best(CAROM, 2, key);
        let gibibytes = own("rss_kb_per_body").zip(own("bodies")).map(|(each, bodies)| each * bodies / f64::from(1 << 20));
        [scene.label()].into_iter().chain([own("bodies"), own("mean_ms"), own("build_ms"), gibibytes].map(cell)).collect()
    };
    markdown(&["Scene", "Bodies", "Step on two threads, ms", "Build, ms", "Peak memory, GiB"], 1, scenes.iter().map(row))
}
