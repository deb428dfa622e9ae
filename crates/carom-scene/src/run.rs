//! Playing a scene, step by step.

use carom::{Impact, World};

use crate::scene::Scene;
use crate::starts::Start;

/// One playing of a [`Scene`], on a world of its own.
pub struct Run<'a> {
    scene: &'a Scene,
    pub(crate) world: World,
    pub(crate) steps_taken: u64,
}

/// An impact as the scene tells it: the pair's first dynamic body in the file hits the other.
#[derive(Clone, Copy, Debug)]
pub struct Hit<'a> {
    /// The places in [`Scene::bodies`] of the body that hits and the one that is hit.
    pub bodies: [usize; 2],
    /// Where each of the two stands in the arrays of `impact`.
    pub sides: [usize; 2],
    /// The engine's record.
    pub impact: &'a Impact,
}

impl Scene {
    /// Begins a run as the file has it.
    pub fn run(&self) -> Run<'_> {
        Run { scene: self, world: self.world.clone(), steps_taken: 0 }
    }

    /// Begins a run with the first dynamic body placed as `start` says.
    ///
    /// # Errors
    /// If the engine refuses a value of `start`, or the scene has no dynamic body. [`Starts`](crate::Starts) rules
    /// out both for its own rows.
    pub fn run_from(&self, start: &Start) -> Result<Run<'_>, carom::Error> {
        let mut run = self.run();
        run.place(start)?;
        Ok(run)
    }

    /// Takes step number `step`, counted from 0, in a copy of the scene's [world](Scene::world) that you keep yourself.
    /// The actions that are due come first; those on a body or joint that is gone do nothing.
    ///
    /// # Errors
    /// Whatever [`World::step`] reports.
    pub fn step(&self, world: &mut World, step: u64) -> Result<(), carom::Error> {
        self.act(world, step)?;
        world.step(1.0 / self.timing.rate())
    }

    /// Only the actions of [`Scene::step`], for a world that something else steps, such as a [`Batch`](carom::Batch).
    ///
    /// # Errors
    /// If the engine refuses an action.
    pub fn act(&self, world: &mut World, step: u64) -> Result<(), carom::Error> {
        let first = self.actions.partition_point(|action| action.step < step);
        for action in self.actions[first..].iter().take_while(|action| action.step == step) {
            match action.change.apply(world) {
                Err(carom::Error::StaleJoint | carom::Error::StaleBody) => {}
                outcome => outcome?,
            }
        }
        Ok(())
    }
}

impl<'a> Run<'a> {
    /// Goes back to the scene as the file has it.
    pub(crate) fn rewind(&mut self) {
        self.world.clone_from(&self.scene.world);
        self.steps_taken = 0;
    }

    pub(crate) fn place(&mut self, start: &Start) -> Result<(), carom::Error> {
        let no_body = || carom::Error::Invalid { field: "start", reason: "needs a dynamic body to place".into() };
        start.apply(&mut self.world, self.scene.first_dynamic().ok_or_else(no_body)?)
    }

    /// Does the actions that are due, then takes one step. Those on a joint that has broken do nothing.
    ///
    /// # Errors
    /// Whatever [`World::step`] reports.
    pub fn step(&mut self) -> Result<(), carom::Error> {
        self.scene.step(&mut self.world, self.steps_taken)?;
        self.steps_taken += 1;
        Ok(())
    }

    /// Keeps an [energy ledger](World::energy) from now on. The motion is the same with it and without.
    pub fn open_energy_ledger(&mut self) {
        self.world.set_energy_ledger(true);
    }

    /// Whether all of the scene's steps have been taken.
    pub fn is_finished(&self) -> bool {
        self.steps_taken >= self.scene.timing.steps()
    }

    /// Seconds since the start.
    pub fn time(&self) -> f64 {
        self.scene.timing.start_of(self.steps_taken)
    }

    /// The scene being played.
    pub fn scene(&self) -> &'a Scene {
        self.scene
    }

    /// The world as it stands now.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The impacts of the last step, in time order.
    pub fn hits(&self) -> impl Iterator<Item = Hit<'_>> {
        self.world.impacts().iter().filter_map(|impact| {
            let bodies = self.scene.pair(impact.bodies)?;
            let sides = bodies.map(|index| usize::from(self.scene.bodies()[index].id == impact.bodies[1]));
            Some(Hit { bodies, sides, impact })
        })
    }
}
