//! Fits of tracks that stepping has made from known launches and constants.

use crate::common::{Random, Table, stepped};
use crate::{field, near};
use carom::{DVec3, Launch};
use carom_balls::{Coefficient, Constant, Error, Fit, FitSettings, Property, Sample, SpinTold, Sport, calibrate, fit};

fn frames(rate: f64, duration: f64) -> impl Iterator<Item = f64> {
    (0..(rate * duration) as u32).map(move |frame| f64::from(frame) / rate)
}

fn fitted(table: &Table, samples: &[Sample]) -> Result<Fit, Error> {
    fit(&table.world, table.ball, samples, &FitSettings::default())
}

#[test]
fn an_exact_track_gives_its_launch_back_at_any_frame_rate() {
    let (table, mut random) = (Table::new(), Random::new(2));
    for rate in [25.0, 60.0, 240.0].repeat(8) {
        let (launch, bounce) = table.good_shot(&mut random);
        let found = fitted(&table, &stepped(&table.world, table.ball, launch, frames(rate, bounce + 0.25))).unwrap();
        near(found.launch.velocity.distance(launch.velocity), 0.0, 2e-3);
        near(found.launch.spin.distance(launch.spin), 0.0, 1.0);
        assert!(found.rms_of_all < 1e-4 && found.outliers.is_empty() && found.bounces >= 1, "{found:?}");
    }
}

#[test]
fn a_raised_flag_stops_a_fit_and_a_calibration() {
    let (table, stop) = (Table::new(), std::sync::atomic::AtomicBool::new(false));
    let (launch, bounce) = table.good_shot(&mut Random::new(2));
    let samples = stepped(&table.world, table.ball, launch, frames(60.0, bounce + 0.25));
    let settings = FitSettings { stop: Some(&stop), ..FitSettings::default() };
    assert_eq!(fit(&table.world, table.ball, &samples, &settings), fitted(&table, &samples));
    stop.store(true, std::sync::atomic::Ordering::Relaxed);
    assert_eq!(fit(&table.world, table.ball, &samples, &settings), Err(Error::Stopped));
    let drag = [Constant::Air(Coefficient::Drag)];
    assert_eq!(calibrate(&table.world, table.ball, &[&samples], &drag, &settings).err(), Some(Error::Stopped));
}

#[test]
fn the_true_spin_is_within_the_uncertainty_about_as_often_as_claimed() {
    let (table, mut random, mut errors) = (Table::new(), Random::new(5), Vec::new());
    for _ in 0..100 {
        let (launch, bounce) = table.good_shot(&mut random);
        let found = fitted(&table, &random.track(&table.world, table.ball, launch, bounce + 0.15)).unwrap();
        errors.extend(((found.launch.spin - launch.spin) / found.uncertainty.spin).abs().to_array());
    }
    let within = |limit: f64| errors.iter().filter(|&&error| error < limit).count() as f64 / errors.len() as f64;
    near(within(1.0), 0.683, 0.09);
    near(within(2.0), 0.954, 0.04);
}

#[test]
fn outliers_gaps_and_disorder_change_little() {
    let (table, mut random) = (Table::new(), Random::new(9));
    for _ in 0..10 {
        let (launch, bounce) = table.good_shot(&mut random);
        let mut samples = stepped(&table.world, table.ball, launch, frames(180.0, bounce + 0.2));
        // The first frames and the bounce itself are hidden, and every seventh frame is of something else.
        samples.retain(|sample| sample.time > 0.03 && (sample.time - bounce).abs() > 0.04);
        for (index, sample) in samples.iter_mut().enumerate() {
            sample.position +=
                random.scatter([5e-4; 3]) + DVec3::splat(if index % 7 == 0 { random.range(0.05, 2.0) } else { 0.0 });
        }
        samples.reverse();
        let found = fitted(&table, &samples).unwrap();
        assert!(
            found.outliers.iter().copied().eq((0..samples.len()).filter(|index| (samples.len() - 1 - index) % 7 == 0))
        );
        assert!(found.rms < 1.2e-3 && found.rms_of_all > 0.1);
        near(found.launch.position.distance(launch.position), 0.0, 2e-3);
        assert!(
            (found.launch.spin - launch.spin).abs().cmplt(4.0 * found.uncertainty.spin).all(),
            "{launch:?} {found:?}"
        );
    }
}

#[test]
fn it_says_when_the_spin_cannot_be_told() {
    let (mut table, mut random) = (Table::new(), Random::new(4));
    let launch =
        Launch { position: DVec3::new(-1.5, 0.3, 0.0), velocity: DVec3::new(7.0, 1.2, 0.0), spin: DVec3::Z * -100.0 };
    let mut told = |table: &Table, duration| {
        fitted(table, &random.track(&table.world, table.ball, launch, duration)).unwrap().spin_told
    };
    assert_eq!(
        [told(&table, 0.6), told(&table, 0.13), told(&table, 0.05)],
        [SpinTold::Fully, SpinTold::Partly, SpinTold::Not]
    );
    table.world.set_air_density(0.0).unwrap();
    assert_eq!(told(&table, 0.3), SpinTold::Not);
}

