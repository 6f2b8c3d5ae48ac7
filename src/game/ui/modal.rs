//! Modals: boxes over a screen that take all the input until they are closed.

use bevy::prelude::*;

use super::{ButtonSpec, FocusScope, Widget, theme};
use crate::art::{Icon, palette};
use crate::game::input::CancelGestures;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(stack).add_observer(close_top);
}

#[derive(Component)]
#[require(FocusScope)]
pub struct Modal;

/// Marks a modal that stays until the player has read it, whatever happens under it.
#[derive(Component)]
pub struct Lasting;

/// Closes the topmost modal.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct CloseModal;

/// Opens a modal `width` wide, under a title and a close button.
pub fn open_modal<'a>(
    commands: &'a mut Commands,
    title: Phrase,
    width: f32,
    describe: impl FnOnce(&mut Widget),
) -> EntityCommands<'a> {
    let mut scrim = Widget::whole_window();
    scrim
        .docked(theme::SMALL)
        .background(palette::BLACK.faded(0.6))
        .once(Modal);
    scrim
        .justify(JustifyContent::Center)
        .align(AlignItems::Center);
    let card = scrim.column(theme::LARGE).width(px(width));
    card.boxed(theme::LARGE, theme::PANEL)
        .border(2.0, theme::RAISED_HOVER);
    card.style(|node| (node.max_width, node.max_height) = (percent(100), percent(100)));
    let top = card.row(theme::MEDIUM);
    top.heading(title).rest_of_row();
    top.button(
        ButtonSpec::sends(CloseModal)
            .named("close")
            .icon(Icon::Close)
            .quiet(),
    );
    describe(card);
    scrim.spawn(commands)
}

fn stack(
    added: On<Add, Modal>,
    mut depths: Query<&mut GlobalZIndex, With<FocusScope>>,
    mut commands: Commands,
) {
    commands.trigger(CancelGestures);
    let top = depths.iter().map(|depth| depth.0).max().unwrap_or(0);
    if let Ok(mut depth) = depths.get_mut(added.entity) {
        depth.0 = top + 1;
    }
}

fn close_top(
    _: On<CloseModal>,
    modals: Query<(Entity, &GlobalZIndex), With<Modal>>,
    mut commands: Commands,
) {
    if let Some((top, _)) = modals.iter().max_by_key(|(_, depth)| depth.0) {
        commands.entity(top).despawn();
    }
}
