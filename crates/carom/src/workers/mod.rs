//! Spreading a stage over threads. No result depends on how the work is divided.

mod crew;
mod deal;
mod pool;
mod shared;

pub(crate) use deal::Hand;
pub use pool::JobSystem;
pub(crate) use pool::{Pool, Source};
pub(crate) use shared::{Shared, prefetch};

use crew::{Crew, MOST_PIECES};
use std::ops::{Index, IndexMut, Range};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// The threads of the running step.
#[derive(Clone, Copy)]
pub(crate) struct Workers<'a> {
    crew: Option<&'a Crew>,
    threads: usize,
}

impl Workers<'_> {
    pub const CALLER: Workers<'static> = Workers { crew: None, threads: 1 };

    pub fn threads(self) -> usize {
        self.threads
    }

    /// For how long the threads of a timed step have shared its work, since the last call.
    pub fn take_shared_time(self) -> Duration {
        Duration::from_nanos(self.crew.map_or(0, |crew| crew.nanoseconds.swap(0, Relaxed)))
    }

    /// Divides `len` items and their `data` into pieces of at least `grain`. `index_of` says where an item's
    /// data begins.
    #[inline]
    fn split_at<D: Divide>(
        self,
        len: usize,
        data: D,
        grain: usize,
        index_of: impl Fn(usize) -> usize,
        job: impl Fn(Range<usize>, D) + Sync,
    ) {
        match self.crew {
            Some(crew) if len >= 2 * grain => share(crew, len, self.pieces(len, grain), data, &index_of, &job),
            _ => job(0..len, data),
        }
    }

    /// A few pieces a thread let a fast thread take work from a slow one.
    #[inline]
    fn pieces(self, len: usize, grain: usize) -> usize {
        if self.crew.is_none() {
            return 1;
        }
        let pieces = (len / grain).clamp(1, MOST_PIECES.min(8 * self.threads));
        if pieces > self.threads { pieces - pieces % self.threads } else { pieces }
    }

    /// For `data` with one entry an item.
    #[inline]
    pub fn split<D: Divide>(self, len: usize, data: D, grain: usize, job: impl Fn(Range<usize>, D) + Sync) {
        self.split_at(len, data, grain, |at| at, job);
    }

    /// For ascending `slots`, and `data` that they index.
    #[inline]
    pub fn split_slots<D: Divide>(self, slots: &[u32], data: D, grain: usize, job: impl Fn(&[u32], D) + Sync) {
        self.split_at(slots.len(), data, grain, |at| slots[at] as usize, |range, data| job(&slots[range], data));
    }

    /// Does two jobs side by side.
    #[inline]
    pub fn join(self, mut first: impl FnMut() + Send, mut second: impl FnMut() + Send) {
        let mut jobs: [&mut (dyn FnMut() + Send); 2] = [&mut first, &mut second];
        self.split(2, Window::new(&mut jobs), 1, |_, jobs| jobs.into_slice().iter_mut().for_each(|job| job()));
    }

    /// Divides `items` into chunks of at least `grain`, each with a scratch of its own, and returns the
    /// scratches in order. This is how a stage collects lists.
    #[inline]
    pub fn chunks<'a, T: Send, S: Default + Send>(
        self,
        items: &mut [T],
        grain: usize,
        scratches: &'a mut Vec<S>,
        job: impl Fn(usize, &mut [T], &mut S) + Sync,
    ) -> &'a mut [S] {
        let count = self.chunks_after(0, items, grain, scratches, job);
        &mut scratches[..count]
    }

    /// The same, with so many scratches `taken` already. Gives how many are taken now.
    #[inline]
    pub fn chunks_after<T: Send, S: Default + Send>(
        self,
        taken: usize,
        items: &mut [T],
        grain: usize,
        scratches: &mut Vec<S>,
        job: impl Fn(usize, &mut [T], &mut S) + Sync,
    ) -> usize {
        if items.is_empty() {
            return taken;
        }
        let pieces = self.pieces(items.len(), grain);
        if scratches.len() < taken + pieces {
            scratches.resize_with(taken + pieces, S::default);
        }
        if pieces == 1 {
            job(0, items, &mut scratches[taken]);
            return taken + 1;
        }
        let length = items.len().div_ceil(pieces);
        let count = items.len().div_ceil(length);
        let data = (Window::new(items), Window::new(&mut scratches[taken..taken + count]));
        self.split(count, Chunked(data, length), 1, |range, Chunked((items, scratches), _)| {
            for ((index, chunk), scratch) in range.zip(items.items.chunks_mut(length)).zip(scratches.items) {
                job(index * length, chunk, scratch);
            }
        });
        taken + count
    }
}

fn share<D: Divide>(
    crew: &Crew,
    len: usize,
    pieces: usize,
    mut data: D,
    index_of: &dyn Fn(usize) -> usize,
    job: &(dyn Fn(Range<usize>, D) + Sync),
) {
    let start = |piece: usize| len * piece / pieces;
    let mut parts = [const { Mutex::new(None) }; MOST_PIECES];
    for piece in (1..pieces).rev() {
        let (rest, part) = data.divide(index_of(start(piece)));
        (data, parts[piece]) = (rest, Mutex::new(Some(part)));
    }
    parts[0] = Mutex::new(Some(data));
    crew.run(pieces, &|piece| {
        if let Some(part) = parts[piece].lock().ok().and_then(|mut part| part.take()) {
            job(start(piece)..start(piece + 1), part);
        }
    });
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

impl Divide for () {
    fn divide(self, _: usize) -> ((), ()) {
        ((), ())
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
