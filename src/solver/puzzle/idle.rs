//! The obstacles that a hunt has not met yet, and the cells where each may still be.
//!
//! A rock is ruled out wherever the shark has been. A passage is ruled out only where it would have
//! stopped the shark, since it may let it by on one trip and stop it on the next.

use std::iter;

use super::swimmer::{Placed, Spot};
use crate::level::MAX_PIECES;
use crate::rules::{Cell, Dir, Piece, Shark, Tile};

/// One bit for each different obstacle of a handful.
pub type Kinds = u16;
/// Every bit set is a free cell from which nothing has been ruled out.
const UNTOUCHED: Kinds = Kinds::MAX;
const _: () = assert!(MAX_PIECES < Kinds::BITS as usize);

/// A number for each kind.
type Counts = [usize; Kinds::BITS as usize];

#[inline]
pub fn each_kind(mut kinds: Kinds) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let kind = (kinds != 0).then(|| kinds.trailing_zeros() as usize);
        kinds &= kinds.wrapping_sub(1);
        kind
    })
}

pub struct Idle<'a> {
    free: &'a [Spot],
    pieces: Vec<Piece>,
    /// For each [`Dir`], the currents that cannot be left that way.
    across: [Kinds; 4],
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
        let across = |dir| idle.those(|tile| !shark.step(tile, dir, Tile::Water).is_passable());
        idle.across = Dir::ALL.map(across);
        idle
    }

    #[inline]
    fn those(&self, is_wanted: impl Fn(Tile) -> bool) -> Kinds {
        let wanted = each_kind(self.in_hand).filter(|&kind| is_wanted(self.pieces[kind].tile()));
        wanted.fold(0, |all, kind| all | 1 << kind)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.in_hand == 0
    }

    /// The kinds in hand that `shark` cannot enter from any side.
    #[inline]
    pub fn walls_to(&self, shark: Shark) -> Kinds {
        self.those(|tile| !shark.meets(tile).is_passable())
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

/// The ways to put `counts` pieces of each kind on the `touched` cells, which take only some kinds,
/// and on `untouched` cells, which take any.
fn arrangements(
    counts: &[usize],
    touched: impl Iterator<Item = Kinds>,
    untouched: usize,
    work: &mut u64,
) -> u64 {
    // Each part of the hand is numbered with one digit a kind, and knows which kinds it has.
    let (mut strides, mut parts): (Counts, Vec<(Kinds, u64)>) = ([0; _], vec![(0, 1)]);
    for (kind, &count) in counts.iter().enumerate() {
        strides[kind] = parts.len();
        for index in 0..count * parts.len() {
            parts.push((parts[index].0 | 1 << kind, 0));
        }
    }
    let cost = 4 * parts.len() as u64;
    for possible in touched.filter(|&possible| possible != 0) {
        *work += cost;
        for index in (1..parts.len()).rev() {
            for kind in each_kind(possible & parts[index].0) {
                parts[index].1 += parts[index - strides[kind]].1;
            }
        }
    }
    *work += 100 + 5 * cost;
    let with_the_rest = |(index, &(_, mut ways)): (usize, &(Kinds, u64))| {
        let mut cells = untouched;
        for (&count, stride) in counts.iter().zip(strides) {
            let rest = count - index / stride % (count + 1);
            ways *= choose(cells, rest);
            cells = cells.saturating_sub(rest);
        }
        ways
    };
    let placed = parts.iter().enumerate().filter(|(_, part)| part.1 > 0);
    placed.map(with_the_rest).sum()
}

/// The binomial coefficient. It fits, because a handful is searched only if its layouts do.
#[inline]
fn choose(cells: usize, pieces: usize) -> u64 {
    if pieces == 1 {
        return cells as u64;
    }
    let grow = |ways: u128, nth| ways * cells.saturating_sub(nth) as u128 / (nth + 1) as u128;
    (0..pieces).fold(1, grow) as u64
}
