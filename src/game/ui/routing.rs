//! Where each stroke goes.
//!
//! The board counts as a widget. While it has the focus, strokes become the screen's actions;
//! while a button has it, directions move the focus and the rest still reach the screen.

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{ScrollArea, ScrollIntoView};

use super::CloseModal;
use super::control::Activate;
use super::field::Submits;
use super::focus::{Navigating, Widgets, return_focus};
use crate::game::Frame;
use crate::game::input::{Action, Binding, Context, Stroke, Strokes};
use crate::game::settings::Prefs;
use crate::game::view::Viewport;
use crate::rules::Dir;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listening>()
        .add_systems(PreUpdate, route.in_set(Frame::Input));
}

/// While true, the next stroke is sent as [`Captured`] instead of being acted on.
#[derive(Resource, Default)]
pub struct Listening(pub bool);

#[derive(Event)]
pub struct Captured(pub Binding);

/// Takes one stroke a frame, so that each meets the screen that the last one left.
fn route(
    (prefs, context, mut listening): (Res<Prefs>, Res<Context>, ResMut<Listening>),
    (mut strokes, mut focus, mut visible): (
        ResMut<Strokes>,
        ResMut<InputFocus>,
        ResMut<InputFocusVisible>,
    ),
    mut navigating: ResMut<Navigating>,
    widgets: Widgets,
    kinds: Query<(Has<Viewport>, Has<EditableText>, Has<Submits>)>,
    mut areas: Query<&mut ScrollPosition, With<ScrollArea>>,
    mut commands: Commands,
) {
    let Some(Stroke { binding, repeat }) = strokes.pop() else {
        return;
    };
    if listening.0 {
        if !repeat {
            listening.0 = false;
            commands.trigger(Captured(binding));
        }
        return;
    }
    (visible.0, navigating.0) = (true, false);
    let (layer, in_modal) = widgets.top().unzip();
    let (in_modal, focused) = (in_modal == Some(true), focus.get());
    let (on_board, typing, submits) = focused
        .and_then(|widget| kinds.get(widget).ok())
        .unwrap_or_default();

    let in_menu = || match binding {
        Binding::Key(KeyCode::Space) => prefs
            .bindings
            .action(binding, Context::Menu)
            .or(Some(Action::Confirm)),
        _ => prefs.bindings.action(binding, Context::Menu),
    };
    let on_screen = || {
        prefs
            .bindings
            .action(binding, *context)
            .filter(|_| !in_modal)
    };
    let action = if on_board {
        on_screen()
    } else {
        in_menu().or_else(on_screen)
    };
    let Some(action) = action.filter(|action| !repeat || action.repeats()) else {
        return;
    };

    let next = match (action, action.dir(), focused) {
        (Action::NextControl, ..) => widgets.along(focused, 1),
        (Action::PreviousControl, ..) => widgets.along(focused, -1),
        (Action::Back, ..) if in_modal => return commands.trigger(CloseModal),
        (Action::Back, ..) if typing => return commands.run_system_cached(return_focus),
        (Action::Confirm, ..) if typing && !submits => widgets.along(focused, 1),
        (Action::Confirm, _, Some(widget)) if !on_board => {
            let control = if typing {
                widgets.along(focused, 1)
            } else {
                Some(widget)
            };
            return control
                .into_iter()
                .for_each(|control| commands.trigger(Activate(control)));
        }
        (_, Some(dir), Some(widget)) if !on_board => {
            let next = widgets.towards(widget, dir);
            // Past the last widget there may still be text to read.
            let inside = layer
                .into_iter()
                .flat_map(|layer| widgets.children.iter_descendants(layer));
            let mut scrolls = areas.iter_many_mut(inside.filter(|_| next.is_none()));
            while let Some(mut scroll) = scrolls.fetch_next() {
                match dir {
                    Dir::Up => scroll.y = (scroll.y - 60.0).max(0.0),
                    Dir::Down => scroll.y += 60.0,
                    Dir::Left | Dir::Right => {}
                }
            }
            next.or(Some(widget))
        }
        _ => {
            if !in_modal || matches!(action, Action::Mute | Action::Fullscreen | Action::Controls) {
                commands.trigger(action);
            }
            return;
        }
    };
    if let Some(entity) = next {
        navigating.0 = true;
        focus.set(entity, FocusCause::Navigated);
        commands.trigger(ScrollIntoView { entity });
    }
}
