//! The hunt on a board that fits a few words, where a whole ring of the search is four shifts.

use super::bits::Bits;
use super::swimmer::{Leg, Spot, Swimmer, spot_of};
use crate::rules::{Encounter, LARGEST_FISH, Piece, Sea, Shark, Tile};

#[derive(Clone)]
pub struct Bitboard<B> {
    cols: usize,
    /// Every cell but the first column, or the last: a step sideways must not wrap to another row.
    not_first: B,
    not_last: B,
    at: B,
    /// Only its size and meals are kept up; `at` is where it is.
    shark: Shark,
    /// Where the shark may swim.
    passable: B,
    food: B,
    fish: B,
    /// The fish of each size, eaten or not. A size is looked at only as the shark grows to it.
    by_size: [B; LARGEST_FISH as usize + 1],
}

impl<B: Bits> Bitboard<B> {
    /// The work of spreading by one ring.
    const RING: u64 = 1 + 2 * B::WORDS as u64;

    /// `None` if the board does not fit.
    pub fn new(sea: &Sea) -> Option<Self> {
        let (board, cols) = (sea.board(), sea.board().cols());
        if cols >= 64 || board.rows() * cols > 64 * B::WORDS {
            return None;
        }
        let column =
            |col| (0..board.rows()).fold(B::EMPTY, |all, row| all | B::only(row * cols + col));
        let mut bitboard = Self {
            cols,
            not_first: !column(0),
            not_last: !column(cols - 1),
            at: B::only(spot_of(board, sea.shark().cell)),
            shark: sea.shark(),
            passable: B::EMPTY,
            food: B::EMPTY,
            fish: B::EMPTY,
            by_size: [B::EMPTY; _],
        };
        for (cell, &tile) in board.iter() {
            bitboard.put(B::only(spot_of(board, cell)), tile);
        }
        Some(bitboard)
    }

    #[inline]
    fn put(&mut self, cell: B, tile: Tile) {
        self.passable = self.passable & !cell;
        self.meet(cell, tile);
        if let Some(size) = tile.fish().map(usize::from) {
            self.fish = self.fish | cell;
            self.by_size[size] = self.by_size[size] | cell;
        }
    }

    /// Records what `cells`, which all hold `tile`, are to the shark at its present size.
    #[inline]
    fn meet(&mut self, cells: B, tile: Tile) {
        let encounter = self.shark.meets(tile);
        if encounter.is_passable() {
            self.passable = self.passable | cells;
        }
        if encounter == Encounter::Food {
            self.food = self.food | cells;
        }
    }

    #[inline]
    fn beside(&self, cells: B) -> B {
        let sideways = (cells << 1 & self.not_first) | (cells >> 1 & self.not_last);
        sideways | cells << self.cols | cells >> self.cols
    }
}

impl<B: Bits> Swimmer for Bitboard<B> {
    /// The rings around a leg's target.
    type Scratch = Vec<B>;

    #[inline]
    fn with_piece(&self, spot: Spot, piece: Piece, work: &mut u64) -> Self {
        *work += 20 + 2 * Self::RING;
        let mut next = self.clone();
        next.put(B::only(spot), piece.tile());
        next
    }

    #[inline]
    fn plan(&self, work: &mut u64) -> Option<Leg> {
        if self.food.is_empty() {
            return None;
        }
        let (mut ring, mut unseen, mut seconds) = (self.at, self.passable, 0);
        while (ring & self.food).is_empty() && !ring.is_empty() {
            unseen = unseen & !ring;
            ring = self.beside(ring) & unseen;
            seconds += 1;
        }
        *work += 5 + Self::RING * seconds as u64;
        (!ring.is_empty()).then(|| Leg {
            target: (ring & self.food).first(),
            seconds,
        })
    }

    #[inline]
    fn trace(&self, leg: Leg, path: &mut Vec<Spot>, rings: &mut Vec<B>, work: &mut u64) {
        *work += 3 * Self::RING * leg.seconds as u64;
        rings.clear();
        let (mut ring, mut unseen) = (B::only(leg.target), self.passable);
        for _ in 0..leg.seconds {
            rings.push(ring);
            unseen = unseen & !ring;
            ring = self.beside(ring) & unseen;
        }
        // Up, left, right, down is also the reading order of a cell's neighbours.
        let mut at = self.at;
        for &nearer in rings.iter().rev() {
            let spot = (self.beside(at) & nearer).first();
            path.push(spot);
            at = B::only(spot);
        }
    }

    #[inline]
    fn swim(&mut self, leg: Leg) {
        self.at = B::only(leg.target);
        self.food = self.food & !self.at;
        self.fish = self.fish & !self.at;
        if self.shark.eat() {
            for size in [self.shark.size - 1, self.shark.size] {
                if let Some(&fish) = self.by_size.get(size as usize) {
                    self.meet(fish, Tile::Fish(size as u8));
                }
            }
        }
    }

    #[inline]
    fn size(&self) -> u32 {
        self.shark.size
    }

    #[inline]
    fn has_fish(&self, spot: Spot) -> bool {
        !(self.fish & B::only(spot)).is_empty()
    }

    #[inline]
    fn has_eaten_all(&self) -> bool {
        self.fish.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::bits::Wide;
    use super::*;
    use crate::rules::testing::{any_sea, sea, seeded};
    use crate::rules::{Hunt, Outcome};

    fn swims_by_the_rules<S: Swimmer>(mut swimmer: S, start: &Sea) {
        let (mut path, mut scratch) = (Vec::new(), S::Scratch::default());
        while let Some(leg) = swimmer.plan(&mut 0) {
            swimmer.trace(leg, &mut path, &mut scratch, &mut 0);
            swimmer.swim(leg);
        }
        let hunt = Outcome::of(start);
        let spots = hunt.path().map(|cell| spot_of(start.board(), cell));
        assert_eq!(path, spots.collect::<Vec<_>>());
        assert_eq!(swimmer.size(), hunt.end().shark().size);
        assert_eq!(swimmer.has_eaten_all(), hunt.end().fish_left() == 0);
        for (spot, (_, tile)) in hunt.end().board().iter().enumerate() {
            assert_eq!(swimmer.has_fish(spot), tile.fish().is_some());
        }
    }

    #[test]
    fn a_board_fits_if_its_cells_do_and_a_row_is_shorter_than_a_word() {
        let row = |cols: usize| sea(&[&format!("S{}", "1".repeat(cols - 1))]);
        swims_by_the_rules(Bitboard::<u64>::new(&row(63)).unwrap(), &row(63));
        assert!(Bitboard::<Wide<2>>::new(&row(64)).is_none());

        let column = |rows: usize| sea(&[vec!["S"], vec!["1"; rows - 1]].concat());
        swims_by_the_rules(Bitboard::<u64>::new(&column(64)).unwrap(), &column(64));
        assert!(Bitboard::<u64>::new(&column(65)).is_none());
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn one_word_swims_by_the_rules(start in any_sea(8)) {
            swims_by_the_rules(Bitboard::<u64>::new(&start).unwrap(), &start);
        }

        #[test]
        fn larger_boards_swim_by_the_rules(start in any_sea(16)) {
            swims_by_the_rules(Bitboard::<Wide<4>>::new(&start).unwrap(), &start);
            swims_by_the_rules(Hunt::new(start.clone()), &start);
        }
    }
}
