//! Names for bodies, joints and materials. glTF lets them be missing or repeated, and a scene does not.

use std::collections::HashMap;

/// A name is copied to each row of an output.
const MAX_NAME_BYTES: usize = 1024;

/// How often each name has been asked for.
#[derive(Default)]
pub(super) struct Names(HashMap<String, usize>);

impl Names {
    /// `wanted`, or else the first of `wanted#2`, `wanted#3`, … that is free.
    pub fn unique(&mut self, wanted: &str) -> String {
        let mut name = clipped(wanted).to_owned();
        loop {
            let count = self.0.entry(name.clone()).or_default();
            *count += 1;
            if *count == 1 {
                return name;
            }
            name = format!("{name}#{count}");
        }
    }
}

pub(super) fn clipped(name: &str) -> &str {
    &name[..name.floor_char_boundary(MAX_NAME_BYTES)]
}
