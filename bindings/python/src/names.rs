//! What Python calls a world's bodies, joints and materials.

use std::collections::BTreeMap;

use carom::{AerodynamicsId, BodyId, JointId, MaterialId};
use serde::{Deserialize, Serialize};

use crate::error::{Result, invalid, unknown_name};

/// An error lists no more names than this.
const MOST_LISTED: usize = 12;
/// The names of removed things are kept for the events that tell of them, until there are about this many.
const MOST_DEPARTED: usize = 4096;

/// The names of one kind of thing.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Register<Id: Ord> {
    noun: String,
    names: BTreeMap<Id, String>,
    /// The latest bearer of each name, which may have been removed.
    ids: BTreeMap<String, Id>,
    /// How many have ever been named.
    count: u64,
    /// How many were left when the removed ones were last forgotten.
    kept: usize,
}

impl<Id: Copy + Ord> Register<Id> {
    fn new(noun: &str) -> Self {
        Register { noun: noun.into(), names: BTreeMap::new(), ids: BTreeMap::new(), count: 0, kept: 0 }
    }

    pub fn name(&self, id: Id) -> &str {
        self.names.get(&id).map_or("", String::as_str)
    }

    pub fn find(&self, name: &str) -> Option<Id> {
        self.ids.get(name).copied()
    }

    pub fn id(&self, name: &str) -> Result<Id> {
        self.find(name).ok_or_else(|| {
            let known: Vec<_> = self.ids.keys().take(MOST_LISTED).map(|name| format!("{name:?}")).collect();
            let more = if self.ids.len() > MOST_LISTED { ", …" } else { "" };
            let known = if known.is_empty() { "none".into() } else { known.join(", ") };
            unknown_name(format!("there is no {} called {name:?}; there are {known}{more}", self.noun))
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &str)> {
        self.names.iter().map(|(&id, name)| (id, name.as_str()))
    }

    /// Refuses a name that is empty, or that something which `exists` has.
    pub fn check_free(&self, name: Option<&str>, exists: impl Fn(Id) -> bool) -> Result<()> {
        match name {
            Some("") => invalid("name", "must not be empty"),
            Some(name) if self.find(name).is_some_and(exists) => {
                invalid("name", format!("must be new, but there is a {} called {name:?}", self.noun))
            }
            _ => Ok(()),
        }
    }

    /// Without a name it gets one as in a scene file: `body1`, `body2` and so on.
    pub fn add(&mut self, id: Id, name: Option<String>) {
        self.count += 1;
        let numbered = (self.count..).map(|number| format!("{}{number}", self.noun));
        let name = name.into_iter().chain(numbered.filter(|name| !self.ids.contains_key(name))).next();
        let name = name.expect("the numbers do not run out");
        self.ids.insert(name.clone(), id);
        self.names.insert(id, name);
    }

    /// Keeps a world that adds and removes for ever from growing.
    pub fn tidy(&mut self, exists: impl Fn(Id) -> bool) {
        if self.names.len() > 2 * self.kept + MOST_DEPARTED {
            self.keep(exists);
        }
    }

    fn keep(&mut self, exists: impl Fn(Id) -> bool) {
        self.names.retain(|&id, _| exists(id));
        self.ids.retain(|_, &mut id| exists(id));
        self.kept = self.names.len();
    }

    fn include(&mut self, id: Id) {
        if !self.names.contains_key(&id) {
            self.add(id, None);
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Names {
    pub bodies: Register<BodyId>,
    pub joints: Register<JointId>,
    pub materials: Register<MaterialId>,
    /// The materials that were given by value. Bodies that are given equal ones share them.
    pub unnamed: Vec<MaterialId>,
    /// The same for curves.
    pub airs: Vec<AerodynamicsId>,
}

impl Default for Names {
    fn default() -> Names {
        let (bodies, joints, materials) = (Register::new("body"), Register::new("joint"), Register::new("material"));
        Names { bodies, joints, materials, unnamed: Vec::new(), airs: Vec::new() }
    }
}

impl Names {
    pub fn of_scene(scene: &carom_scene::Scene) -> Names {
        let mut names = Names::default();
        scene.bodies().iter().for_each(|body| names.bodies.add(body.id, Some(body.name.clone())));
        scene.joints().iter().for_each(|joint| names.joints.add(joint.id, Some(joint.name.clone())));
        scene.materials().iter().for_each(|material| names.materials.add(material.id, Some(material.name.clone())));
        names
    }

    /// For a world that has come without names: those that fit it are kept, and the rest are made up.
    pub fn adapt_to(&mut self, world: &carom::World) {
        self.bodies.keep(|id| world.body(id).is_ok());
        self.joints.keep(|id| world.joint(id).is_ok());
        self.materials.keep(|id| world.material(id).is_ok());
        world.body_ids().for_each(|id| self.bodies.include(id));
        world.joint_ids().for_each(|id| self.joints.include(id));
        let used = world.body_ids().flat_map(|id| world.body(id)).flat_map(|body| body.materials());
        used.filter(|&&id| id != MaterialId::default()).for_each(|&id| self.materials.include(id));
        self.unnamed.clear();
        self.airs.clear();
    }
}
