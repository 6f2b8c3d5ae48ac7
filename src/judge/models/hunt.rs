//! The hunt as a program with a mistake runs it.
//!
//! It works on the problem's grid of numbers, because `rules` cannot make these mistakes.

use super::{Behaviour, Case, JoinedKey, Mistake, SIDES, StartingNine};
use crate::rules::{Cell, Dir, Grid, Sea, Shark, Tile};

const LARGEST_SIDE: usize = *SIDES.end();

/// BOJ text writes the shark as this number.
const SHARK: u32 = 9;

/// The hunt of a shark that makes a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MistakenHunt {
    /// The shark's cell at each second from 0. An endless hunt stops where the shark gets stuck.
    pub path: Vec<Cell>,
    /// The second and cell of each meal.
    pub meals: Vec<(usize, Cell)>,
    /// What the program prints, or `None` if it never ends.
    pub answer: Option<usize>,
    /// Whether the mistake left the program expecting a target and finding none. A real program
    /// may then crash or loop, whatever `answer` says.
    lacks_a_target: bool,
}

impl Mistake {
    /// Runs the hunt with this mistake, if `start` is within 20×20 and holds only water, fish and
    /// one shark, of the usual size.
    pub fn ghost(self, start: &Sea) -> Option<MistakenHunt> {
        let board = start.board();
        let is_plain = |tile| matches!(tile, Tile::Water | Tile::Deep | Tile::Fish(_));
        let applies = board.rows().max(board.cols()) <= LARGEST_SIDE
            && start.shark().size == Shark::USUAL_SIZE
            && start.sister().is_none()
            && board.iter().all(|(_, &tile)| is_plain(tile));
        applies.then(|| MistakenHunt::of(&[self], start))
    }

    /// Whether a program with only this mistake gets `case` wrong.
    pub fn fails(self, case: &Case) -> bool {
        MistakenHunt::of(&[self], case.start()).answer != Some(case.answer)
    }

    /// Whether this mistake can change any hunt on a board with this side.
    pub(super) fn can_show_at(self, side: usize) -> bool {
        match self {
            Self::SmallInfinity(steps) => steps < side * side,
            Self::JoinedCoordinates(..) => side > 10,
            _ => true,
        }
    }
}

impl MistakenHunt {
    /// Runs the hunt of a program that makes all of `mistakes`.
    pub(super) fn of(mistakes: &[Mistake], start: &Sea) -> Self {
        MistakenSolver::new(start, Flaws::of(mistakes, start.board().rows())).hunt()
    }

    /// Whether a real program that runs this hunt may show `behaviour`.
    pub(super) fn explains(&self, behaviour: Behaviour) -> bool {
        match behaviour {
            Behaviour::Printed(number) => self.answer.is_some_and(|it| it as i64 == number),
            Behaviour::Endless => self.can_be_endless(),
            Behaviour::Crashed => self.lacks_a_target,
            Behaviour::Other => false,
        }
    }

    /// Whether some behaviour is explained by both hunts.
    pub(super) fn may_look_like(&self, other: &Self) -> bool {
        self.answer == other.answer || self.can_be_endless() && other.can_be_endless()
    }

    fn can_be_endless(&self) -> bool {
        self.answer.is_none() || self.lacks_a_target
    }
}

/// The ways in which a solver departs from the rules. The default departs in none.
#[derive(Default)]
struct Flaws {
    order: Option<[Dir; 4]>,
    key: Option<JoinedKey>,
    nine: Option<StartingNine>,
    /// Prey this many steps away, or more, is overlooked.
    infinity: Option<usize>,
    /// The first growth takes an extra meal, and the count then starts again at this number.
    late_restart: Option<u32>,
    takes_first_found: bool,
    prefers_left: bool,
    chooses_by_straight_line: bool,
    swims_straight: bool,
    chooses_unreachable: bool,
    eats_equals: bool,
    is_blocked_by_equals: bool,
    carries_the_nine: bool,
    keeps_meal_count: bool,
    waits_for_unreachable: bool,
    gives_up: bool,
    misses_the_edge: bool,
}

