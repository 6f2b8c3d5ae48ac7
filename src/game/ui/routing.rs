//! Where each press goes.
//!
//! While a [`TakesActions`] widget has the focus, presses become the screen's actions. While a
//! button has it, directions move the focus and the rest still reach the screen. Bevy's own
//! dispatch and Tab handling are left out, since they know neither the bindings nor the order.

use bevy::input_focus::tab_navigation::{NavAction, TabNavigation};
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{Activate, ScrollArea, ScrollIntoView};

use super::focus::{Navigating, TakesActions, TopScope, reset_focus};
use super::text_field::{Submits, leaves_field};
use super::wait::takes_input;
use super::{CloseModal, Modal};
use crate::game::data::{Persistent, Settings};
use crate::game::input::{Action, Binding, InputQueue};
use crate::game::schedule::GameSystems;
use crate::game::state::InputContext;
use crate::rules::Dir;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        next_action
            .pipe(route)
            .in_set(GameSystems::Input)
            .run_if(takes_input),
    );
}

/// While any entity has this, presses are sent as [`BindingCaptured`] instead of being acted on.
#[derive(Component)]
pub struct CapturingBinding;

#[derive(Event)]
pub struct BindingCaptured(pub Binding);

/// Whether a widget takes actions, is a text field, and submits its dialog.
type WidgetRoles<'w, 's> = Query<'w, 's, (Has<TakesActions>, Has<EditableText>, Has<Submits>)>;

/// Takes one press a frame, so that each press goes to the screen that the last one left.
fn next_action(
    settings: Res<Persistent<Settings>>,
    context: Res<State<InputContext>>,
    mut queue: ResMut<InputQueue>,
    focus: Res<InputFocus>,
    roles: WidgetRoles,
    mut visible: ResMut<InputFocusVisible>,
    mut navigating: ResMut<Navigating>,
    modals: Query<(), With<Modal>>,
    capturing: Query<(), With<CapturingBinding>>,
    mut pressed_on_board: Local<bool>,
    mut commands: Commands,
) -> Option<Action> {
    let role = focus.get().and_then(|widget| roles.get(widget).ok());
    let (takes_actions, typing, _) = role.unwrap_or_default();
    let input = queue.pop_front_if(|input| !typing || leaves_field(input))?;
    // A key that was held to steer does not go on to move the focus once a button has the focus.
    if !input.repeat {
        *pressed_on_board = takes_actions;
    } else if *pressed_on_board && !takes_actions && !navigating.0 {
        return None;
    }
    let binding = input.binding?;
    if !capturing.is_empty() {
        if !input.repeat {
            commands.trigger(BindingCaptured(binding));
        }
        return None;
    }
    (visible.0, navigating.0) = (true, false);
    let bound = |context| settings.bindings.action(binding, context);
    let space = (binding == Binding::Key(KeyCode::Space)).then_some(Action::Confirm);
    let in_menu = bound(InputContext::Menu)
        .or(space)
        .filter(|_| !takes_actions);
    let action = in_menu.or(bound(*context.get()).filter(|_| modals.is_empty()));
    action.filter(|action| !input.repeat || action.repeats())
}

fn route(
    In(action): In<Option<Action>>,
    top: TopScope,
    tabs: TabNavigation,
    roles: WidgetRoles,
    modals: Query<(), With<Modal>>,
    mut focus: ResMut<InputFocus>,
    mut navigating: ResMut<Navigating>,
    mut areas: Query<&mut ScrollPosition, With<ScrollArea>>,
    mut commands: Commands,
) {
    let Some(action) = action else {
        return;
    };
    let role = focus.get().and_then(|widget| roles.get(widget).ok());
    let (takes_actions, typing, submits) = role.unwrap_or_default();
    let tab = |way| tabs.navigate(&focus, way).ok();
    let next = match (action, action.dir(), focus.get().filter(|_| !takes_actions)) {
        (Action::NextWidget, ..) => tab(NavAction::Next),
        (Action::PreviousWidget, ..) => tab(NavAction::Previous),
        (Action::Back, ..) if !modals.is_empty() => {
            commands.trigger(CloseModal);
            return;
        }
        (Action::Back, ..) if typing => {
            commands.run_system_cached(reset_focus);
            return;
        }
        (Action::Confirm, ..) if typing && !submits => tab(NavAction::Next),
        (Action::Confirm, _, Some(widget)) => {
            let entity = tab(NavAction::Next).filter(|_| submits).unwrap_or(widget);
            commands.trigger(Activate { entity });
            return;
        }
        (_, Some(dir), Some(widget)) => {
            let next = top.towards(widget, dir);
            // Past the last widget there may still be text to read.
            let mut scrolls = areas.iter_many_mut(top.nodes().filter(|_| next.is_none()));
            while let Some(mut scroll) = scrolls.fetch_next() {
                match dir {
                    Dir::Up => scroll.y = (scroll.y - 60.0).max(0.0),
                    Dir::Down => scroll.y += 60.0,
                    Dir::Left | Dir::Right => {}
                }
            }
            next.or(Some(widget))
        }
        (Action::Mute | Action::Fullscreen | Action::Controls, ..) => {
            commands.trigger(action);
            return;
        }
        _ if modals.is_empty() => {
            commands.trigger(action);
            return;
        }
        _ => None,
    };
    if let Some(entity) = next {
        navigating.0 = true;
        focus.set(entity, FocusCause::Navigated);
        commands.trigger(ScrollIntoView { entity });
    }
}
