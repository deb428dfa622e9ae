//! Changing a long sorted list in place, so that each item moves at most once and with its neighbours.

/// The first index from `from` on whose item is not under `key`. Edits come in order, so it is seldom far.
#[inline]
pub(super) fn seek<T>(list: &[T], mut from: usize, key: u64, key_of: impl Fn(&T) -> u64) -> usize {
    let mut stride = 2;
    while list.get(from + stride).is_some_and(|item| key_of(item) < key) {
        (from, stride) = (from + stride, 2 * stride);
    }
    from + list[from..list.len().min(from + stride)].partition_point(|item| key_of(item) < key)
}

/// Edits that are gathered in any order, and then made at once.
pub(super) struct Splice<T> {
    /// Indices.
    pub gone: Vec<u32>,
    pub new: Vec<T>,
    /// Runs of items that stay: where each begins and ends, and where it goes.
    moves: Vec<[u32; 3]>,
    places: Vec<u32>,
}

impl<T> Default for Splice<T> {
    fn default() -> Self {
        Splice { gone: Vec::new(), new: Vec::new(), moves: Vec::new(), places: Vec::new() }
    }
}

impl<T: Copy> Splice<T> {
    pub fn apply(&mut self, list: &mut Vec<T>, key_of: impl Fn(&T) -> u64) {
        if self.gone.is_empty() && self.new.is_empty() {
            return;
        }
        if !self.gone.is_sorted_by(|a, b| a < b) {
            self.gone.sort_unstable();
            self.gone.dedup();
        }
        self.new.sort_unstable_by_key(&key_of);
        let len = self.plan(list, key_of);
        if len > list.len() {
            list.resize(len, self.new[0]);
        }
        // Runs that go left make room for each other from the front, and those that go right from the back.
        let mut shift = |&[start, end, to]: &[u32; 3]| list.copy_within(start as usize..end as usize, to as usize);
        self.moves.iter().filter(|[start, _, to]| to < start).for_each(&mut shift);
        self.moves.iter().rev().filter(|[start, _, to]| to > start).for_each(&mut shift);
        self.new.drain(..).zip(&self.places).for_each(|(item, &place)| list[place as usize] = item);
        list.truncate(len);
        self.gone.clear();
    }

    /// Gives the new length.
    fn plan(&mut self, list: &[T], key_of: impl Fn(&T) -> u64) -> usize {
        self.moves.clear();
        self.places.clear();
        let (mut gone, mut start, mut to) = (self.gone.iter().copied().peekable(), 0, 0);
        for item in self.new.iter().map(Some).chain([None]) {
            let until = item.map_or(list.len(), |item| seek(list, start as usize, key_of(item), &key_of)) as u32;
            while start < until {
                let hole = gone.next_if(|&index| index < until);
                let end = hole.unwrap_or(until);
                self.moves.push([start, end, to]);
                (start, to) = (end + u32::from(hole.is_some()), to + (end - start));
            }
            self.places.push(to);
            to += 1;
        }
        to as usize - 1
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
            for &key in keys.iter().rev() {
                if set.remove(&key) {
                    splice.gone.push(seek(&list, 0, key, |&key| key) as u32);
                } else {
                    set.insert(key);
                    splice.new.push(key);
                }
            }
            splice.apply(&mut list, |&key| key);
            assert!(list.iter().eq(&set));
        }
    }
}
