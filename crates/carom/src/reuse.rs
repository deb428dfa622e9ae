//! Reusing memory that is already there, which is what makes a step, and saving and restoring a world, cheap.

use std::collections::BTreeMap;

/// Declares a struct whose `clone_from` calls that of each field. A derived one would allocate them all anew.
/// A field that is followed by `=> function` is copied by that.
macro_rules! reusing_clone {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field_visibility:vis $field:ident: $type:ty $(=> $copy:path)?,)*
    }) => {
        $(#[$meta])*
        $visibility struct $name {
            $($(#[$field_meta])* $field_visibility $field: $type,)*
        }

        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(reusing_clone!(@copy $($copy)?)(&mut self.$field, &source.$field);)*
            }
        }
    };
    (@copy) => { Clone::clone_from };
    (@copy $copy:path) => { $copy };
}

pub(crate) use reusing_clone;

/// A map's `clone_from` in the nodes that it has. The standard one allocates them all anew.
pub(crate) fn copy_map<K: Copy + Ord, V: Copy>(map: &mut BTreeMap<K, V>, source: &BTreeMap<K, V>) {
    if map.keys().eq(source.keys()) {
        map.values_mut().zip(source.values()).for_each(|(value, source)| *value = *source);
    } else {
        map.retain(|key, _| source.contains_key(key));
        map.extend(source);
    }
}

/// Gives a list of scratch items at least this length. It never shrinks, so that no item is made twice.
#[inline]
pub(crate) fn grow<T>(list: &mut Vec<T>, len: usize, blank: impl FnMut() -> T) {
    if list.len() < len {
        list.resize_with(len, blank);
    }
}
