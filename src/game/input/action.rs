//! Everything that can be asked for by key or gamepad, where it applies, and its usual bindings.

use bevy::prelude::*;

use super::Binding;
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Dir;

/// Which actions are live. Two actions may share a binding if they share no context.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Context {
    #[default]
    Menu,
    Watch,
    /// Laying out a puzzle. Once the shark is released, it is watched.
    Place,
    Race,
    Edit,
}

impl Context {
    pub const ALL: [Self; 5] = [Self::Menu, Self::Watch, Self::Place, Self::Race, Self::Edit];

    pub fn phrase(self) -> Phrase {
        match self {
            Self::Menu => phrase!("context-menu"),
            Self::Watch => phrase!("context-watch"),
            Self::Place => phrase!("context-place"),
            Self::Race => phrase!("context-race"),
            Self::Edit => phrase!("context-edit"),
        }
    }
}

macro_rules! actions {
    ($($action:ident $id:literal in $($context:ident)|+ = [$($binding:expr),*];)*) => {
        #[derive(Event, Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Action {
            $($action,)*
        }

        impl Action {
            pub const ALL: &[Action] = &[$(Action::$action,)*];

            /// Names it in saved settings and in messages, so it can never change.
            pub fn id(self) -> &'static str {
                match self {
                    $(Action::$action => $id,)*
                }
            }

            pub fn contexts(self) -> &'static [Context] {
                match self {
                    $(Action::$action => &[$(Context::$context),+],)*
                }
            }

            pub fn usual_bindings(self) -> &'static [Binding] {
                use {Binding::{Ctrl, CtrlShift, Key, Pad, Shift}, GamepadButton as P, KeyCode as K};
                match self {
                    $(Action::$action => &[$($binding),*],)*
                }
            }
        }
    };
}

