//! What the boards that a program fails have in common, and those that it passes mostly lack.

use strum::{EnumIter, IntoEnumIterator};

use super::{Behaviour, Case, Mistake, Observation};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Cell, Encounter, Hunt, Hunter};

const MOST_FEATURES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailurePattern {
    pub failed: usize,
    pub passed: usize,
    /// The number that the program printed on every board, passed or failed, if there is one.
    pub only_number: Option<i64>,
    /// These features are true of every board that was failed.
    pub shared: Vec<Phrase>,
    /// How many of the boards that were passed have all the shared features too.
    pub passed_alike: usize,
    /// How the wrong numbers stand to the right ones, if that is always the same.
    pub trend: Option<Phrase>,
}

/// A measure of a board and its hunt, which is 0 where it is absent. The first wins a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
enum Feature {
    NoFish,
    NoMeal,
    Meals,
    StartsOnFirstEdge,
    StartsOnLastEdge,
    InFirstRow,
    InFirstColumn,
    InLastRow,
    InLastColumn,
    OnFirstEdge,
    OnLastEdge,
    Tie,
    TieInRow,
    PreyLeft,
    PreyWalledIn,
    FishLeft,
    ThroughEqual,
    Detour,
    BackThroughStart,
    FinalSize,
    LargestMeal,
    Side,
    LongestRoute,
    Answer,
    Fish,
}

use Feature::*;

impl Feature {
    /// Says that a board has at least this much of the feature.
    fn phrase(self, least: usize) -> Phrase {
        match self {
            NoFish => phrase!("alike-no-fish"),
            NoMeal => phrase!("alike-no-meal"),
            Meals => phrase!("alike-meals", least),
            StartsOnFirstEdge => phrase!("alike-starts-first"),
            StartsOnLastEdge => phrase!("alike-starts-last"),
            InFirstRow => phrase!("alike-first-row"),
            InFirstColumn => phrase!("alike-first-column"),
            InLastRow => phrase!("alike-last-row"),
            InLastColumn => phrase!("alike-last-column"),
            OnFirstEdge => phrase!("alike-first-edge"),
            OnLastEdge => phrase!("alike-last-edge"),
            Tie => phrase!("alike-tie", least),
            TieInRow => phrase!("alike-tie-in-row"),
            PreyLeft => phrase!("alike-prey-left"),
            PreyWalledIn => phrase!("alike-prey-walled-in"),
            FishLeft => phrase!("alike-fish-left"),
            ThroughEqual => phrase!("alike-through-equal"),
            Detour => phrase!("alike-detour"),
            BackThroughStart => phrase!("alike-through-start"),
            FinalSize => phrase!("alike-size", least),
            LargestMeal => phrase!("alike-largest-meal", least),
            Side => phrase!("alike-side", least),
            LongestRoute => phrase!("alike-route", least),
            Answer => phrase!("alike-answer", least),
            Fish => phrase!("alike-fish", least),
        }
    }
}

/// Returns each feature's measure, in the features' order.
fn measures(case: &Case) -> Vec<usize> {
    let mut measures = vec![0; Feature::iter().len()];
    let mut note = |feature: Feature, measure: usize| {
        measures[feature as usize] = measures[feature as usize].max(measure);
    };
    let on = |edge, cell: Cell| usize::from(cell.row == edge || cell.col == edge);
    let start = case.start().shark().cell;
    let last = case.side() - 1;
    let mut hunt = Hunt::new(case.start().clone());
    while let Some(target) = hunt.target(Hunter::Shark) {
        let sea = hunt.sea();
        let route = hunt.route(Hunter::Shark);
        let tied = hunt.candidates(Hunter::Shark);
        let from = sea.shark().cell;
        let straight = from.row.abs_diff(target.row) + from.col.abs_diff(target.col);
        let in_row = tied.iter().filter(|cell| cell.row == target.row).count();
        note(Tie, if tied.len() > 1 { tied.len() } else { 0 });
        note(TieInRow, (in_row > 1).into());
        note(Detour, (route.len() > straight).into());
        note(LongestRoute, route.len());
        for cell in from.along(route) {
            note(
                ThroughEqual,
                (sea.encounter(cell) == Encounter::Door).into(),
            );
            note(InFirstRow, (cell.row == 0).into());
            note(InFirstColumn, (cell.col == 0).into());
            note(InLastRow, (cell.row == last).into());
            note(InLastColumn, (cell.col == last).into());
            note(OnFirstEdge, on(0, cell));
            note(OnLastEdge, on(last, cell));
            note(BackThroughStart, (cell == start).into());
        }
        let fish = hunt.find_map(|tick| tick.shark?.ate);
        note(LargestMeal, fish.unwrap_or_default().into());
    }
    let end = hunt.sea();
    let fish = case.start().fish_left();
    let is_prey = |(cell, _)| end.encounter(cell) == Encounter::Food;
    let prey_left = end.board().fish().any(is_prey);
    let walled_in = prey_left || Mistake::GivingUp.fails(case);
    note(NoFish, (fish == 0).into());
    note(NoMeal, (case.answer == 0).into());
    note(Meals, fish - end.fish_left());
    note(StartsOnFirstEdge, on(0, start));
    note(StartsOnLastEdge, on(last, start));
    note(PreyLeft, prey_left.into());
    note(PreyWalledIn, walled_in.into());
    note(FishLeft, end.fish_left().min(1));
    note(FinalSize, end.shark().size as usize);
    note(Side, case.side());
    note(Answer, case.answer);
    note(Fish, fish);
    measures
}

