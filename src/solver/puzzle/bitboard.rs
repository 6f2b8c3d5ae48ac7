//! The hunt on a board that fits a few words, where a whole ring of the search is four shifts.

use super::bits::Bits;
use super::hunt_state::{HuntState, NextMeal, Route};
use crate::rules::{Dir, Encounter, Hunter, Piece, Sea, Shark, Tile, WIDEST_GAP};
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

    /// Returns the board as one hunter finds it, or `None` if it does not fit. A sister who is not
    /// there has no cell, and so finds no food.
    pub fn new(sea: &Sea, by: Hunter) -> Option<Self> {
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
        let absent = Shark {
            size: sea.sister_size(),
            fed: 0,
            ..sea.shark()
        };
        let mut bitboard = Self {
            cols,
            exits: Dir::ALL.map(exits),
            has_currents: false,
            at: sea.cells()[by].map_or(B::EMPTY, |cell| B::only(position_of(board, cell))),
            shark: sea.hunter(by).unwrap_or(absent),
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

    /// The cells of a planned route, in order. `rings` is filled with those around its target.
    #[inline(always)]
    fn along(&self, route: Route, rings: &mut Vec<B>) -> impl Iterator<Item = FlatPos> {
        rings.clear();
        let mut ring = B::only(route.target);
        let mut unseen = self.passable;
        for _ in 0..route.steps {
            rings.push(ring);
            unseen = unseen & !ring;
            ring = self.before(ring) & unseen;
        }
        // Up, left, right, down is also the reading order of a cell's neighbours.
        let mut at = self.at;
        rings.iter().rev().map(move |&nearer| {
            let pos = (self.after(at) & nearer).first();
            at = B::only(pos);
            pos
        })
    }

    #[inline]
    pub fn move_to(&mut self, pos: FlatPos) {
        self.at = B::only(pos);
    }

    /// Swims as much of `route` as comes before the other hunter's meal.
    #[inline(always)]
    pub fn swim_part(&mut self, route: Route, rings: &mut Vec<B>, work: &mut u64) {
        *work += Self::RING * (route.steps + 2 * route.swum) as u64;
        let last = self.along(route, rings).take(route.swum).last();
        self.move_to(last.unwrap_or(route.from));
    }

    /// Takes away the fish that the other hunter has eaten, which may have been a wall to this one.
    #[inline]
    pub fn notice_meal(&mut self, pos: FlatPos) {
        let cell = B::only(pos);
        self.remove_fish(cell);
        self.shark.tide_turned = !self.shark.tide_turned;
        self.passable = self.passable | cell;
        self.turning_sizes = self.turning_sizes.map(|cells| cells & !cell);
    }

    /// Removes a fish that has been eaten, and swings the gates.
    #[inline]
    fn remove_fish(&mut self, cell: B) {
        self.food = self.food & !cell;
        self.fish = self.fish & !cell;
        self.fish_left -= 1;
        self.passable = self.passable ^ self.gates;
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
        (!ring.is_empty()).then(|| {
            let (from, target) = (self.at.first(), (ring & self.food).first());
            NextMeal::alone(Route::new(Hunter::Shark, from, target, seconds))
        })
    }

    #[inline(always)]
    fn trace(&self, route: Route, path: &mut Vec<FlatPos>, rings: &mut Vec<B>, work: &mut u64) {
        *work += 3 * Self::RING * route.steps as u64;
        path.extend(self.along(route, rings));
    }

    #[inline]
    fn swim(&mut self, meal: NextMeal, _: &mut Vec<B>, _: &mut u64) {
        self.move_to(meal.eater.target);
        self.remove_fish(self.at);
        if self.shark.eat() {
            self.passable = self.passable ^ self.turning_at(self.shark.size);
            self.food = self.food | (self.turning_at(self.shark.size - 1) & self.fish);
        }
    }

    #[inline]
    fn hunter(&self, _: Hunter) -> Shark {
        self.shark
    }

    #[inline]
    fn meals_per_second(&self) -> usize {
        1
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

    use super::super::bitboard_pair::BitboardPair;
    use super::super::bits::Wide;
    use super::*;
    use crate::rules::testing::{any_sea, sea, seeded, with_any_sister};
    use crate::rules::{Hunt, Outcome, Pair};
    use crate::solver::testing::sea_of_passages;

    fn alone<B: Bits>(sea: &Sea) -> Option<Bitboard<B>> {
        Bitboard::new(sea, Hunter::Shark)
    }

    fn swims_by_the_rules<S: HuntState>(mut state: S, start: &Sea) {
        let mut paths = Pair::<Vec<FlatPos>>::default();
        let mut buffer = S::TraceBuffer::default();
        let (mut meals, mut second) = (Vec::new(), 0);
        while let Some(meal) = state.plan(&mut 0) {
            for route in meal.other.into_iter().chain([meal.eater]) {
                let swum = paths[route.by].len() + route.swum;
                state.trace(route, &mut paths[route.by], &mut buffer, &mut 0);
                paths[route.by].truncate(swum);
            }
            second += meal.seconds;
            meals.push((second, meal.eater.by));
            state.swim(meal, &mut buffer, &mut 0);
        }
        let hunt = Outcome::of(start);
        assert!(hunt.meals().iter().map(|it| (it.second, it.by)).eq(meals));
        for (by, from) in start.cells().present() {
            let steps = hunt.kept_steps(by, hunt.seconds());
            let cells = from.along(&steps);
            let positions = cells.map(|cell| position_of(start.board(), cell));
            assert_eq!(paths[by], positions.collect::<Vec<_>>());
            assert_eq!(state.hunter(by).size, hunt.end().hunter(by).unwrap().size);
        }
        assert_eq!(state.fish_left(), hunt.end().fish_left());
        for (pos, (_, tile)) in hunt.end().board().iter().enumerate() {
            assert_eq!(state.has_fish(pos), tile.fish().is_some());
        }
    }

    #[test]
    fn a_board_fits_if_its_cells_do_and_a_row_is_shorter_than_a_word() {
        let row = |cols: usize| sea(&[&format!("S{}", "1".repeat(cols - 1))]);
        swims_by_the_rules(alone::<u64>(&row(63)).unwrap(), &row(63));
        assert!(alone::<Wide<2>>(&row(64)).is_none());

        let column = |rows: usize| sea(&[vec!["S"], vec!["1"; rows - 1]].concat());
        swims_by_the_rules(alone::<u64>(&column(64)).unwrap(), &column(64));
        assert!(alone::<u64>(&column(65)).is_none());
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn one_word_swims_by_the_rules(start in any_sea(8)) {
            swims_by_the_rules(alone::<u64>(&start).unwrap(), &start);
        }

        #[test]
        fn passages_are_swum_by_the_rules(start in sea_of_passages(8)) {
            swims_by_the_rules(alone::<u64>(&start).unwrap(), &start);
        }

        #[test]
        fn passages_are_swum_by_the_rules_across_words(start in sea_of_passages(16)) {
            swims_by_the_rules(alone::<Wide<4>>(&start).unwrap(), &start);
        }

        #[test]
        fn larger_boards_swim_by_the_rules(start in any_sea(16)) {
            swims_by_the_rules(alone::<Wide<4>>(&start).unwrap(), &start);
            swims_by_the_rules(Hunt::new(start.clone()), &start);
        }

        #[test]
        fn two_hunters_swim_by_the_rules(
            start in with_any_sister(prop_oneof![any_sea(12), sea_of_passages(12)]),
        ) {
            swims_by_the_rules(BitboardPair::<Wide<4>>::new(&start).unwrap(), &start);
            swims_by_the_rules(Hunt::new(start.clone()), &start);
        }
    }
}
