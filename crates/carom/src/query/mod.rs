//! Questions about what is where.

/// Where the bodies are, for queries.
#[derive(Clone, Default)]
pub(crate) struct Index {}

impl Index {
    /// These slots may have been added, removed, moved or changed.
    pub fn mark_stale(&mut self, _slots: &[u32]) {}
}
