//! The interface's icons, which are the files in `assets/art/icons`.

macro_rules! icons {
    ($($icon:ident = $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Icon {
            $($icon,)*
        }

        impl Icon {
            pub const ALL: &[Icon] = &[$(Icon::$icon,)*];

            pub(super) fn file(self) -> &'static str {
                match self {
                    $(Icon::$icon => $file,)*
                }
            }
        }
    };
}

icons! {
    Back = "back",
    Brush = "brush",
    Calendar = "calendar",
    Check = "check",
    Cinema = "cinema",
    Close = "close",
    Copy = "copy",
    Dice = "dice",
    Down = "down",
    Edit = "edit",
    Eye = "eye",
    Faster = "faster",
    FileNew = "file-new",
    Fill = "fill",
    Fit = "fit",
    Flag = "flag",
    FlipHorizontal = "flip-horizontal",
    FlipVertical = "flip-vertical",
    Folder = "folder",
    Follow = "follow",
    Ghost = "ghost",
    Hat = "hat",
    Heat = "heat",
    Help = "help",
    Hint = "hint",
    Infinity = "infinity",
    Keyboard = "keyboard",
    Line = "line",
    List = "list",
    Lock = "lock",
    Map = "map",
    Minus = "minus",
    Mirror = "mirror",
    More = "more",
    Mute = "mute",
    Next = "next",
    NextMeal = "next-meal",
    Paste = "paste",
    Pause = "pause",
    Picker = "picker",
    Picture = "picture",
    Pin = "pin",
    Play = "play",
    Playlist = "playlist",
    Plus = "plus",
    PreviousMeal = "previous-meal",
    Puzzle = "puzzle",
    Quit = "quit",
    Rectangle = "rectangle",
    Redo = "redo",
    Restart = "restart",
    Rotate = "rotate",
    Ruler = "ruler",
    Save = "save",
    Search = "search",
    Select = "select",
    Settings = "settings",
    Share = "share",
    Sister = "sister",
    Slower = "slower",
    Sound = "sound",
    StepBack = "step-back",
    StepForward = "step-forward",
    Study = "study",
    Tighten = "tighten",
    ToEnd = "to-end",
    ToStart = "to-start",
    Trash = "trash",
    Undo = "undo",
    Up = "up",
    Wait = "wait",
    Wand = "wand",
    Warning = "warning",
    ZoomIn = "zoom-in",
    ZoomOut = "zoom-out",
}