impl Flaws {
    fn of(mistakes: &[Mistake], side: usize) -> Self {
        let mut flaws = Self::default();
        for &mistake in mistakes {
            match mistake {
                Mistake::FirstFound(order) => {
                    flaws.takes_first_found = true;
                    flaws.order = Some(order);
                }
                Mistake::LeftBeforeTop => flaws.prefers_left = true,
                Mistake::StraightLine { walled_in } => {
                    flaws.chooses_by_straight_line = true;
                    flaws.swims_straight = true;
                    flaws.chooses_unreachable = walled_in;
                }
                Mistake::ChosenByStraightLine => flaws.chooses_by_straight_line = true,
                Mistake::EatingAnEqual => flaws.eats_equals = true,
                Mistake::BlockedByAnEqual => flaws.is_blocked_by_equals = true,
                Mistake::LeftoverNine(nine) => flaws.nine = Some(nine),
                Mistake::EatingItself => flaws.carries_the_nine = true,
                Mistake::CountNotReset => flaws.keeps_meal_count = true,
                Mistake::GrowingLate { adds_up } => flaws.late_restart = Some((!adds_up).into()),
                Mistake::OutOfReach => flaws.waits_for_unreachable = true,
                Mistake::GivingUp => flaws.gives_up = true,
                Mistake::MissingTheEdge => flaws.misses_the_edge = true,
                Mistake::SmallInfinity(steps) => flaws.infinity = Some(steps),
                Mistake::InfinityOfSide { times, plus } => {
                    flaws.infinity = Some((times * side).saturating_add_signed(plus));
                }
                Mistake::JoinedCoordinates(key, order) => {
                    flaws.key = Some(key);
                    flaws.order.get_or_insert(order);
                }
            }
        }
        flaws
    }
}

/// A typical solution, part of the way through its hunt.
struct MistakenSolver {
    flaws: Flaws,
    sea: Grid<u32>,
    shark: Cell,
    size: u32,
    fed: u32,
}

/// A cell that the search came to.
#[derive(Clone, Copy)]
struct QueueEntry {
    cell: Cell,
    steps: usize,
    /// The index in the queue of the cell before this one.
    from: usize,
}

impl MistakenSolver {
    fn new(start: &Sea, flaws: Flaws) -> Self {
        let board = start.board();
        let shark = start.shark();
        let mut sea = Grid::from_fn(board.rows(), board.cols(), |cell| {
            board[cell].fish().map_or(0, u32::from)
        });
        if flaws.nine.is_some() || flaws.carries_the_nine {
            sea[shark.cell] = SHARK;
        }
        Self {
            flaws,
            sea,
            shark: shark.cell,
            size: shark.size,
            fed: 0,
        }
    }

    fn hunt(mut self) -> MistakenHunt {
        let mut path = vec![self.shark];
        let mut meals = Vec::new();
        let (ends, lacks_a_target) = loop {
            let queue = self.search();
            let Some(route) = self.route(&queue) else {
                let waits = self.flaws.waits_for_unreachable && self.food().next().is_some();
                let overlooks = queue.iter().any(|at| self.is_food(at.cell));
                let gives_up = self.gives_up(&queue);
                break (!waits, waits || overlooks || gives_up);
            };
            // No steps away, it has found itself, and will again.
            let Some(&cell) = route.last() else {
                break (false, false);
            };
            path.extend(route);
            meals.push((path.len() - 1, cell));
            self.eat(cell);
        };
        MistakenHunt {
            answer: ends.then_some(path.len() - 1),
            path,
            meals,
            lacks_a_target,
        }
    }

    fn is_food(&self, cell: Cell) -> bool {
        match self.sea[cell] {
            0 => false,
            SHARK if self.flaws.nine == Some(StartingNine::Inedible) => false,
            fish => fish < self.size || fish == self.size && self.flaws.eats_equals,
        }
    }

