//! A bar chart of Carom's speed over the fastest peer's. Its colours are mid-tones on no background, so that it reads
//! on light and dark pages alike.

use super::contest::{Contests, CAROM, THREADS};
use super::{cell, AIM};

const WIDTH: f64 = 760.0;
const LEFT: f64 = 130.0;
const RIGHT: f64 = WIDTH - 50.0;
const TOP: f64 = 56.0;
const ROW: f64 = 30.0;
const BAR: f64 = 12.0;
const INK: &str = "#7a828c";
const SERIES: [(&str, &str); 2] = [("One thread", "#3b82d6"), ("Two threads", "#d9822b")];

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{words}</text>"#)
}

fn bar(from: f64, to: f64, y: f64, colour: &str) -> String {
    format!(r#"<rect x="{:.1}" y="{y:.1}" width="{:.1}" height="{BAR}" fill="{colour}"/>"#, from.min(to), (to - from).abs())
}

/// The scale is logarithmic and bars start at 1, so that half as fast looks as bad as twice as fast looks good.
pub fn svg(scenes: &Contests) -> String {
    let mut rows: Vec<_> = scenes.iter().map(|scene| (scene.recipe.name, THREADS.map(|n| scene.speed(CAROM, n)))).collect();
    rows.push(("Geometric mean", THREADS.map(|n| scenes.mean_speed(CAROM, n))));
    let doublings = || rows.iter().flat_map(|(_, speeds)| speeds).flatten().map(|speed| speed.log2());
    let (low, high) = (doublings().fold(0.0, f64::min).floor(), doublings().fold(AIM.log2(), f64::max).ceil());
    let x = |speed: f64| LEFT + (RIGHT - LEFT) * (speed.log2() - low) / (high - low);
    let bottom = TOP + ROW * rows.len() as f64;

    let mut marks = vec![text(LEFT, 18.0, "start", "Carom's speed over the fastest peer's")];
    for (i, (name, colour)) in SERIES.into_iter().enumerate() {
        let left = RIGHT - 200.0 + 110.0 * i as f64;
        marks.extend([bar(left, left + BAR, 8.0, colour), text(left + BAR + 5.0, 18.0, "start", name)]);
    }
    for speed in (low as i32..=high as i32).map(|power| 2f64.powi(power)) {
        let opacity = if speed == 1.0 { 1.0 } else { 0.4 };
        marks.push(format!(r#"<path d="M{:.1} {}V{bottom}" stroke="{INK}" opacity="{opacity}"/>"#, x(speed), TOP - 6.0));
        marks.push(text(x(speed), TOP - 12.0, "middle", &format!("{speed}×")));
    }
    for (row, (name, speeds)) in rows.iter().enumerate() {
        let top = TOP + ROW * row as f64;
        marks.push(text(LEFT - 10.0, top + BAR + 4.0, "end", name));
        for (i, (speed, (_, colour))) in speeds.iter().zip(SERIES).enumerate() {
            let (y, end) = (top + BAR * i as f64, speed.unwrap_or(1.0));
            marks.extend([bar(x(1.0), x(end), y, colour), text(x(end.max(1.0)) + 4.0, y + BAR - 2.0, "start", &cell(*speed))]);
        }
    }
    let size = format!(r#"width="{WIDTH}" height="{bottom}" viewBox="0 0 {WIDTH} {bottom}""#);
    let style = format!(r#"font-family="sans-serif" font-size="12" fill="{INK}""#);
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {style}>\n{}\n</svg>\n", marks.join("\n"))
}
