//! The plugin in an app without a window. The tests are one program, because each program takes long to link.

mod changes;
mod game;
mod hierarchy;
mod interpolation;
mod joints;
mod messages;
mod motion;
mod queries;
mod refusals;
