//! The hunt on a board that fits a few words, where a whole ring of the search is four shifts.

use super::bits::Bits;
use super::hunt_state::{HuntState, NextMeal};
use crate::rules::{Dir, Encounter, Piece, Sea, Shark, Tile, WIDEST_GAP};
use crate::solver::position::{FlatPos, position_of};

const _: () = assert!(WIDEST_GAP < 15);

#[derive(Clone)]
pub struct Bitboard<B> {
    cols: usize,
    /// For each [`Dir`], the cells from which neither a current nor the edge stops a step that way.
    exits: [B; 4],
    has_currents: bool,
    at: B,
    /// The shark's cell is not kept up to date here, but in `at`.
    shark: Shark,
    /// The cells that the shark may enter.
    passable: B,
    food: B,
    fish: B,
    fish_left: usize,
    gates: B,
    /// For each fish and gap, the shark's size at which it opens or closes, one set for each binary
    /// digit. This takes less copying than a set for each size.
    turning_sizes: [B; 4],
}

impl<B: Bits> Bitboard<B> {
    /// The work of spreading by one ring.
    const RING: u64 = 1 + 2 * B::WORDS as u64;

    /// Returns `None` if the board does not fit.
    pub fn new(sea: &Sea) -> Option<Self> {
        let board = sea.board();
        let cols = sea.board().cols();
        if cols >= 64 || board.rows() * cols > 64 * B::WORDS {
            return None;
        }
        let exits = |dir| {
            let inner = board.cells().filter(|cell| board.contains(cell.step(dir)));
            inner.fold(B::EMPTY, |all, cell| {
                all | B::only(position_of(board, cell))
            })
        };
        let mut bitboard = Self {
            cols,
            exits: Dir::ALL.map(exits),
            has_currents: false,
            at: B::only(position_of(board, sea.shark().cell)),
            shark: sea.shark(),
            passable: B::EMPTY,
            food: B::EMPTY,
            fish: B::EMPTY,
            fish_left: 0,
            gates: B::EMPTY,
            turning_sizes: [B::EMPTY; _],
        };
        for (cell, &tile) in board.iter() {
            bitboard.put(B::only(position_of(board, cell)), tile);
        }
        Some(bitboard)
    }

    #[inline(always)]
    fn put(&mut self, cell: B, tile: Tile) {
        match self.shark.meets(tile) {
            Encounter::Wall => self.passable = self.passable & !cell,
            Encounter::Water | Encounter::Door => self.passable = self.passable | cell,
            Encounter::Food => {
                self.passable = self.passable | cell;
                self.food = self.food | cell;
            }
        }
        match tile {
            Tile::Water | Tile::Deep | Tile::Rock => {}
            Tile::Fish(size) => {
                self.fish = self.fish | cell;
                self.fish_left += 1;
                self.turn_at(size, cell);
            }
            Tile::Gap(size) => self.turn_at(size + 1, cell),
            Tile::Gate(_) => self.gates = self.gates | cell,
            Tile::Current(_) => self.put_current(cell, tile),
        }
    }

    #[inline]
    fn turn_at(&mut self, size: u8, cell: B) {
        for (bit, cells) in self.turning_sizes.iter_mut().enumerate() {
            if size >> bit & 1 == 1 {
                *cells = *cells | cell;
            }
        }
    }

    /// The fish of `size`, eaten or not, and the gaps one smaller.
    #[inline]
    fn turning_at(&self, size: u32) -> B {
        let any = if size < 16 { !B::EMPTY } else { B::EMPTY };
        let digits = self.turning_sizes.iter().enumerate();
        digits.fold(any, |all, (bit, &cells)| {
            all & if size >> bit & 1 == 1 { cells } else { !cells }
        })
    }

    #[inline(always)]
    fn put_current(&mut self, cell: B, current: Tile) {
        self.has_currents = true;
        for dir in Dir::ALL {
            let behind = self.shifted(cell, dir.opposite());
            let exits = &mut self.exits[dir as usize];
            if !self.shark.step(current, dir, Tile::Water).is_passable() {
                *exits = *exits & !cell;
            }
            if !self.shark.step(Tile::Water, dir, current).is_passable() {
                *exits = *exits & !behind;
            }
        }
    }

    /// Moves `cells` one step. A sideways shift wraps to another row, at cells that have no exit
    /// back.
    #[inline]
    fn shifted(&self, cells: B, dir: Dir) -> B {
        match dir {
            Dir::Up => cells >> self.cols,
            Dir::Left => cells >> 1,
            Dir::Right => cells << 1,
            Dir::Down => cells << self.cols,
        }
    }

    /// Whether [`Self::beside`] can serve for steps both ways. On one word the test would cost more
    /// than it saves.
    #[inline]
    fn is_two_way(&self) -> bool {
        B::WORDS > 1 && !self.has_currents
    }

    #[inline(always)]
    fn beside(&self, cells: B) -> B {
        let [_, left, right, _] = self.exits;
        (cells << 1 & left) | (cells >> 1 & right) | cells << self.cols | cells >> self.cols
    }

