//! Which widget the keys belong to, and the ring that shows it.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::scroll::Reveal;
use super::{Modal, theme};
use crate::game::Frame;
use crate::game::view::Viewport;
use crate::rules::Dir;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Navigating>()
        .add_systems(
            Update,
            (keep_focus, ring_focus).chain().in_set(Frame::Dress),
        )
        .add_observer(release_focus);
}

#[derive(Component, Default)]
pub struct Focusable;

/// Where the focus starts in its layer, and returns to after a click.
#[derive(Component)]
pub struct FirstFocus;

/// Takes the focus as it appears.
#[derive(Component)]
pub struct TakesFocus;

/// A screen, or a modal over it. Only the topmost layer takes the focus.
#[derive(Component, Default)]
#[require(GlobalZIndex)]
pub struct Layer {
    /// The name of the widget that last had it.
    focused: Option<Name>,
}

/// Whether the last stroke moved the focus. The board is ringed only then, as it is arrived at.
#[derive(Resource, Default)]
pub(super) struct Navigating(pub bool);

#[derive(SystemParam)]
pub(super) struct Widgets<'w, 's> {
    layers: Query<'w, 's, (Entity, &'static GlobalZIndex, Has<Modal>), With<Layer>>,
    pub children: Query<'w, 's, &'static Children>,
    focusable: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<Focusable>>,
}

impl Widgets<'_, '_> {
    /// The topmost layer, and whether it is a modal.
    pub fn top(&self) -> Option<(Entity, bool)> {
        let top = self.layers.iter().max_by_key(|(_, depth, _)| depth.0);
        top.map(|(layer, _, modal)| (layer, modal))
    }

    /// The top layer's widgets, in reading order.
    fn in_order(&self) -> Vec<Entity> {
        let nodes = self
            .top()
            .into_iter()
            .flat_map(|(layer, _)| self.children.iter_descendants_depth_first(layer));
        nodes
            .filter(|&node| self.focusable.contains(node))
            .collect()
    }

    /// The widget `offset` places on from `from`, going round at the ends.
    pub fn along(&self, from: Option<Entity>, offset: isize) -> Option<Entity> {
        let all = self.in_order();
        let index = all
            .iter()
            .position(|&widget| Some(widget) == from)
            .unwrap_or(0);
        all.get((index as isize + offset).checked_rem_euclid(all.len() as isize)? as usize)
            .copied()
    }

    pub fn towards(&self, from: Entity, dir: Dir) -> Option<Entity> {
        let area = |entity| {
            let (node, transform) = self.focusable.get(entity).ok()?;
            Some(FocusableArea {
                entity,
                position: transform.translation,
                size: node.size(),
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
        let others: Vec<_> = self
            .in_order()
            .into_iter()
            .filter_map(area)
            .filter(is_beyond)
            .collect();
        let best = |min_alignment_factor| {
            let config = AutoNavigationConfig {
                min_alignment_factor,
                ..default()
            };
            find_best_candidate(&origin, octant, &others, &config)
        };
        best(0.2).or_else(|| best(0.0))
    }
}

/// A click puts the keys back where they started, so that Space does not press a button again.
fn release_focus(
    press: On<Pointer<Press>>,
    fields: Query<(), With<EditableText>>,
    mut commands: Commands,
) {
    if press.entity == press.original_event_target() && !fields.contains(press.entity) {
        commands.run_system_cached(return_focus);
    }
}

pub(super) fn return_focus(
    mut layers: Query<&mut Layer>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
) {
    layers.iter_mut().for_each(|mut layer| layer.focused = None);
    visible.0 = false;
    focus.clear();
}

/// Keeps the focus on a widget of the top layer, by name when its panel has been rebuilt.
fn keep_focus(
    widgets: Widgets,
    marks: Query<(Option<&Name>, Has<FirstFocus>, Option<Ref<TakesFocus>>)>,
    mut layers: Query<&mut Layer>,
    mut focus: ResMut<InputFocus>,
    visible: Res<InputFocusVisible>,
    mut commands: Commands,
) {
    let Some(mut layer) = widgets
        .top()
        .and_then(|(layer, _)| layers.get_mut(layer).ok())
    else {
        return;
    };
    let all: Vec<_> = (widgets.in_order().into_iter())
        .filter_map(|widget| Some((widget, marks.get(widget).ok()?)))
        .collect();
    let chosen = (all
        .iter()
        .find(|(_, (.., takes))| takes.as_ref().is_some_and(Ref::is_added)))
    .or_else(|| all.iter().find(|(widget, _)| Some(*widget) == focus.get()))
    .or_else(|| {
        all.iter()
            .find(|(_, (name, ..))| name.is_some() && *name == layer.focused.as_ref())
    })
    .or_else(|| all.iter().find(|(_, (_, first, _))| *first))
    .or(all.first());
    if let Some(&(widget, (name, ..))) = chosen {
        if layer.focused.as_ref() != name {
            layer.focused = name.cloned();
        }
        if focus.get() != Some(widget) {
            focus.set(widget, FocusCause::Navigated);
            if visible.0 {
                commands.entity(widget).try_insert(Reveal);
            }
        }
    }
}

fn ring_focus(
    (focus, visible, navigating): (Res<InputFocus>, Res<InputFocusVisible>, Res<Navigating>),
    kinds: Query<(Has<Viewport>, Has<EditableText>), With<Focusable>>,
    ringed: Query<Entity, (With<Outline>, With<Focusable>)>,
    mut commands: Commands,
) {
    let wanted = focus.get().and_then(|widget| {
        let (is_board, is_field) = kinds.get(widget).ok()?;
        (is_field || (visible.0 && (navigating.0 || !is_board))).then_some((widget, is_board))
    });
    for widget in ringed
        .iter()
        .filter(|&widget| wanted.is_none_or(|(wanted, _)| wanted != widget))
    {
        commands.entity(widget).try_remove::<Outline>();
    }
    if let Some((widget, is_board)) = wanted.filter(|&(widget, _)| !ringed.contains(widget)) {
        let offset = if is_board { -3.0 } else { 1.0 };
        commands.entity(widget).try_insert(Outline::new(
            px(2.5),
            px(offset),
            theme::paint(theme::TEXT),
        ));
    }
}
