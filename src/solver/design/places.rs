//! Where a goal that is being placed could be met, along with the puzzle's other goals.

use rustc_hash::FxHashMap;

use crate::level::Puzzle;
use crate::rules::{Cell, GoalKind, Grid, Sea, Tile};
use crate::solver::position::{FlatPos, PlacedPiece, cell_of, position_of};
use crate::solver::puzzle::{Collector, HuntId, LayoutSearch, LayoutTester, Win};
use crate::solver::tracker::BudgetTracker;
use crate::solver::{Budget, Control};

/// For each cell, how many different hunts would win with a goal of `kind` there. An order would go
/// on from the fish in `order`.
///
/// A cell has none if the puzzle would then be won with no pieces. After an early stop more may win.
pub fn places(
    start: &Sea,
    puzzle: &Puzzle,
    (kind, order): (GoalKind, &[Cell]),
    budget: Budget,
    control: &Control,
) -> Grid<u64> {
    let tracker = &mut BudgetTracker::new(budget, control);
    let board = start.board();
    let tester = LayoutTester::new(start, &puzzle.goals, tracker);
    let suits = |&cell: &Cell| match board[cell] {
        Tile::Water | Tile::Deep => kind.names_water() && !start.cells().contains(&cell),
        tile => !kind.names_water() && tile.fish().is_some() && !order.contains(&cell),
    };
    let to_position = |cell| position_of(board, cell);
    let cells: Vec<_> = board.cells().filter(suits).map(to_position).collect();
    let order: Vec<_> = order.iter().copied().map(to_position).collect();
    let mut found = Places {
        tester: &tester,
        kind,
        order: &order,
        cells: &cells,
        by_hunt: FxHashMap::default(),
        room: budget.memory / (64 + 8 * cells.len()),
    };
    LayoutSearch::new(start, puzzle).run_with_progress(&mut found, tracker, control);

    let mut counts = Grid::filled(board.rows(), board.cols(), 0);
    for &pos in found.by_hunt.values().flatten() {
        counts[cell_of(board, pos)] += 1;
    }
    // The first fish of an order is no goal yet.
    let is_whole = kind != GoalKind::EatInOrder || !order.is_empty();
    if is_whole && tester.run(&[], tracker).is_some_and(|hunt| hunt.wins()) {
        for pos in found.met_by(&[], tracker).unwrap_or_default() {
            counts[cell_of(board, pos)] = 0;
        }
    }
    control.finish();
    counts
}

struct Places<'a> {
    tester: &'a LayoutTester<'a>,
    kind: GoalKind,
    order: &'a [FlatPos],
    /// The cells that could take the goal.
    cells: &'a [FlatPos],
    /// Those where each hunt meets it.
    by_hunt: FxHashMap<HuntId, Vec<FlatPos>>,
    /// How many hunts there is memory for.
    room: usize,
}

impl Places<'_> {
    fn met_by(&self, pieces: &[PlacedPiece], tracker: &mut BudgetTracker) -> Option<Vec<FlatPos>> {
        let (mut entered, mut eaten) = (Vec::new(), Vec::new());
        self.tester.trace(pieces, tracker, &mut |route, cells| {
            entered.extend_from_slice(cells);
            eaten.extend((route.swum == route.steps).then_some(route.target));
        })?;
        entered.sort_unstable();
        let mut rest = eaten.iter();
        let is_in_order = self.order.iter().all(|fish| rest.any(|meal| meal == fish));
        let is_met = |pos: &FlatPos| match self.kind {
            _ if pieces.iter().any(|(at, _)| at == pos) => false,
            GoalKind::Spare => !eaten.contains(pos),
            GoalKind::LastMeal => eaten.last() == Some(pos),
            GoalKind::EatInOrder => is_in_order && rest.as_slice().contains(pos),
            GoalKind::Visit => entered.binary_search(pos).is_ok(),
            GoalKind::Avoid => entered.binary_search(pos).is_err(),
            GoalKind::EatAll | GoalKind::ReachSize | GoalKind::Within => false,
        };
        tracker.work += (200 + 10 * entered.len() + (10 + eaten.len()) * self.cells.len()) as u64;
        Some(self.cells.iter().copied().filter(is_met).collect())
    }

    fn add(&mut self, hunt: HuntId, more: Vec<FlatPos>) {
        let met = self.by_hunt.entry(hunt).or_default();
        met.extend(more);
        met.sort_unstable();
        met.dedup();
    }
}

impl Collector for Places<'_> {
    fn branch(&self, shards: usize) -> Self {
        Self {
            by_hunt: FxHashMap::default(),
            room: self.room.saturating_sub(self.by_hunt.len()) / shards,
            ..*self
        }
    }

    fn take(&mut self, win: &Win, tracker: &mut BudgetTracker) -> bool {
        let hunt = self.tester.identify(win.pieces, tracker);
        let Some((hunt, met)) = hunt.zip(self.met_by(win.pieces, tracker)) else {
            return false;
        };
        self.add(hunt, met);
        self.by_hunt.len() <= self.room
    }

    fn absorb(&mut self, later: Self) {
        for (hunt, met) in later.by_hunt {
            self.add(hunt, met);
        }
    }
}
