//! The caller's arrays and strings.

use std::borrow::Cow;
use std::ffi::{CStr, c_char};
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ptr;

use crate::status::{CaromStatus, Failure, Outcome, given};

/// Items that a call reads. `items` may be null if `count` is zero.
#[repr(C)]
pub struct CaromArrayOf<'a, T> {
    items: *const T,
    count: usize,
    lifetime: PhantomData<&'a T>,
}

/// Room for items that a call writes. `items` may be null if `capacity` is zero.
#[repr(C)]
pub struct CaromBufferOf<'a, T> {
    items: *mut T,
    capacity: usize,
    lifetime: PhantomData<&'a mut T>,
}

/// A string that ends in a zero byte.
#[repr(transparent)]
pub struct CaromText(*const c_char);

/// Refuses what can be seen to be no array, such as one with a length of −1.
fn check<T>(name: &str, items: *const T, count: usize) -> Outcome {
    given(name, ptr::NonNull::new(items.cast_mut()))?;
    if !items.is_aligned() || std::alloc::Layout::array::<T>(count).is_err() {
        return Err(Failure::invalid(name, format!("is misaligned, or cannot have {count} items")));
    }
    Ok(())
}

impl<T> Default for CaromArrayOf<'_, T> {
    fn default() -> Self {
        Self { items: ptr::null(), count: 0, lifetime: PhantomData }
    }
}

impl<'a, T> CaromArrayOf<'a, T> {
    pub(crate) fn get(&self, name: &str) -> Outcome<&'a [T]> {
        if self.count == 0 {
            return Ok(&[]);
        }
        check(name, self.items, self.count)?;
        // SAFETY: the pointer is aligned and not null, and the size fits. The caller vouches for `count` items that
        // stay as they are through the call. They are made of numbers and nullable pointers, so none has invalid bits.
        Ok(unsafe { std::slice::from_raw_parts(self.items, self.count) })
    }
}

impl<'a, T> CaromBufferOf<'a, T> {
    fn room(self) -> Outcome<&'a mut [MaybeUninit<T>]> {
        if self.capacity == 0 {
            return Ok(&mut []);
        }
        check("out", self.items, self.capacity)?;
        // SAFETY: as for an array. The caller vouches that no other argument overlaps it, `self` is used up, and what
        // it holds is never read.
        Ok(unsafe { std::slice::from_raw_parts_mut(self.items.cast(), self.capacity) })
    }

    /// Writes as many items as fit, and counts them all.
    pub(crate) fn list(self, count: Option<&mut MaybeUninit<usize>>, items: impl IntoIterator<Item = T>) -> Outcome {
        let (room, count, mut items) = (self.room()?, given("count", count)?, items.into_iter().fuse());
        let mut written = 0;
        for (place, item) in room.iter_mut().zip(&mut items) {
            place.write(item);
            written += 1;
        }
        holds(room.len(), *count.write(written + items.count()))
    }

    /// Writes one item for each of `sources`, whose name is for messages.
    pub(crate) fn map<S>(self, name: &str, sources: &[S], item: impl Fn(&S) -> Outcome<T>) -> Outcome {
        let room = self.room()?;
        holds(room.len(), sources.len())?;
        for (index, (place, source)) in room.iter_mut().zip(sources).enumerate() {
            place.write(item(source).map_err(|failure| failure.at(name, index))?);
        }
        Ok(())
    }
}

fn holds(capacity: usize, count: usize) -> Outcome {
    if count > capacity {
        let message = format!("`out` has room for {capacity} items, but there are {count}");
        return Err(Failure(CaromStatus::CaromBufferTooSmall, message));
    }
    Ok(())
}

impl CaromText {
    pub(crate) fn get(&self, name: &str) -> Outcome<Cow<'_, str>> {
        check(name, self.0, 1)?;
        // SAFETY: it is not null, and the caller vouches for its zero byte.
        Ok(unsafe { CStr::from_ptr(self.0) }.to_string_lossy())
    }
}
