//! In how many solutions each piece is on each cell.

use rustc_hash::FxHashMap;

use crate::rules::{Board, Grid, Piece};
use crate::solver::position::{FlatPos, cell_of};
use crate::solver::puzzle::{Collector, Win};
use crate::solver::tracker::BudgetTracker;

const ENTRY_BYTES: usize = 80;

pub struct Heat {
    /// The key `None` counts for every free cell at once, and the other keys hold what single cells
    /// add. An idle piece is thus counted without visiting the whole board. Sums wrap round.
    counts: FxHashMap<(Piece, Option<FlatPos>), u64>,
    /// How many entries there is memory for.
    room: usize,
}

impl Heat {
    pub fn new(memory: usize) -> Self {
        Self {
            counts: FxHashMap::default(),
            room: memory / ENTRY_BYTES,
        }
    }

    fn add(&mut self, piece: Piece, pos: Option<FlatPos>, more: u64) {
        let count = self.counts.entry((piece, pos)).or_default();
        *count = count.wrapping_add(more);
    }

    pub fn maps(
        &self,
        board: &Board,
        pieces: &[Piece],
        free: &[FlatPos],
    ) -> Vec<(Piece, Grid<u64>)> {
        let map = |piece| {
            let count = |pos| self.counts.get(&(piece, pos)).copied().unwrap_or(0);
            let mut map = Grid::filled(board.rows(), board.cols(), 0);
            let usual = count(None);
            for &pos in free {
                map[cell_of(board, pos)] = usual.wrapping_add(count(Some(pos)));
            }
            (piece, map)
        };
        let firsts = (0..pieces.len()).filter(|&index| !pieces[..index].contains(&pieces[index]));
        firsts.map(|index| map(pieces[index])).collect()
    }
}

impl Collector for Heat {
    fn branch(&self, shards: usize) -> Self {
        Self::new(self.room.saturating_sub(self.counts.len()) / shards * ENTRY_BYTES)
    }

    fn take(&mut self, win: &Win, tracker: &mut BudgetTracker) -> bool {
        tracker.work += 10 * win.pieces.len() as u64;
        for &(pos, piece) in win.pieces {
            self.add(piece, Some(pos), win.layouts);
        }
        win.idle.spread(&mut tracker.work, |piece, pos, more| {
            self.add(piece, pos, more)
        });
        self.counts.len() <= self.room
    }

    fn absorb(&mut self, later: Self) {
        for ((piece, pos), more) in later.counts {
            self.add(piece, pos, more);
        }
    }
}
