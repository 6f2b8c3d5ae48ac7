//! Dragging a card to another place in its pack.

use bevy::prelude::*;

use super::file_tasks::FileTask;
use super::selection::Packs;
use crate::game::input::CancelGestures;
use crate::game::schedule::GameSystems;
use crate::game::state::{Screen, reset};
use crate::game::ui::{CardGrid, Panel, Thumbnail, Widget, theme};
use crate::store::Entry;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dragging>()
        .add_systems(OnExit(Screen::Levels), reset::<Dragging>)
        .add_systems(
            Update,
            (
                (scroll_at_edges, find_place)
                    .chain()
                    .in_set(GameSystems::Logic),
                show_carried.in_set(GameSystems::Interface),
            )
                .run_if(in_state(Screen::Levels)),
        )
        .add_observer(|_: On<CancelGestures>, mut dragging: ResMut<Dragging>| dragging.0 = None)
        .add_observer(carry)
        .add_observer(put_down);
}

/// How far the pointer moves before a click becomes a drag, in pixels.
const SLACK: f32 = 8.0;
/// How near the top or bottom of the cards a drag scrolls them, and how fast, in pixels a second.
const EDGE: f32 = 36.0;
const SCROLL_SPEED: f32 = 700.0;

/// On the cell of the card at this index, if the player may move it.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Movable(pub usize);

/// Holds the picture that follows the pointer.
#[derive(Component)]
pub(super) struct DraggedCard;

#[derive(Resource, Default)]
pub(super) struct Dragging(Option<CardDrag>);

struct CardDrag {
    from: usize,
    /// In the window's physical pixels, as nodes are.
    pointer: Vec2,
    /// The card that it would go beside, and whether after it.
    beside: Option<(usize, bool)>,
}

impl Dragging {
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// Fades the card that is being carried, and marks the gap that it would go in.
    pub fn describe(&self, cell: &mut Widget, index: usize) {
        let Some(drag) = &self.0 else { return };
        if drag.from == index {
            let veil = cell
                .child()
                .absolute()
                .size(CardGrid::CARD.x, CardGrid::CARD.y);
            veil.background(theme::WELL.faded(0.7)).rounded(14.0);
        }
        if let Some((_, is_after)) = drag.beside.filter(|&(card, _)| card == index) {
            let middle = if is_after {
                CardGrid::CARD.x + theme::MEDIUM / 2.0
            } else {
                -theme::MEDIUM / 2.0
            };
            let bar = cell.child().absolute().size(8.0, CardGrid::CARD.y);
            bar.background(theme::ACCENT).rounded(4.0);
            bar.style(|node| node.left = px(middle - 4.0));
        }
    }
}

fn carry(
    drag: On<Pointer<Drag>>,
    cards: Query<&Movable>,
    window: Single<&Window>,
    mut dragging: ResMut<Dragging>,
) {
    if let Ok(&Movable(from)) = cards.get(drag.entity)
        && drag.button == PointerButton::Primary
        && (dragging.is_on() || drag.distance.length() > SLACK)
    {
        let pointer = drag.pointer_location.position * window.scale_factor();
        let beside = dragging.0.as_ref().and_then(|drag| drag.beside);
        dragging.0 = Some(CardDrag {
            from,
            pointer,
            beside,
        });
    }
}

fn scroll_at_edges(
    dragging: Res<Dragging>,
    time: Res<Time<Real>>,
    grid: Single<(&ComputedNode, &UiGlobalTransform, &mut ScrollPosition), With<CardGrid>>,
) {
    let Some(drag) = &dragging.0 else { return };
    let (node, at, mut scroll) = grid.into_inner();
    let down = drag.pointer.y - at.translation.y;
    if (node.size().y / 2.0 - down.abs()) * node.inverse_scale_factor() < EDGE {
        let step = SCROLL_SPEED * time.delta_secs().min(0.1);
        scroll.y = (scroll.y + step.copysign(down)).max(0.0);
    }
}

fn find_place(
    mut dragging: ResMut<Dragging>,
    grid: Single<(&ComputedNode, &UiGlobalTransform), With<CardGrid>>,
    cards: Query<(&Movable, &ComputedNode, &UiGlobalTransform)>,
) {
    let Some(drag) = &mut dragging.0 else { return };
    let offsets = cards
        .iter()
        .filter(|(_, node, _)| !node.is_empty())
        .map(|(card, _, at)| (card.0, drag.pointer - at.translation));
    // The row is chosen first, so that the room at the end of a short one leads to its last card.
    let distance = |offset: &Vec2| (offset.y.abs().round() as u32, offset.x.abs() as u32);
    let nearest = offsets.min_by_key(|(_, offset)| distance(offset));
    let is_over_cards = drag.pointer.x > grid.1.translation.x - grid.0.size().x / 2.0 - EDGE;
    drag.beside = nearest
        .filter(|_| is_over_cards)
        .map(|(card, offset)| (card, offset.x > 0.0));
}

fn show_carried(
    mut panel: Panel<DraggedCard>,
    dragging: Res<Dragging>,
    packs: Packs,
    grid: Single<&ComputedNode, With<CardGrid>>,
) {
    panel.show(|ui| {
        if let Some(drag) = &dragging.0
            && let Some(level) = packs.entry(drag.from).and_then(|it| it.level().cloned())
        {
            let corner = drag.pointer * grid.inverse_scale_factor() + theme::LARGE;
            let frame = ui.child().absolute().boxed(theme::SMALL, theme::ACCENT);
            frame.style(|node| (node.left, node.top) = (px(corner.x), px(corner.y)));
            frame.child().size(72.0, 72.0).with(Thumbnail(level));
        }
    });
}

fn put_down(
    _: On<Pointer<DragEnd>>,
    mut dragging: ResMut<Dragging>,
    packs: Packs,
    mut commands: Commands,
) {
    if let Some(drag) = dragging.0.take()
        && let Some((card, is_after)) = drag.beside
        && let Some(entry) = packs.entry(drag.from)
        && let Some(id) = entry.file().id.clone()
    {
        let offset = files_passed(&entry.pack.entries, drag.from, card + usize::from(is_after));
        if offset != 0 {
            commands.trigger(FileTask::Reorder(id, offset));
        }
    }
}

/// How far the file of the card at `from` moves to come before the card at `gap`. Cards may share a file.
fn files_passed(entries: &[Entry], from: usize, gap: usize) -> isize {
    let files_before = |card: usize| {
        let cards = &entries[..card.min(entries.len())];
        cards.chunk_by(|a, b| a.file_name == b.file_name).count() as isize
    };
    let (own, place) = (files_before(from + 1) - 1, files_before(gap));
    place - own - isize::from(place > own)
}
