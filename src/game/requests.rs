//! What any part of the game may ask of another. These are data only: whoever can carry one out
//! observes it.

use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;
use chrono::NaiveDate;

use super::state::Screen;
use crate::art::Habitat;
use crate::art::act::Act;
use crate::editing::EditingCommand;
use crate::judge::Mistake;
use crate::level::Level;
use crate::phrase::Phrase;
use crate::play::{PackEntry, PlayCommand, Session};
use crate::rules::Hunter;
use crate::solver::Recipe;
use crate::store::{LevelId, Location, PackId};

// These two are defined where there is no Bevy, and so cannot derive it.
impl Event for PlayCommand {
    type Trigger<'a> = GlobalTrigger;
}

impl Event for EditingCommand {
    type Trigger<'a> = GlobalTrigger;
}

/// Goes to a screen that needs nothing handed to it.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct GoTo(pub Screen);

#[derive(Event, Clone, PartialEq)]
pub struct PlayLevel(pub Session);

/// Plays a scene, or a level that a scene may open.
#[derive(Event, Clone, PartialEq)]
pub enum Travel {
    /// Plays the level that the player left off at.
    Resume,
    /// Plays a level, after its chapter's scene if the player is new to that chapter.
    To(PackEntry),
    Scene(StoryScene),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StoryScene {
    Opening(Habitat),
    Ending,
}

/// Goes to level select, with a pack chosen.
#[derive(Event, Clone, PartialEq)]
pub enum Browse {
    /// Chooses the pack that the player has got to.
    Last,
    Mine,
    Watch,
    Pack(PackId),
}

/// Opens a menu over the screen.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum OpenMenu {
    Settings,
    Controls,
    HowToPlay,
    Calendar,
    Endless,
    Looks,
}

/// Makes a level by this recipe, with a seed of its own, and plays it.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Generate(pub Recipe);

/// Plays a day's puzzle.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct PlayDaily(pub NaiveDate);

/// What a level is being opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Its challenge is played, or it is watched if it has none.
    Play,
    /// It is watched, beside a ghost that makes this mistake if one is given.
    Watch(Option<Mistake>),
    Edit,
}

impl Purpose {
    /// What a file that is dropped on `screen` is for.
    pub fn on(screen: Screen) -> Self {
        match screen {
            Screen::Editor => Self::Edit,
            _ => Self::Play,
        }
    }
}

/// Opens levels from outside the library.
#[derive(Event, Clone, PartialEq)]
pub enum Open {
    Clipboard(Purpose),
    /// Opens what was on the clipboard, which may have been nothing.
    Text(Option<String>, Purpose),
    File(LevelId, Purpose),
    /// Opens a file of which there is only a name and the content, as a browser gives it.
    Bytes(String, Vec<u8>, Purpose),
    /// Follows what comes after the `#` in the page's address, which may be nothing.
    Link(String),
    /// Opens a level that has been read, from its file if it has one.
    Level(Arc<Level>, Option<LevelId>, Purpose),
}

/// Lets the player pick a level to open by its picture.
#[derive(Event, Clone)]
pub enum ChooseLevel {
    Among(Vec<Arc<Level>>, Purpose),
    /// Offers the stored levels, to be edited.
    OwnFile,
}

/// Opens the system's file dialog.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum PickFile {
    Open(Purpose),
    /// Asks where the editor is to save its level.
    Save,
}

/// Hands a new file to the player. It is named after `name`, which may be any text.
#[derive(Event, Clone, PartialEq)]
pub struct Export {
    pub name: String,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

/// Exports the player's progress, settings and levels as one file.
#[derive(Event, Clone, PartialEq)]
pub struct ExportBackup;

/// Sets the whole text of the focused field, which has been typed somewhere else.
#[derive(Event)]
pub struct ReplaceText(pub String);

/// Shows a folder in the system's file manager.
#[derive(Event, Clone, PartialEq)]
pub enum OpenFolder {
    OfPack(PackId),
    At(Location),
}

#[derive(Event, Clone, PartialEq)]
pub struct Share(pub Arc<Level>, pub ShareAs);

/// The ways a level leaves the game.
#[derive(Clone, Copy, PartialEq)]
pub enum ShareAs {
    /// As a link if the game has a site, and otherwise as a share code.
    Code,
    /// As HTML that shows it in somebody's page.
    Embed,
    Ron,
    Boj,
    /// Keeps it as a new file in My levels.
    OwnLevel,
}

/// Puts text on the clipboard, and then says `done` if that is given.
#[derive(Event, Clone, PartialEq)]
pub struct CopyText {
    pub text: String,
    pub done: Option<Phrase>,
}

#[derive(Event, Clone, PartialEq)]
pub enum Notice {
    /// Is shown for a moment, in passing.
    Brief(Phrase),
    /// Stays until it has been read.
    Problem(Phrase),
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlaySound {
    Bite(Hunter),
    Grow(Hunter),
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
