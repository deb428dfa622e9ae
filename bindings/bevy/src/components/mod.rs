//! What users put on entities.

pub mod body;
pub mod collider;
pub mod forces;
pub mod joint;
pub mod material;

/// Lets a component with one field be used as that field.
macro_rules! wraps {
    ($($component:ty: $field:ty),*) => {$(
        impl std::ops::Deref for $component {
            type Target = $field;

            fn deref(&self) -> &$field {
                &self.0
            }
        }

        impl std::ops::DerefMut for $component {
            fn deref_mut(&mut self) -> &mut $field {
                &mut self.0
            }
        }
    )*};
}
pub(crate) use wraps;
