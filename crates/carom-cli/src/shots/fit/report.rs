//! What `carom fit` tells.

use carom::{Forecast, Prediction};
use carom_balls::{Estimate, Fit, SpinTold, Trace};
use carom_scene::Track;

use crate::report::account::counted;
use crate::report::cells::{self, push_numbers};
use crate::shots::tell::{self, LAUNCH_COLUMNS};
use crate::shots::{Court, warn};

const COLUMNS: &str = "rms,rms_all,samples,outliers,bounces,spin_told,top_rpm,side_rpm,corkscrew_rpm,\
                       sd_x,sd_y,sd_z,sd_vx,sd_vy,sd_vz,sd_wx,sd_wy,sd_wz";
/// The account names no more shots than this.
const MAX_TOLD: usize = 10;

type Shots<'a> = &'a [(Track, Fit)];

fn told(fit: &Fit) -> &'static str {
    match fit.spin_told {
        SpinTold::Fully => "yes",
        SpinTold::Partly => "partly",
        SpinTold::Not => "no",
    }
}

pub fn starts(court: &Court, shots: Shots) -> Vec<u8> {
    let mut text = format!("shot,{LAUNCH_COLUMNS},{COLUMNS}\n").into_bytes();
    for (track, fit) in shots {
        text.extend(cells::text(&track.shot));
        tell::push_launch(&mut text, &fit.launch);
        push_numbers(&mut text, [fit.rms, fit.rms_of_all]);
        text.extend(format!(",{},{},{},{}", track.samples.len(), fit.outliers.len(), fit.bounces, told(fit)).bytes());
        match tell::rpm(court, fit.launch.spin, fit.launch.velocity) {
            Some(rates) => push_numbers(&mut text, rates),
            None => text.extend(b",,,"),
        }
        tell::push_launch(&mut text, &fit.uncertainty);
        text.push(b'\n');
    }
    text
}

pub fn warn_of_doubts(court: &Court, shots: Shots) {
    let width = court.world().body(court.ball).map_or(0.0, |ball| 2.0 * ball.shape().half_width());
    let is_poor = |(track, fit): &&(Track, Fit)| fit.is_poor(track.samples.len(), width);
    let names: Vec<_> = shots.iter().filter(is_poor).map(|(track, _)| track.shot.as_str()).collect();
    if !names.is_empty() {
        let more = if names.len() > MAX_TOLD { ", …" } else { "" };
        warn(&format!(
            "the scene explains {} poorly ({}{more}): check the units, that Y is up, and that nothing else touched the ball",
            counted(names.len(), "shot", "shots"),
            names[..names.len().min(MAX_TOLD)].join(", "),
        ));
    }
}

fn closeness(fit: &Fit) -> String {
    let without = if fit.outliers.is_empty() {
        String::new()
    } else {
        format!(" without {}", counted(fit.outliers.len(), "outlier", "outliers"))
    };
    format!("RMS {:.1} mm{without}", 1e3 * fit.rms)
}

/// The spin of a shot, and how well its path fits.
fn summary(court: &Court, track: &Track, fit: &Fit) -> String {
    let spread = fit.uncertainty.spin.length() / carom_balls::RPM;
    let motion = match fit.spin_told {
        SpinTold::Fully => format!("{} (± {spread:.0} rpm)", tell::stroke(court, &fit.launch)),
        SpinTold::Partly => format!("{} (± {spread:.0} rpm: told only in part)", tell::stroke(court, &fit.launch)),
        SpinTold::Not => format!("{:.2} m/s, and the spin cannot be told", fit.launch.velocity.length()),
    };
    format!("Shot {}: {motion}; {}\n", track.shot, closeness(fit))
}

pub fn account(court: &Court, shots: Shots) -> String {
    let mut text: String = shots.iter().take(MAX_TOLD).map(|(track, fit)| summary(court, track, fit)).collect();
    if shots.len() > MAX_TOLD {
        text += &format!("… and {} more: --out lists all\n", shots.len() - MAX_TOLD);
    }
    let mut errors: Vec<_> = shots.iter().map(|(_, fit)| 1e3 * fit.rms_of_all).collect();
    errors.sort_by(f64::total_cmp);
    let median = 0.5 * (errors[errors.len() / 2] + errors[(errors.len() - 1) / 2]);
    let count = |told| shots.iter().filter(|(_, fit)| fit.spin_told == told).count();
    text + &format!(
        "\n{}: median RMS {median:.2} mm over all samples, of which {} of {} are outliers\n\
         The spin is told in {}, only in part in {}, and cannot be told in {}\n",
        counted(shots.len(), "shot", "shots"),
        shots.iter().map(|(_, fit)| fit.outliers.len()).sum::<usize>(),
        shots.iter().map(|(track, _)| track.samples.len()).sum::<usize>(),
        count(SpinTold::Fully),
        count(SpinTold::Partly),
        count(SpinTold::Not),
    )
}

pub fn constants(names: &[String], estimates: &[Estimate]) -> String {
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let line = |(name, Estimate { before, value, uncertainty, told, .. }): (&String, &Estimate)| {
        let digits = (1.0 - uncertainty.log10().floor()).clamp(2.0, 7.0) as usize;
        let doubt = if *told { "" } else { ": these tracks cannot tell it" };
        format!("{name:width$}  {value:.digits$} ± {uncertainty:.digits$}, was {before:.digits$}{doubt}\n")
    };
    let lines: String = names.iter().zip(estimates).map(line).collect();
    if lines.is_empty() { lines } else { format!("\n{lines}") }
}

pub fn plot(court: &Court, shots: Shots) -> Vec<u8> {
    let shots = &shots[..tell::plotted(shots.len())];
    let replay = |(track, fit): &(Track, Fit)| {
        let duration = track.samples.iter().map(|sample| sample.time).fold(0.0, f64::max);
        let path = court.world().predict(court.ball, &Forecast::seconds(duration).step(court.step).launch(fit.launch));
        let spin = match fit.spin_told {
            SpinTold::Not => "spin unknown".into(),
            _ => format!("{:.0} rpm", fit.launch.spin.length() / carom_balls::RPM),
        };
        let title = format!("Shot {}: {:.2} m/s, {spin}, {}", track.shot, fit.launch.velocity.length(), closeness(fit));
        (title, path.expect("the fit has just predicted this path"))
    };
    let replays: Vec<(String, Prediction)> = shots.iter().map(replay).collect();
    let traces: Vec<_> = (shots.iter().zip(&replays))
        .map(|((track, fit), (title, path))| Trace {
            measured: &track.samples,
            outliers: &fit.outliers,
            ..Trace::new(title, path)
        })
        .collect();
    carom_balls::plot(court.world(), court.ball, &traces).into_bytes()
}
