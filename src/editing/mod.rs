//! What an author is doing, with no window: commands go in, and state and effects come out.

mod analysis;
mod command;
mod document;
pub mod edits;
mod files;
mod findings;
pub mod goals;
mod places;
mod state;
mod tighten;
mod toolbox;
mod tools;
mod trial;

#[cfg(test)]
mod tests;

pub use analysis::Analysis;
pub use command::{
    AuthorData, Destination, EditingCommand, EditingEffect, FileRequest, Neighbour, Opened, Unsaved,
};
pub use document::Document;
pub use findings::{about_puzzle, about_race};
pub use state::Editing;
pub use tighten::Tighten;
pub use toolbox::{Carried, GestureKind, Tool, Toolbox};
pub use trial::Trial;