    fn is_open(&self, cell: Cell) -> bool {
        if self.flaws.misses_the_edge && (cell.row == 0 || cell.col == 0) {
            return false;
        }
        match self.sea.get(cell) {
            None => false,
            Some(&SHARK) if self.flaws.nine == Some(StartingNine::Passable) => true,
            Some(&fish) => {
                fish < self.size || fish == self.size && !self.flaws.is_blocked_by_equals
            }
        }
    }

    fn food(&self) -> impl Iterator<Item = Cell> {
        self.sea.cells().filter(|&cell| self.is_food(cell))
    }

    fn gives_up(&self, queue: &[QueueEntry]) -> bool {
        let found = queue.iter().filter(|at| self.is_food(at.cell));
        self.flaws.gives_up && found.count() < self.food().count()
    }

    /// Returns what prey `steps` away is sorted by. Of two that are equal, the first found wins.
    fn rank(&self, cell: Cell, steps: usize) -> (usize, usize, usize) {
        let distance = if self.flaws.chooses_by_straight_line {
            cell.row.abs_diff(self.shark.row) + cell.col.abs_diff(self.shark.col)
        } else {
            steps
        };
        if self.flaws.takes_first_found {
            (distance, 0, 0)
        } else if self.flaws.prefers_left {
            (distance, cell.col, cell.row)
        } else {
            (distance, cell.row, cell.col)
        }
    }

    /// Returns the cells entered on the way to the next meal, if there is one.
    fn route(&self, queue: &[QueueEntry]) -> Option<Vec<Cell>> {
        if self.flaws.chooses_unreachable {
            let target = self.food().min_by_key(|&cell| self.rank(cell, 0))?;
            return Some(straight_line(self.shark, target));
        }
        if self.gives_up(queue) {
            return None;
        }
        let infinity = self.flaws.infinity.unwrap_or(usize::MAX);
        let mut at = queue
            .iter()
            .filter(|at| at.steps < infinity && self.is_food(at.cell))
            .min_by_key(|at| self.rank(at.cell, at.steps))?;
        if self.flaws.swims_straight {
            return Some(straight_line(self.shark, at.cell));
        }
        let mut route = Vec::with_capacity(at.steps);
        while at.steps > 0 {
            route.push(at.cell);
            at = &queue[at.from];
        }
        route.reverse();
        Some(route)
    }

    /// Searches breadth first as far as the nearest food, or everywhere if a flaw looks further.
    fn search(&self) -> Vec<QueueEntry> {
        let order = self.flaws.order.unwrap_or(Dir::ALL);
        let looks_further = self.flaws.chooses_by_straight_line || self.flaws.gives_up;
        let mut visited = [false; KEYS];
        let mut is_new = |cell| !std::mem::replace(&mut visited[key(cell, self.flaws.key)], true);
        is_new(self.shark);
        let mut queue = vec![QueueEntry {
            cell: self.shark,
            steps: 0,
            from: 0,
        }];
        let mut from = 0;
        while let Some(&QueueEntry { cell, steps, .. }) = queue.get(from) {
            // By now, the whole of this ring is in the queue.
            if !looks_further && self.is_food(cell) {
                break;
            }
            for dir in order {
                let cell = cell.step(dir);
                if self.is_open(cell) && is_new(cell) {
                    let steps = steps + 1;
                    queue.push(QueueEntry { cell, steps, from });
                }
            }
            from += 1;
        }
        queue
    }

    fn eat(&mut self, cell: Cell) {
        self.sea[cell] = 0;
        if self.flaws.carries_the_nine {
            self.sea[self.shark] = 0;
            self.sea[cell] = SHARK;
        }
        self.shark = cell;
        self.fed += 1;
        if self.fed == self.size + u32::from(self.flaws.late_restart.is_some()) {
            self.size += 1;
            if !self.flaws.keeps_meal_count {
                self.fed = self.flaws.late_restart.unwrap_or(0);
            }
        }
    }
}

const KEYS: usize = LARGEST_SIDE * 100;

