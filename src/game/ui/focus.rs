//! Which widget the keys belong to, and the ring that shows it.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::input_focus::tab_navigation::{TabGroup, TabIndex};
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::{Reveal, theme};
use crate::game::schedule::GameSystems;
use crate::rules::Dir;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Navigating>()
        .add_systems(
            Update,
            (keep_focus, ring_focus)
                .chain()
                .in_set(GameSystems::Widgets),
        )
        .add_observer(reset_on_click);
}

/// Marks where the focus starts, and returns after a click: this widget or the first one in it.
#[derive(Component, Clone, PartialEq)]
pub struct FirstFocus;

/// Marks a widget that, while it has the focus, sends keys to the screen and not to navigation.
#[derive(Component)]
#[require(TabIndex)]
pub struct TakesActions;

/// A screen, or a modal over it. Only the topmost takes the focus.
#[derive(Component, Default)]
#[require(GlobalZIndex, TabGroup::modal())]
pub struct FocusScope {
    /// Where the focus goes back to when a modal above closes.
    last: Option<Entity>,
}

/// Whether the last press moved the focus. A [`TakesActions`] widget shows its ring only then.
#[derive(Resource, Default)]
pub(super) struct Navigating(pub bool);

#[derive(SystemParam)]
pub struct TopScope<'w, 's> {
    scopes: Query<'w, 's, (Entity, &'static GlobalZIndex), With<FocusScope>>,
    children: Query<'w, 's, &'static Children>,
    focusable: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<TabIndex>>,
}

impl TopScope<'_, '_> {
    pub fn entity(&self) -> Option<Entity> {
        Some(self.scopes.iter().max_by_key(|(_, depth)| depth.0)?.0)
    }

    /// Returns the nodes of the topmost scope, in reading order.
    pub fn nodes(&self) -> impl Iterator<Item = Entity> {
        self.entity()
            .into_iter()
            .flat_map(|top| self.children.iter_descendants_depth_first(top))
    }

    pub fn towards(&self, from: Entity, dir: Dir) -> Option<Entity> {
        let area = |entity| {
            let (node, transform) = self.focusable.get(entity).ok()?;
            let (position, size) = (transform.translation, node.size());
            Some(FocusableArea {
                entity,
                position,
                size,
            })
        };
        let origin = area(from)?;
        let (octant, axis) = match dir {
            Dir::Up => (CompassOctant::North, Vec2::NEG_Y),
            Dir::Left => (CompassOctant::West, Vec2::NEG_X),
            Dir::Right => (CompassOctant::East, Vec2::X),
            Dir::Down => (CompassOctant::South, Vec2::Y),
        };
        // A neighbour in the same row whose middle is a little lower is not "down".
        let is_beyond = |other: &FocusableArea| {
            (other.position - origin.position).dot(axis)
                >= (other.size + origin.size).dot(axis.abs()) / 2.0 - 2.0
        };
        let others: Vec<_> = self.nodes().filter_map(area).filter(is_beyond).collect();
        [0.2, 0.0].into_iter().find_map(|min_alignment_factor| {
            let config = AutoNavigationConfig {
                min_alignment_factor,
                ..default()
            };
            find_best_candidate(&origin, octant, &others, &config)
        })
    }
}

/// Resets the focus after a click, so that Space does not press the clicked button again.
fn reset_on_click(
    press: On<Pointer<Press>>,
    fields: Query<(), With<EditableText>>,
    mut commands: Commands,
) {
    if press.entity == press.original_event_target() && !fields.contains(press.entity) {
        commands.run_system_cached(reset_focus);
    }
}

pub(super) fn reset_focus(
    mut scopes: Query<&mut FocusScope>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
) {
    scopes.iter_mut().for_each(|mut scope| scope.last = None);
    visible.0 = false;
    focus.clear();
}

fn keep_focus(
    top: TopScope,
    parents: Query<&ChildOf>,
    firsts: Query<(), With<FirstFocus>>,
    mut scopes: Query<&mut FocusScope>,
    mut focus: ResMut<InputFocus>,
    visible: Res<InputFocusVisible>,
    mut commands: Commands,
) {
    let owner = focus.get().map(|widget| parents.root_ancestor(widget));
    if let Some(mut scope) = owner.and_then(|owner| scopes.get_mut(owner).ok()) {
        scope.last = focus.get();
    }
    if owner == top.entity() {
        return;
    }
    let last = top.entity().and_then(|top| scopes.get(top).ok()?.last);
    let first = top.nodes().skip_while(|&node| !firsts.contains(node));
    let mut candidates = last.into_iter().chain(first).chain(top.nodes());
    if let Some(widget) = candidates.find(|&node| top.focusable.contains(node)) {
        focus.set(widget, FocusCause::Navigated);
        commands.entity(widget).try_insert_if(Reveal, || visible.0);
    }
}

fn ring_focus(
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    navigating: Res<Navigating>,
    widgets: Query<(Entity, Has<TakesActions>, Has<EditableText>, Has<Outline>), With<TabIndex>>,
    mut commands: Commands,
) {
    for (widget, takes_actions, is_field, is_ringed) in &widgets {
        let is_shown = is_field || (visible.0 && (navigating.0 || !takes_actions));
        let offset = px(if takes_actions { -3 } else { 1 });
        let ring = Outline::new(px(2.5), offset, theme::paint(theme::TEXT));
        match (is_shown && focus.get() == Some(widget), is_ringed) {
            (true, false) => _ = commands.entity(widget).try_insert(ring),
            (false, true) => _ = commands.entity(widget).try_remove::<Outline>(),
            _ => {}
        }
    }
}
