//! The work behind `carom.Scene`.

mod paths;
mod play;
mod setups;
mod shots;

pub use paths::Paths;
pub use setups::Setups;
pub use shots::read_tracks;

use std::path::PathBuf;
use std::sync::Arc;

use carom::{BodyId, DVec3};
use carom_scene::{NamedBody, NamedJoint, NamedMaterial, Overrides, Starts, Track};
use pyo3::prelude::*;

use crate::argument::{Any, choice, optional};
use crate::error::{Result, invalid};
use crate::names::Names;
use crate::parameter::Parameter;
use crate::table::{Columns, POINT, Table};
use crate::wait::aside;
use crate::world::{SIMD_LEVELS, World, thread_count};

/// A loaded scene. A copy is cheap, so work on another thread can own one.
#[pyclass(module = "carom._native", frozen)]
#[derive(Clone)]
pub struct Scene {
    pub scene: Arc<carom_scene::Scene>,
    pub names: Arc<Names>,
    pub threads: Option<usize>,
}

impl Scene {
    pub fn dt(&self) -> f64 {
        1.0 / self.rate()
    }

    pub fn wrap(&self, engine: carom::World) -> World {
        World { engine, names: Arc::clone(&self.names), rate: self.rate(), threads: self.threads }
    }

    /// Does the actions that are due in a copy of its world.
    pub fn act(&self, world: &mut carom::World) -> Result<(), carom::Error> {
        if !self.scene.has_actions() {
            return Ok(());
        }
        self.scene.act(world, (world.time() * self.rate()).round() as u64)
    }

    fn ball_id(&self) -> Result<BodyId> {
        self.scene.first_dynamic().map_or_else(|| invalid("scene", "has no dynamic body to be the ball"), Ok)
    }
}

#[pymethods]
impl Scene {
    /// Reads the file at `path`, or takes `text` for what it holds.
    #[new]
    fn new(
        py: Python,
        path: PathBuf,
        text: Option<String>,
        duration: Option<f64>,
        rate: Option<f64>,
        threads: Option<i64>,
        simd: &str,
        report_touches: bool,
    ) -> Result<Scene> {
        let (threads, simd) = (thread_count(threads)?, Some(choice("simd", simd, SIMD_LEVELS)?));
        let overrides = Overrides { duration, rate, threads, simd, report_touches };
        aside(py, move |_| {
            let scene = match text {
                Some(text) => carom_scene::Scene::parse(&path.to_string_lossy(), &text, &overrides)?,
                None => carom_scene::Scene::load(path, &overrides)?,
            };
            Ok(Scene { names: Arc::new(Names::of_scene(&scene)), scene: Arc::new(scene), threads })
        })
    }

    /// A copy of a world as it stands. `ball` is put first among its bodies.
    #[staticmethod]
    fn of(world: &Bound<World>, duration: f64, ball: Option<Any>) -> Result<Scene> {
        let ball = optional("ball", ball).map(|ball| World::body_id(world, &ball)).transpose()?;
        let World { engine, names, rate, threads } = world.try_borrow()?.clone();
        let body = |id| Ok(NamedBody { name: names.bodies.name(id).into(), id, kind: engine.body(id)?.kind() });
        let ids = ball.into_iter().chain(engine.body_ids().filter(|&id| Some(id) != ball));
        let bodies = ids.map(body).collect::<Result<_>>()?;
        let joints = engine.joint_ids().map(|id| NamedJoint { name: names.joints.name(id).into(), id }).collect();
        let materials =
            names.materials.iter().map(|(id, name)| NamedMaterial { name: name.into(), id, from_preset: false });
        let scene = carom_scene::Scene::of_world(engine, duration, rate, bodies, joints, materials.collect())
            .or_else(|error| invalid("duration", format!("is out of range: {}", error.cause())))?;
        if ball.is_some() && scene.first_dynamic() != ball {
            return invalid("ball", "must be a dynamic body");
        }
        Ok(Scene { scene: Arc::new(scene), names, threads })
    }

    #[getter]
    fn rate(&self) -> f64 {
        self.scene.timing().rate()
    }

    #[getter]
    fn steps(&self) -> u64 {
        self.scene.timing().steps()
    }

    #[getter]
    fn text(&self) -> &str {
        self.scene.text()
    }

    #[getter]
    fn has_actions(&self) -> bool {
        self.scene.has_actions()
    }

    #[getter]
    fn notes(&self) -> Vec<String> {
        self.scene.notes().into()
    }

    #[getter]
    fn mesh_files(&self) -> Vec<PathBuf> {
        self.scene.mesh_files().into()
    }

    /// The name of the first dynamic body.
    #[getter]
    fn ball(&self) -> Option<&str> {
        self.scene.name_of(self.scene.first_dynamic()?)
    }

    /// A copy of its world, with the one row of `setups`.
    fn world(&self, setups: &Any) -> Result<World> {
        let mut world = self.scene.world().clone();
        Setups::read(setups, self, 1)?.apply(0, &self.scene, &mut world)?;
        Ok(self.wrap(world))
    }

    fn step(&self, py: Python, world: &Bound<World>) -> Result<()> {
        let engine = &mut world.try_borrow_mut()?.engine;
        Ok(py.detach(|| self.act(engine).and_then(|()| engine.step(self.dt())))?)
    }

    fn parameter(&self, name: &str) -> Result<f64> {
        Parameter::named(&self.scene, name)?.get(self.scene.world())
    }

    fn load_starts<'py>(&self, py: Python<'py>, path: PathBuf) -> Result<Table<'py>> {
        let scene = Arc::clone(&self.scene);
        let starts: Vec<_> = aside(py, move |_| Ok(Starts::load(path, &scene)?.iter().collect()))?;
        let columns = Columns::of(py, &starts);
        columns.text("shot", |start| &start.shot)?.launch("", |start| start.launch())?;
        if starts.iter().any(|start| start.rotation.is_some()) {
            columns.numbers(["qx", "qy", "qz", "qw"], |start| start.rotation.unwrap_or_default().to_array())?;
        }
        columns.finish()
    }

    /// A shot of nothing but dropped frames keeps one of them.
    fn load_tracks<'py>(&self, py: Python<'py>, path: PathBuf) -> Result<Table<'py>> {
        let scene = Arc::clone(&self.scene);
        let tracks = aside(py, move |_| Ok(Track::load_all(path, &scene)?))?;
        let mut rows = Vec::new();
        for Track { shot, samples } in &tracks {
            rows.extend(samples.iter().map(|sample| (shot, sample.time, sample.position)));
            rows.extend(samples.is_empty().then_some((shot, 0.0, DVec3::NAN)));
        }
        Columns::of(py, &rows).text("shot", |row| row.0)?.column("t", |row| row.1)?.vector(POINT, |row| row.2)?.finish()
    }
}
