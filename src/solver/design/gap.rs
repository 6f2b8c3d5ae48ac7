//! Why a race's best route beats the hunt, and the single edits that make it win by more.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::tweak::{Tweak, distinct_tiles};
use crate::level::Puzzle;
use crate::rules::{Cell, Hunter, Outcome, Score, Sea};
use crate::solver::{Budget, Control, RaceReport, solve_race};

const SUGGESTIONS: usize = 4;
/// No more edits than this are tried, or none would get enough of the budget.
const MOST_EDITS: usize = 1200;

/// The first meal that the best route does not make as the hunt does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parting {
    /// How many meals of the shark's the two share before it.
    pub meals: usize,
    /// The hunt's next meal, if it has one.
    pub hunt: Option<Cell>,
    pub best: Cell,
}

impl Parting {
    pub fn of(hunt: &Outcome, best: &Outcome) -> Option<Self> {
        let eaten = |outcome: &Outcome| {
            let own = outcome
                .meals()
                .iter()
                .filter(|meal| meal.by == Hunter::Shark);
            own.map(|meal| meal.cell).collect::<Vec<_>>()
        };
        let (hunt, best) = (eaten(hunt), eaten(best));
        let meals = (0..best.len()).find(|&nth| hunt.get(nth) != best.get(nth))?;
        Some(Self {
            meals,
            hunt: hunt.get(meals).copied(),
            best: best[meals],
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Widening {
    pub tweak: Tweak,
    /// The scores after the edit.
    pub best: Score,
    pub hunt: Score,
}

/// How far the best is ahead of the hunt. A duel counts only if it can be won, and not by hunting.
fn gap(report: &RaceReport) -> (bool, isize, isize) {
    let (best, hunt) = (report.best, report.hunt);
    let is_sound = !best.is_duel() || (best.lead() > 0 && hunt.lead() <= 0);
    let meals = best.lead() - hunt.lead();
    // A route with more meals is no better for being shorter.
    let moves = if meals == 0 {
        hunt.moves as isize - best.moves as isize
    } else {
        0
    };
    (is_sound, meals, moves)
}

/// The edits whose proven gap is widest, no two of them alike or on one cell.
pub fn widen_gap(start: &Sea, budget: Budget, control: &Control) -> Vec<Widening> {
    let before = gap(&solve_race(start, budget, &control.part()));
    let (board, no_puzzle) = (start.board(), Puzzle::default());
    let tiles = distinct_tiles(start, &no_puzzle);
    let cells = board.cells().filter(|cell| !start.cells().contains(cell));
    let edits = cells.flat_map(|cell| {
        let others = tiles.iter().filter(move |&&tile| tile != board[cell]);
        others.map(move |&tile| Tweak::Tile(cell, tile))
    });
    let edits: Vec<_> = edits.take(MOST_EDITS).collect();
    let share = Budget {
        work: 2 * budget.work / edits.len().max(1) as u64,
        memory: budget.memory / 16,
    };
    let weigh = |(index, tweak): (usize, &Tweak)| {
        control.checkpoint(index, edits.len()).ok()?;
        let report = solve_race(&tweak.applied(start, &no_puzzle).0, share, &control.part());
        (report.complete && gap(&report) > before.max((true, 0, 0)))
            .then(|| (tweak.clone(), report))
    };
    let mut wider: Vec<_> = edits.par_iter().enumerate().filter_map(weigh).collect();
    wider.sort_by_key(|(tweak, report)| (std::cmp::Reverse(gap(report)), tweak.kind(start)));

    let mut chosen: Vec<Widening> = Vec::new();
    for (tweak, RaceReport { best, hunt, .. }) in wider {
        let is_like = |other: &Widening| {
            other.tweak.kind(start) == tweak.kind(start) || other.tweak.cells() == tweak.cells()
        };
        if chosen.len() < SUGGESTIONS && !chosen.iter().any(is_like) {
            chosen.push(Widening { tweak, best, hunt });
        }
    }
    control.finish();
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::sea;

    #[test]
    fn the_best_route_parts_from_the_hunt_at_its_first_other_meal() {
        let start = sea(&["1..S.1..1"]);
        let report = solve_race(&start, Budget::QUICK, &Control::default());
        let (hunt, best) = (Outcome::of(&start), Outcome::steered(&start, &report.route));
        let parting = Parting::of(&hunt, &best).unwrap();
        assert_eq!(
            (parting.meals, parting.hunt, parting.best),
            (0, Some(Cell::new(0, 5)), Cell::new(0, 0))
        );
        assert_eq!(Parting::of(&hunt, &hunt), None);
    }

    #[test]
    fn each_suggestion_gives_the_scores_that_it_names_and_a_wider_gap() {
        for rows in [["1..S.1..1", "........."], ["1.S.1", "..Z.."]] {
            let (start, control) = (sea(&rows), &Control::default());
            let before = gap(&solve_race(&start, Budget::QUICK, control));
            let found = widen_gap(&start, Budget::QUICK, control);
            assert!(!found.is_empty(), "{rows:?}");
            for Widening { tweak, best, hunt } in found {
                let edited = tweak.applied(&start, &Puzzle::default()).0;
                let report = solve_race(&edited, Budget::QUICK, control);
                assert_eq!((report.best, report.hunt), (best, hunt));
                assert!(gap(&report) > before && best.wins_against(hunt));
            }
        }
    }
}
