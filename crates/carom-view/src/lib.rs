//! Records runs of a [`carom::World`], and shows them in 3D as one web page that works offline.
//!
//! ```
//! use carom::{Body, Shape, World};
//! use carom_view::Recording;
//!
//! let mut world = World::new();
//! world.add(Body::fixed(Shape::plane()))?;
//! let ball = world.add(Body::dynamic(Shape::sphere(0.1)).position([0.0, 1.0, 0.0]).spin([0.0, 0.0, 50.0]))?;
//!
//! Recording::prepare(&mut world);
//! let mut recording = Recording::new("Backspin");
//! recording.name_body(ball, "ball");
//! recording.capture(&world)?;
//! for _ in 0..120 {
//!     world.step(1.0 / 60.0)?;
//!     recording.capture(&world)?;
//! }
//! assert!(recording.page().contains("<title>Backspin"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cast;
mod gait;
#[cfg(feature = "page")]
mod page;
mod recording;
mod rows;
mod shot;
mod table;

pub use gait::Gait;
pub use recording::{MOST_ROWS, MOST_SHOTS, Recording, TooLarge};
pub use rows::{Contact, Knot, Link, Mark, Sample};
pub use shot::Shot;