    /// The cells that a step from `cells` leads to, passable or not.
    #[inline(always)]
    fn after(&self, cells: B) -> B {
        if self.is_two_way() {
            return self.beside(cells);
        }
        let by = |dir| self.shifted(cells & self.exits[dir as usize], dir);
        by(Dir::Up) | by(Dir::Left) | by(Dir::Right) | by(Dir::Down)
    }

    /// The cells from which a step leads to `cells`. Currents make this differ from
    /// [`Self::after`].
    #[inline(always)]
    fn before(&self, cells: B) -> B {
        if self.is_two_way() {
            return self.beside(cells);
        }
        let by = |dir: Dir| self.shifted(cells, dir.opposite()) & self.exits[dir as usize];
        by(Dir::Up) | by(Dir::Left) | by(Dir::Right) | by(Dir::Down)
    }
}

impl<B: Bits> HuntState for Bitboard<B> {
    /// The buffer holds the rings of cells around a meal's fish.
    type TraceBuffer = Vec<B>;

    const CAN_RUN_LONG: bool = false;

    #[inline(always)]
    fn with_piece(&self, pos: FlatPos, piece: Piece, work: &mut u64) -> Self {
        *work += 20 + 2 * Self::RING;
        let mut next = self.clone();
        if let Some(tile) = piece.tile() {
            next.put(B::only(pos), tile);
        }
        next
    }

    #[inline(always)]
    fn plan(&self, work: &mut u64) -> Option<NextMeal> {
        if self.food.is_empty() {
            return None;
        }
        let mut ring = self.at;
        let mut unseen = self.passable;
        let mut seconds = 0;
        while (ring & self.food).is_empty() && !ring.is_empty() {
            unseen = unseen & !ring;
            ring = self.after(ring) & unseen;
            seconds += 1;
        }
        *work += 5 + Self::RING * seconds as u64;
        (!ring.is_empty()).then(|| NextMeal {
            target: (ring & self.food).first(),
            seconds,
        })
    }

    #[inline(always)]
    fn trace(&self, meal: NextMeal, path: &mut Vec<FlatPos>, rings: &mut Vec<B>, work: &mut u64) {
        *work += 3 * Self::RING * meal.seconds as u64;
        rings.clear();
        let mut ring = B::only(meal.target);
        let mut unseen = self.passable;
        for _ in 0..meal.seconds {
            rings.push(ring);
            unseen = unseen & !ring;
            ring = self.before(ring) & unseen;
        }
        // Up, left, right, down is also the reading order of a cell's neighbours.
        let mut at = self.at;
        for &nearer in rings.iter().rev() {
            let pos = (self.after(at) & nearer).first();
            path.push(pos);
            at = B::only(pos);
        }
    }

    #[inline]
    fn swim(&mut self, meal: NextMeal) {
        self.at = B::only(meal.target);
        self.food = self.food & !self.at;
        self.fish = self.fish & !self.at;
        self.fish_left -= 1;
        self.passable = self.passable ^ self.gates;
        if self.shark.eat() {
            self.passable = self.passable ^ self.turning_at(self.shark.size);
            self.food = self.food | (self.turning_at(self.shark.size - 1) & self.fish);
        }
    }

    #[inline]
    fn shark(&self) -> Shark {
        self.shark
    }

    #[inline]
    fn has_fish(&self, pos: FlatPos) -> bool {
        !(self.fish & B::only(pos)).is_empty()
    }

    #[inline]
    fn fish_left(&self) -> usize {
        self.fish_left
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::bits::Wide;
    use super::*;
    use crate::rules::testing::{any_sea, sea, seeded};
    use crate::rules::{Hunt, Hunter, Outcome};
    use crate::solver::testing::sea_of_passages;

    fn swims_by_the_rules<S: HuntState>(mut state: S, start: &Sea) {
        let mut path = Vec::new();
        let mut buffer = S::TraceBuffer::default();
        while let Some(meal) = state.plan(&mut 0) {
            state.trace(meal, &mut path, &mut buffer, &mut 0);
            state.swim(meal);
        }
        let hunt = Outcome::of(start);
        let positions = hunt
            .path(Hunter::Shark)
            .map(|cell| position_of(start.board(), cell));
        assert_eq!(path, positions.collect::<Vec<_>>());
        assert_eq!(state.shark().size, hunt.end().shark().size);
        assert_eq!(state.fish_left(), hunt.end().fish_left());
        for (pos, (_, tile)) in hunt.end().board().iter().enumerate() {
            assert_eq!(state.has_fish(pos), tile.fish().is_some());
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
        fn passages_are_swum_by_the_rules(start in sea_of_passages(8)) {
            swims_by_the_rules(Bitboard::<u64>::new(&start).unwrap(), &start);
        }

        #[test]
        fn passages_are_swum_by_the_rules_across_words(start in sea_of_passages(16)) {
            swims_by_the_rules(Bitboard::<Wide<4>>::new(&start).unwrap(), &start);
        }

        #[test]
        fn larger_boards_swim_by_the_rules(start in any_sea(16)) {
            swims_by_the_rules(Bitboard::<Wide<4>>::new(&start).unwrap(), &start);
            swims_by_the_rules(Hunt::new(start.clone()), &start);
        }
    }
}
