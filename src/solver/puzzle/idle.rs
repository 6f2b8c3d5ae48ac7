//! The obstacles that a hunt has not met yet, and the cells where each may still be.
//!
//! A rock is ruled out along every planned route. A passage is ruled out only where it would have
//! stopped a hunter, since it may let it by on one trip and stop it on the next.

use std::iter;

use super::arrangements::{Counts, KindSet, arrangements, choose, each_kind};
use crate::level::MAX_PIECES;
use crate::rules::{Cell, Dir, Piece, Shark, Tile};
use crate::solver::position::{FlatPos, PlacedPiece};

/// A free cell from which nothing has been ruled out has every bit set.
const UNTOUCHED: KindSet = KindSet::MAX;
const _: () = assert!(MAX_PIECES < KindSet::BITS as usize);

pub struct IdleObstacles<'a> {
    free: &'a [FlatPos],
    pieces: Vec<Piece>,
    /// For each [`Dir`], the currents that cannot be left that way.
    across: [KindSet; 4],
    /// The kinds that are always walls.
    rocks: KindSet,
    /// The kinds that are walls to some sharks only.
    changing: KindSet,
    left: Counts,
    /// The kinds of which some are still to be placed.
    in_hand: KindSet,
    /// The kinds that may be on each cell.
    possible: Vec<KindSet>,
    /// The number of cells on which each kind in hand may be.
    room: Counts,
    /// Each change to `possible`, with what was there before.
    changes: Vec<(FlatPos, KindSet)>,
}

impl<'a> IdleObstacles<'a> {
    /// `obstacles` must be sorted.
    pub fn new(obstacles: &[Piece], free: &'a [FlatPos], cells: usize) -> Self {
        let mut idle = Self {
            free,
            pieces: Vec::new(),
            across: [0; 4],
            rocks: 0,
            changing: 0,
            left: [0; _],
            in_hand: 0,
            possible: vec![0; cells],
            room: [free.len(); _],
            changes: Vec::new(),
        };
        for &pos in free {
            idle.possible[pos] = UNTOUCHED;
        }
        for (kind, alike) in obstacles.chunk_by(Piece::eq).enumerate() {
            idle.pieces.push(alike[0]);
            idle.left[kind] = alike.len();
            idle.in_hand |= 1 << kind;
        }
        let shark = Shark::new(Cell::default(), Shark::USUAL_SIZE);
        let across = |dir| {
            idle.those(KindSet::MAX, |tile| {
                !shark.step(tile, dir, Tile::Water).is_passable()
            })
        };
        idle.across = Dir::ALL.map(across);
        idle.rocks = idle.those(KindSet::MAX, |tile| tile == Tile::Rock);
        idle.changing = idle.those(!idle.rocks, |tile| tile.flow().is_none());
        idle
    }

    #[inline]
    fn those(&self, among: KindSet, is_wanted: impl Fn(Tile) -> bool) -> KindSet {
        let wanted = each_kind(self.in_hand & among)
            .filter(|&kind| self.pieces[kind].tile().is_some_and(&is_wanted));
        wanted.fold(0, |all, kind| all | 1 << kind)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.in_hand == 0
    }

    /// The kinds that `shark` cannot enter from any side.
    #[inline]
    pub fn walls_to(&self, shark: Shark) -> KindSet {
        self.rocks | self.those(self.changing, |tile| !shark.meets(tile).is_passable())
    }

    #[inline]
    pub fn currents_across(&self, dir: Dir) -> KindSet {
        self.across[dir as usize]
    }

    #[inline]
    pub fn is_untouched(&self, pos: FlatPos) -> bool {
        self.possible[pos] == UNTOUCHED
    }

    /// The kinds in hand that may be on the cell at `pos`.
    #[inline]
    pub fn possible_on(&self, pos: FlatPos) -> KindSet {
        self.possible[pos] & self.in_hand
    }

    #[inline]
    pub fn take(&mut self, kind: usize) -> Piece {
        self.left[kind] -= 1;
        self.in_hand &= !(KindSet::from(self.left[kind] == 0) << kind);
        self.pieces[kind]
    }

    #[inline]
    pub fn put_back(&mut self, kind: usize) {
        self.left[kind] += 1;
        self.in_hand |= 1 << kind;
    }

    #[inline]
    pub fn rule_out(&mut self, pos: FlatPos, kinds: KindSet) {
        let before = self.possible[pos];
        if before & kinds != 0 {
            self.changes.push((pos, before));
            self.possible[pos] = before & !kinds;
            each_kind(before & kinds & self.in_hand).for_each(|kind| self.room[kind] -= 1);
        }
    }

