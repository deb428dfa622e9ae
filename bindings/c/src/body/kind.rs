//! What moves a body, and along which axes.

use carom::{BodyKind, Locks};

use crate::status::{Failure, Outcome};

/// One of `CAROM_BODY_*`.
pub type CaromBodyKind = u32;
/// Gravity, forces and contacts move it.
pub const CAROM_BODY_DYNAMIC: CaromBodyKind = 1;
/// It stays where it is put.
pub const CAROM_BODY_STATIC: CaromBodyKind = 2;
/// It keeps the velocity and spin that it is given, and nothing pushes it back.
pub const CAROM_BODY_KINEMATIC: CaromBodyKind = 4;

pub(crate) const KINDS: [BodyKind; 3] = [BodyKind::Dynamic, BodyKind::Static, BodyKind::Kinematic];

pub(crate) fn kind_code(kind: BodyKind) -> CaromBodyKind {
    match kind {
        BodyKind::Dynamic => CAROM_BODY_DYNAMIC,
        BodyKind::Static => CAROM_BODY_STATIC,
        BodyKind::Kinematic => CAROM_BODY_KINEMATIC,
    }
}

pub(super) fn kind_of(code: CaromBodyKind) -> Outcome<BodyKind> {
    KINDS.into_iter().find(|&kind| kind_code(kind) == code).ok_or_else(|| Failure::unknown("kind", code))
}

/// Any of `CAROM_LOCK_*`, joined by `|`.
pub type CaromLocks = u32;
/// It does not move along the world's X.
pub const CAROM_LOCK_X: CaromLocks = 1;
/// It does not move along Y.
pub const CAROM_LOCK_Y: CaromLocks = 2;
/// It does not move along Z.
pub const CAROM_LOCK_Z: CaromLocks = 4;
/// It does not turn about the world's X.
pub const CAROM_LOCK_ABOUT_X: CaromLocks = 8;
/// It does not turn about Y.
pub const CAROM_LOCK_ABOUT_Y: CaromLocks = 16;
/// It does not turn about Z.
pub const CAROM_LOCK_ABOUT_Z: CaromLocks = 32;

pub(super) fn locks_of(bits: CaromLocks) -> Outcome<Locks> {
    if bits >= 2 * CAROM_LOCK_ABOUT_Z {
        return Err(Failure::unknown("locks", bits));
    }
    Ok(Locks {
        translation: [CAROM_LOCK_X, CAROM_LOCK_Y, CAROM_LOCK_Z].map(|lock| bits & lock != 0),
        rotation: [CAROM_LOCK_ABOUT_X, CAROM_LOCK_ABOUT_Y, CAROM_LOCK_ABOUT_Z].map(|lock| bits & lock != 0),
    })
}
