//! Goals that tell one hunt from another.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::Dice;
use crate::level::{Draft, Layout};
use crate::rules::{Cell, Goal, GoalKind, Outcome, Sea};

const ATTEMPTS_A_THEME: u64 = 1024;

/// The kind of goal that a seed's puzzle is built around.
///
/// Left to chance nearly every puzzle would be about `Visit` and `Avoid`, which fit most easily.
/// Some themes seldom fit, so each has only so many attempts before the next takes over.
pub fn theme(seed: u64, attempt: u64) -> GoalKind {
    let themes = Vec::from_iter(GoalKind::ALL.iter().copied().filter(|&kind| is_theme(kind)));
    let first = Dice::seed_from_u64(seed).random_range(0..themes.len());
    themes[(first + (attempt / ATTEMPTS_A_THEME) as usize) % themes.len()]
}

fn is_theme(kind: GoalKind) -> bool {
    // A size is reached by eating enough, which `EatAll` says more simply.
    kind != GoalKind::ReachSize
}

/// Whether a goal of this kind is about order or route, and not only about what gets eaten.
pub fn is_deep(kind: GoalKind) -> bool {
    match kind {
        GoalKind::EatAll | GoalKind::ReachSize | GoalKind::Spare => false,
        GoalKind::Within | GoalKind::LastMeal | GoalKind::EatInOrder => true,
        GoalKind::Visit | GoalKind::Avoid => true,
    }
}

/// A goal of a `wanted` kind that the hunt with `answer` meets and the `rival` hunt does not.
///
/// Every kind that can tell them apart is as likely as any other, however many cells it could name.
pub fn separating(
    start: &Sea,
    answer: &Layout,
    rival: &Outcome,
    wanted: impl Fn(GoalKind) -> bool,
    dice: &mut Dice,
) -> Option<Goal> {
    let hunt = Outcome::of(&start.with_pieces(answer.clone()));
    let draft = Draft::of_sea(start);
    let meals = hunt.meals().iter().map(|meal| meal.cell);
    let eaten: Vec<Cell> = meals.filter(|cell| !answer.contains_key(cell)).collect();

    let mut goals = Vec::new();
    for kind in GoalKind::ALL {
        match kind {
            GoalKind::EatAll => goals.push(Goal::EatAll),
            GoalKind::ReachSize => goals.push(Goal::ReachSize(hunt.end().shark().size)),
            GoalKind::Within => goals.push(Goal::Within(hunt.seconds())),
            GoalKind::Spare => {
                goals.extend(hunt.end().board().fish().map(|(cell, _)| Goal::Spare(cell)))
            }
            GoalKind::LastMeal => goals.extend(eaten.last().copied().map(Goal::LastMeal)),
            GoalKind::EatInOrder => goals.extend(orders(&eaten, dice)),
            GoalKind::Visit => goals.extend(hunt.path().map(Goal::Visit)),
            GoalKind::Avoid => goals.extend(rival.path().map(Goal::Avoid)),
        }
    }
    goals.retain(|goal| {
        let may_name = |cell: &Cell| draft.suits(goal, *cell) && !answer.contains_key(cell);
        wanted(goal.kind())
            && goal.cells().iter().all(may_name)
            && goal.settle(&hunt).holds
            && !goal.settle(rival).holds
    });
    let kinds = goals.chunk_by(|a, b| a.kind() == b.kind());
    kinds.choose(dice)?.choose(dice).cloned()
}

/// Every pair of `meals`, in order, some with a later meal added.
fn orders(meals: &[Cell], dice: &mut Dice) -> Vec<Goal> {
    let mut orders = Vec::new();
    for second in 1..meals.len() {
        for &first in &meals[..second] {
            let mut order = vec![first, meals[second]];
            if dice.random_ratio(1, 2) {
                order.extend(meals[second + 1..].choose(dice));
            }
            orders.push(Goal::EatInOrder(order));
        }
    }
    orders
}
