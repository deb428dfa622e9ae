//! Bodies thrown about a level.

use std::collections::BTreeMap;
use std::error::Error;

use carom::{DVec3, Wakefulness, World};
use carom_scene::{NamedBody, TriangleMesh};
use fastrand::Rng;

use crate::Trial;
use crate::bodies::{self, between};
use crate::floors::Floors;
use crate::path::Moment;
use crate::triangles::Triangles;

const BODIES: usize = 2000;
const DURATION: f64 = 90.0;
/// The least and the greatest distance, in metres, to which a body may reach from its origin.
const REACH: [f64; 2] = [0.1, 0.5];
const TRIES_FOR_EACH_BODY: usize = 100;
/// How many bodies are named for each kind of fault.
const MOST_NAMED: usize = 10;

pub fn check(trial: &Trial, mesh: &TriangleMesh) -> Result<bool, Box<dyn Error>> {
    let (level, count) = (Triangles::new(mesh), trial.bodies.unwrap_or(BODIES));
    let thrown = scatter(&level, count, &mut Rng::with_seed(trial.seed))?;
    let text =
        format!("{}\n[[body]]\nname = 'level'\nkind = 'static'\n{}\n{thrown}", bodies::MATERIALS, trial.shape()?);
    let scene = trial.scene(&text, DURATION)?;
    let mut world = scene.world().clone();

    let mut present = Vec::new();
    for body in &scene.bodies()[1..] {
        present.push((body, Moment::of(&world.body(body.id)?, 0.0)));
    }
    let mut crossings = Vec::new();
    for _ in 0..scene.timing().steps() {
        world.step(1.0 / scene.timing().rate())?;
        let mut are_all_asleep = true;
        for (body, last) in &mut present {
            let state = world.body(body.id)?;
            are_all_asleep &= state.is_asleep();
            let now = Moment::of(&state, world.time());
            // The straight line may cut a corner that the body has bounced round.
            let is_path_blocked = || {
                last.path(body.id, world.impacts(), now.centre).windows(2).any(|leg| level.lie_between(leg[0], leg[1]))
            };
            if now.centre != last.centre && level.lie_between(last.centre, now.centre) && is_path_blocked() {
                let Moment { time, centre, velocity } = *last;
                crossings.push(format!(
                    "{} at {time:.3} s, from {centre:.3} at {:.1} m/s",
                    body.name,
                    velocity.length()
                ));
            }
            *last = now;
        }
        for (body, _) in present.extract_if(.., |(_, now)| now.centre.y < level.low.y - 2.0 * REACH[1]) {
            world.remove(body.id)?;
        }
        if are_all_asleep {
            break;
        }
    }

    println!("{count} bodies thrown, {} crossings of a triangle", crossings.len());
    crossings.iter().take(MOST_NAMED).for_each(|crossing| println!("  crossed: {crossing}"));
    let stayed: Vec<_> = present.into_iter().map(|(body, _)| body).collect();
    Ok(report_sleep(&world, &stayed)? && crossings.is_empty())
}

/// Puts bodies above the level's floors, clear of its triangles and of each other.
fn scatter(level: &Triangles, count: usize, random: &mut Rng) -> Result<String, &'static str> {
    let floors = Floors::of(level)?;
    let (mut text, mut taken) = (String::new(), Vec::<(DVec3, f64)>::new());
    for _ in 0..count * TRIES_FOR_EACH_BODY {
        let position = floors.pick(random) + between(random, 0.5, 3.0) * DVec3::Y;
        let reach = between(random, REACH[0], REACH[1]);
        if !level.come_within(reach, position)
            && taken.iter().all(|&(other, far)| other.distance(position) > reach + far)
        {
            text += &bodies::thrown(random, taken.len(), position, reach);
            taken.push((position, reach));
        }
        if taken.len() == count {
            return Ok(text);
        }
    }
    Err("the level has no room for so many bodies")
}

/// Whether all sleep.
fn report_sleep(world: &World, stayed: &[&NamedBody]) -> Result<bool, carom::Error> {
    let mut awake = BTreeMap::<String, Vec<&str>>::new();
    for body in stayed {
        let reason = match world.why_awake(body.id)? {
            None => continue,
            Some(Wakefulness::KeptAwakeBy(_)) => "KeptAwakeBy".to_owned(),
            Some(reason) => format!("{reason:?}"),
        };
        awake.entry(reason).or_default().push(&body.name);
    }
    let asleep = stayed.len() - awake.values().map(Vec::len).sum::<usize>();
    println!("  {asleep} of the {} that stay in the level are asleep after {:.1} s", stayed.len(), world.time());
    for (reason, names) in &awake {
        println!("  {} awake, {reason}: {}", names.len(), names[..names.len().min(MOST_NAMED)].join(" "));
    }
    Ok(awake.is_empty())
}
