//! The npm package `carom`. The comments of what is exported become those of its TypeScript types.

mod body;
mod character;
mod convert;
mod event;
mod joint;
mod material;
mod poses;
mod predict;
mod preset;
mod query;
mod recorder;
mod scene;
mod shape;
mod snapshot;
mod world;
