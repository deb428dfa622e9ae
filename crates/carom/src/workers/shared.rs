//! A slice whose items are dealt out to threads by a rule that the compiler cannot see.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ops::Range;

pub(crate) struct Shared<'a, T> {
    start: *mut T,
    len: usize,
    borrow: PhantomData<&'a mut [T]>,
}

impl<T> Clone for Shared<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Shared<'_, T> {}

// SAFETY: it gives out `&T`, and `&mut T` to one thread at a time.
unsafe impl<T: Send + Sync> Sync for Shared<'_, T> {}

impl<'a, T> Shared<'a, T> {
    pub fn new(items: &'a mut [T]) -> Self {
        Self { start: items.as_mut_ptr(), len: items.len(), borrow: PhantomData }
    }

    /// # Safety
    /// The index must be in bounds, and the item must not be claimed while the returned reference lives.
    #[inline(always)]
    pub unsafe fn read(self, index: usize) -> &'a T {
        debug_assert!(index < self.len);
        // SAFETY: it is in bounds, and nobody is writing to it.
        unsafe { &*self.start.add(index) }
    }

    /// # Safety
    /// The index must be in bounds, and no other reference to the item may be used while this one lives.
    #[inline(always)]
    pub unsafe fn claim(self, index: usize) -> &'a mut T {
        debug_assert!(index < self.len);
        // SAFETY: it is in bounds, and the caller has it to itself.
        unsafe { &mut *self.start.add(index) }
    }

    /// # Safety
    /// No other reference to these items may be used while the returned one lives.
    #[inline(always)]
    pub unsafe fn claim_range(self, range: Range<usize>) -> &'a mut [T] {
        assert!(range.start <= range.end && range.end <= self.len);
        // SAFETY: they are in bounds, and the caller has them to itself.
        unsafe { std::slice::from_raw_parts_mut(self.start.add(range.start), range.len()) }
    }

    /// The item that begins so many `bytes` into the slice, which saves a kernel a multiplication.
    #[inline(always)]
    pub fn at_byte(self, bytes: usize) -> *mut T {
        debug_assert!(bytes.is_multiple_of(size_of::<T>()) && bytes / size_of::<T>() < self.len);
        self.start.wrapping_byte_add(bytes)
    }

    /// Asks for an item's first `bytes` to be brought into the cache.
    #[inline(always)]
    pub fn prefetch(&self, index: usize, bytes: usize) {
        prefetch(self.start.wrapping_add(index), bytes);
    }
}

/// Asks for `bytes` from `item` on to be brought into the cache. Any address will do.
#[inline(always)]
pub(crate) fn prefetch<T>(item: *const T, bytes: usize) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..bytes.div_ceil(64) + usize::from(align_of::<T>() < 64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: a prefetch neither reads nor faults, and every x86-64 CPU has it.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(item.cast::<i8>().wrapping_add((64 * line).min(bytes - 1))) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (item, bytes);
}
