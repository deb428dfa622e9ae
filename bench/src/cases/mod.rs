//! The benchmark cases: a scene, how long to run it and what to judge.

mod bin;
mod flight;
mod jointed;
mod level;
mod piles;
mod queries;
mod ragdolls;
mod solids;
mod stacks;
mod terrain;

use crate::math::{Rng, V3};
use crate::scene::{Cast, Placed, Ray, Scene, State};
use std::path::Path;
use terrain::HeightGrid;
use Maker::{Generated, InMesh};

pub enum Check {
    /// Boxes that should stay where they start; `top` is the highest one.
    Standing {
        top: usize,
    },
    /// How deep bodies are in each other and in the static ones.
    Overlap,
    /// How far the bodies have come down and come to rest.
    Settling,
    /// Bodies that must stay above this surface.
    Above(HeightGrid),
    /// Bodies that must not pass through the mesh that is this body.
    Uncrossed {
        mesh: usize,
    },
    /// Bodies whose centres must stay in this box.
    Inside {
        min: V3,
        max: V3,
    },
    Joints,
    /// Equal spheres in free flight: those that pass through each other, and energy left.
    Flight {
        radius: f32,
    },
}

/// What one timed "step" does. Queries are all asked each time, and do not advance the world.
pub enum Work {
    Step,
    /// Removes the `per_step` oldest bodies, adds their like at the next of `inlets`, and steps.
    Churn {
        per_step: usize,
        inlets: Vec<State>,
    },
    /// Steps. After each round of so many `steps` the bodies start anew in each other's places, untimed.
    Rounds {
        steps: usize,
    },
    Rays(Vec<Ray>),
    Casts(Vec<Cast>),
    Overlaps(Vec<Placed>),
}

pub struct Case {
    pub scene: Scene,
    /// Plain steps run before timing starts.
    pub warmup: usize,
    pub steps: usize,
    pub work: Work,
    pub checks: Vec<Check>,
}

pub enum Maker {
    Generated(fn(usize, &mut Rng) -> Case),
    InMesh(fn(usize, &mut Rng, &Path) -> Result<Case, String>),
}

pub struct Recipe {
    pub name: &'static str,
    /// The default: about the number of bodies, or of queries.
    pub size: usize,
    /// What it is at that size.
    pub summary: &'static str,
    maker: Maker,
}

const fn recipe(name: &'static str, size: usize, summary: &'static str, maker: Maker) -> Recipe {
    Recipe { name, size, summary, maker }
}

pub const RECIPES: &[Recipe] = &[
    recipe("pyramid", 5050, "5,050 boxes in one wall", Generated(stacks::pyramid)),
    recipe("pyramid3d", 4900, "4,900 boxes in layers", Generated(stacks::pyramid3d)),
    recipe("many_pyramids", 5500, "100 walls of 55 boxes", Generated(stacks::many_pyramids)),
    recipe("ball_pit", 10_000, "10,000 balls poured", Generated(piles::ball_pit)),
    recipe("mixed_pile", 4000, "4,000 mixed shapes", Generated(piles::mixed_pile)),
    recipe("bouncy_pile", 2000, "2,000 mixed shapes that bounce", Generated(piles::bouncy_pile)),
    recipe("compounds", 1000, "1,000 compounds and large hulls", Generated(piles::compounds)),
    recipe("churn", 2000, "2,000 in a pile, 8 replaced each step", Generated(piles::churn)),
    recipe("terrain", 2000, "2,000 bodies on 100,000 triangles", Generated(terrain::terrain)),
    recipe("level", 2000, "2,000 bodies in a game level", InMesh(level::level)),
    recipe("chains", 5041, "A net of 5,041 beads", Generated(jointed::chains)),
    recipe("hinges", 5000, "250 chains of 20 links", Generated(jointed::hinges)),
    recipe("ragdolls", 2200, "200 ragdolls of 11 parts", Generated(ragdolls::ragdolls)),
    recipe("sleepers", 50_000, "50,000 asleep, 100 awake", Generated(stacks::sleepers)),
    recipe("bouncers", 2000, "2,000 fast small balls", Generated(flight::bouncers)),
    recipe("small", 20, "20 mixed shapes dropped", Generated(piles::small)),
    recipe("tiny", 1, "One resting ball", Generated(stacks::tiny)),
    recipe("rays", 100_000, "100,000 rays into a pile", Generated(queries::rays)),
    recipe("shape_casts", 10_000, "10,000 shapes cast into a pile", Generated(queries::shape_casts)),
    recipe("overlaps", 20_000, "20,000 overlap tests in a pile", Generated(queries::overlaps)),
];

impl Recipe {
    pub fn named(name: &str) -> Option<&'static Recipe> {
        RECIPES.iter().find(|recipe| recipe.name == name)
    }

    /// `None` if it needs a mesh and there is none.
    pub fn make(&self, size: usize, seed: u64, mesh: Option<&Path>) -> Result<Option<Case>, String> {
        let rng = &mut Rng::new(seed);
        match self.maker {
            Generated(make) => Ok(Some(make(size, rng))),
            InMesh(make) => mesh.map(|mesh| make(size, rng, mesh)).transpose(),
        }
    }
}

/// The first step is never timed: it builds trees and allocates.
fn case(scene: Scene, steps: usize, checks: Vec<Check>) -> Case {
    Case { scene, warmup: 1, steps, work: Work::Step, checks }
}

fn side_of_square(n: usize) -> usize {
    (n as f32).sqrt().ceil() as usize
}

/// Coordinate of item `i` of `n`, spaced `pitch` apart and centred on zero.
fn centred(i: usize, n: usize, pitch: f32) -> f32 {
    (i as f32 - 0.5 * (n - 1) as f32) * pitch
}
