//! Which bodies meet.

/// Two bodies collide if each has a layer in the other's mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Filter {
    pub layers: u32,
    pub mask: u32,
    /// It only reports what is inside it.
    pub sensor: bool,
}

impl Default for Filter {
    fn default() -> Filter {
        Filter { layers: 1, mask: u32::MAX, sensor: false }
    }
}
