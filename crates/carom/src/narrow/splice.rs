//! Changing a long sorted list in place, so that each item moves at most once and with its neighbours.

/// The most new items for which room is kept from step to step.
const ROOM: usize = 8192;

/// The first index from `from` on whose item is not under `key`. Edits come in order, so it is seldom far.
#[inline]
pub(super) fn seek<T>(list: &[T], mut from: usize, key: u64, key_of: impl Fn(&T) -> u64) -> usize {
    let mut stride = 2;
    while list.get(from + stride).is_some_and(|item| key_of(item) < key) {
        (from, stride) = (from + stride, 2 * stride);
    }
    from + list[from..list.len().min(from + stride)].partition_point(|item| key_of(item) < key)
}

/// Where a new item belongs.
#[derive(Clone, Copy)]
struct Arrival {
    key: u64,
    /// The index of the item that it goes before, and later its own.
    place: u32,
    /// Among the new items.
    item: u32,
}

/// Changes to a list, which may be gathered in any order but are quickest in that of their keys.
pub(super) struct Edits<T> {
    /// Indices.
    pub gone: Vec<u32>,
    items: Vec<T>,
    arrivals: Vec<Arrival>,
}

impl<T> Default for Edits<T> {
    fn default() -> Self {
        Edits { gone: Vec::new(), items: Vec::new(), arrivals: Vec::new() }
    }
}

impl<T> Edits<T> {
    /// A new world brings all its pairs at once, and will not need that much room again.
    fn trim(&mut self) {
        if self.items.capacity() > ROOM {
            *self = Edits::default();
        }
    }

    #[inline]
    pub fn add(&mut self, item: T, key: u64, list: &[T], key_of: impl Fn(&T) -> u64) {
        let from = self.arrivals.last().filter(|last| last.key < key).map_or(0, |last| last.place as usize);
        self.arrivals.push(Arrival { key, place: seek(list, from, key, key_of) as u32, item: self.items.len() as u32 });
        self.items.push(item);
    }
}

/// All the edits to a list, to be made at once.
pub(super) struct Splice<T> {
    edits: Edits<T>,
    /// Runs of items that stay: where each begins and ends, and where it goes.
    moves: Vec<[u32; 3]>,
}

impl<T> Default for Splice<T> {
    fn default() -> Self {
        Splice { edits: Edits::default(), moves: Vec::new() }
    }
}

impl<T: Copy> Splice<T> {
    pub fn len(&self) -> usize {
        self.edits.gone.len() + self.edits.items.len()
    }

    #[inline]
    pub fn take(&mut self, more: &mut Edits<T>) {
        if !(more.gone.is_empty() && more.items.is_empty()) {
            self.append(more);
        }
    }

    fn append(&mut self, more: &mut Edits<T>) {
        let Edits { gone, items, arrivals } = &mut self.edits;
        let earlier = items.len() as u32;
        arrivals.extend(more.arrivals.drain(..).map(|arrival| Arrival { item: arrival.item + earlier, ..arrival }));
        gone.append(&mut more.gone);
        items.append(&mut more.items);
        more.trim();
    }

    #[inline]
    pub fn apply(&mut self, list: &mut Vec<T>) {
        if self.len() > 0 {
            self.edit(list);
        }
    }

    fn edit(&mut self, list: &mut Vec<T>) {
        let len = self.plan(list.len() as u32);
        let Edits { gone, items, arrivals } = &mut self.edits;
        if len > list.len() {
            list.resize(len, items[0]);
        }
        // Runs that go left make room for each other from the front, and those that go right from the back.
        let mut shift = |&[start, end, to]: &[u32; 3]| list.copy_within(start as usize..end as usize, to as usize);
        self.moves.iter().filter(|[start, _, to]| to < start).for_each(&mut shift);
        self.moves.iter().rev().filter(|[start, _, to]| to > start).for_each(&mut shift);
        arrivals.drain(..).for_each(|arrival| list[arrival.place as usize] = items[arrival.item as usize]);
        list.truncate(len);
        items.clear();
        gone.clear();
        self.edits.trim();
    }

    /// Gives the new length.
    fn plan(&mut self, len: u32) -> usize {
        let Edits { gone, arrivals, .. } = &mut self.edits;
        gone.sort_unstable();
        gone.dedup();
        arrivals.sort_unstable_by_key(|arrival| arrival.key);
        self.moves.clear();
        let (mut gone, mut start, mut to, mut end_of_list) = (gone.iter().copied().peekable(), 0, 0, len);
        for place in arrivals.iter_mut().map(|arrival| &mut arrival.place).chain([&mut end_of_list]) {
            while start < *place {
                let hole = gone.next_if(|index| index < place);
                let end = hole.unwrap_or(*place);
                if start < end {
                    self.moves.push([start, end, to]);
                }
                (start, to) = (end + u32::from(hole.is_some()), to + (end - start));
            }
            (*place, to) = (to, to + 1);
        }
        end_of_list as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_edits_match_a_set() {
        let (mut random, mut splice) = (fastrand::Rng::with_seed(5), Splice::default());
        let (mut list, mut set) = (Vec::<u64>::new(), std::collections::BTreeSet::new());
        for round in 0..300 {
            let keys: std::collections::BTreeSet<u64> = (0..round % 40).map(|_| random.u64(..200)).collect();
            let mut edits = [Edits::default(), Edits::default()];
            for &key in keys.iter().rev() {
                let edits = &mut edits[random.usize(..2)];
                if set.remove(&key) {
                    edits.gone.push(seek(&list, 0, key, |&key| key) as u32);
                } else {
                    set.insert(key);
                    edits.add(key, key, &list, |&key| key);
                }
            }
            edits.iter_mut().for_each(|edits| splice.take(edits));
            splice.apply(&mut list);
            assert!(list.iter().eq(&set));
        }
    }
}