impl FailurePattern {
    pub(in crate::judge) fn of(failures: &[Observation], passes: &[Observation]) -> Self {
        let failed: Vec<_> = failures.iter().map(|it| measures(it.case)).collect();
        let mut alike: Vec<_> = passes.iter().map(|it| measures(it.case)).collect();
        let mut shared = Vec::new();
        // Each round takes the feature that sets the failures apart from the most passes that remain.
        while shared.len() < MOST_FEATURES {
            let cuts = Feature::iter().map(|feature| {
                let of = |measures: &Vec<usize>| measures[feature as usize];
                let least = failed.iter().map(of).min().unwrap_or_default();
                let left = alike.iter().filter(|it| of(it) >= least).count();
                (left, feature, least)
            });
            let is_telling = |left: usize| left < alike.len() && left * 4 <= alike.len() * 3;
            let best = cuts.min_by_key(|&(left, ..)| left);
            let Some((_, feature, least)) = best.filter(|&(left, ..)| is_telling(left)) else {
                break;
            };
            alike.retain(|measures| measures[feature as usize] >= least);
            shared.push(feature.phrase(least));
        }
        let mut behaviours = failures.iter().chain(passes).map(|it| it.behaviour);
        let only_number = match behaviours.next() {
            Some(first @ Behaviour::Printed(number)) if behaviours.all(|it| it == first) => {
                Some(number)
            }
            _ => None,
        };
        Self {
            failed: failures.len(),
            passed: passes.len(),
            only_number,
            shared,
            passed_alike: alike.len(),
            trend: trend(failures),
        }
    }
}

fn trend(failures: &[Observation]) -> Option<Phrase> {
    let pair = |it: &Observation| match it.behaviour {
        Behaviour::Printed(got) => Some((i128::from(got), it.case.answer as i128)),
        _ => None,
    };
    let pairs: Vec<_> = failures.iter().filter_map(pair).collect();
    // Fewer would fit a trend by chance.
    let &(first, answer) = pairs.first().filter(|_| pairs.len() >= 5)?;
    let always =
        |holds: &dyn Fn(i128, i128) -> bool| pairs.iter().all(|&(got, right)| holds(got, right));
    let has_one_offset = always(&|got, right| got - right == first - answer);
    let by = (first - answer).abs().to_string();
    if always(&|got, _| got == first) {
        Some(phrase!("pattern-same", number = first.to_string()))
    } else if has_one_offset && first > answer {
        Some(phrase!("pattern-over-by", by))
    } else if has_one_offset {
        Some(phrase!("pattern-under-by", by))
    } else if always(&|got, right| got > right) {
        Some(phrase!("pattern-over"))
    } else {
        always(&|got, right| got < right).then(|| phrase!("pattern-under"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::suite;

    /// Returns the pattern of a program that is off by one wherever `fails` holds.
    fn pattern(fails: impl Fn(&Case) -> bool) -> FailurePattern {
        let cases = suite(100);
        let observations = cases.iter().map(|case| Observation {
            case,
            behaviour: Behaviour::Printed(case.answer as i64 + i64::from(fails(case))),
        });
        let (passes, failures): (Vec<_>, Vec<_>) = observations.partition(Observation::is_right);
        FailurePattern::of(&failures, &passes)
    }

    #[test]
    fn the_one_thing_that_makes_a_program_fail_is_all_that_is_said() {
        let wide = pattern(|case| case.side() >= 11);
        assert_eq!((wide.shared, wide.passed_alike), (vec![Side.phrase(11)], 0));
        assert_eq!(wide.trend, Some(phrase!("pattern-over-by", by = "1")));
        let hungry = pattern(|case| case.answer == 0);
        assert_eq!(hungry.shared, [NoMeal.phrase(1)]);
    }

    #[test]
    fn nothing_is_said_of_failures_that_have_nothing_in_common() {
        assert_eq!(pattern(|case| case.answer % 2 == 0).shared, []);
        assert_eq!(pattern(|_| true).passed, 0);
    }
}