#[test]
fn other_sports_are_fitted_in_flight_and_on_the_cloth() {
    let shots = [
        (Sport::Golf, "fairway", [0.0, 0.05, 0.0], [70.0, 14.0, 2.0], [0.0, 40.0, 280.0], 0.05, 5.0),
        (Sport::Football, "grass", [0.0, 0.11, 0.0], [22.0, 6.0, 3.0], [0.0, 50.0, -10.0], 0.01, 1.6),
        (Sport::Pool, "cloth", [0.0, 0.028575, 0.0], [1.5, 0.0, 0.0], [30.0, 0.0, 40.0], 1e-3, 1.0),
    ];
    let mut random = Random::new(6);
    for (sport, surface, position, velocity, spin, noise, duration) in shots {
        let ((world, ball), launch) =
            (field(sport, surface), Launch { position: position.into(), velocity: velocity.into(), spin: spin.into() });
        let mut samples = stepped(&world, ball, launch, frames(60.0, duration));
        samples.iter_mut().for_each(|sample| sample.position += random.scatter([noise; 3]));
        let found = fit(&world, ball, &samples, &FitSettings::default()).unwrap();
        assert!(found.rms_of_all < 2.0 * noise, "{sport}: {found:?}");
        near(found.launch.spin.z, launch.spin.z, 0.05 * launch.spin.length());
        assert!(
            (found.launch.spin - launch.spin).abs().cmplt(4.0 * found.uncertainty.spin).all(),
            "{sport}: {found:?}"
        );
    }
}

#[test]
fn constants_are_recovered_from_many_shots() {
    let (table, mut random) = (Table::new(), Random::new(8));
    let meeting =
        |surface, property| Constant::Pair([table.kit.material, table.kit.surface(surface).unwrap()], property);
    let truths = [
        (Constant::Air(Coefficient::Drag), 0.65),
        (meeting("table", Property::Friction), 0.18),
        (meeting("table", Property::Restitution), 0.9),
    ];
    let mut real = table.clone();
    truths.iter().for_each(|&(constant, value)| constant.set(&mut real.world, real.ball, value).unwrap());
    let mut track = |_| {
        let (launch, bounce) = real.good_shot(&mut random);
        random.track(&real.world, real.ball, launch, bounce + 0.2)
    };
    let tracks: Vec<_> = (0..16).map(&mut track).collect();
    let constants: Vec<_> = truths.iter().map(|truth| truth.0).chain([meeting("net", Property::Friction)]).collect();
    let tracks: Vec<_> = tracks.iter().map(Vec::as_slice).collect();
    let found = calibrate(&table.world, table.ball, &tracks, &constants, &FitSettings::default()).unwrap();
    for ((constant, truth), estimate) in truths.iter().zip(&found.estimates) {
        assert!(estimate.told && estimate.uncertainty < 0.01, "{estimate:?}");
        near(estimate.value, *truth, 3.5 * estimate.uncertainty);
        near(constant.get(&found.world, table.ball).unwrap(), estimate.value, 1e-12);
    }
    assert!(!found.estimates[3].told && found.estimates[3].value == found.estimates[3].before);
}

#[test]
fn two_shots_do_not_trade_friction_for_spin() {
    let table = Table::new();
    let friction = Constant::Pair([table.kit.material, table.kit.surface("table").unwrap()], Property::Friction);
    for truth in [0.15, 0.4] {
        let mut real = table.world.clone();
        friction.set(&mut real, table.ball, truth).unwrap();
        let tracks = [[5.0, 1.5, 0.0], [4.0, 2.0, 0.0]].map(|velocity| {
            let chop = Launch { position: [-1.5, 0.3, 0.0].into(), velocity: velocity.into(), spin: DVec3::Z * 200.0 };
            stepped(&real, table.ball, chop, (0..=60).map(|frame| f64::from(frame) / 60.0))
        });
        let found =
            calibrate(&table.world, table.ball, &[&tracks[0], &tracks[1]], &[friction], &FitSettings::default());
        near(found.unwrap().estimates[0].value, truth, 1e-3);
    }
}

#[test]
fn hopeless_tracks_are_refused_and_senseless_ones_end() {
    let (table, mut random) = (Table::new(), Random::new(1));
    let track = |start: f64, step: f64, count: u32| -> Vec<_> {
        (0..count).map(|index| Sample { time: start + step * f64::from(index), position: DVec3::Y }).collect()
    };
    let refusal = |samples: &[Sample]| fitted(&table, samples).unwrap_err().to_string();
    assert!(refusal(&[]).contains("has 0") && refusal(&track(0.0, 0.0, 20)).contains("has 1"));
    assert!(refusal(&track(f64::NAN, 0.01, 20)).contains("not finite"));
    assert!(refusal(&track(0.0, 10.0, 20)).contains("in seconds"));
    assert_eq!(fitted(&table, &track(500.0, 0.01, 20)), Err(Error::LateStart { first: 500.0 }));
    let mut noise = track(0.0, 0.01, 30);
    noise.iter_mut().for_each(|sample| sample.position += random.scatter([0.3; 3]));
    assert!(fitted(&table, &noise).unwrap().rms_of_all > 0.3);
}
