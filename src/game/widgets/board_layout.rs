//! A screen's root, and the parts that screens with a board share: board, caption and zoom buttons.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::board::Viewport;
use crate::game::input::Action;
use crate::game::state::Screen;
use crate::game::ui::{
    ButtonSpec, FirstFocus, FocusScope, Localized, TakesActions, ToastSlot, Widget, theme,
};
use crate::phrase::Phrase;

/// Spawns a root widget that fills the window for as long as `screen` lasts.
pub fn spawn_screen(commands: &mut Commands, screen: Screen, describe: impl FnOnce(&mut Widget)) {
    let mut root = Widget::whole_window();
    describe(root.once((FocusScope::default(), DespawnOnExit(screen))));
    root.spawn(commands);
}

#[derive(Component)]
pub struct CaptionText;

/// The sentence under the board.
pub type Caption<'w, 's> = Single<'w, 's, &'static mut Localized, With<CaptionText>>;

/// Marks a part of the screen that is hidden when the board is shown alone.
#[derive(Component)]
pub struct Chrome;

/// Adds the board and a line of text under it. What is added to the result floats over both.
pub fn board_and_caption(ui: &mut Widget) -> &mut Widget {
    let column = ui.column(0.0).grow();
    let board = column.child().grow().pickable();
    board.once((Viewport::Board, Name::new("board")));
    board.once((TakesActions, FirstFocus));
    // The room is fixed, or the board would be fitted anew for every sentence.
    let room = column.row(0.0).once((ToastSlot, Chrome));
    room.adapts(|node, shape| node.height = px(if shape.is_small() { 52 } else { 42 }));
    let line = room.column(0.0).covering().align(AlignItems::Center);
    line.justify(JustifyContent::End)
        .padding(UiRect::axes(px(theme::MEDIUM), px(theme::SMALL)));
    let pill = line.row(0.0).absolute().boxed(0.0, theme::WELL);
    pill.padding(UiRect::axes(px(theme::LARGE), px(5)))
        .max_width(percent(97));
    let layout = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
    pill.caption(Phrase::verbatim(""))
        .once((CaptionText, layout));
    column
}

pub fn zoom_buttons() -> [ButtonSpec; 3] {
    [
        ButtonSpec::iconic(Action::ZoomOut, Icon::ZoomOut),
        ButtonSpec::iconic(Action::ZoomIn, Icon::ZoomIn),
        ButtonSpec::iconic(Action::Fit, Icon::Fit),
    ]
}
