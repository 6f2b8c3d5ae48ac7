//! What every screen with a board has: the board, a sentence under it, and buttons to zoom.

use bevy::prelude::*;

use super::{Build, Control, FirstFocus, Focusable, Look, Style, Ui, Words, theme};
use crate::art::Icon;
use crate::game::input::Action;
use crate::game::view::Viewport;
use crate::phrase::Phrase;

/// The sentence under the board.
#[derive(Component)]
pub struct Caption;

pub type CaptionLine<'w, 's> = Single<'w, 's, &'static mut Words, With<Caption>>;

/// The board, with what `over` adds on top of it, and a line of text under it.
pub fn board_and_caption(ui: &mut Ui, over: impl FnOnce(&mut Ui)) {
    ui.group(theme::growing(theme::column(0.0)), |ui| {
        let board = (Viewport::Board, Name::new("Board"), Focusable, FirstFocus);
        ui.group((board, theme::growing(default())), over);
        caption(ui);
    });
}

fn caption(ui: &mut Ui) {
    // Its height is fixed, or the board would be fitted anew for every sentence.
    let strip = Node {
        height: px(46),
        justify_content: JustifyContent::Center,
        padding: UiRect::horizontal(px(theme::LARGE)),
        overflow: Overflow::clip(),
        ..theme::row(0.0)
    };
    ui.group((strip, theme::fill(theme::WELL)), |ui| {
        ui.words(Style::BODY, Phrase::verbatim(""))
            .insert((Caption, TextLayout::justify(Justify::Center)));
    });
}

pub fn zoom_controls(ui: &mut Ui) {
    for (action, icon) in [
        (Action::ZoomOut, Icon::ZoomOut),
        (Action::ZoomIn, Icon::ZoomIn),
        (Action::Fit, Icon::Fit),
    ] {
        ui.control(Control::action(action).icon(icon).look(Look::Quiet));
    }
}
