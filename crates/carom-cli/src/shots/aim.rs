//! `carom aim`: the launch that lands on a target.

use carom_balls::{Aimed, Effort, Error, Goal, Trace};

use super::args::AimArgs;
use super::tell::{self, LAUNCH_COLUMNS};
use super::{Court, Delivery};
use crate::failure::Failure;
use crate::report::account::point;
use crate::report::cells::push_numbers;

pub fn run(args: &AimArgs) -> Result<(), Failure> {
    let court = Court::load(&args.scene, Some(0.0))?;
    let delivery = Delivery::open([("--out", &args.out), ("--plot", &args.plot)], &[&args.scene], &court.scene)?;
    let speed = args.speed.map(if args.lob { Effort::Lob } else { Effort::Speed });
    let arc = args.elevation_deg.map(|angle| Effort::Elevation(angle.to_radians())).or(args.apex.map(Effort::Apex));
    let effort = speed.or(arc).expect("the command line requires one of them");
    let from = args.from.unwrap_or(court.world().body(court.ball).map_err(Error::from)?.position());
    let goal =
        Goal { spin: args.spin.given().unwrap_or_default(), step: court.step, ..Goal::new(from, args.target, effort) };

    let Aimed { launch, time, path, .. } =
        carom_balls::aim(court.world(), court.ball, &goal).map_err(|error| match error {
            Error::Blocked { by, point: at } => {
                Failure::NoAnswer(format!("{error}: the first hits {} at {} m", court.name_of(by), point(at)))
            }
            error => error.into(),
        })?;
    let elevation = carom_balls::elevation(launch.velocity, carom_balls::up(court.world())).to_degrees();
    let stroke = format!("{}, {elevation:.2}° above the horizontal", tell::stroke(&court, &launch));
    let table = || {
        let mut text = format!("shot,{LAUNCH_COLUMNS},speed,elevation_deg,time\naimed").into_bytes();
        tell::push_launch(&mut text, &launch);
        push_numbers(&mut text, [launch.velocity.length(), elevation, time]);
        text.push(b'\n');
        text
    };
    let trace = Trace { target: Some(args.target), ..Trace::new(&stroke, &path) };
    let plot = || carom_balls::plot(court.world(), court.ball, &[trace]).into_bytes();
    delivery.finish([&table, &plot], &format!("Launch at {stroke}\n\n{}", tell::path(&court, &path)))
}
