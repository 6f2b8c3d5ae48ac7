//! Changes to a board that leave it recognisable.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::level::Draft;
use crate::rules::{Cell, Goal, LARGEST_FISH, Symbol, Tile};
use crate::solver::climb::{PassageKind, is_named, is_terrain, repainted, shuffled, swapped};

/// A board with fewer fish than this may be given more.
const ENOUGH_FISH: usize = 4;

/// What the author lets a surprise change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Nothing in these cells changes.
    pub locked: BTreeSet<Cell>,
    /// The kinds of passage that may be added.
    pub passages: Vec<PassageKind>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            locked: BTreeSet::new(),
            passages: PassageKind::ALL.into(),
        }
    }
}

pub struct Variations {
    pub origin: Draft,
    pub locked_passages: Vec<Cell>,
    passages: Vec<PassageKind>,
    /// The cells that may change, in reading order.
    open: Vec<Cell>,
    /// At most this many cells may differ from the original.
    most_changes: usize,
}

impl Variations {
    pub fn new(origin: Draft, Limits { locked, passages }: &Limits) -> Self {
        let board = &origin.board;
        let is_passage = |&cell: &Cell| board.get(cell).is_some_and(|tile| tile.is_passage());
        Self {
            locked_passages: locked.iter().copied().filter(is_passage).collect(),
            passages: passages.clone(),
            open: board
                .cells()
                .filter(|cell| !locked.contains(cell))
                .collect(),
            most_changes: (board.rows() * board.cols() / 4).clamp(4, 16),
            origin,
        }
    }

    /// The cells in which `draft` differs.
    pub fn changes(&self, draft: &Draft) -> Vec<Cell> {
        let differs = |&cell: &Cell| contents(draft, cell) != contents(&self.origin, cell);
        self.open.iter().copied().filter(differs).collect()
    }

    pub fn change(&self, draft: &Draft, rng: &mut ChaCha8Rng) -> Option<Draft> {
        let changed = match rng.random_range(0..8) {
            0 | 1 => self.restored(draft, *self.changes(draft).choose(rng)?),
            2..5 => {
                let cell = *self.open.choose(rng)?;
                let tile = new_tile(draft, &self.passages, rng)?;
                (is_terrain(draft, cell) && draft.board[cell] != tile)
                    .then(|| repainted(draft, cell, tile))
            }
            _ => shuffled(draft, &self.open, rng),
        };
        changed.filter(|changed| self.changes(changed).len() <= self.most_changes)
    }

    /// Returns `draft` with `cell` as it was, by fetching back what has moved or painting over what
    /// is new.
    pub fn restored(&self, draft: &Draft, cell: Cell) -> Option<Draft> {
        let was = contents(&self.origin, cell);
        let changes = self.changes(draft);
        let is_added_fish = || {
            draft.board.fish().count() > self.origin.board.fish().count()
                && !is_named(draft, cell)
                && !draft.starts().contains(&cell)
        };
        if !changes.contains(&cell) {
            None
        } else if is_terrain(&self.origin, cell) && (is_terrain(draft, cell) || is_added_fish()) {
            Some(repainted(draft, cell, self.origin.board[cell]))
        } else {
            let mut others = changes.into_iter();
            let moved_to = others.find(|&other| contents(draft, other) == was)?;
            Some(swapped(draft, cell, moved_to))
        }
    }
}

/// What is written in `cell`, and each goal that names it with its place in that goal.
fn contents(draft: &Draft, cell: Cell) -> (Symbol, Vec<(usize, usize)>) {
    let goals = draft.challenge.goals().iter().enumerate();
    let place = |(number, goal): (usize, &Goal)| {
        Some((number, goal.cells().iter().position(|&at| at == cell)?))
    };
    (draft.symbol(cell), goals.filter_map(place).collect())
}

fn new_tile(draft: &Draft, passages: &[PassageKind], rng: &mut ChaCha8Rng) -> Option<Tile> {
    let food = (draft.shark_size - 1).clamp(1, LARGEST_FISH.into()) as u8;
    Some(match rng.random_range(0..6) {
        0 if draft.board.fish().count() < ENOUGH_FISH => Tile::Fish(food),
        0 => Tile::Water,
        1 | 2 => Tile::Rock,
        _ => passages.choose(rng)?.tile(draft.shark_size, rng),
    })
}
