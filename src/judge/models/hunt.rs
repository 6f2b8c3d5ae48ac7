//! The hunt as a program with a mistake runs it.
//!
//! It works on the problem's grid of numbers, because `rules` cannot make these mistakes.

use super::mistake::Mistake::*;
use super::{Case, Join, Mistake, SIDES};
use crate::rules::{Cell, Dir, Grid, Sea, Shark, Tile};

const LARGEST_SIDE: usize = *SIDES.end();

/// How the original problem's input writes the shark.
const SHARK: u32 = 9;

/// The hunt of a shark that makes a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MistakenHunt {
    /// Where it is at each second from 0, each cell beside the last. If it never ends, up to
    /// where it gets stuck.
    pub path: Vec<Cell>,
    /// The second and cell of each meal.
    pub meals: Vec<(usize, Cell)>,
    /// What the program prints, or `None` if it never ends.
    pub answer: Option<usize>,
}

impl Mistake {
    /// `None` unless `start` is water, fish and a shark of the usual size, within 20×20.
    pub fn ghost(self, start: &Sea) -> Option<MistakenHunt> {
        let board = start.board();
        let is_plain = |tile| matches!(tile, Tile::Water | Tile::Deep | Tile::Fish(_));
        let applies = board.rows().max(board.cols()) <= LARGEST_SIDE
            && start.shark().size == Shark::USUAL_SIZE
            && board.iter().all(|(_, &tile)| is_plain(tile));
        applies.then(|| MistakenSolver::new(start, Some(self)).hunt())
    }

    /// What a program with this mistake prints, or `None` if it never ends.
    pub fn answer(self, case: &Case) -> Option<usize> {
        MistakenSolver::new(case.start(), Some(self)).hunt().answer
    }
}

/// A typical solution, part of the way through its hunt.
struct MistakenSolver {
    mistake: Option<Mistake>,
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
    /// Where in the search's queue the cell before it is.
    from: usize,
}

