//! What can be asked of a level in play, and what it asks in return.

use std::sync::Arc;

use super::{GhostPath, Session};
use crate::job::{Answer, Job};
use crate::level::{Layout, Level, Mode};
use crate::phrase::Phrase;
use crate::rules::{Cell, Dir, Move, Outcome, Piece, Score, Sea};
use crate::store::{Effort, LevelFile, Progress, StoreError};

/// A command that means nothing at the moment is ignored.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayCommand {
    /// Takes a kind of piece in hand.
    Hold(Piece),
    /// Takes a piece in hand and starts to drag it out of the tray.
    DragFromTray(Piece),
    NextPiece,
    /// The pointer goes down on a cell. In a race, the shark swims there.
    Press(Cell),
    /// The pointer comes up, on a cell or off the board.
    LetGo(Option<Cell>),
    CancelDrag,
    /// Does to a cell what a click would.
    Use(Cell),
    TakeBack(Cell),
    ClearPieces,
    Release,

    Steer(Dir),
    /// Lets the sister move alone, in a duel.
    Wait,
    Undo,
    Redo,
    /// Starts the hunt or race again, or goes back to a puzzle's layout.
    Restart,
    Hint,

    /// Lets the hunt run, from its start if it is over.
    Resume,
    /// Pauses at the end of a second.
    Seek(usize),
    StepForward,
    StepBack,
    NextMeal,
    PreviousMeal,
    /// Shows the board as the shark sets out for a meal, numbered from 0. After the last is the end.
    ChooseMeal(usize),
    /// Goes back to the choice that broke a goal, the first time that it is asked.
    ShowFault,
    ToggleGhost,
    /// Shows the ghost, and seeks the moment at which it goes another way than the shark.
    SeekParting,

    /// Plays the same board another way.
    Switch(Mode),
    Back,
    /// Leaves the level, whatever is going on in it.
    Leave,

    /// The simulation's hunt has got to this second.
    Reached(usize),
    /// The simulation's racing shark has made these further moves.
    Swam(Vec<Move>),
    Answer(Arc<Job>, Answer),
    /// Another program has changed the level's file.
    FileChanged(Result<LevelFile, StoreError>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayEffect {
    /// Puts this on the board, in place of what is there.
    Show(Scene),
    Run,
    Pause,
    /// Runs one tick at once.
    Tick,
    /// Sets the second at which a running hunt pauses.
    StopAt(Option<usize>),
    /// Sets the moves that a racing shark is to make.
    Swim(Vec<Move>),
    /// The hunt on the board has been run ahead to its end.
    HuntKnown(Arc<Outcome>),
    SetGhost(Option<GhostPath>),
    /// Brings a cell into view.
    Reveal(Cell),

    PiecePlaced(Cell),
    PieceLifted(Cell),
    Refused(Cell),
    /// A goal now holds. The cell is the last that it names.
    GoalMet(Option<Cell>),
    Say(Phrase),

    Save(ProgressChange),
    /// Makes a playtest's pieces the editor's trial pieces.
    TryInEditor(Layout),
    Open(Session),
    Leave,
}

/// What the simulation starts from. A layout tells which of the tiles are the player's pieces.
#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Still(Sea, Layout),
    Hunt(Sea, Layout),
    Race(Sea, Vec<Move>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProgressChange {
    Opened(Arc<Level>),
    Layout(Arc<Level>, Layout),
    Moves(Arc<Level>, Vec<Move>),
    /// A try has begun, or a hint has been given.
    Effort(Arc<Level>, Effort),
    Won {
        level: Arc<Level>,
        win: Win,
        perfect: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Win {
    Puzzle { seconds: usize },
    Race(Score),
}

impl ProgressChange {
    pub fn apply(&self, progress: &mut Progress) {
        match self {
            Self::Opened(level) => progress.set_last_played(level),
            Self::Layout(level, layout) => progress.keep_layout(level, layout),
            Self::Moves(level, moves) => progress.keep_moves(level, moves),
            Self::Effort(level, more) => progress.note_effort(level, *more),
            Self::Won {
                level,
                win,
                perfect,
            } => match *win {
                Win::Puzzle { seconds } => progress.note_win(level, seconds, *perfect),
                Win::Race(score) => progress.note_race(level, score, *perfect),
            },
        }
    }
}
