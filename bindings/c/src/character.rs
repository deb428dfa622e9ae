//! The character controller.

use std::mem::MaybeUninit;

use carom::{Character, Ground, Pose};

use crate::query::CaromHit;
use crate::query::filter::{CaromFilter, carom_filter_default};
use crate::status::{CaromStatus, answer, given, guard};
use crate::value::{CaromBodyId, CaromBool, CaromPose, CaromVec3, converted, twins};
use crate::world::{CaromWorld, read, write};

/// How many of a step's hits a character keeps.
pub const CAROM_CHARACTER_HITS: usize = 8;

/// What a character stands on.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CaromGround {
    /// Zero in the air, and on a slope that is too steep.
    pub body: CaromBodyId,
    /// Its triangle or compound part.
    pub part: u32,
    /// The point that bears the character.
    pub point: CaromVec3,
    /// Out of the ground.
    pub normal: CaromVec3,
    /// Where the body was. The next step carries the character as far as it has moved since.
    pub pose: CaromPose,
}

twins!(CaromGround, Ground: body part point normal pose);

/// A capsule that walks, climbs steps, rides platforms and pushes bodies. It is plain data and no part of a world:
/// change any field between steps, and copy it beside a snapshot.
#[repr(C)]
pub struct CaromCharacter {
    /// Of its feet.
    pub position: CaromVec3,
    /// From its feet to its head.
    pub up: CaromVec3,
    /// Of its capsule.
    pub radius: f64,
    /// From feet to head.
    pub height: f64,
    /// The steepest slope that it walks up, in radians.
    pub max_slope: f64,
    /// The highest step that it walks up.
    pub step_height: f64,
    /// The deepest drop that it walks down without leaving the ground.
    pub snap_distance: f64,
    /// Whether `gravity` takes the place of the strength of the world's.
    pub has_own_gravity: CaromBool,
    /// In m/s^2, against `up`.
    pub gravity: f64,
    /// What weighs on a dynamic body under its feet.
    pub mass: f64,
    /// The most force with which it pushes dynamic bodies.
    pub strength: f64,
    /// The layers that it meets.
    pub mask: u32,
    /// Its stand-in, or zero.
    pub body: CaromBodyId,
    /// The velocity that it has without walking: that of the ground, or of its jump or fall.
    pub drift: CaromVec3,
    /// What it stands on.
    pub ground: CaromGround,
    /// The mean velocity that it really had in its last step.
    pub velocity: CaromVec3,
    /// How many of `hits` there are.
    pub hit_count: u32,
    /// The first things that stopped or turned it in its last step, the ground included.
    pub hits: [CaromHit; CAROM_CHARACTER_HITS],
}

impl From<&CaromCharacter> for Character {
    fn from(ours: &CaromCharacter) -> Character {
        converted!(Character, ours =>
            position up radius height max_slope step_height snap_distance mass strength mask drift velocity {
            gravity: (ours.has_own_gravity != 0).then_some(ours.gravity),
            body: ours.body.if_any(),
            ground: ours.ground.body.if_any().map(|_| ours.ground.into()),
            hits: ours.hits.iter().take(ours.hit_count as usize).map(|&hit| hit.into()).collect(),
        })
    }
}

impl From<Character> for CaromCharacter {
    fn from(theirs: Character) -> CaromCharacter {
        let no_ground = converted!(CaromGround, CaromHit::default() => body part point normal {
            pose: Pose::IDENTITY.into(),
        });
        converted!(CaromCharacter, theirs =>
            position up radius height max_slope step_height snap_distance mass strength mask body drift velocity {
            has_own_gravity: theirs.gravity.is_some().into(),
            gravity: theirs.gravity.unwrap_or_default(),
            ground: theirs.ground.map_or(no_ground, Into::into),
            hit_count: theirs.hits.len().min(CAROM_CHARACTER_HITS) as u32,
            hits: std::array::from_fn(|place| theirs.hits.get(place).copied().into()),
        })
    }
}

impl CaromCharacter {
    fn update<T>(&mut self, change: impl FnOnce(&mut Character) -> T) -> T {
        let mut character = Character::from(&*self);
        let result = change(&mut character);
        *self = CaromCharacter { gravity: self.gravity, ..character.into() };
        result
    }
}

/// An adult at rest at the origin: 1.8 m by 0.6 m and 80 kg, who climbs slopes of 45 degrees and steps of 0.35 m.
#[unsafe(no_mangle)]
pub extern "C" fn carom_character_default() -> CaromCharacter {
    Character::new([0.0; 3]).into()
}

/// Moves a character on by `dt` seconds, after each of the world's steps. `walk` is the velocity that it tries to have.
#[unsafe(no_mangle)]
pub extern "C" fn carom_character_step(
    character: Option<&mut CaromCharacter>,
    world: Option<&mut CaromWorld>,
    walk: CaromVec3,
    dt: f64,
) -> CaromStatus {
    carom_character_step_filtered(character, world, walk, dt, Some(&carom_filter_default()))
}

/// The same, meeting only the bodies that pass a filter.
#[unsafe(no_mangle)]
pub extern "C" fn carom_character_step_filtered(
    character: Option<&mut CaromCharacter>,
    world: Option<&mut CaromWorld>,
    walk: CaromVec3,
    dt: f64,
    filter: Option<&CaromFilter>,
) -> CaromStatus {
    guard(|| {
        let (character, sieve) = (given("character", character)?, given("filter", filter)?.sieve()?);
        write(world, |world| Ok(character.update(|it| it.step_filtered(world, walk, dt, sieve.filter()))?))
    })
}

/// Leaves the ground with `velocity` added to the character's drift.
#[unsafe(no_mangle)]
pub extern "C" fn carom_character_jump(character: Option<&mut CaromCharacter>, velocity: CaromVec3) -> CaromStatus {
    guard(|| given("character", character).map(|character| character.update(|it| it.jump(velocity))))
}

/// Whether there is room for a character where it is. Ask after raising its height from a crouch.
#[unsafe(no_mangle)]
pub extern "C" fn carom_character_fits(
    character: Option<&CaromCharacter>,
    world: Option<&CaromWorld>,
    out: Option<&mut MaybeUninit<CaromBool>>,
) -> CaromStatus {
    answer(out, || Ok(Character::from(given("character", character)?).fits(read(world)?)?.into()))
}

/// Adds a kinematic capsule through which the world sees a character, and puts its id in the character's `body`.
#[unsafe(no_mangle)]
pub extern "C" fn carom_character_add_stand_in(
    character: Option<&mut CaromCharacter>,
    world: Option<&mut CaromWorld>,
) -> CaromStatus {
    guard(|| {
        let character = given("character", character)?;
        character.body = write(world, |world| Ok(world.add(Character::from(&*character).stand_in())?))?.into();
        Ok(())
    })
}