impl MistakenSolver {
    fn new(start: &Sea, mistake: Option<Mistake>) -> Self {
        let (board, shark) = (start.board(), start.shark());
        let mut sea = Grid::from_fn(board.rows(), board.cols(), |cell| {
            board[cell].fish().map_or(0, u32::from)
        });
        if matches!(mistake, Some(LeftoverNine { .. } | EatingItself)) {
            sea[shark.cell] = SHARK;
        }
        Self {
            mistake,
            sea,
            shark: shark.cell,
            size: shark.size,
            fed: 0,
        }
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn hunt(mut self) -> MistakenHunt {
        let (mut path, mut meals) = (vec![self.shark], Vec::new());
        let ends = loop {
            let Some(route) = self.route() else {
                break !self.makes(OutOfReach) || self.food().next().is_none();
            };
            // No steps away, it has found itself, and will again.
            let Some(&cell) = route.last() else {
                break false;
            };
            path.extend(route);
            meals.push((path.len() - 1, cell));
            self.eat(cell);
        };
        MistakenHunt {
            answer: ends.then_some(path.len() - 1),
            path,
            meals,
        }
    }

    fn is_food(&self, cell: Cell) -> bool {
        match self.sea[cell] {
            0 => false,
            SHARK if self.makes(LeftoverNine { edible: false }) => false,
            fish => fish < self.size || fish == self.size && self.makes(EatingAnEqual),
        }
    }

    fn is_open(&self, cell: Cell) -> bool {
        let fits = |&fish| fish < self.size || fish == self.size && !self.makes(BlockedByAnEqual);
        let is_missed = (cell.row == 0 || cell.col == 0) && self.makes(MissingTheEdge);
        self.sea.get(cell).is_some_and(fits) && !is_missed
    }

    fn food(&self) -> impl Iterator<Item = Cell> {
        self.sea.cells().filter(|&cell| self.is_food(cell))
    }

    /// Prey this many steps away is overlooked.
    fn infinity(&self) -> usize {
        match self.mistake {
            Some(SmallInfinity(steps)) => steps,
            Some(InfinityOfSide { times, plus }) => {
                (times * self.sea.rows()).saturating_add_signed(plus)
            }
            _ => usize::MAX,
        }
    }

    /// The cells entered on the way to the next meal, if there is one.
    fn route(&self) -> Option<Vec<Cell>> {
        let straight = |to: Cell| {
            let steps = to.row.abs_diff(self.shark.row) + to.col.abs_diff(self.shark.col);
            (steps, to)
        };
        if self.makes(StraightLine { walled_in: true }) {
            let target = self.food().min_by_key(|&cell| straight(cell))?;
            return Some(straight_line(self.shark, target));
        }
        let queue = self.search();
        let mut prey = queue.iter().filter(|at| self.is_food(at.cell));
        let mut at = match self.mistake {
            Some(FirstFound(_)) => prey.next(),
            Some(LeftBeforeTop) => prey.min_by_key(|at| (at.steps, at.cell.col, at.cell.row)),
            Some(StraightLine { .. } | ChosenByStraightLine) => {
                prey.min_by_key(|at| straight(at.cell))
            }
            Some(GivingUp) if prey.clone().count() < self.food().count() => None,
            _ => {
                (prey.filter(|at| at.steps < self.infinity())).min_by_key(|at| (at.steps, at.cell))
            }
        }?;
        if self.makes(StraightLine { walled_in: false }) {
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

    /// Breadth first, as far as the nearest food, or everywhere if the mistake looks beyond that.
    fn search(&self) -> Vec<QueueEntry> {
        let (join, order) = match self.mistake {
            Some(FirstFound(order)) => (None, order),
            Some(JoinedCoordinates(join, order)) => (Some(join), order),
            _ => (None, Dir::ALL),
        };
        let looks_beyond = matches!(
            self.mistake,
            Some(StraightLine { .. } | ChosenByStraightLine | GivingUp)
        );
        let mut visited = [false; KEYS];
        visited[key(self.shark, join)] = true;
        let mut queue = vec![QueueEntry {
            cell: self.shark,
            steps: 0,
            from: 0,
        }];
        let mut from = 0;
        while let Some(&QueueEntry { cell, steps, .. }) = queue.get(from) {
            // By now, the whole of this ring is in the queue.
            if !looks_beyond && self.is_food(cell) {
                break;
            }
            for cell in order.map(|dir| cell.step(dir)) {
                if self.is_open(cell) && !std::mem::replace(&mut visited[key(cell, join)], true) {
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
        if self.makes(EatingItself) {
            self.sea[self.shark] = 0;
            self.sea[cell] = SHARK;
        }
        self.shark = cell;
        self.fed += 1;
        let is_late = matches!(self.mistake, Some(GrowingLate { .. }));
        if self.fed == self.size + u32::from(is_late) {
            self.size += 1;
            self.fed = match self.mistake {
                Some(CountNotReset) => self.fed,
                Some(GrowingLate { adds_up: false }) => 1,
                _ => 0,
            };
        }
    }
}

const KEYS: usize = LARGEST_SIDE * 100;

/// What a search marks as visited for `cell`.
fn key(Cell { row, col }: Cell, join: Option<Join>) -> usize {
    match join {
        Some(Join::TimesTen) => row * 10 + col,
        Some(Join::Text) if col < 10 => row * 10 + col,
        // As text, "011" is not "11".
        Some(Join::Text) if row == 0 => KEYS - col,
        Some(Join::Text) | None => row * 100 + col,
    }
}

/// Along the row and then the column, whatever is in the way.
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
    use proptest::sample::select;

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
            let first_found = Some(FirstFound(Dir::ALL));
            for (mistake, choice) in [(None, Choice::TopLeft), (first_found, Choice::FirstFound)] {
                let hunt = Outcome::choosing(&start, choice);
                let ghost = MistakenSolver::new(&start, mistake).hunt();
                prop_assert_eq!(ghost.answer, Some(hunt.seconds()));
                prop_assert_eq!(&ghost.path[1..], Vec::from_iter(hunt.path()));
            }
        }

        #[test]
        fn a_ghost_takes_one_step_a_second_and_is_there_for_its_meals(
            start in plain_sea(),
            mistake in select(Mistake::ALL.to_vec()),
        ) {
            let MistakenHunt { path, meals, .. } = mistake.ghost(&start).unwrap();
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
        let cells = Vec::from_iter(Grid::filled(LARGEST_SIDE, LARGEST_SIDE, ()).cells());
        let both = |&at: &Cell| (format!("{}{}", at.row, at.col), key(at, Some(Join::Text)));
        let keys = Vec::from_iter(cells.iter().map(both));
        for (text, key) in &keys {
            assert!(keys.iter().all(|it| (it.0 == *text) == (it.1 == *key)));
        }
    }
}
