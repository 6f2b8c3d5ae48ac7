//! What can be asked of the editor, and what it asks in return.

use std::sync::Arc;

use super::edits::{Axis, Edit, Field};
use super::{Carried, Tool};
use crate::job::{Answer, Job};
use crate::level::{Draft, Layout, Level};
use crate::phrase::Phrase;
use crate::rules::{Cell, GoalKind, Symbol};
use crate::solver::PassageKind;
use crate::store::{
    AbandonedDraft, DesignNotes, Designs, LevelFile, LevelId, Pack, PackId, StoreError, Written,
};

#[derive(Clone, Debug, PartialEq)]
pub enum EditingCommand {
    Edit(Edit),
    Undo,
    Redo,
    /// Flips the selection, or else the whole board. So do `Rotate` and `Scatter`.
    Flip(Axis),
    Rotate,
    Scatter,
    /// Erases the selection, or else what is in the cursor's cell.
    Erase(Option<Cell>),
    /// Sets a text. Typing on in one field is one step to undo.
    Type(Field, String),
    /// Resizes the board to the rows and columns that were typed.
    Resize(String),
    /// Adds a goal. One that needs a cell waits for a click on the board.
    AddGoal(GoalKind),
    /// Gives the goal at an index the number that was typed.
    SetGoalNumber(usize, String),

    /// Takes a tool. Taking the rectangle again switches between outline and filled.
    TakeTool(Tool),
    TakeSymbol(Symbol),
    /// Picks something up, or puts it down if it is being carried.
    Carry(Carried),
    PutDown,
    NextSymmetry,
    SelectAll,
    Press {
        cell: Cell,
        erasing: bool,
    },
    Drag(Cell),
    LetGo,
    CancelDrag,
    /// Uses the tool by key. One use paints a cell or starts a shape, and the next ends the shape.
    Use(Cell),
    Copy,
    Cut,
    /// Pastes the clipboard's text, if it had any.
    Paste(Option<String>),

    /// Hides the goal at an index from the solver, or shows it again.
    TogglePause(usize),
    /// Sets the trial pieces.
    Try(Layout),
    ToggleSolver,
    ToggleTighten,
    /// Makes the edit that Tighten suggests at an index.
    ApplyTweak(usize),
    /// Lets Surprise me add a kind of passage, or stops it.
    TogglePassage(PassageKind),
    Surprise,
    /// Takes one of the surprises in place of the level.
    Adopt(Arc<Level>),
    Answer(Arc<Job>, Answer),
    Playtest,

    /// Puts down what is in hand, or else leaves.
    Back,
    /// Goes somewhere, after asking about unsaved work if there is any.
    Go(Destination),
    /// Goes somewhere now, whatever is unsaved.
    Discard(Destination),
    /// Saves in the level's own file, and then goes somewhere if that succeeds.
    Save(Option<Destination>),
    SaveAs,
    /// Saves under a new name after a save has failed, and still goes where that one was to lead.
    SaveInstead,
    /// Saves in the level's own file, though another program has changed that.
    Overwrite,
    SaveNew {
        name: String,
        pack: PackId,
    },
    /// Names the level, and asks for a place in the system's file dialog.
    SaveElsewhere {
        name: String,
    },
    SaveTo(LevelId),
    /// Takes the file as another program left it.
    TakeTheirs(LevelFile),
    /// Gives up work that a crash left.
    Forget(AbandonedDraft),
    /// The editor's screen has closed. The level stays, undo history and all.
    Hide,

    Load(Opened),
    Saved(Result<Written, StoreError>),
    /// The stored file is `now` no longer what it `was`, unless `now` is `None`.
    Compared {
        was: Box<LevelFile>,
        now: Option<Result<LevelFile, StoreError>>,
    },
}

/// Where the editor can go once the work in hand is safe.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    /// The editor, with whatever was last in it, in this run or an earlier one.
    Resume,
    /// A new level, which may be for a pack.
    New(Option<PackId>),
    /// A level, edited in place if it has a file that allows that, and otherwise as a copy.
    Level(Arc<Level>, Option<LevelId>),
    /// A file whose level need not be valid yet.
    File(LevelId),
    Neighbour(Neighbour),
    /// Work that a crash left.
    Recover(Box<AbandonedDraft>),
    /// Out of the editor.
    Back,
    Quit,
}

/// The nearest level that can be edited in place, on one side of an entry of a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Neighbour {
    pub pack: Arc<Pack>,
    pub index: usize,
    pub is_later: bool,
}

/// What has been read from the store for the editor.
#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    File(LevelFile),
    Copy(Draft),
    /// Work that a crash left, and its file as that is now.
    Recovered(Box<AbandonedDraft>, Option<LevelFile>),
    NoNeighbour,
    /// The editor is to show what it has.
    Nothing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditingEffect {
    /// The editor's screen is to be shown.
    Show,
    /// The level or its trial pieces have changed.
    Redraw,
    Painted,
    Erased,
    Refused(Cell),
    Say(Phrase),
    Problem(Phrase),

    /// Puts the text that stands for a copied area on the clipboard.
    CopyText(String),
    CopyCode(Arc<Level>),
    /// Opens the levels in pasted text.
    OpenText(Option<String>),
    RememberAuthor(String),
    /// Runs a [`Job::Surprise`] while the author waits, and offers what it finds. If that is
    /// nothing, the phrase says what stands in the way.
    Surprise(Job, Phrase),
    Playtest(Arc<Level>, Layout),

    File(Box<FileRequest>),
    /// Keeps unsaved work against a crash, or with `None` removes what was kept.
    Keep(Option<Unsaved>),
    /// Keeps the design notes of a level that is as its file has it.
    KeepNotes(LevelId, Draft, DesignNotes),
    /// Removes what a crash left, after whatever is to be kept has been.
    Forget(AbandonedDraft),
    LibraryChanged,
    AskToSave(Destination),
    AskName,
    AskPlace,
    /// Asks whether to keep the author's level or take this file, since both have changed.
    AskWhichToKeep(LevelFile),
    SaveFailed(StoreError),
    /// Leaves for the level's pack, or else the title screen.
    Leave(Option<PackId>),
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unsaved {
    pub draft: Draft,
    pub file: Option<LevelId>,
    pub notes: DesignNotes,
}

/// What is known of the author from earlier runs.
#[derive(Clone, Copy)]
pub struct AuthorData<'a> {
    /// New levels are signed with this.
    pub name: &'a str,
    pub designs: &'a Designs,
}

/// Work on the store, which is too slow for a frame. [`FileRequest::run`] does it.
#[derive(Clone, Debug, PartialEq)]
pub enum FileRequest {
    /// Opens a file. If it cannot be read, `otherwise` is opened as a copy.
    Open {
        id: LevelId,
        otherwise: Option<Arc<Level>>,
    },
    /// Opens the file that was last edited, if it is still there.
    Reopen(LevelId),
    OpenNeighbour(Neighbour),
    Recover(Box<AbandonedDraft>),
    Compare(LevelFile),
    Save(LevelFile, Draft),
    /// Saves, and keeps what the file held as a backup.
    SaveWithBackup(LevelFile, Draft),
    Overwrite(LevelFile, Draft),
    SaveAs(LevelId, Draft),
    Create(PackId, Draft),
}

impl From<FileRequest> for EditingEffect {
    fn from(request: FileRequest) -> Self {
        Self::File(Box::new(request))
    }
}