    #[inline]
    pub fn checkpoint(&self) -> usize {
        self.changes.len()
    }

    /// Undoes what has been ruled out since `checkpoint`. The hand must be as it was then.
    #[inline]
    pub fn undo(&mut self, checkpoint: usize) {
        for &(pos, before) in self.changes[checkpoint..].iter().rev() {
            let restored = before & !self.possible[pos] & self.in_hand;
            each_kind(restored).for_each(|kind| self.room[kind] += 1);
            self.possible[pos] = before;
        }
        self.changes.truncate(checkpoint);
    }

    /// The free cells from which something has been ruled out.
    fn touched(&self) -> impl Iterator<Item = FlatPos> {
        let first_changes = self
            .changes
            .iter()
            .filter(|&&(_, before)| before == UNTOUCHED);
        first_changes.map(|&(pos, _)| pos)
    }

    /// The number of ways to put all the obstacles in hand where they may be.
    #[inline]
    pub fn ways(&self, work: &mut u64) -> u64 {
        let first = self.in_hand.trailing_zeros() as usize;
        if self.in_hand == 0 {
            1
        } else if self.in_hand.is_power_of_two() {
            choose(self.room[first], self.left[first])
        } else {
            self.mixed_ways(work)
        }
    }

    fn mixed_ways(&self, work: &mut u64) -> u64 {
        let touched = self.touched().map(|pos| self.possible_on(pos));
        let untouched = self.free.len() - self.touched().count();
        arrangements(&self.left[..self.pieces.len()], touched, untouched, work)
    }

    /// Tells `visit` in how many of the [`IdleObstacles::ways`] each piece is on a cell. It first
    /// gives `None` with the usual number, and then each free cell that differs with the
    /// difference. A negative difference wraps round.
    pub fn spread(&self, work: &mut u64, mut visit: impl FnMut(Piece, Option<FlatPos>, u64)) {
        let untouched = self.free.len() - self.touched().count();
        for kind in each_kind(self.in_hand) {
            let mut others = self.left;
            others[kind] -= 1;
            let mut ways_without = |taken: Option<FlatPos>, untouched| {
                let touched = self.touched().filter(|&pos| Some(pos) != taken);
                let touched = touched.map(|pos| self.possible_on(pos));
                arrangements(&others[..self.pieces.len()], touched, untouched, work)
            };
            let usual = untouched
                .checked_sub(1)
                .map_or(0, |fewer| ways_without(None, fewer));
            visit(self.pieces[kind], None, usual);
            for pos in self.touched() {
                let ways = match self.possible[pos] >> kind & 1 {
                    0 => 0,
                    _ => ways_without(Some(pos), untouched),
                };
                visit(self.pieces[kind], Some(pos), ways.wrapping_sub(usual));
            }
            *work += 10 * self.changes.len() as u64;
        }
    }

    /// Shows `visit` each of the [`IdleObstacles::ways`] added to `pieces`, until it returns false.
    pub fn for_each_layout(
        &self,
        pieces: &[PlacedPiece],
        work: &mut u64,
        visit: &mut dyn FnMut(&[PlacedPiece]) -> bool,
    ) {
        let copies = |kind| iter::repeat_n(kind, self.left[kind]);
        let mut kinds: Vec<usize> = each_kind(self.in_hand).flat_map(copies).collect();
        // Those with least room go first, or the others would fill it in every way before failing.
        kinds.sort_by_key(|&kind| self.room[kind]);
        self.lay(&kinds, 0, &mut pieces.to_vec(), work, visit);
    }

    fn lay(
        &self,
        kinds: &[usize],
        from: usize,
        pieces: &mut Vec<PlacedPiece>,
        work: &mut u64,
        visit: &mut dyn FnMut(&[PlacedPiece]) -> bool,
    ) -> bool {
        let [kind, rest @ ..] = kinds else {
            return visit(pieces);
        };
        self.free
            .iter()
            .enumerate()
            .skip(from)
            .all(|(index, &pos)| {
                *work += 5;
                if self.possible[pos] >> kind & 1 == 0 || pieces.iter().any(|&(at, _)| at == pos) {
                    return true;
                }
                pieces.push((pos, self.pieces[*kind]));
                let from = if rest.first() == Some(kind) {
                    index + 1
                } else {
                    0
                };
                let goes_on = self.lay(rest, from, pieces, work, visit);
                pieces.pop();
                goes_on
            })
    }
}
