//! Every edit to a draft, with the selection, undo and redo.

mod aids;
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

#[cfg(test)]
mod properties;
#[cfg(test)]
pub(crate) mod testing;

pub use aids::DesignAids;
pub use area::Area;
pub use axis::Axis;
pub use change::{Edit, Field};
pub use clip::Clip;
pub use editor::Editor;
pub use symmetry::Symmetry;
