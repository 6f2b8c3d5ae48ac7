//! The small changes that a climb tries.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::level::{Challenge, Draft};
use crate::rules::{Cell, Dir, Gate, Symbol, Tile, WIDEST_GAP};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PassageKind {
    Currents,
    Gaps,
    Gates,
}

impl PassageKind {
    pub const ALL: [Self; 3] = [Self::Currents, Self::Gaps, Self::Gates];

    pub fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Current(_) => Some(Self::Currents),
            Tile::Gap(_) => Some(Self::Gaps),
            Tile::Gate(_) => Some(Self::Gates),
            Tile::Water | Tile::Deep | Tile::Rock | Tile::Fish(_) => None,
        }
    }

    /// Draws a tile of this kind. A gap is one that a shark of `shark_size` fits, but soon will
    /// not.
    pub fn tile(self, shark_size: u32, rng: &mut ChaCha8Rng) -> Tile {
        match self {
            Self::Currents => Tile::Current(Dir::ALL[rng.random_range(0..4u8) as usize]),
            Self::Gaps => {
                let size = shark_size + u32::from(rng.random_ratio(1, 3));
                Tile::Gap(size.min(WIDEST_GAP.into()) as u8)
            }
            Self::Gates => Tile::Gate(Gate::ALL[usize::from(rng.random_ratio(1, 2))]),
        }
    }
}

/// Whether a goal names `cell`.
pub fn is_named(draft: &Draft, cell: Cell) -> bool {
    let mut goals = draft.challenge.goals().iter();
    goals.any(|goal| goal.cells().contains(&cell))
}

/// Whether `cell` has no fish, hunter or goal.
pub fn is_terrain(draft: &Draft, cell: Cell) -> bool {
    draft.board[cell].fish().is_none() && !draft.starts().contains(&cell) && !is_named(draft, cell)
}

/// Returns `draft` with another tile in `cell`.
pub fn repainted(draft: &Draft, cell: Cell, tile: Tile) -> Draft {
    let mut changed = draft.clone();
    changed.board[cell] = tile;
    changed
}

/// Returns `draft` with the tiles, goals and hunters of two cells exchanged.
pub fn swapped(draft: &Draft, a: Cell, b: Cell) -> Draft {
    let mut changed = draft.clone();
    (changed.board[a], changed.board[b]) = (draft.board[b], draft.board[a]);
    follow(&mut changed, |cell| match cell {
        _ if cell == a => b,
        _ if cell == b => a,
        _ => cell,
    });
    changed
}

/// Moves the hunters and the goals to where `to` says that their cells have gone.
pub fn follow(draft: &mut Draft, to: impl Fn(Cell) -> Cell) {
    draft.move_starts(|cell| Some(to(cell)));
    if let Challenge::Puzzle(puzzle) = &mut draft.challenge {
        let goals = puzzle.goals.iter();
        puzzle.goals = goals
            .filter_map(|goal| goal.moved(|cell| Some(to(cell))))
            .collect::<Vec<_>>();
    }
}

/// Returns `draft` with something moved, or a passage set another way, within the sorted `cells`.
pub fn shuffled(draft: &Draft, cells: &[Cell], rng: &mut ChaCha8Rng) -> Option<Draft> {
    let is_bare = |cell| draft.symbol(cell) == Symbol::Tile(Tile::Water) && !is_named(draft, cell);
    let things: Vec<_> = cells
        .iter()
        .copied()
        .filter(|&cell| !is_bare(cell))
        .collect();
    let from = *things.choose(rng)?;
    if let Some(kind) = PassageKind::of(draft.board[from]).filter(|_| rng.random_ratio(1, 5)) {
        let tile = kind.tile(draft.shark_size, rng);
        return (tile != draft.board[from]).then(|| repainted(draft, from, tile));
    }
    let to = if rng.random_ratio(1, 3) {
        from.step(*Dir::ALL.choose(rng)?)
    } else {
        *cells.choose(rng)?
    };
    cells.binary_search(&to).ok()?;
    Some(swapped(draft, from, to)).filter(|changed| changed != draft)
}
