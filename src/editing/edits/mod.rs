//! Every edit to a draft, with the selection, undo and redo.

mod area;
mod arrange;
mod axis;
mod change;
mod clip;
mod editor;
mod scatter;
pub mod shapes;
mod state;
mod symmetry;
mod undo_step;
mod workings;

#[cfg(test)]
mod properties;
#[cfg(test)]
pub(crate) mod testing;

pub use area::Area;
pub use axis::Axis;
pub use change::{Edit, Field};
pub use clip::Clip;
pub use editor::Editor;
pub use symmetry::Symmetry;
pub use workings::Workings;
