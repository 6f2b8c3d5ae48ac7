//! The choices in a solution's hunt that the player has to count steps to foresee.

use serde::{Deserialize, Serialize};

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

/// Two swims that are too alike in length to be told apart by eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CloseCall {
    /// How many meals come before it.
    pub meals: usize,
    /// The fish that each swim leads to, and its steps. Two hunters may want the same one.
    pub swims: [(Cell, usize); 2],
}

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
    Some(of_lone_shark(start, puzzle, solution, tracker)?.len())
}

/// Lists what the player has to count steps for, to foresee the hunt of `solution`.
pub fn find_close_calls(
    start: &Sea,
    puzzle: &Puzzle,
    solution: &Layout,
    tracker: &mut BudgetTracker,
) -> Option<Vec<CloseCall>> {
    if puzzle.has_sister(start) {
        of_both(&start.with_pieces(solution.clone()), tracker)
    } else {
        of_lone_shark(start, puzzle, solution, tracker)
    }
}

fn of_lone_shark(
    start: &Sea,
    puzzle: &Puzzle,
    solution: &Layout,
    tracker: &mut BudgetTracker,
) -> Option<Vec<CloseCall>> {
    let search_work = (WORK_PER_CELL * start.board().rows() * start.board().cols()) as u64;
    let mut goals = puzzle.goals.clone();
    goals.retain(|goal| !matches!(goal, Goal::Within(_)));
    let checker = GoalChecker::new(start, &goals);
    let mut hunt = Hunt::new(start.with_pieces(solution.clone()));
    let mut progress = checker.at_start();
    let (mut calls, mut meals) = (Vec::new(), 0);
    while let Some(meal) = hunt.plan(&mut tracker.work) {
        if tracker.stops_hunt(0) {
            return None;
        }
        let target = hunt.target(Hunter::Shark)?;
        if meal.eater.steps >= FAR {
            tracker.work += search_work;
            for (rival, steps) in rivals(&Survey::of(hunt.sea()), meal.eater.steps) {
                tracker.work += search_work;
                let progress = after_meal(&hunt, rival, &checker, progress)?;
                let rest = Hunt::new(hunt.sea().after_meal(Hunter::Shark, rival));
                let end = finish_hunt(rest, progress, &checker, None, 0, tracker)?;
                let swims = [(target, meal.eater.steps), (rival, steps)];
                calls.extend((!end.wins()).then_some(CloseCall { meals, swims }));
            }
        }
        progress = after_meal(&hunt, target, &checker, progress)?;
        meals += 1;
        hunt.swim(meal, &mut (), &mut tracker.work);
    }
    Some(calls)
}

/// With the sister there is no one choice to change, so every near thing counts: two distant fish
/// for one hunter, or one distant fish for both.
fn of_both(start: &Sea, tracker: &mut BudgetTracker) -> Option<Vec<CloseCall>> {
    let hunt = tracker.hunt(start)?;
    let search_work = (WORK_PER_CELL * start.board().rows() * start.board().cols()) as u64;
    let moments = [0]
        .into_iter()
        .chain(hunt.meals().iter().map(|meal| meal.second));
    let mut calls = Vec::new();
    for (meals, second) in moments.enumerate() {
        tracker.work += 3 * search_work;
        if tracker.must_stop() {
            return None;
        }
        let sea = hunt.sea_at(second);
        let mut aims = Vec::new();
        for (by, _) in sea.hunters().present() {
            let survey = Survey::of(&sea.as_seen_by(by));
            let aim = survey
                .target()
                .and_then(|fish| Some((fish, survey.distance(fish)? as usize)));
            if let Some(aim) = aim.filter(|&(_, steps)| steps >= FAR) {
                let contested = aims.iter().copied().filter(|&(fish, steps)| {
                    fish == aim.0 && is_close(aim.1.min(steps), aim.1.max(steps))
                });
                let others = rivals(&survey, aim.1).into_iter().chain(contested);
                calls.extend(others.map(|other| CloseCall {
                    meals,
                    swims: [aim, other],
                }));
                aims.push(aim);
            }
        }
    }
    Some(calls)
}

fn is_close(nearest: usize, other: usize) -> bool {
    4 * other <= 5 * nearest
}

/// The food other than the target that is at most a quarter further than `nearest`, and its distance.
fn rivals(survey: &Survey, nearest: usize) -> Vec<(Cell, usize)> {
    let sea = survey.sea();
    let is_food =
        |&cell: &Cell| Some(cell) != survey.target() && sea.encounter(cell) == Encounter::Food;
    let food = sea.board().fish().map(|(cell, _)| cell).filter(is_food);
    let reached = food.filter_map(|cell| Some((cell, survey.distance(cell)? as usize)));
    reached
        .filter(|&(_, steps)| is_close(nearest, steps))
        .collect()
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
