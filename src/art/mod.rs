//! The game's drawings, and boards described as lists of them.
//!
//! Everything on a board is a [`Stamp`]. The window turns stamps into meshes and [`Canvas`] paints
//! them in software, so the two cannot drift apart.

mod atlas;
mod canvas;
mod drawing;
mod icon;
mod sight;
mod stamp;

pub mod creatures;
pub mod lettering;
pub mod overlay;
pub mod palette;
pub mod passages;
pub mod pieces;
pub mod terrain;

pub use atlas::{Atlas, Bitmap};
pub use canvas::Canvas;
pub use drawing::{Drawing, Mood, SharkFace};
pub use icon::Icon;
pub use palette::Colour;
pub use sight::{Detail, Region, Sight};
pub use stamp::{Point, Stamp, centre, numeral};
