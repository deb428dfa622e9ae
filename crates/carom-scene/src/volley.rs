//! Playing a scene from several starts side by side.

use carom::{Error, Pack};

use crate::run::Run;
use crate::scene::Scene;
use crate::starts::Start;

/// Runs of one [`Scene`] that are stepped together on the calling thread, as a [`Pack`]. Each gives the same bits as it
/// would alone, and sooner.
///
/// ```
/// use carom_scene::{Overrides, Scene, Starts};
///
/// let scene = Scene::load("../../examples/table-tennis.toml", &Overrides::default())?;
/// let mut volley = scene.volley();
/// for start in Starts::load("../../examples/shots.csv", &scene)?.iter() {
///     volley.add(Some(&start))?;
/// }
/// while !volley.runs()[0].is_finished() {
///     volley.step()?;
/// }
/// assert!(volley.runs().iter().all(|run| run.time() == 1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Volley<'a> {
    scene: &'a Scene,
    /// Those beyond `count` are over, and are kept for their memory.
    runs: Vec<Run<'a>>,
    count: usize,
    pack: Pack,
}

impl Scene {
    /// A volley without runs yet.
    pub fn volley(&self) -> Volley<'_> {
        Volley { scene: self, runs: Vec::new(), count: 0, pack: Pack::new() }
    }
}

impl<'a> Volley<'a> {
    /// Begins one more run: from `start`, or else as the file has it.
    ///
    /// # Errors
    /// As [`Scene::run_from`].
    pub fn add(&mut self, start: Option<&Start>) -> Result<&mut Run<'a>, Error> {
        match self.runs.get_mut(self.count) {
            Some(run) => run.rewind(),
            None => self.runs.push(self.scene.run()),
        }
        let run = &mut self.runs[self.count];
        start.map_or(Ok(()), |start| run.place(start))?;
        self.count += 1;
        Ok(run)
    }

    /// Ends all runs. The next ones reuse their memory.
    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// In the order in which they were added.
    pub fn runs(&self) -> &[Run<'a>] {
        &self.runs[..self.count]
    }

    /// [Steps](Run::step) every run once.
    ///
    /// # Errors
    /// An [`Error::InWorld`] with the place of the run that failed.
    pub fn step(&mut self) -> Result<(), Error> {
        let in_run = |world: usize| move |cause| Error::InWorld { world, cause: Box::new(cause) };
        let runs = &mut self.runs[..self.count];
        // A run that is alone may be large, and has the scene's threads.
        if let [run] = runs {
            return run.step().map_err(in_run(0));
        }
        for (index, run) in runs.iter_mut().enumerate() {
            self.scene.act(&mut run.world, run.steps_taken).map_err(in_run(index))?;
        }
        let dt = 1.0 / self.scene.timing.rate();
        self.pack.step(runs.iter_mut().map(|run| &mut run.world), dt).map_err(in_run(0))?;
        runs.iter_mut().for_each(|run| run.steps_taken += 1);
        Ok(())
    }
}
