//! Spreading a stage over threads. No result depends on how the work is divided.

mod pool;
mod shared;

pub(crate) use pool::Pool;
pub(crate) use shared::{Shared, prefetch};

use std::ops::{Index, IndexMut, Range};

/// How many threads the running step may use.
#[derive(Clone, Copy)]
pub(crate) struct Workers {
    threads: usize,
}

impl Workers {
    pub const CALLER: Workers = Workers { threads: 1 };

    pub fn threads(self) -> usize {
        self.threads
    }

    /// A few pieces a thread let a fast thread take work from a slow one.
    fn piece(self, len: usize, grain: usize) -> usize {
        if self.threads == 1 { len } else { grain.max(len.div_ceil(4 * self.threads)) }
    }

    /// Divides `data`, indexed by `range`, into pieces worth at least `grain` items.
    pub fn split<D: Divide>(self, range: Range<usize>, data: D, grain: usize, job: impl Fn(Range<usize>, D) + Sync) {
        halve(range.clone(), data, self.piece(range.len(), grain), &|at| at, &job);
    }

    /// Divides ascending `slots`, and `data` that they index.
    pub fn split_slots<D: Divide>(self, slots: &[u32], data: D, grain: usize, job: impl Fn(&[u32], D) + Sync) {
        let piece = self.piece(slots.len(), grain);
        halve(0..slots.len(), data, piece, &|at| slots[at] as usize, &|range, data| job(&slots[range], data));
    }

    /// Divides `items` into chunks of a fixed length, each with a scratch of its own, and returns the
    /// scratches in order. This is how a stage collects lists.
    pub fn chunks<'a, T: Send, S: Default + Send>(
        self,
        items: &mut [T],
        length: usize,
        scratches: &'a mut Vec<S>,
        job: impl Fn(usize, &mut [T], &mut S) + Sync,
    ) -> &'a mut [S] {
        let count = items.len().div_ceil(length);
        if scratches.len() < count {
            scratches.resize_with(count, S::default);
        }
        let data = (Window::new(items), Window::new(&mut scratches[..count]));
        let cut = |at| at;
        halve(0..count, Chunked(data, length), self.piece(count, 1), &cut, &|range, Chunked((items, scratches), _)| {
            for ((index, chunk), scratch) in range.zip(items.items.chunks_mut(length)).zip(scratches.items) {
                job(index * length, chunk, scratch);
            }
        });
        &mut scratches[..count]
    }
}

fn halve<D: Divide>(
    range: Range<usize>,
    data: D,
    piece: usize,
    index_of: &(impl Fn(usize) -> usize + Sync),
    job: &(impl Fn(Range<usize>, D) + Sync),
) {
    if range.len() <= piece {
        return job(range, data);
    }
    let middle = range.start + range.len() / 2;
    let (low, high) = data.divide(index_of(middle));
    rayon::join(
        || halve(range.start..middle, low, piece, index_of, job),
        || halve(middle..range.end, high, piece, index_of, job),
    );
}

/// Data that two threads can take a half each of.
pub(crate) trait Divide: Send + Sized {
    fn divide(self, at: usize) -> (Self, Self);
}

/// A part of a slice that keeps the indices of the whole.
pub(crate) struct Window<'a, T> {
    start: usize,
    items: &'a mut [T],
}

impl<'a, T> Window<'a, T> {
    pub fn new(items: &'a mut [T]) -> Self {
        Self { start: 0, items }
    }

    pub fn into_slice(self) -> &'a mut [T] {
        self.items
    }
}

impl<T> Index<usize> for Window<'_, T> {
    type Output = T;
    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.items[index - self.start]
    }
}

impl<T> IndexMut<usize> for Window<'_, T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.items[index - self.start]
    }
}

impl<T: Send> Divide for Window<'_, T> {
    fn divide(self, at: usize) -> (Self, Self) {
        let (low, high) = self.items.split_at_mut(at - self.start);
        (Self { start: self.start, items: low }, Self { start: at, items: high })
    }
}

impl<A: Divide, B: Divide> Divide for (A, B) {
    fn divide(self, at: usize) -> (Self, Self) {
        let (a, b) = (self.0.divide(at), self.1.divide(at));
        ((a.0, b.0), (a.1, b.1))
    }
}

/// Items, and one scratch for each so many of them.
struct Chunked<'a, T, S>((Window<'a, T>, Window<'a, S>), usize);

impl<T: Send, S: Send> Divide for Chunked<'_, T, S> {
    fn divide(self, at: usize) -> (Self, Self) {
        let Chunked((items, scratches), length) = self;
        let (items, scratches) = (items.divide(at * length), scratches.divide(at));
        (Chunked((items.0, scratches.0), length), Chunked((items.1, scratches.1), length))
    }
}
