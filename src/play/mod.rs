//! What a player is doing, with no window: commands go in, and state and effects come out.

mod best;
mod catalogue;
mod command;
mod daily;
mod finish;
mod ghost;
mod hints;
mod journey;
mod marks;
mod meal_strip;
mod placement;
mod session;
mod state;
mod steering;
mod summary;
mod timeline;
mod wardrobe;

#[cfg(test)]
mod tests;

pub use best::Best;
pub use catalogue::{Catalogue, PackEntry, habitat_of, is_chapter, is_for_programmers};
pub use command::{PlayCommand, PlayEffect, ProgressChange, Scene};
pub use daily::{Streak, day_name};
pub use finish::Finish;
pub use ghost::{Comparison, GhostPath};
pub use hints::{HintStage, Hints, RaceHint};
pub use journey::{Journey, Next, SolvedCount};
pub use marks::{MarksAtStake, MarksOutcome};
pub use meal_strip::MealStrip;
pub use placement::Placement;
pub use session::{Session, Source, name_or_untitled};
pub use state::Play;
pub use steering::Steering;
pub use summary::WinSummary;
pub use timeline::Timeline;
pub use wardrobe::{Price, Wardrobe, look_name};
