//! A loaded scene.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use carom::{BodyId, BodyKind, JointId, MaterialId, World};

use crate::action::Action;
use crate::error::InputError;
use crate::timing::Timing;

/// A world as it stands at t = 0, with the names of its bodies, how long to run it and what to do on the way.
///
/// Read one with [`Scene::load`]. Playing it with [`Scene::run`] leaves it unchanged, so one scene serves any number
/// of runs, on any number of threads.
#[derive(Clone)]
pub struct Scene {
    pub(crate) world: World,
    pub(crate) timing: Timing,
    /// In the order they are done.
    pub(crate) actions: Vec<Action>,
    pub(crate) materials: Vec<NamedMaterial>,
    /// The file.
    pub(crate) text: Arc<str>,
    pub(crate) is_gltf: bool,
    pub(crate) notes: Vec<String>,
    bodies: Vec<NamedBody>,
    joints: Vec<NamedJoint>,
    mesh_files: Vec<PathBuf>,
    index_by_id: HashMap<BodyId, usize>,
    first_dynamic: Option<BodyId>,
}

/// One `[[body]]` of a scene file.
#[derive(Clone, Debug)]
pub struct NamedBody {
    /// Its name, which no other body of the scene has.
    pub name: String,
    /// Its id in the world of every run of the scene.
    pub id: BodyId,
    /// Whether it is dynamic, static or kinematic.
    pub kind: BodyKind,
}

/// One `[[joint]]` of a scene file.
#[derive(Clone, Debug)]
pub struct NamedJoint {
    /// Its name, which no other joint of the scene has.
    pub name: String,
    /// Its id in the world of every run of the scene, until it breaks or is removed.
    pub id: JointId,
}

/// A `[material.NAME]` of a scene file, or one that comes with a preset.
#[derive(Clone, Debug)]
pub struct NamedMaterial {
    /// Its name, which no other material of the scene has.
    pub name: String,
    /// Its id in the world of every run of the scene.
    pub id: MaterialId,
    /// The file has no table for it.
    pub from_preset: bool,
}

impl Scene {
    pub(crate) fn new(
        world: World,
        timing: Timing,
        bodies: Vec<NamedBody>,
        joints: Vec<NamedJoint>,
        actions: Vec<Action>,
        mesh_files: Vec<PathBuf>,
    ) -> Self {
        let index_by_id = bodies.iter().enumerate().map(|(index, body)| (body.id, index)).collect();
        let first_dynamic = bodies.iter().find(|body| body.kind == BodyKind::Dynamic).map(|body| body.id);
        Self {
            world,
            timing,
            actions,
            materials: Vec::new(),
            text: Arc::default(),
            is_gltf: false,
            notes: Vec::new(),
            bodies,
            joints,
            mesh_files,
            index_by_id,
            first_dynamic,
        }
    }

    /// A scene of a world that was built in code, without actions or a file. The order of `bodies` stands for the
    /// file's.
    ///
    /// # Errors
    /// If the `duration` or the `rate` is out of range.
    pub fn of_world(
        world: World,
        duration: f64,
        rate: f64,
        bodies: Vec<NamedBody>,
        joints: Vec<NamedJoint>,
        materials: Vec<NamedMaterial>,
    ) -> Result<Self, InputError> {
        let timing = Timing::new(duration, rate).map_err(|bad| InputError::new(bad.cause))?;
        Ok(Self { materials, ..Self::new(world, timing, bodies, joints, Vec::new(), Vec::new()) })
    }

    /// The text of its TOML file, which is empty if it has none.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What its glTF file holds that is left out or only approximated: a sentence for each, which names the place.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The materials that have names.
    pub fn materials(&self) -> &[NamedMaterial] {
        &self.materials
    }

    /// The world at t = 0.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The number and rate of the steps in a run.
    pub fn timing(&self) -> Timing {
        self.timing
    }

    /// The bodies, in file order.
    pub fn bodies(&self) -> &[NamedBody] {
        &self.bodies
    }

    /// The joints, in file order.
    pub fn joints(&self) -> &[NamedJoint] {
        &self.joints
    }

    /// The files that its shapes were read from. For a glTF scene, those are its own file and its buffers.
    pub fn mesh_files(&self) -> &[PathBuf] {
        &self.mesh_files
    }

    /// The body that a [`Start`](crate::Start) places.
    pub fn first_dynamic(&self) -> Option<BodyId> {
        self.first_dynamic
    }

    /// The place in [`Scene::bodies`] of the body with this id.
    pub fn index_of(&self, id: BodyId) -> Option<usize> {
        self.index_by_id.get(&id).copied()
    }

    /// The name of the body with this id.
    pub fn name_of(&self, id: BodyId) -> Option<&str> {
        Some(&self.bodies[self.index_of(id)?].name)
    }

    /// Whether it has any `[[action]]`.
    pub fn has_actions(&self) -> bool {
        !self.actions.is_empty()
    }

    /// Two bodies in the order of [`Scene::pair`], or as they are if one is not the scene's.
    pub fn in_order(&self, ids: [BodyId; 2]) -> [BodyId; 2] {
        self.pair(ids).map_or(ids, |places| places.map(|place| self.bodies[place].id))
    }

    /// The places of two bodies, that of the pair's first dynamic body in the file first.
    pub fn pair(&self, ids: [BodyId; 2]) -> Option<[usize; 2]> {
        let mut places = [self.index_of(ids[0])?, self.index_of(ids[1])?];
        places.sort_by_key(|&place| (self.bodies[place].kind != BodyKind::Dynamic, place));
        Some(places)
    }
}
