//! A scrolling grid of any number of cards, of which only those in view exist.

use std::ops::Range;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::{FirstFocus, Reveal, Widget, theme};
use crate::game::schedule::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (measure, follow_focus).in_set(GameSystems::Logic));
}

/// The state of a grid of cards, which goes on a scrolling column.
#[derive(Component, Default)]
pub struct CardGrid {
    /// The card that has the focus, or would get it. This card exists even when out of view.
    current: usize,
    /// A number that changes whenever a new list of cards begins.
    list: usize,
    /// The number of columns, which is 0 until the grid has been laid out.
    columns: usize,
    rows: Range<usize>,
}

#[derive(Component, Clone, PartialEq)]
struct CardIndex(usize);

const PITCH: Vec2 = Vec2::new(
    CardGrid::CARD.x + theme::MEDIUM,
    CardGrid::CARD.y + theme::MEDIUM,
);

impl CardGrid {
    pub const CARD: Vec2 = Vec2::new(160.0, 224.0);

    /// Begins a new list, scrolled to the card at `index`.
    pub fn start_at(&mut self, index: usize) {
        (self.current, self.list) = (index, self.list + 1);
    }

    pub fn describe(
        &self,
        ui: &mut Widget,
        count: usize,
        mut card: impl FnMut(&mut Widget, usize),
    ) {
        let columns = self.columns.max(1);
        let current = self.current.min(count.saturating_sub(1));
        let height = (count.div_ceil(columns) as f32 * PITCH.y - theme::MEDIUM).max(0.0);
        let all = ui.child().key(self.list).rigid().height(px(height));
        let mut shown: Vec<_> = (self.rows.start * columns..self.rows.end * columns).collect();
        if let Err(place) = shown.binary_search(&current) {
            shown.insert(place, current);
        }
        for index in shown.into_iter().filter(|&index| index < count) {
            let corner = Vec2::new((index % columns) as f32, (index / columns) as f32) * PITCH;
            let cell = all
                .child()
                .key(index)
                .absolute()
                .size(Self::CARD.x, Self::CARD.y);
            cell.style(|node| (node.left, node.top) = (px(corner.x), px(corner.y)))
                .with(CardIndex(index))
                .with_if(index == current, FirstFocus)
                .with_if(index == current && self.columns > 0, Reveal);
            card(cell, index);
        }
    }
}

fn measure(mut grids: Query<(&mut CardGrid, &ComputedNode, &ScrollPosition)>) {
    for (mut grid, node, scroll) in grids.iter_mut().filter(|(_, node, _)| !node.is_empty()) {
        let room = node.content_box().size() * node.inverse_scale_factor();
        grid.columns = (((room.x + theme::MEDIUM) / PITCH.x) as usize).max(1);
        // A row to spare on each side gives the arrow keys somewhere to go.
        let [top, bottom] = [scroll.y, scroll.y + room.y].map(|y| (y / PITCH.y) as usize);
        grid.rows = top.saturating_sub(1)..bottom + 2;
    }
}

fn follow_focus(
    focus: Res<InputFocus>,
    parents: Query<&ChildOf>,
    cards: Query<&CardIndex>,
    mut grids: Query<&mut CardGrid>,
) {
    let focused = focus.get().filter(|_| focus.is_changed());
    let above = || {
        focused
            .into_iter()
            .flat_map(|widget| parents.iter_ancestors(widget))
    };
    if let Some(&CardIndex(index)) = cards.iter_many(above()).next()
        && let Some(mut grid) = grids.iter_many_mut(above()).fetch_next()
    {
        grid.current = index;
    }
}