actions! {
    Up "up" in Menu | Place | Race | Edit = [Key(K::ArrowUp), Key(K::KeyW), Pad(P::DPadUp)];
    Left "left" in Menu | Place | Race | Edit = [Key(K::ArrowLeft), Key(K::KeyA), Pad(P::DPadLeft)];
    Right "right" in Menu | Place | Race | Edit = [Key(K::ArrowRight), Key(K::KeyD), Pad(P::DPadRight)];
    Down "down" in Menu | Place | Race | Edit = [Key(K::ArrowDown), Key(K::KeyS), Pad(P::DPadDown)];
    Confirm "confirm" in Menu | Place | Edit = [Key(K::Enter), Key(K::NumpadEnter), Pad(P::South)];

    PlayPause "play-pause" in Watch = [Key(K::Space), Key(K::Enter), Pad(P::South)];
    StepBack "step-back" in Watch = [Key(K::ArrowLeft), Key(K::Comma), Pad(P::DPadLeft)];
    StepForward "step-forward" in Watch = [Key(K::ArrowRight), Key(K::Period), Pad(P::DPadRight)];
    PreviousMeal "previous-meal" in Watch = [Key(K::PageUp), Pad(P::LeftTrigger)];
    NextMeal "next-meal" in Watch = [Key(K::PageDown), Pad(P::RightTrigger)];
    ToStart "to-start" in Watch = [Key(K::Home)];
    ToEnd "to-end" in Watch = [Key(K::End)];
    Slower "slower" in Watch = [Key(K::ArrowDown), Pad(P::DPadDown)];
    Faster "faster" in Watch = [Key(K::ArrowUp), Pad(P::DPadUp)];
    Search "search" in Watch = [Key(K::KeyY), Pad(P::North)];
    PreviousRing "previous-ring" in Watch = [Key(K::BracketLeft)];
    NextRing "next-ring" in Watch = [Key(K::BracketRight)];
    NextFish "next-fish" in Watch = [Key(K::KeyN), Pad(P::LeftThumb)];
    Mistake "mistake" in Watch = [Key(K::KeyG)];
    Parting "parting" in Watch = [Key(K::KeyJ)];

    Release "release" in Place = [Key(K::Space), Pad(P::North)];
    NextPiece "next-piece" in Place = [Key(K::KeyQ), Pad(P::West)];
    Erase "erase" in Place | Edit = [Key(K::Delete), Key(K::Backspace)];
    ClearPieces "clear-pieces" in Place = [Key(K::KeyC)];
    Hint "hint" in Place | Race = [Key(K::KeyH), Pad(P::LeftThumb)];
    Restart "restart" in Watch | Race = [Key(K::KeyR), Pad(P::West)];
    Undo "undo" in Place | Race | Edit = [Ctrl('z'), Key(K::KeyU), Pad(P::LeftTrigger)];
    Redo "redo" in Place | Race | Edit = [Ctrl('y'), CtrlShift('z'), Pad(P::RightTrigger)];

    Playtest "playtest" in Edit = [Key(K::KeyP), Key(K::F5)];
    Brush "brush" in Edit = [Key(K::KeyB)];
    Line "line" in Edit = [Key(K::KeyL)];
    Rectangle "rectangle" in Edit = [Key(K::KeyR)];
    Fill "fill" in Edit = [Key(K::KeyF)];
    Picker "picker" in Edit = [Key(K::KeyI)];
    Select "select" in Edit = [Key(K::KeyV)];
    Water "water" in Edit = [Key(K::Digit0)];
    DeepWater "deep-water" in Edit = [Key(K::Backquote), Key(K::KeyQ)];
    Rock "rock" in Edit = [Key(K::KeyK)];
    Fish1 "fish-1" in Edit = [Key(K::Digit1)];
    Fish2 "fish-2" in Edit = [Key(K::Digit2)];
    Fish3 "fish-3" in Edit = [Key(K::Digit3)];
    Fish4 "fish-4" in Edit = [Key(K::Digit4)];
    Fish5 "fish-5" in Edit = [Key(K::Digit5)];
    Fish6 "fish-6" in Edit = [Key(K::Digit6)];
    Fish7 "fish-7" in Edit = [Key(K::Digit7)];
    Fish8 "fish-8" in Edit = [Key(K::Digit8)];
    Shark "shark" in Edit = [Key(K::Digit9)];
    FlipAcross "flip-across" in Edit = [Key(K::KeyH)];
    FlipOver "flip-over" in Edit = [Key(K::KeyJ)];
    Rotate "rotate" in Edit = [Key(K::KeyT)];
    Scatter "scatter" in Edit = [Key(K::KeyG)];
    SelectAll "select-all" in Edit = [Ctrl('a')];
    Cut "cut" in Edit = [Ctrl('x')];
    Save "save" in Edit = [Ctrl('s')];
    SaveAs "save-as" in Edit = [CtrlShift('s')];
    New "new" in Edit = [Ctrl('n')];

    Edit "edit" in Watch | Place | Race = [Key(K::KeyE)];
    Export "export" in Watch | Place | Race = [Ctrl('e')];
    Copy "copy" in Watch | Place | Race | Edit = [Ctrl('c')];
    Paste "paste" in Menu | Watch | Place | Race | Edit = [Ctrl('v')];
    Open "open" in Menu | Watch | Place | Race | Edit = [Ctrl('o')];

    ZoomIn "zoom-in" in Watch | Place | Race | Edit = [Key(K::Equal), Key(K::NumpadAdd), Pad(P::RightTrigger2)];
    ZoomOut "zoom-out" in Watch | Place | Race | Edit = [Key(K::Minus), Key(K::NumpadSubtract), Pad(P::LeftTrigger2)];
    Fit "fit" in Watch | Place | Race | Edit = [Key(K::KeyZ), Pad(P::RightThumb)];
    Follow "follow" in Watch | Race = [Key(K::KeyF)];
    PanUp "pan-up" in Watch | Place | Race | Edit = [Shift(K::ArrowUp)];
    PanLeft "pan-left" in Watch | Place | Race | Edit = [Shift(K::ArrowLeft)];
    PanRight "pan-right" in Watch | Place | Race | Edit = [Shift(K::ArrowRight)];
    PanDown "pan-down" in Watch | Place | Race | Edit = [Shift(K::ArrowDown)];

    Back "back" in Menu | Watch | Place | Race | Edit = [Key(K::Escape), Pad(P::East)];
    NextControl "next-control" in Menu | Watch | Place | Race | Edit = [Key(K::Tab), Pad(P::Select)];
    PreviousControl "previous-control" in Menu | Watch | Place | Race | Edit = [Shift(K::Tab)];
    More "more" in Watch | Place | Race | Edit = [Key(K::F2), Pad(P::Start)];
    Controls "controls" in Menu | Watch | Place | Race | Edit = [Key(K::F1), Shift(K::Slash)];
    Mute "mute" in Menu | Watch | Place | Race | Edit = [Key(K::KeyM)];
    Fullscreen "fullscreen" in Menu | Watch | Place | Race | Edit = [Key(K::F11)];
}

impl Action {
    pub fn phrase(self) -> Phrase {
        phrase!(format!("action-{}", self.id()))
    }

    pub fn dir(self) -> Option<Dir> {
        match self {
            Action::Up => Some(Dir::Up),
            Action::Left => Some(Dir::Left),
            Action::Right => Some(Dir::Right),
            Action::Down => Some(Dir::Down),
            _ => None,
        }
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        use Action::*;
        self.dir().is_some()
            || matches!(
                self,
                StepBack
                    | StepForward
                    | PreviousMeal
                    | NextMeal
                    | PreviousRing
                    | NextRing
                    | Undo
                    | Redo
                    | ZoomIn
                    | ZoomOut
                    | PanUp
                    | PanLeft
                    | PanRight
                    | PanDown
                    | NextControl
                    | PreviousControl
            )
    }
}
