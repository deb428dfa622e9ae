//! A capsule that walks.
