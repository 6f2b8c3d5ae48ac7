//! Everything that can be asked for by key or gamepad, where it applies, and its usual bindings.

use bevy::prelude::*;

use super::Binding;
use crate::game::state::InputContext;
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Dir;

macro_rules! actions {
    ($($action:ident $id:literal in $($context:ident)|+ = [$($binding:expr),*];)*) => {
        #[derive(Event, Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Action {
            $($action,)*
        }

        impl Action {
            pub const ALL: &[Action] = &[$(Action::$action,)*];

            /// Returns the action's name in saved settings and messages, which can never change.
            pub fn id(self) -> &'static str {
                match self {
                    $(Action::$action => $id,)*
                }
            }

            pub fn contexts(self) -> &'static [InputContext] {
                match self {
                    $(Action::$action => &[$(InputContext::$context),+],)*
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
    Up "up" in Menu | Placing | Race | Edit = [Key(K::ArrowUp), Key(K::KeyW), Pad(P::DPadUp)];
    Left "left" in Menu | Placing | Race | Edit = [Key(K::ArrowLeft), Key(K::KeyA), Pad(P::DPadLeft)];
    Right "right" in Menu | Placing | Race | Edit = [Key(K::ArrowRight), Key(K::KeyD), Pad(P::DPadRight)];
    Down "down" in Menu | Placing | Race | Edit = [Key(K::ArrowDown), Key(K::KeyS), Pad(P::DPadDown)];
    Confirm "confirm" in Menu | Placing | Edit = [Key(K::Enter), Key(K::NumpadEnter), Pad(P::South)];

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

    Cinema "cinema" in Watch = [Key(K::KeyV)];
    Study "study" in Watch | Placing | Race = [Key(K::KeyT)];
    Distances "distances" in Placing | Race = [Key(K::KeyN)];
    EarlierMeal "earlier-meal" in Placing = [Key(K::PageUp), Key(K::Comma)];
    LaterMeal "later-meal" in Placing = [Key(K::PageDown), Key(K::Period)];
    Release "release" in Placing = [Key(K::Space), Pad(P::North)];
    NextPiece "next-piece" in Placing = [Key(K::KeyQ), Pad(P::West)];
    Erase "erase" in Placing | Edit = [Key(K::Delete), Key(K::Backspace)];
    ClearPieces "clear-pieces" in Placing = [Key(K::KeyC)];
    Wait "wait" in Race = [Key(K::Space), Key(K::Period), Pad(P::South)];
    Hint "hint" in Placing | Race = [Key(K::KeyH), Pad(P::LeftThumb)];
    Restart "restart" in Watch | Race = [Key(K::KeyR), Pad(P::West)];
    Undo "undo" in Placing | Race | Edit = [Ctrl('z'), Key(K::KeyU), Pad(P::LeftTrigger)];
    Redo "redo" in Placing | Race | Edit = [Ctrl('y'), CtrlShift('z'), Pad(P::RightTrigger)];

    Playtest "playtest" in Edit = [Key(K::KeyP), Key(K::F5)];
    Brush "brush" in Edit = [Key(K::KeyB)];
    Line "line" in Edit = [Key(K::KeyL)];
    Rectangle "rectangle" in Edit = [Key(K::KeyR)];
    Fill "fill" in Edit = [Key(K::KeyF)];
    Picker "picker" in Edit = [Key(K::KeyI)];
    Select "select" in Edit = [Key(K::KeyV)];
    Mirror "mirror" in Edit = [Key(K::KeyY)];
    Water "water" in Edit = [Key(K::Digit0), Key(K::Numpad0)];
    DeepWater "deep-water" in Edit = [Key(K::Backquote), Key(K::KeyQ)];
    Rock "rock" in Edit = [Key(K::KeyK)];
    Current "current" in Edit = [Key(K::KeyC)];
    Gap "gap" in Edit = [Key(K::KeyO)];
    Gate "gate" in Edit = [Key(K::KeyX)];
    Fish1 "fish-1" in Edit = [Key(K::Digit1), Key(K::Numpad1)];
    Fish2 "fish-2" in Edit = [Key(K::Digit2), Key(K::Numpad2)];
    Fish3 "fish-3" in Edit = [Key(K::Digit3), Key(K::Numpad3)];
    Fish4 "fish-4" in Edit = [Key(K::Digit4), Key(K::Numpad4)];
    Fish5 "fish-5" in Edit = [Key(K::Digit5), Key(K::Numpad5)];
    Fish6 "fish-6" in Edit = [Key(K::Digit6), Key(K::Numpad6)];
    Fish7 "fish-7" in Edit = [Key(K::Digit7), Key(K::Numpad7)];
    Fish8 "fish-8" in Edit = [Key(K::Digit8), Key(K::Numpad8)];
    Shark "shark" in Edit = [Key(K::Digit9), Key(K::Numpad9)];
    Sister "sister" in Edit = [Shift(K::KeyZ)];
    FlipAcross "flip-across" in Edit = [Key(K::KeyH)];
    FlipOver "flip-over" in Edit = [Key(K::KeyJ)];
    Rotate "rotate" in Edit = [Key(K::KeyT)];
    Scatter "scatter" in Edit = [Key(K::KeyG)];
    SelectAll "select-all" in Edit = [Ctrl('a')];
    Cut "cut" in Edit = [Ctrl('x')];
    Save "save" in Edit = [Ctrl('s')];
    SaveAs "save-as" in Edit = [CtrlShift('s')];
    New "new" in Edit = [Ctrl('n')];

    Edit "edit" in Watch | Placing | Race = [Key(K::KeyE)];
    Export "export" in Watch | Placing | Race = [Ctrl('e')];
    Copy "copy" in Watch | Placing | Race | Edit = [Ctrl('c')];
    Paste "paste" in Menu | Watch | Placing | Race | Edit = [Ctrl('v')];
    Open "open" in Menu | Watch | Placing | Race | Edit = [Ctrl('o')];

    ZoomIn "zoom-in" in Watch | Placing | Race | Edit = [Key(K::Equal), Key(K::NumpadAdd), Pad(P::RightTrigger2)];
    ZoomOut "zoom-out" in Watch | Placing | Race | Edit = [Key(K::Minus), Key(K::NumpadSubtract), Pad(P::LeftTrigger2)];
    Fit "fit" in Watch | Placing | Race | Edit = [Key(K::KeyZ), Pad(P::RightThumb)];
    Follow "follow" in Watch | Race = [Key(K::KeyF)];
    PanUp "pan-up" in Watch | Placing | Race | Edit = [Shift(K::ArrowUp)];
    PanLeft "pan-left" in Watch | Placing | Race | Edit = [Shift(K::ArrowLeft)];
    PanRight "pan-right" in Watch | Placing | Race | Edit = [Shift(K::ArrowRight)];
    PanDown "pan-down" in Watch | Placing | Race | Edit = [Shift(K::ArrowDown)];

    Back "back" in Menu | Watch | Placing | Race | Edit = [Key(K::Escape), Pad(P::East)];
    NextWidget "next-control" in Menu | Watch | Placing | Race | Edit = [Key(K::Tab), Pad(P::Select)];
    PreviousWidget "previous-control" in Menu | Watch | Placing | Race | Edit = [Shift(K::Tab)];
    More "more" in Watch | Placing | Race | Edit = [Key(K::F2), Pad(P::Start)];
    Controls "controls" in Menu | Watch | Placing | Race | Edit = [Key(K::F1), Shift(K::Slash)];
    Mute "mute" in Menu | Watch | Placing | Race | Edit = [Key(K::KeyM)];
    Fullscreen "fullscreen" in Menu | Watch | Placing | Race | Edit = [Key(K::F11)];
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

    /// Returns whether the action repeats while its key is held.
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
                    | Wait
                    | Undo
                    | Redo
                    | ZoomIn
                    | ZoomOut
                    | PanUp
                    | PanLeft
                    | PanRight
                    | PanDown
                    | NextWidget
                    | PreviousWidget
            )
    }
}
