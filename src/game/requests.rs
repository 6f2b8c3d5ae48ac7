//! What any part of the game may ask of another. These are data only: whoever can carry one out
//! observes it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::session::{PackEntry, Session};
use super::state::Screen;
use crate::art::Habitat;
use crate::art::act::Act;
use crate::judge::Mistake;
use crate::level::{Layout, Level, Mode};
use crate::phrase::Phrase;
use crate::solver::Difficulty;
use crate::store::Pack;

/// Goes to a screen that needs nothing handed to it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct GoTo(pub Screen);

#[derive(Event)]
pub struct PlayLevel(pub Session);

/// Plays a level, after the scene that opens its chapter if the player is new to that.
#[derive(Event)]
pub struct SetOut(pub PackEntry);

/// Plays a scene for its own sake.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum TellStory {
    Opening(Habitat),
    Ending,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum OpenEditor {
    /// With whatever was last in it.
    Resume,
    New,
    /// A new level for the pack in this folder.
    NewIn(PathBuf),
    /// In place if its file allows that, and otherwise as a copy.
    Level(Arc<Level>, Option<PathBuf>),
    /// A file whose level need not be valid yet.
    File(PathBuf),
}

/// Makes these the trial pieces in the editor.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct TryLayout(pub Layout);

/// Goes to level select, with a pack chosen.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Browse {
    /// The one that the player has got to.
    Last,
    Bundled(String),
    Mine,
    Folder(PathBuf),
}

impl Browse {
    pub fn to(pack: &Pack) -> Self {
        (pack.folder.clone()).map_or_else(|| Browse::Bundled(pack.key.clone()), Browse::Folder)
    }
}

/// Opens a menu over the screen.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum OpenMenu {
    Settings,
    Controls,
    HowToPlay,
    Endless,
    Looks,
}

/// Makes a new level, and plays it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Generate(pub Mode, pub Difficulty);

/// What a level is being opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Its challenge, or to be watched if it has none.
    Play,
    /// Beside a ghost that makes this mistake, if one is given.
    Watch(Option<Mistake>),
    Edit,
}

/// Reads levels from outside the game, and opens them.
#[derive(Event)]
pub enum Import {
    Clipboard(Purpose),
    File(PathBuf, Purpose),
}

/// Opens a level that has been read, from its file if it has one.
#[derive(Event)]
pub struct OpenLevel(pub Arc<Level>, pub Option<PathBuf>, pub Purpose);

/// Lets the player pick a level to open by its picture.
#[derive(Event, Clone)]
pub enum ChooseLevel {
    Among(Vec<Arc<Level>>, Purpose),
    /// Among those on disk, to be edited.
    OwnFile,
}

/// Opens the system's file dialog.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PickFile {
    Open(Purpose),
    /// Answered by [`SaveTo`].
    Save,
}

#[derive(Event)]
pub struct SaveTo(pub PathBuf);

/// Shows a folder in the system's file manager.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenFolder(pub PathBuf);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Share(pub Arc<Level>, pub ShareAs);

/// The ways a level leaves the game. As an event, it asks the screen to [`Share`] its level.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ShareAs {
    Code,
    Ron,
    Boj,
    /// A new file in My levels.
    OwnLevel,
}

/// Closes the game, after asking about unsaved work.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Quit;

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Notice {
    /// Shown for a moment, in passing.
    Brief(Phrase),
    /// Stays until it has been read.
    Problem(Phrase),
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlaySound {
    Bite,
    Grow,
    Pass,
    Current,
    Gap,
    Tight,
    Gate,
    Act(Act),
    Mother,
    PutDown,
    Lift,
    Bump,
    Click,
    Goal,
    Talk,
    Fanfare,
}
