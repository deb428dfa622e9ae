//! A slice whose items are dealt out to threads by a rule that the compiler cannot see.
#![allow(unsafe_code)]

use std::marker::PhantomData;

pub(crate) struct Shared<'a, T> {
    start: *mut T,
    len: usize,
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: it gives out `&T`, and `&mut T` to one thread at a time.
unsafe impl<T: Send + Sync> Sync for Shared<'_, T> {}

impl<'a, T> Shared<'a, T> {
    pub fn new(items: &'a mut [T]) -> Self {
        Self { start: items.as_mut_ptr(), len: items.len(), borrow: PhantomData }
    }

    /// # Safety
    /// This item must not be claimed while the returned reference lives.
    #[inline(always)]
    pub unsafe fn read(&self, index: usize) -> &T {
        assert!(index < self.len);
        // SAFETY: it is in bounds, and nobody is writing to it.
        unsafe { &*self.start.add(index) }
    }

    /// # Safety
    /// No other reference to this item may be used while the returned one lives.
    #[inline(always)]
    #[allow(clippy::mut_from_ref)]
    pub unsafe fn claim(&self, index: usize) -> &mut T {
        assert!(index < self.len);
        // SAFETY: it is in bounds, and the caller has it to itself.
        unsafe { &mut *self.start.add(index) }
    }
}
