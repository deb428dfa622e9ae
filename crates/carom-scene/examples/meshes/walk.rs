//! Characters that wander through a level.

use std::error::Error;
use std::f64::consts::TAU;

use carom::{Character, DVec3, World};
use carom_scene::TriangleMesh;
use fastrand::Rng;

use crate::Trial;
use crate::bodies::between;
use crate::floors::Floors;
use crate::triangles::Triangles;

const WALKERS: usize = 20;
const DURATION: f64 = 600.0;
const DT: f64 = 1.0 / 60.0;
const SPEEDS: [f64; 2] = [0.3, 8.0];
const JUMP: DVec3 = DVec3::new(0.0, 5.0, 0.0);
/// A character that cannot get this many metres away within two seconds, in any of so many directions, is stuck.
const ESCAPE: f64 = 0.5;
const DIRECTIONS: u32 = 32;
/// No fall or slide within a level takes this many seconds.
const LONGEST_FALL: f64 = 15.0;
const TRIES_TO_ENTER: usize = 1000;

struct Level {
    world: World,
    triangles: Triangles,
    floors: Floors,
}

#[derive(Default)]
struct Tally {
    metres: f64,
    exits: usize,
}

pub fn check(trial: &Trial, mesh: &TriangleMesh) -> Result<bool, Box<dyn Error>> {
    let scene = trial.scene(&format!("[[body]]\nname = 'level'\nkind = 'static'\n{}\n", trial.shape()?), DURATION)?;
    let triangles = Triangles::new(mesh);
    let mut level = Level { world: scene.world().clone(), floors: Floors::of(&triangles)?, triangles };
    let (count, duration) = (trial.bodies.unwrap_or(WALKERS), trial.duration.unwrap_or(DURATION));
    let (mut tally, mut faults) = (Tally::default(), Vec::new());
    for seed in (0..count as u64).map(|walker| trial.seed.wrapping_add(walker)) {
        let fault = level.wander(&mut Rng::with_seed(seed), duration, &mut tally)?;
        faults.extend(fault.map(|fault| format!("  seed {seed}: {fault}")));
    }
    let Tally { metres, exits } = tally;
    println!("{count} characters went {metres:.0} m in {duration} s each, with {} faults", faults.len());
    println!("  {exits} times, one left by an open edge and was put back");
    faults.iter().for_each(|fault| println!("{fault}"));
    Ok(faults.is_empty())
}

fn heading(turns: f64) -> DVec3 {
    let (sin, cos) = (turns * TAU).sin_cos();
    DVec3::new(cos, 0.0, sin)
}

/// Points along the capsule's axis.
fn spine(walker: &Character) -> [DVec3; 5] {
    let length = walker.height - 2.0 * walker.radius;
    [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| walker.position + walker.up * (walker.radius + share * length))
}

impl Level {
    /// Gives the first fault, if there is one.
    fn wander(&mut self, random: &mut Rng, duration: f64, tally: &mut Tally) -> Result<Option<String>, Box<dyn Error>> {
        let (mut walker, mut time, mut last_grounded) = (self.enter(random)?, 0.0, 0.0);
        while time < duration {
            let (start, walk) = (walker.position, heading(random.f64()) * between(random, SPEEDS[0], SPEEDS[1]));
            let fault = |what: &str, time: f64, at: DVec3| Ok(Some(format!("{what} at {time:.2} s, at {at:.3}")));
            for _ in 0..random.u32(10..240) {
                if walker.is_grounded() && random.u32(..300) == 0 {
                    walker.jump(JUMP);
                }
                let before = spine(&walker);
                walker.step(&mut self.world, walk, DT)?;
                (time, tally.metres) = (time + DT, tally.metres + walker.velocity.length() * DT);
                if before.into_iter().zip(spine(&walker)).any(|(from, to)| self.triangles.lie_between(from, to)) {
                    return fault("passed through a triangle", time, walker.position);
                } else if self.is_sunk(&walker) {
                    return fault("sank into a triangle", time, walker.position);
                } else if walker.position.y < self.triangles.low.y - walker.height {
                    (walker, last_grounded, tally.exits) = (self.enter(random)?, time, tally.exits + 1);
                } else if walker.is_grounded() {
                    last_grounded = time;
                } else if time - last_grounded > LONGEST_FALL {
                    return fault("found no footing", time, walker.position);
                }
            }
            if walker.position.distance(start) < ESCAPE && !self.can_leave(&walker)? {
                return fault("stuck", time, walker.position);
            }
        }
        Ok(None)
    }

    /// A character just over a floor, and clear of every triangle.
    fn enter(&mut self, random: &mut Rng) -> Result<Character, Box<dyn Error>> {
        for _ in 0..TRIES_TO_ENTER {
            let walker = Character::new(self.floors.pick(random) + DVec3::Y * 0.2);
            if !spine(&walker).into_iter().any(|point| self.triangles.come_within(walker.radius + 0.1, point)) {
                return Ok(walker);
            }
        }
        Err("the level has no room for a character".into())
    }

    fn is_sunk(&self, walker: &Character) -> bool {
        spine(walker).into_iter().any(|point| self.triangles.come_within(0.998 * walker.radius, point))
    }

    /// Whether a clone gets away on foot.
    fn can_leave(&mut self, walker: &Character) -> Result<bool, carom::Error> {
        for direction in 0..DIRECTIONS {
            let (mut clone, walk) = (walker.clone(), heading(f64::from(direction) / f64::from(DIRECTIONS)));
            for _ in 0..(2.0 / DT) as u32 {
                clone.step(&mut self.world, walk, DT)?;
                if clone.position.distance(walker.position) > ESCAPE {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
