//! Status codes and their messages, and the guard that keeps panics on this side.

use std::cell::Cell;
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// What became of a call. After any but `CAROM_OK`, `carom_error_message` says more.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaromStatus {
    /// It was done.
    CaromOk = 0,
    /// A pointer was null.
    CaromNullPointer = 1,
    /// A number, an enumeration or a material id was out of range.
    CaromInvalidValue = 2,
    /// A shape was impossible.
    CaromInvalidShape = 3,
    /// The body or joint is not in this world, or no longer.
    CaromStaleId = 4,
    /// A buffer was too short for the answer.
    CaromBufferTooSmall = 5,
    /// The bytes are not a snapshot that this release reads.
    CaromInvalidSnapshot = 6,
    /// No launch of that speed or arc reaches the target.
    CaromOutOfReach = 7,
    /// Every such launch hits something first.
    CaromBlocked = 8,
    /// A bug in Carom. A world that the call was changing can only be destroyed.
    CaromPanic = 9,
}

pub(crate) struct Failure(pub CaromStatus, pub String);

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub fn invalid(name: &str, reason: impl std::fmt::Display) -> Failure {
        Failure(CaromStatus::CaromInvalidValue, format!("`{name}` {reason}"))
    }

    pub fn unknown(name: &str, value: u32) -> Failure {
        Failure::invalid(name, format!("is {value}, which is none of its constants"))
    }

    /// Names the item of an array that is at fault.
    pub fn at(self, array: &str, place: usize) -> Failure {
        Failure(self.0, format!("`{array}[{place}]`: {}", self.1))
    }
}

impl From<carom::Error> for Failure {
    fn from(error: carom::Error) -> Failure {
        let status = match error {
            carom::Error::StaleBody | carom::Error::StaleJoint => CaromStatus::CaromStaleId,
            carom::Error::Shape(_) => CaromStatus::CaromInvalidShape,
            _ => CaromStatus::CaromInvalidValue,
        };
        Failure(status, error.to_string())
    }
}

impl From<carom::ShapeError> for Failure {
    fn from(error: carom::ShapeError) -> Failure {
        carom::Error::from(error).into()
    }
}

impl From<carom::SnapshotError> for Failure {
    fn from(error: carom::SnapshotError) -> Failure {
        Failure(CaromStatus::CaromInvalidSnapshot, error.to_string())
    }
}

impl From<carom_balls::Error> for Failure {
    fn from(error: carom_balls::Error) -> Failure {
        let status = match error {
            carom_balls::Error::Engine(error) => return error.into(),
            carom_balls::Error::OutOfReach { .. } => CaromStatus::CaromOutOfReach,
            carom_balls::Error::Blocked { .. } => CaromStatus::CaromBlocked,
            _ => CaromStatus::CaromInvalidValue,
        };
        Failure(status, error.to_string())
    }
}

const MESSAGE_BYTES: usize = 512;

thread_local! {
    // Not a `String`, whose destructor would have to outlive a host's unloading of the library.
    static MESSAGE: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
}

/// Why this thread's last failed call failed, in UTF-8; empty if none has. It is overwritten by the next failure.
#[unsafe(no_mangle)]
pub extern "C" fn carom_error_message() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}

fn report(Failure(status, text): Failure) -> CaromStatus {
    let (mut bytes, length) = ([0; MESSAGE_BYTES], text.floor_char_boundary(MESSAGE_BYTES - 1));
    bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
    MESSAGE.set(bytes);
    status
}

/// The body of every exported function that runs engine code.
pub(crate) fn guard(call: impl FnOnce() -> Outcome) -> CaromStatus {
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(outcome) => outcome.map_or_else(report, |()| CaromStatus::CaromOk),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            report(Failure(CaromStatus::CaromPanic, format!("a bug in Carom: {}", text.unwrap_or("no message"))))
        }
    }
}

/// A guarded call with one result. Its place is checked first, so that nothing is made that the caller cannot name.
pub(crate) fn answer<T>(out: Option<&mut MaybeUninit<T>>, call: impl FnOnce() -> Outcome<T>) -> CaromStatus {
    guard(|| {
        given("out", out)?.write(call()?);
        Ok(())
    })
}

pub(crate) fn destroy<T>(handle: Option<Box<T>>) {
    guard(|| {
        drop(handle);
        Ok(())
    });
}

pub(crate) fn given<T>(name: &str, pointer: Option<T>) -> Outcome<T> {
    pointer.ok_or_else(|| Failure(CaromStatus::CaromNullPointer, format!("`{name}` is null")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_a_status_and_a_long_message_is_cut_between_characters() {
        assert_eq!(guard(|| panic!("{}", "€".repeat(MESSAGE_BYTES))), CaromStatus::CaromPanic);
        let bytes = MESSAGE.get();
        let message = std::ffi::CStr::from_bytes_until_nul(&bytes).unwrap().to_str().unwrap();
        assert!(message.starts_with("a bug in Carom: €") && message.len() > MESSAGE_BYTES - 4);
    }
}
