//! The choices in a solution's hunt that the player has to count steps to foresee.

use super::engine::finish_hunt;
use super::goal_checker::{GoalChecker, GoalProgress};
use super::hunt_state::{HuntState, NextMeal, Route};
use crate::level::{Layout, Puzzle};
use crate::rules::{Cell, Encounter, Goal, Hunt, Hunter, Sea, Survey};
use crate::solver::position::position_of;
use crate::solver::tracker::BudgetTracker;
use crate::solver::{Budget, Control};

/// Shorter distances than this can be told apart by eye.
const FAR: usize = 5;
/// A search of the whole board takes this much work for each cell.
const WORK_PER_CELL: usize = 40;

/// Counts the times that a fish is at most a quarter further than a distant target, and going for
/// it instead would break a goal other than `Within`.
///
/// Returns `None` for a puzzle with the sister, or if the budget ran out.
pub fn close_calls(
    start: &Sea,
    puzzle: &Puzzle,
    solution: &Layout,
    budget: Budget,
    control: &Control,
) -> Option<usize> {
    if puzzle.has_sister(start) {
        return None;
    }
    let tracker = &mut BudgetTracker::new(budget, control);
    let search_work = (WORK_PER_CELL * start.board().rows() * start.board().cols()) as u64;
    let mut goals = puzzle.goals.clone();
    goals.retain(|goal| !matches!(goal, Goal::Within(_)));
    let checker = GoalChecker::new(start, &goals);
    let mut hunt = Hunt::new(start.with_pieces(solution.clone()));
    let mut progress = checker.at_start();
    let mut count = 0;
    while let Some(meal) = hunt.plan(&mut tracker.work) {
        if tracker.stops_hunt(0) {
            return None;
        }
        if meal.eater.steps >= FAR {
            tracker.work += search_work;
            for rival in rivals(hunt.sea(), meal.eater.steps) {
                tracker.work += search_work;
                let progress = after_meal(&hunt, rival, &checker, progress)?;
                let rest = Hunt::new(hunt.sea().after_meal(Hunter::Shark, rival));
                let end = finish_hunt(rest, progress, &checker, None, 0, tracker)?;
                count += usize::from(!end.wins());
            }
        }
        progress = after_meal(&hunt, hunt.target(Hunter::Shark)?, &checker, progress)?;
        hunt.swim(meal, &mut (), &mut tracker.work);
    }
    Some(count)
}

/// Whether the player has to count steps to foresee the hunt of `solution`.
///
/// With the sister there is no one choice to change, so every near thing counts: two distant fish
/// for one hunter, or one distant fish for both.
pub fn needs_counting(
    start: &Sea,
    puzzle: &Puzzle,
    solution: &Layout,
    tracker: &mut BudgetTracker,
) -> Option<bool> {
    let hunt = tracker.hunt(&start.with_pieces(solution.clone()))?;
    let cells = start.board().rows() * start.board().cols();
    tracker.work += (2 * WORK_PER_CELL * cells * hunt.meals().len()) as u64;
    if !puzzle.has_sister(start) {
        let count = close_calls(
            start,
            puzzle,
            solution,
            tracker.left(),
            &tracker.control.part(),
        );
        return Some(count? > 0);
    }
    let is_near_thing = |sea: Sea| {
        let aim = |(by, _)| {
            let survey = Survey::of(&sea.as_seen_by(by));
            let target = survey.target()?;
            let steps = survey.distance(target)? as usize;
            Some((target, steps, rivals(survey.sea(), steps).len()))
        };
        let aims: Vec<_> = sea.hunters().present().filter_map(aim).collect();
        let is_contested = matches!(aims[..], [(his, a, _), (hers, b, _)]
            if his == hers && a.min(b) >= FAR && is_close(a.min(b), a.max(b)));
        is_contested
            || aims
                .iter()
                .any(|&(_, steps, rivals)| steps >= FAR && rivals > 0)
    };
    let moments = hunt.meals().iter().map(|meal| meal.second).chain([0]);
    Some(moments.map(|second| hunt.sea_at(second)).any(is_near_thing))
}

fn is_close(nearest: usize, other: usize) -> bool {
    4 * other <= 5 * nearest
}

/// The food other than the target that is at most a quarter further than `nearest`.
fn rivals(sea: &Sea, nearest: usize) -> Vec<Cell> {
    let survey = Survey::of(sea);
    let is_rival = |&cell: &Cell| {
        let is_near = |steps| is_close(nearest, steps as usize);
        Some(cell) != survey.target()
            && sea.encounter(cell) == Encounter::Food
            && survey.distance(cell).is_some_and(is_near)
    };
    let fish = sea.board().fish().map(|(cell, _)| cell);
    fish.filter(is_rival).collect()
}

/// The progress after the shark has swum to `fish`, over any other food, and eaten it.
fn after_meal(
    hunt: &Hunt,
    fish: Cell,
    checker: &GoalChecker,
    mut progress: GoalProgress,
) -> Option<GoalProgress> {
    let sea = hunt.sea();
    let pos = |cell| position_of(sea.board(), cell);
    let from = sea.shark().cell;
    let path: Vec<_> = if hunt.target(Hunter::Shark) == Some(fish) {
        from.along(hunt.route(Hunter::Shark)).map(pos).collect()
    } else {
        from.along(&sea.route_to(fish)?).map(pos).collect()
    };
    let route = Route::new(Hunter::Shark, pos(from), pos(fish), path.len());
    checker.enter(&mut progress, &path);
    checker.eat(&mut progress, hunt, NextMeal::alone(route));
    Some(progress)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Piece;
    use crate::rules::testing::{long_hunt, sea};
    use crate::solver::testing::work;

    fn count(start: &Sea, goal: Goal, budget: Budget) -> Option<usize> {
        let puzzle = Puzzle {
            pieces: vec![Piece::Rock],
            goals: vec![goal],
        };
        close_calls(start, &puzzle, &Layout::new(), budget, &Control::default())
    }

    fn with_right_last(row: &str) -> Option<usize> {
        let goal = Goal::LastMeal(Cell::new(0, row.len() - 1));
        count(&sea(&[row]), goal, Budget::QUICK)
    }

    #[test]
    fn a_rival_is_close_within_a_quarter_of_five_steps_or_more() {
        assert_eq!(with_right_last("1....S.....1"), Some(1));
        assert_eq!(with_right_last("1....S......1"), Some(0));
        assert_eq!(with_right_last("1...S...1"), Some(0));
    }

    #[test]
    fn a_choice_that_only_costs_time_is_no_close_call() {
        let start = sea(&["1....S.....1"]);
        assert_eq!(count(&start, Goal::Within(16), Budget::QUICK), Some(0));
    }

    #[test]
    fn there_is_no_count_with_the_sister_or_after_an_early_stop() {
        assert_eq!(with_right_last("1....S...Z.1"), None);
        assert_eq!(count(&long_hunt(64), Goal::EatAll, work(0)), None);
    }
}
