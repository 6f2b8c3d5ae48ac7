//! Goals that tell one hunt from another.

use std::mem::{Discriminant, discriminant};

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::Dice;
use crate::level::{Draft, Layout};
use crate::rules::{Cell, Goal, Outcome, Sea};

const ATTEMPTS_A_THEME: u64 = 1024;

pub type Kind = Discriminant<Goal>;

/// The kind of goal that a seed's puzzle is built around.
///
/// Left to chance nearly every puzzle would be about `Visit` and `Avoid`, which fit most easily.
/// Some themes seldom fit, so each has only so many attempts before the next takes over.
pub fn theme(seed: u64, attempt: u64) -> Kind {
    let anywhere = Cell::default();
    let themes = [
        Goal::EatAll,
        Goal::Within(0),
        Goal::Spare(anywhere),
        Goal::LastMeal(anywhere),
        Goal::EatInOrder(Vec::new()),
        Goal::Visit(anywhere),
        Goal::Avoid(anywhere),
    ];
    let first = Dice::seed_from_u64(seed).random_range(0..themes.len());
    discriminant(&themes[(first + (attempt / ATTEMPTS_A_THEME) as usize) % themes.len()])
}

/// A goal of a `wanted` kind that the hunt with `answer` meets and the `rival` hunt does not.
///
/// Every kind that can tell them apart is as likely as any other, however many cells it could name.
pub fn separating(
    start: &Sea,
    answer: &Layout,
    rival: &Outcome,
    wanted: impl Fn(Kind) -> bool,
    dice: &mut Dice,
) -> Option<Goal> {
    let hunt = Outcome::of(&start.with_pieces(answer.clone()));
    let draft = Draft::of_sea(start);
    let meals = hunt.meals().iter().map(|meal| meal.cell);
    let eaten: Vec<Cell> = meals.filter(|cell| !answer.contains_key(cell)).collect();

    let mut goals = vec![
        Goal::EatAll,
        Goal::ReachSize(hunt.end().shark().size),
        Goal::Within(hunt.seconds()),
    ];
    goals.extend(eaten.last().copied().map(Goal::LastMeal));
    goals.extend(orders(&eaten, dice));
    goals.extend(hunt.end().board().fish().map(|(cell, _)| Goal::Spare(cell)));
    goals.extend(hunt.path().map(Goal::Visit));
    goals.extend(rival.path().map(Goal::Avoid));

    goals.retain(|goal| {
        let may_name = |cell: &Cell| draft.suits(goal, *cell) && !answer.contains_key(cell);
        wanted(discriminant(goal))
            && goal.cells().iter().all(may_name)
            && goal.settle(&hunt).holds
            && !goal.settle(rival).holds
    });
    let kinds = goals.chunk_by(|a, b| discriminant(a) == discriminant(b));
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
