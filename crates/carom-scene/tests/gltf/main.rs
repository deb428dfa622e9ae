//! glTF physics scenes, written here and checked against closed forms.

mod faults;
mod filters;
mod joints;
mod materials;
mod motions;
mod shapes;
mod support;
