//! The known mistakes that would give every answer that a program has given.

use std::collections::HashSet;
use std::convert::Infallible;

use super::models::shrink;
use super::models::{corridor, plain_case, random_case};
use super::running::Attempt;
use super::{Case, Mistake, RunFailure};

/// Seeds for boards that the suite does not have.
const FURTHER_SEEDS: std::ops::Range<u64> = 1 << 32..(1 << 32) + 300;
/// How many plain boards are made, and how many of those that fail are shrunk.
const PLAIN_BOARDS: u64 = 2000;
const TRIES: usize = 20;

pub(super) struct Candidates {
    forms: Vec<Mistake>,
    /// The boards that they have been held to.
    heard: HashSet<String>,
}

impl Candidates {
    pub fn all() -> Self {
        Self {
            forms: Mistake::forms().collect(),
            heard: HashSet::new(),
        }
    }

    /// Clears each one that would not have done as the program did.
    pub fn hear<'a>(&mut self, runs: impl Iterator<Item = &'a Attempt>) {
        let new =
            runs.filter(|run| run.is_conclusive() && self.heard.insert(run.case.text.clone()));
        let mut runs = Vec::from_iter(new);
        // A failure clears nearly all, which saves running them on the rest.
        runs.sort_by_key(|run| (run.failure.is_none(), run.case.side()));
        for run in runs {
            self.forms.retain(|&form| explains(form, run));
        }
    }

    /// Whether any is left now, and none would be after hearing of `run`.
    pub fn would_all_be_cleared(&self, run: &Attempt) -> bool {
        let is_news = !self.forms.is_empty() && !self.heard.contains(&run.case.text);
        is_news && !self.forms.iter().any(|&form| explains(form, run))
    }

    /// One form of each mistake that is left.
    pub fn named(&self) -> Vec<Mistake> {
        let mut named = self.forms.clone();
        named.dedup_by_key(|form| form.id());
        named
    }

    /// Whether any is left, and all that are would never end on this board.
    pub fn would_hang(&self, case: &Case) -> bool {
        !self.forms.is_empty() && self.forms.iter().all(|form| form.answer(case).is_none())
    }

    /// The plainest small board that the likeliest of them gets wrong. It takes no run to find.
    pub fn plainest_board(&self) -> Option<Case> {
        let form = self.forms.first()?;
        let fails = |case: &Case| form.answer(case) != Some(case.answer);
        let mut failing = Vec::from_iter((0..PLAIN_BOARDS).map(plain_case).filter(fails));
        failing.sort_by_key(Case::complexity);
        let shrunk = failing.into_iter().take(TRIES).map(|case| {
            let Ok(case) = shrink(case, |cases| {
                Ok::<_, Infallible>(cases.iter().position(fails))
            });
            case
        });
        shrunk.min_by_key(Case::complexity)
    }

    /// A board on which those that are left disagree, if that would change what the user is told.
    pub fn telling_board(&self) -> Option<Case> {
        let steps = Vec::from_iter(self.forms.iter().filter_map(|form| match form {
            Mistake::SmallInfinity(steps) => Some(*steps),
            _ => None,
        }));
        if steps.len() > 1 {
            let (least, most) = (steps.iter().min()?, steps.iter().max()?);
            return Some(corridor(least.midpoint(*most)));
        }
        let named = self.named();
        let (first, others) = named.split_first().filter(|(_, it)| !it.is_empty())?;
        let mut further = FURTHER_SEEDS.map(|seed| random_case(seed, None));
        further.find(|case| (others.iter()).any(|other| other.answer(case) != first.answer(case)))
    }
}

fn explains(form: Mistake, run: &Attempt) -> bool {
    let answer = match &run.failure {
        None => Some(run.case.answer),
        Some(RunFailure::WrongNumber(number @ 0..)) => Some(*number as usize),
        Some(failure) if failure.is_overrun() => None,
        Some(_) => return false,
    };
    form.answer(&run.case) == answer
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::suite;
    use crate::rules::Dir;

    /// The suspects after a program that gives these answers has had `cases`, and any telling boards.
    fn named(cases: &[Case], program: impl Fn(&Case) -> Option<usize>) -> Vec<Mistake> {
        let run = |case: &Case| Attempt {
            failure: match program(case) {
                Some(answer) if answer == case.answer => None,
                Some(answer) => Some(RunFailure::WrongNumber(answer as i64)),
                None => Some(RunFailure::Slow(None)),
            },
            case: case.clone(),
            had_full_limit: true,
            cpu: Default::default(),
            wall: Default::default(),
        };
        let mut suspects = Candidates::all();
        suspects.hear(Vec::from_iter(cases.iter().map(run)).iter());
        while let Some(case) = suspects.telling_board() {
            suspects.hear([run(&case)].iter());
        }
        suspects.named()
    }

    #[test]
    fn each_form_that_programs_take_is_named_as_its_own_mistake_and_no_other() {
        let cases = suite(100);
        let others = [
            Mistake::FirstFound([Dir::Down, Dir::Up, Dir::Right, Dir::Left]),
            Mistake::StraightLine { walled_in: true },
            Mistake::LeftoverNine { edible: false },
            Mistake::GrowingLate { adds_up: false },
        ];
        for form in Mistake::ALL.into_iter().chain(others) {
            let ids = named(&cases, |case| form.answer(case));
            assert_eq!(Vec::from_iter(ids.iter().map(|it| it.id())), [form.id()]);
        }
    }

    #[test]
    fn the_number_that_stands_for_infinity_is_found_exactly() {
        for steps in [20, 41, 99, 100, 200] {
            let form = Mistake::SmallInfinity(steps);
            assert_eq!(named(&[corridor(209)], |case| form.answer(case)), [form]);
        }
    }

    #[test]
    fn an_infinity_that_grows_with_the_board_is_found_exactly() {
        for (times, plus, name) in [(1, 0, "N"), (2, 0, "2N"), (1, -1, "N-1")] {
            let form = Mistake::InfinityOfSide { times, plus };
            assert_eq!(named(&suite(100), |case| form.answer(case)), [form]);
            assert_eq!(form.to_string(), format!("small-infinity:{name}"));
        }
    }

    #[test]
    fn the_classic_mistake_is_shown_with_a_few_fish() {
        let case = Candidates::all().plainest_board().unwrap();
        assert_ne!(Mistake::ALL[0].answer(&case), Some(case.answer));
        assert!(case.start().fish_left() <= 4, "{}", case.text);
    }

    #[test]
    fn mistakes_that_agree_on_the_failing_board_are_told_apart_on_others() {
        let case = Case::drawn(&["S11", "..3", ".31"]);
        for form in [Mistake::GivingUp, Mistake::MissingTheEdge] {
            assert_eq!(form.answer(&case), Some(0));
            let named = named(std::slice::from_ref(&case), |case| form.answer(case));
            assert_eq!(named, [form]);
        }
    }

    #[test]
    fn a_mistake_that_explains_all_but_one_answer_is_not_named() {
        let cases = suite(60);
        let program = |case: &Case| match *case == cases[59] {
            true => Some(case.answer + 1000),
            false => Mistake::LeftBeforeTop.answer(case),
        };
        assert_eq!(named(&cases, program), []);
    }
}
