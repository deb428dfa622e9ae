//! The host's test of a body.

use std::ffi::c_void;

use crate::value::{CaromBodyId, CaromBool};

/// A test of your own. It is called in no set order, and also for bodies that turn out not to be hit.
#[repr(C)]
#[derive(Default)]
pub struct CaromPredicate {
    /// Whether a body is seen; null sees all. `carom_world_first_hits` may call it from several threads at once.
    test: Option<unsafe extern "C" fn(context: *mut c_void, body: CaromBodyId, user_data: u64) -> CaromBool>,
    /// For `test`.
    context: *mut c_void,
}

// SAFETY: the context is only handed back to `test`, which the caller vouches may be called from several threads.
unsafe impl Sync for CaromPredicate {}

impl CaromPredicate {
    pub(crate) fn closure(&self) -> Option<impl Fn(carom::BodyId, carom::BodyRef) -> bool + Sync> {
        self.test.map(|_| |id: carom::BodyId, body: carom::BodyRef| self.passes(id.into(), body.user_data()))
    }

    fn passes(&self, body: CaromBodyId, user_data: u64) -> bool {
        // SAFETY: the caller vouches for both through the call that lent `self`.
        self.test.is_none_or(|test| unsafe { test(self.context, body, user_data) } != 0)
    }
}
