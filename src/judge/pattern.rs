//! What the boards that a program fails have in common, and those that it passes mostly lack.

use strum::{EnumIter, IntoEnumIterator};

use super::running::Attempt;
use super::{Case, Mistake, RunFailure};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Cell, Encounter, Hunt};

const MOST_FEATURES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailurePattern {
    pub failed: usize,
    pub passed: usize,
    /// True of every board that was failed.
    pub shared: Vec<Phrase>,
    /// Of the boards that were passed, how many have all of that too.
    pub passed_alike: usize,
    /// How the wrong numbers stand to the right ones, if they have a pattern.
    pub pattern: Option<Phrase>,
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
    /// That a board has at least this much of it.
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

/// Each feature's measure, in their order.
fn measures(case: &Case) -> Vec<usize> {
    let mut measures = vec![0; Feature::iter().len()];
    let mut note = |feature: Feature, measure: usize| {
        measures[feature as usize] = measures[feature as usize].max(measure);
    };
    let on = |edge, cell: Cell| usize::from(cell.row == edge || cell.col == edge);
    let (start, last) = (case.start().shark().cell, case.side() - 1);
    let mut hunt = Hunt::new(case.start().clone());
    while let Some(target) = hunt.target() {
        let (sea, route, tied) = (hunt.sea(), hunt.route(), hunt.candidates());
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
        let fish = hunt.find_map(|tick| tick.ate);
        note(LargestMeal, fish.unwrap_or_default().into());
    }
    let (end, fish) = (hunt.sea(), case.start().fish_left());
    let is_prey = |(cell, _)| end.encounter(cell) == Encounter::Food;
    let prey_left = end.board().fish().any(is_prey);
    let walled_in = prey_left || Mistake::GivingUp.answer(case) != Some(case.answer);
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
    /// Of the runs that failed as `fault` did.
    pub(super) fn of<'a>(
        failure: &RunFailure,
        runs: impl Iterator<Item = &'a Attempt> + Clone,
    ) -> Self {
        let failures = Vec::from_iter(runs.clone().filter(|run| run.fails_like(failure)));
        let failed = Vec::from_iter(failures.iter().map(|run| measures(&run.case)));
        let passes = runs.filter(|run| run.failure.is_none());
        let mut alike = Vec::from_iter(passes.map(|run| measures(&run.case)));
        let (passed, mut shared) = (alike.len(), Vec::new());
        // Again and again, the feature that sets the failures apart from the most passes that remain.
        while shared.len() < MOST_FEATURES {
            let cuts = Feature::iter().map(|feature| {
                let of = |measures: &Vec<usize>| measures[feature as usize];
                let least = failed.iter().map(of).min().unwrap_or_default();
                let left = alike.iter().filter(|it| of(it) >= least).count();
                (left, feature, least)
            });
            let is_telling = |left: usize| left < alike.len() && left * 4 <= alike.len() * 3;
            let best = cuts.min_by_key(|cut| cut.0);
            let Some((_, feature, least)) = best.filter(|cut| is_telling(cut.0)) else {
                break;
            };
            alike.retain(|measures| measures[feature as usize] >= least);
            shared.push(feature.phrase(least));
        }
        Self {
            failed: failed.len(),
            passed,
            shared,
            passed_alike: alike.len(),
            pattern: pattern(&failures),
        }
    }
}

fn pattern(failures: &[&Attempt]) -> Option<Phrase> {
    let pair = |run: &&Attempt| match run.failure {
        Some(RunFailure::WrongNumber(got)) => Some((i128::from(got), run.case.answer as i128)),
        _ => None,
    };
    let pairs = Vec::from_iter(failures.iter().filter_map(pair));
    // Fewer would fit a pattern by chance.
    let &(first, answer) = pairs.first().filter(|_| pairs.len() >= 5)?;
    let always = |holds: &dyn Fn(i128, i128) -> bool| pairs.iter().all(|it| holds(it.0, it.1));
    let by = (first - answer).abs().to_string();
    if always(&|got, _| got == first) {
        Some(phrase!("pattern-same", number = first.to_string()))
    } else if always(&|got, right| got - right == first - answer) {
        Some(match first > answer {
            true => phrase!("pattern-over-by", by),
            false => phrase!("pattern-under-by", by),
        })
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

    /// Of a program that is off by one wherever `fails` holds.
    fn likeness(fails: impl Fn(&Case) -> bool) -> FailurePattern {
        let run = |case: Case| Attempt {
            failure: fails(&case).then(|| RunFailure::WrongNumber(case.answer as i64 + 1)),
            case,
            had_full_limit: true,
            cpu: Default::default(),
            wall: Default::default(),
        };
        let runs = Vec::from_iter(suite(100).into_iter().map(run));
        FailurePattern::of(&RunFailure::WrongNumber(0), runs.iter())
    }

    #[test]
    fn the_one_thing_that_makes_a_program_fail_is_all_that_is_said() {
        let wide = likeness(|case| case.side() >= 11);
        assert_eq!((wide.shared, wide.passed_alike), (vec![Side.phrase(11)], 0));
        assert_eq!(wide.pattern, Some(phrase!("pattern-over-by", by = "1")));
        let hungry = likeness(|case| case.answer == 0);
        assert_eq!(hungry.shared, [NoMeal.phrase(1)]);
    }

    #[test]
    fn nothing_is_said_of_failures_that_have_nothing_in_common() {
        assert_eq!(likeness(|case| case.answer % 2 == 0).shared, []);
        assert_eq!(likeness(|_| true).passed, 0);
    }
}
