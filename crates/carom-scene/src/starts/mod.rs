//! Tables of starting states.

mod place;
mod torn;

use std::path::Path;

use carom::{BodyId, DQuat, DVec3, Launch, World};

use crate::assembly::Assembly;
use crate::error::InputError;
use crate::scene::Scene;
use crate::sheet::{Header, Layout, Row, Rows};
use crate::source::Source;

/// The largest table that [`Starts::load`] reads: room for about seven million shots.
pub const MAX_STARTS_BYTES: u64 = 512 << 20;

const ROTATION: [&str; 4] = ["qx", "qy", "qz", "qw"];
const LAYOUT: Layout = Layout {
    needed: &["shot", "x", "y", "z", "vx", "vy", "vz", "wx", "wy", "wz"],
    optional: &ROTATION,
    expected: "the header is shot,x,y,z,vx,vy,vz,wx,wy,wz in any order, with qx,qy,qz,qw if wanted",
};

/// How a scene's first dynamic body begins one run. Bodies that are jointed to it go with it, unless a joint ties
/// any of them to the world or to a body that is not dynamic.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    /// The label that the run's results carry.
    pub shot: String,
    /// In metres.
    pub position: DVec3,
    /// `None` keeps the scene's.
    pub rotation: Option<DQuat>,
    /// In metres a second.
    pub velocity: DVec3,
    /// In radians a second, in the world frame.
    pub spin: DVec3,
}

impl Start {
    fn read(row: &mut Row) -> Result<Self, String> {
        Ok(Self {
            shot: row.shot()?,
            position: row.numbers(["x", "y", "z"])?.into(),
            velocity: row.numbers(["vx", "vy", "vz"])?.into(),
            spin: row.numbers(["wx", "wy", "wz"])?.into(),
            rotation: row.has("qw").then(|| row.numbers(ROTATION)).transpose()?.map(DQuat::from_array),
        })
    }

    /// Without its rotation.
    pub fn launch(&self) -> Launch {
        Launch { position: self.position, velocity: self.velocity, spin: self.spin }
    }

    pub(crate) fn apply(&self, world: &mut World, id: BodyId) -> Result<(), carom::Error> {
        let assembly = Assembly::of(id, world)?;
        assembly.teleport(world, Some(self.position), self.rotation)?;
        assembly.launch(world, self.velocity, self.spin)
    }
}

/// A CSV table with a [`Start`] in each row. Every row is checked on loading, so that no run begins on a bad table.
pub struct Starts {
    source: Source<'static>,
    header: Header,
    shots: usize,
}

impl Starts {
    /// Reads the table at `path`, for runs of `scene`.
    ///
    /// # Errors
    /// If the file cannot be read, is larger than [`MAX_STARTS_BYTES`], holds a fault or holds no shots, or the scene
    /// has no dynamic body.
    pub fn load(path: impl AsRef<Path>, scene: &Scene) -> Result<Self, InputError> {
        Self::read(Source::read(path.as_ref(), MAX_STARTS_BYTES)?, scene)
    }

    /// Reads a table from `text`, which errors call `name`.
    ///
    /// # Errors
    /// If the text holds a fault or holds no shots, or the scene has no dynamic body.
    pub fn parse(name: &str, text: &str, scene: &Scene) -> Result<Self, InputError> {
        Self::read(Source::new(name, text.to_owned()), scene)
    }

    fn read(source: Source<'static>, scene: &Scene) -> Result<Self, InputError> {
        let no_body = || InputError::new(format!("the scene has no dynamic body for {} to start", source.name));
        let body = scene.first_dynamic().ok_or_else(no_body)?;
        let header = Header::find(&source, &LAYOUT)?;
        let mut rehearsal = scene.world().clone();
        let mut shots = 0;
        for row in Rows::new(&source, &header, Start::read) {
            let (span, start) = row?;
            start.apply(&mut rehearsal, body).map_err(|error| source.error(span.clone(), error.to_string()))?;
            if let Some(cause) = torn::torn_joint(scene, &rehearsal, body) {
                let help = "give a position, and a rotation in qx,qy,qz,qw, that the body can reach on its joints";
                return Err(source.error(span, cause).with_help(help));
            }
            shots += 1;
        }
        if shots == 0 {
            return Err(source.error(header.span, "there are no shots under this header"));
        }
        Ok(Self { source, header, shots })
    }

    /// The number of rows, which is at least one.
    pub fn shots(&self) -> usize {
        self.shots
    }

    /// The rows in file order, parsed as they are asked for.
    pub fn iter(&self) -> impl Iterator<Item = Start> + Send + '_ {
        // Loading has read the same text without an error.
        Rows::new(&self.source, &self.header, Start::read).flatten().map(|(_, start)| start)
    }
}
