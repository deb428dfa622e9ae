//! Lists every scene in which Carom loses to a peer, or misses its aim.

use super::contest::{Contest, Contests, CAROM, PEERS, QUALITIES, THREADS};
use super::{cell, AIM};

fn slower_than(scene: &Contest, speeds: std::ops::Range<f64>) -> Option<String> {
    let both = THREADS.map(|threads| scene.speed(CAROM, threads));
    let least = both.into_iter().flatten().reduce(f64::min)?;
    speeds.contains(&least).then(|| both.map(cell).join(" / "))
}

fn looser(scene: &Contest) -> Option<String> {
    let loss = |&(key, title): &(&str, &str)| {
        let (own, best) = (scene.fault(CAROM, key)?, PEERS.iter().filter_map(|peer| scene.fault(peer, key)).reduce(f64::min)?);
        (own > best || own.is_nan())
            .then(|| format!("{}: {} against {}", title.to_lowercase(), cell(Some(own)), cell(Some(best))))
    };
    let losses: Vec<_> = QUALITIES.iter().filter_map(loss).collect();
    (!losses.is_empty()).then(|| losses.join("; "))
}

pub fn list(scenes: &Contests) -> String {
    let item = |title: &str, detail: &dyn Fn(&Contest) -> Option<String>| {
        let found: Vec<_> = scenes.iter().filter_map(|scene| Some(format!("{} ({})", scene.label(), detail(scene)?))).collect();
        format!("- **{title}:** {}.\n", if found.is_empty() { "none".into() } else { found.join(", ") })
    };
    [
        item("Slower than a peer, on one thread or two", &|scene| slower_than(scene, 0.0..1.0)),
        item(&format!("Faster, but under {AIM} times"), &|scene| slower_than(scene, 1.0..AIM)),
        item("Worse than the best peer in a figure of quality", &looser),
        item("Not compared", &|scene| scene.speed(CAROM, 1).is_none().then(|| "skipped, or not run by both sides".into())),
    ]
    .concat()
}
