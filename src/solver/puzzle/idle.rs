//! The obstacles that a hunt has not met yet, and the cells where each may still be.
//!
//! A rock is ruled out wherever the shark has been. A passage is ruled out only where it would have
//! stopped the shark, since it may let it by on one trip and stop it on the next.

use std::iter;

use super::arrangements::{Counts, Kinds, arrangements, choose, each_kind};
use super::swimmer::{Placed, Spot};
use crate::level::MAX_PIECES;
use crate::rules::{Cell, Dir, Piece, Shark, Tile};

/// Every bit set is a free cell from which nothing has been ruled out.
const UNTOUCHED: Kinds = Kinds::MAX;
const _: () = assert!(MAX_PIECES < Kinds::BITS as usize);

pub struct Idle<'a> {
    free: &'a [Spot],
    pieces: Vec<Piece>,
    /// For each [`Dir`], the currents that cannot be left that way.
    across: [Kinds; 4],
    /// The kinds that are always walls, and those that depend on the shark.
    rocks: Kinds,
    changing: Kinds,
    left: Counts,
    /// The kinds of which some are left.
    in_hand: Kinds,
    /// What may be on each cell.
    possible: Vec<Kinds>,
    /// On how many cells each kind in hand may be.
    room: Counts,
    /// Each change to `possible`, with what was there before.
    changes: Vec<(Spot, Kinds)>,
}

impl<'a> Idle<'a> {
    /// `obstacles` are sorted.
    pub fn new(obstacles: &[Piece], free: &'a [Spot], cells: usize) -> Self {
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
        for &spot in free {
            idle.possible[spot] = UNTOUCHED;
        }
        for (kind, alike) in obstacles.chunk_by(Piece::eq).enumerate() {
            idle.pieces.push(alike[0]);
            idle.left[kind] = alike.len();
            idle.in_hand |= 1 << kind;
        }
        let shark = Shark::new(Cell::default(), Shark::USUAL_SIZE);
        let across = |dir| {
            idle.those(Kinds::MAX, |tile| {
                !shark.step(tile, dir, Tile::Water).is_passable()
            })
        };
        idle.across = Dir::ALL.map(across);
        idle.rocks = idle.those(Kinds::MAX, |tile| tile == Tile::Rock);
        idle.changing = idle.those(!idle.rocks, |tile| tile.flow().is_none());
        idle
    }

    #[inline]
    fn those(&self, among: Kinds, is_wanted: impl Fn(Tile) -> bool) -> Kinds {
        let wanted =
            each_kind(self.in_hand & among).filter(|&kind| is_wanted(self.pieces[kind].tile()));
        wanted.fold(0, |all, kind| all | 1 << kind)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.in_hand == 0
    }

    /// The kinds that `shark` cannot enter from any side.
    #[inline]
    pub fn walls_to(&self, shark: Shark) -> Kinds {
        self.rocks | self.those(self.changing, |tile| !shark.meets(tile).is_passable())
    }

    #[inline]
    pub fn currents_across(&self, dir: Dir) -> Kinds {
        self.across[dir as usize]
    }

    #[inline]
    pub fn is_untouched(&self, spot: Spot) -> bool {
        self.possible[spot] == UNTOUCHED
    }

    /// The kinds in hand that may be on `spot`.
    #[inline]
    pub fn possible_on(&self, spot: Spot) -> Kinds {
        self.possible[spot] & self.in_hand
    }

    #[inline]
    pub fn take(&mut self, kind: usize) -> Piece {
        self.left[kind] -= 1;
        self.in_hand &= !(Kinds::from(self.left[kind] == 0) << kind);
        self.pieces[kind]
    }

    #[inline]
    pub fn put_back(&mut self, kind: usize) {
        self.left[kind] += 1;
        self.in_hand |= 1 << kind;
    }

    #[inline]
    pub fn rule_out(&mut self, spot: Spot, kinds: Kinds) {
        let before = self.possible[spot];
        if before & kinds != 0 {
            self.changes.push((spot, before));
            self.possible[spot] = before & !kinds;
            each_kind(before & kinds & self.in_hand).for_each(|kind| self.room[kind] -= 1);
        }
    }

    #[inline]
    pub fn mark(&self) -> usize {
        self.changes.len()
    }

    /// Undoes what has been ruled out since `mark`, with the hand as it was then.
    #[inline]
    pub fn undo(&mut self, mark: usize) {
        for &(spot, before) in self.changes[mark..].iter().rev() {
            let restored = before & !self.possible[spot] & self.in_hand;
            each_kind(restored).for_each(|kind| self.room[kind] += 1);
            self.possible[spot] = before;
        }
        self.changes.truncate(mark);
    }

    /// The free cells from which something has been ruled out.
    fn touched(&self) -> impl Iterator<Item = Spot> {
        let first_changes = self.changes.iter().filter(|change| change.1 == UNTOUCHED);
        first_changes.map(|&(spot, _)| spot)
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
        let touched = self.touched().map(|spot| self.possible_on(spot));
        let untouched = self.free.len() - self.touched().count();
        arrangements(&self.left[..self.pieces.len()], touched, untouched, work)
    }

    /// Tells `visit` in how many of the [`Idle::ways`] each piece is on a cell: first for `None`,
    /// which is the usual number, and then for each free cell that differs, by how much.
    /// A shortfall wraps round.
    pub fn spread(&self, work: &mut u64, mut visit: impl FnMut(Piece, Option<Spot>, u64)) {
        let untouched = self.free.len() - self.touched().count();
        for kind in each_kind(self.in_hand) {
            let mut others = self.left;
            others[kind] -= 1;
            let mut ways_without = |taken: Option<Spot>, untouched| {
                let touched = self.touched().filter(|&spot| Some(spot) != taken);
                let touched = touched.map(|spot| self.possible_on(spot));
                arrangements(&others[..self.pieces.len()], touched, untouched, work)
            };
            let usual = (untouched.checked_sub(1)).map_or(0, |fewer| ways_without(None, fewer));
            visit(self.pieces[kind], None, usual);
            for spot in self.touched() {
                let ways = match self.possible[spot] >> kind & 1 {
                    0 => 0,
                    _ => ways_without(Some(spot), untouched),
                };
                visit(self.pieces[kind], Some(spot), ways.wrapping_sub(usual));
            }
            *work += 10 * self.changes.len() as u64;
        }
    }

    /// Shows `visit` each of the [`Idle::ways`] added to `pieces`, until it returns false.
    pub fn spell_out(
        &self,
        pieces: &[Placed],
        work: &mut u64,
        visit: &mut dyn FnMut(&[Placed]) -> bool,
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
        pieces: &mut Vec<Placed>,
        work: &mut u64,
        visit: &mut dyn FnMut(&[Placed]) -> bool,
    ) -> bool {
        let [kind, rest @ ..] = kinds else {
            return visit(pieces);
        };
        (self.free.iter().enumerate().skip(from)).all(|(index, &spot)| {
            *work += 5;
            if self.possible[spot] >> kind & 1 == 0 || pieces.iter().any(|&(at, _)| at == spot) {
                return true;
            }
            pieces.push((spot, self.pieces[*kind]));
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