/// Returns the key by which a search records its visit to `cell`.
fn key(Cell { row, col }: Cell, join: Option<JoinedKey>) -> usize {
    match join {
        Some(JoinedKey::TimesTen) => row * 10 + col,
        Some(JoinedKey::Text) if col < 10 => row * 10 + col,
        // As text, "011" is not "11".
        Some(JoinedKey::Text) if row == 0 => KEYS - col,
        Some(JoinedKey::Text) | None => row * 100 + col,
    }
}

/// Returns the route along the row and then the column, whatever is in the way.
fn straight_line(mut at: Cell, to: Cell) -> Vec<Cell> {
    let step = || {
        at = at.step(match (to.col.cmp(&at.col), to.row.cmp(&at.row)) {
            (across, _) if across.is_lt() => Dir::Left,
            (across, _) if across.is_gt() => Dir::Right,
            (_, down) if down.is_lt() => Dir::Up,
            (_, down) if down.is_gt() => Dir::Down,
            _ => return None,
        });
        Some(at)
    };
    std::iter::from_fn(step).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::subsequence;

    use super::Mistake::*;
    use super::*;
    use crate::rules::testing::{any_sea, sea, seeded};
    use crate::rules::{Choice, Outcome};

    fn plain_sea() -> impl Strategy<Value = Sea> {
        any_sea(7).prop_map(|sea| {
            let board = sea.board();
            let plain = |cell: Cell| board[cell].fish().map_or(Tile::Water, Tile::Fish);
            let board = Grid::from_fn(board.rows(), board.cols(), plain);
            Sea::new(board, Shark::new(sea.shark().cell, Shark::USUAL_SIZE))
        })
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_model_agrees_with_the_rules_wherever_they_can_say(start in plain_sea()) {
            for (mistakes, choice) in [
                (vec![], Choice::TopLeft),
                (vec![FirstFound(Dir::ALL)], Choice::FirstFound),
            ] {
                let hunt = Outcome::choosing(&start, choice);
                let ghost = MistakenHunt::of(&mistakes, &start);
                prop_assert_eq!(ghost.answer, Some(hunt.seconds()));
                prop_assert_eq!(&ghost.path[1..], hunt.path(crate::rules::Hunter::Shark).collect::<Vec<_>>());
            }
        }

        #[test]
        fn a_ghost_takes_one_step_a_second_and_is_there_for_its_meals(
            start in plain_sea(),
            mistakes in subsequence(Mistake::ALL.to_vec(), 1..=2),
        ) {
            let MistakenHunt { path, meals, .. } = MistakenHunt::of(&mistakes, &start);
            prop_assert_eq!(path[0], start.shark().cell);
            for pair in path.windows(2) {
                prop_assert!(Dir::ALL.iter().any(|&dir| pair[0].step(dir) == pair[1]));
            }
            prop_assert!(meals.iter().all(|&(second, cell)| path[second] == cell));
        }
    }

    #[test]
    fn a_ghost_that_never_ends_stops_where_it_is_stuck() {
        let ghost = OutOfReach.ghost(&sea(&["S131"])).unwrap();
        assert_eq!(ghost.answer, None);
        assert_eq!(ghost.path, [Cell::new(0, 0), Cell::new(0, 1)]);
    }

    #[test]
    fn there_is_no_ghost_among_rocks_or_passages_or_on_a_large_board() {
        for row in ["S#1", "S>1", "S+1", "S...................1"] {
            assert_eq!(GivingUp.ghost(&sea(&[row])), None, "{row}");
        }
    }

    #[test]
    fn cells_share_a_text_key_exactly_when_their_digits_read_alike() {
        let cells = Grid::filled(LARGEST_SIDE, LARGEST_SIDE, ()).cells();
        let both = |at: Cell| {
            (
                format!("{}{}", at.row, at.col),
                key(at, Some(JoinedKey::Text)),
            )
        };
        let keys: Vec<_> = cells.map(both).collect();
        for (text, key) in &keys {
            for (other_text, other_key) in &keys {
                assert_eq!(text == other_text, key == other_key);
            }
        }
    }
}
