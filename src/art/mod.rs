//! The game's drawings, and boards described as lists of them.
//!
//! Everything on a board is a [`Stamp`], or a [`Ribbon`] if it bends. The window turns these into
//! meshes and [`Canvas`] paints them in software, so the two cannot drift apart.

mod atlas;
mod canvas;
mod cast;
mod drawing;
mod habitat;
mod icon;
mod ribbon;
mod sight;
mod stamp;

pub mod act;
pub mod fish;
pub mod lettering;
pub mod mother;
pub mod overlay;
pub mod palette;
pub mod passages;
pub mod pieces;
pub mod shark;
pub mod terrain;
pub mod wake;

pub use atlas::{Atlas, Bitmap, Cutout};
pub use canvas::Canvas;
pub use cast::{Look, Mood, MotherFace, Prop, SharkFace};
pub use drawing::Drawing;
pub use habitat::Habitat;
pub use icon::Icon;
pub use palette::Colour;
pub use ribbon::Ribbon;
pub use sight::{Detail, Region, Sight};
pub use stamp::{Point, Stamp, centre, numeral, roman, roman_numeral};
