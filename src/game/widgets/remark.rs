//! A line about the level, in the colour of its tone.

use crate::art::Icon;
use crate::game::ui::{TextStyle, Widget, theme};
use crate::phrase::Phrase;
use crate::solver::remarks::Tone;

#[track_caller]
pub fn remark(ui: &mut Widget, tone: Tone, phrase: Phrase) {
    let (icon, colour) = match tone {
        Tone::Good => (Icon::Check, theme::CHOSEN),
        Tone::Note => (Icon::More, theme::DIM),
        Tone::Warning => (Icon::Warning, theme::ACCENT),
        Tone::Bad => (Icon::Close, theme::ALARM),
    };
    ui.remark(icon, colour, TextStyle::SMALL.coloured(colour), phrase);
}
