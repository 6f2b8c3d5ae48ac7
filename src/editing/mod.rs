//! The level editor's model: edits, the selection, undo and redo. It does no I/O.

mod area;
mod arrange;
mod axis;
mod change;
mod clip;
mod editor;
mod history;
mod scatter;
pub mod shapes;
mod state;
mod symmetry;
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
