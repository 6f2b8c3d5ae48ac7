//! A screen's root, and what those with a board have: the board, a sentence, and buttons to zoom.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::board::Viewport;
use crate::game::input::Action;
use crate::game::state::Screen;
use crate::game::ui::{
    ButtonSpec, FirstFocus, FocusScope, Localized, TakesActions, ToastSlot, Widget, theme,
};
use crate::phrase::Phrase;

/// Fills the window for as long as `screen` does.
pub fn spawn_screen(commands: &mut Commands, screen: Screen, describe: impl FnOnce(&mut Widget)) {
    let mut root = Widget::whole_window();
    describe(root.once((FocusScope::default(), DespawnOnExit(screen))));
    root.spawn(commands);
}

#[derive(Component)]
pub struct CaptionText;

/// The sentence under the board.
pub type Caption<'w, 's> = Single<'w, 's, &'static mut Localized, With<CaptionText>>;

/// The board, with what `over` adds on top of it, and a line of text under it.
pub fn board_and_caption(ui: &mut Widget, over: impl FnOnce(&mut Widget)) {
    let column = ui.column(0.0).grow();
    let board = column.child().grow().pickable();
    board.once((Viewport::Board, Name::new("Board")));
    over(board.once((TakesActions, FirstFocus)));
    // Its height is fixed, or the board would be fitted anew for every sentence.
    let strip = column.row(0.0).height(px(46)).background(theme::WELL);
    strip.justify(JustifyContent::Center).clip().once(ToastSlot);
    strip.padding(UiRect::horizontal(px(theme::LARGE)));
    let layout = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
    strip.body(Phrase::verbatim("")).once((CaptionText, layout));
}

pub fn zoom_buttons(ui: &mut Widget) {
    ui.button(ButtonSpec::iconic(Action::ZoomOut, Icon::ZoomOut).quiet());
    ui.button(ButtonSpec::iconic(Action::ZoomIn, Icon::ZoomIn).quiet());
    ui.button(ButtonSpec::iconic(Action::Fit, Icon::Fit).quiet());
}
