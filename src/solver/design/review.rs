//! Whether a puzzle is any good: its depth, and what in it changes nothing.

use serde::{Deserialize, Serialize};

use super::depth::resists_tinkering;
use super::solution_list::SolutionList;
use crate::level::Puzzle;
use crate::rules::{Cell, Dir, Grid, Piece, Sea, Tile};
use crate::solver::position::{PlacedPiece, layout_of};
use crate::solver::puzzle::{CloseCall, LayoutSearch, LayoutTester, find_close_calls};
use crate::solver::tracker::BudgetTracker;
use crate::solver::{Budget, Control};

/// A puzzle's depth, and what in it changes nothing. After an early stop all that is listed is
/// idle, but more may be.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The answer of [`is_deep`](super::is_deep).
    pub deep: Option<bool>,
    /// Fish, rocks and passages that could be deep water, each alone or all at once: the same
    /// layouts would win, and the same ones be quickest. Scenery and what a goal names are left out.
    pub idle_cells: Vec<Cell>,
    /// Goals that could all go and let no more layouts win. Of two alike, the later is listed.
    pub idle_goals: Vec<usize>,
    /// The close calls of one of the quickest solutions.
    pub close_calls: Vec<CloseCall>,
    pub complete: bool,
}

pub fn review(start: &Sea, puzzle: &Puzzle, budget: Budget, control: &Control) -> Review {
    let search = LayoutSearch::new(start, puzzle);
    let first = control.stage(0.0..0.2);
    let tinkering = &mut BudgetTracker::new(budget.less(budget.work / 2), &first);
    let resists = resists_tinkering(start, puzzle, &search.free, tinkering);
    let tracker = &mut BudgetTracker::new(budget.less(tinkering.work), control);
    let (list, tally) = SolutionList::collect(search, tracker, &first);
    let mut review = Review {
        deep: resists.filter(|&resists| !resists || tally.solutions > 0),
        complete: !tally.stopped,
        ..Review::default()
    };
    if review.complete && tally.solutions > 0 {
        let mut reviewer = Reviewer {
            start,
            puzzle,
            count: tally.solutions,
            solutions: &list.solutions,
            tracker,
        };
        review.close_calls = reviewer.find_close_calls().unwrap_or_default();
        let goals = reviewer.find_goals(&mut review.idle_goals);
        let cells = reviewer.find_cells(&mut review.idle_cells);
        review.complete = resists.is_some() && goals.and(cells).is_some();
    }
    control.finish();
    review
}

/// The search for idle goals and cells. Its methods return `None` when the budget runs out.
struct Reviewer<'a, 'm> {
    start: &'a Sea,
    puzzle: &'a Puzzle,
    count: u64,
    solutions: &'a [Box<[PlacedPiece]>],
    tracker: &'a mut BudgetTracker<'m>,
}

impl Reviewer<'_, '_> {
    fn find_close_calls(&mut self) -> Option<Vec<CloseCall>> {
        let quickest = self.quickest_on(self.start)??.iter().position(|&is| is)?;
        let layout = layout_of(self.start.board(), &self.solutions[quickest]);
        find_close_calls(self.start, self.puzzle, &layout, self.tracker)
    }

    fn find_goals(&mut self, idle: &mut Vec<usize>) -> Option<()> {
        let mut kept = self.puzzle.clone();
        for index in (0..kept.goals.len()).rev() {
            let mut fewer = kept.clone();
            fewer.goals.remove(index);
            if !self.gains_a_solution(self.start, &fewer)? {
                idle.insert(0, index);
                kept = fewer;
            }
        }
        Some(())
    }

    fn find_cells(&mut self, idle: &mut Vec<Cell>) -> Option<()> {
        let cells = cells_to_review(self.start, self.puzzle);
        if !cells.is_empty() && self.solutions.len() as u64 != self.count {
            return None;
        }
        let quickest = self.quickest_on(self.start)?;
        let mut cleared = self.start.clone();
        for (index, &cell) in cells.iter().enumerate() {
            self.tracker
                .control
                .stage(0.3..1.0)
                .advance(index as u64, cells.len() as u64);
            let alone = self.start.with_tile(cell, Tile::Deep);
            if self.is_alike(&alone, &quickest)? {
                // Of two rocks in a thick wall either can go, but not both.
                let together = cleared.with_tile(cell, Tile::Deep);
                if idle.is_empty() || self.is_alike(&together, &quickest)? {
                    idle.push(cell);
                    cleared = together;
                }
            }
        }
        Some(())
    }

    fn is_alike(&mut self, sea: &Sea, quickest: &Option<Vec<bool>>) -> Option<bool> {
        Some(self.quickest_on(sea)? == *quickest && !self.gains_a_solution(sea, self.puzzle)?)
    }

    /// Says which of the solutions are quickest on `sea`. The inner value is `None` if one of them
    /// loses.
    fn quickest_on(&mut self, sea: &Sea) -> Option<Option<Vec<bool>>> {
        let tester = LayoutTester::new(sea, &self.puzzle.goals, self.tracker);
        let mut times = Vec::new();
        for solution in self.solutions {
            if self.tracker.is_spent() {
                return None;
            }
            let hunt = tester.run(solution, self.tracker)?;
            if !hunt.wins() {
                return Some(None);
            }
            times.push(hunt.seconds);
        }
        let best = times.iter().min();
        Some(Some(times.iter().map(|time| Some(time) == best).collect()))
    }

    /// Whether an edit adds a solution. The edit must lose none.
    fn gains_a_solution(&mut self, sea: &Sea, puzzle: &Puzzle) -> Option<bool> {
        let search = LayoutSearch::new(sea, puzzle).up_to(self.count);
        let tally = search.run(&mut (), self.tracker);
        let gains = tally.solutions > self.count;
        (gains || !tally.stopped).then_some(gains)
    }
}

/// The cells worth a remark if they change nothing.
///
/// A rock is scenery unless it has open sea on two opposite sides. So a shore or a rounded corner is
/// left in peace, and an island or a thin wall is not.
fn cells_to_review(start: &Sea, puzzle: &Puzzle) -> Vec<Cell> {
    let open = open_sea(start, puzzle);
    let is_reviewed = |&cell: &Cell| match start.board()[cell] {
        Tile::Water | Tile::Deep => false,
        Tile::Rock => {
            let is_open = |dir| open.get(cell.step(dir)) == Some(&true);
            Dir::ALL
                .into_iter()
                .any(|dir| is_open(dir) && is_open(dir.opposite()))
        }
        Tile::Fish(_) => !puzzle.goals.iter().any(|goal| goal.cells().contains(&cell)),
        Tile::Current(_) | Tile::Gap(_) | Tile::Gate(_) => true,
    };
    start.board().cells().filter(is_reviewed).collect()
}

/// The cells that rock does not keep every hunter from.
fn open_sea(start: &Sea, puzzle: &Puzzle) -> Grid<bool> {
    let mut open = Grid::filled(start.board().rows(), start.board().cols(), false);
    let mut edge: Vec<Cell> = start.cells().present().map(|(_, cell)| cell).collect();
    if puzzle.pieces.contains(&Piece::Sister) {
        edge.extend(puzzle.free_cells(start));
    }
    while let Some(cell) = edge.pop() {
        if start.tile(cell).is_some_and(|tile| tile != Tile::Rock) && !open[cell] {
            open[cell] = true;
            edge.extend(Dir::ALL.map(|dir| cell.step(dir)));
        }
    }
    open
}
