//! The known mistakes that would give every answer that a program has given.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::ops::Range;

use super::boards::{corridor, plain_case, random_case};
use super::{Case, Mistake, MistakenHunt, Observation, shrink};

/// These seeds make boards that the suite does not have.
const FURTHER_SEEDS: Range<u64> = 1 << 32..(1 << 32) + 300;
const PLAIN_BOARDS_TO_MAKE: u64 = 2000;
const PLAIN_BOARDS_TO_SHRINK: usize = 20;

pub struct Candidates {
    /// Each candidate is one mistake or, after [`try_pairs`](Self::try_pairs), two made at once.
    remaining: Vec<Vec<Mistake>>,
    are_pairs: bool,
    /// The texts of the boards that the candidates have been checked against.
    checked: HashSet<String>,
    /// The text of the board that ruled a candidate out most recently.
    decisive: String,
}

impl Candidates {
    /// Starts with every form of every mistake, each by itself.
    pub fn all() -> Self {
        Self {
            remaining: Mistake::forms().map(|form| vec![form]).collect(),
            are_pairs: false,
            checked: HashSet::new(),
            decisive: String::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.remaining.is_empty()
    }

    pub fn are_pairs(&self) -> bool {
        self.are_pairs
    }

    /// Starts again with every pair of mistakes if no single one is left, and says whether it did.
    pub fn try_pairs(&mut self) -> bool {
        if self.are_pairs || !self.is_empty() {
            return false;
        }
        let forms: Vec<_> = Mistake::forms().collect();
        for (index, &first) in forms.iter().enumerate() {
            let others = forms[index..].iter().filter(|it| it.id() != first.id());
            self.remaining
                .extend(others.map(|&second| vec![first, second]));
        }
        self.are_pairs = true;
        self.checked.clear();
        true
    }

    /// Rules out each candidate that would not have done as the program did.
    pub fn check<'a>(&mut self, observations: impl Iterator<Item = Observation<'a>>) {
        let mut new: Vec<_> = observations
            .filter(|it| self.checked.insert(it.case.text.clone()))
            .collect();
        // A few small failures rule out nearly all, which saves running them on the rest. The
        // pairs that remain mostly fall at the board where the last single mistake fell.
        new.sort_by_key(|it| (it.is_right(), it.case.side()));
        if let Some(rest) = new.get_mut(3..) {
            rest.sort_by_key(|it| it.case.text != self.decisive);
        }
        for observation in new {
            let before = self.remaining.len();
            let mut explains = explainer(observation);
            self.remaining.retain(|mistakes| explains(mistakes));
            if self.remaining.len() < before {
                self.decisive.clone_from(&observation.case.text);
            }
        }
    }

    /// Whether any candidate is left now, and none would be after checking `observation`.
    pub fn would_all_be_ruled_out(&self, observation: Observation) -> bool {
        let mut explains = explainer(observation);
        !self.is_empty()
            && !self.checked.contains(&observation.case.text)
            && !self.remaining.iter().any(|mistakes| explains(mistakes))
    }

    /// Returns one form of each single mistake that is left, or the pair if only one is left.
    pub fn named(&self) -> Vec<Mistake> {
        let distinct = self.distinct();
        if self.are_pairs && distinct.len() > 1 {
            return Vec::new();
        }
        distinct.concat()
    }

    /// Returns the first candidate for each set of ids.
    fn distinct(&self) -> Vec<&[Mistake]> {
        let mut seen = HashSet::<Vec<_>>::new();
        let all = self.remaining.iter().map(Vec::as_slice);
        all.filter(|mistakes| seen.insert(mistakes.iter().map(|it| it.id()).collect()))
            .collect()
    }

    /// Whether any candidate is left, and none of them would end on this board.
    pub fn would_hang(&self, case: &Case) -> bool {
        let hangs = |it: &Vec<_>| MistakenHunt::of(it, case.start()).answer.is_none();
        !self.is_empty() && self.remaining.iter().all(hangs)
    }

    /// Finds the plainest small board that the first candidate gets wrong, without any run.
    pub fn plainest_board(&self) -> Option<Case> {
        let first = self.remaining.first()?;
        let fails = |case: &Case| MistakenHunt::of(first, case.start()).answer != Some(case.answer);
        let plain = (0..PLAIN_BOARDS_TO_MAKE).map(plain_case);
        let mut failing: Vec<_> = plain.filter(fails).collect();
        failing.sort_by_key(Case::complexity);
        let shrunk = failing
            .into_iter()
            .take(PLAIN_BOARDS_TO_SHRINK)
            .map(|case| {
                let Ok(case) = shrink(case, |cases| {
                    Ok::<_, Infallible>(cases.iter().position(fails))
                });
                case
            });
        shrunk.min_by_key(Case::complexity)
    }

    /// Finds a new board on which candidates disagree, if that would change what the user is told.
    pub fn deciding_board(&self) -> Option<Case> {
        let is_new = |case: &Case| !self.checked.contains(&case.text);
        let steps = self
            .remaining
            .iter()
            .flatten()
            .filter_map(|form| match form {
                Mistake::SmallInfinity(steps) => Some(*steps),
                _ => None,
            });
        if let Some((least, most)) = steps.clone().min().zip(steps.max())
            && least < most
            && let Some(case) = Some(corridor(least.midpoint(most))).filter(is_new)
        {
            return Some(case);
        }
        let distinct = self.distinct();
        let (first, others) = distinct.split_first().filter(|_| distinct.len() > 1)?;
        let further = FURTHER_SEEDS.map(|seed| random_case(seed, None));
        further.filter(is_new).find(|case| {
            let hunt = MistakenHunt::of(first, case.start());
            let agrees = |other: &&[_]| MistakenHunt::of(other, case.start()).may_look_like(&hunt);
            !others.iter().all(agrees)
        })
    }
}

/// Returns a test of whether some mistakes explain `observation`.
///
/// There are some 20,000 pairs, but on a small board most are alike, and share one hunt.
fn explainer(observation: Observation) -> impl FnMut(&[Mistake]) -> bool {
    let Observation { case, behaviour } = observation;
    let mut known = HashMap::<Vec<Mistake>, bool>::new();
    move |mistakes| {
        let showing = mistakes.iter().filter(|it| it.can_show_at(case.side()));
        *known
            .entry(showing.copied().collect())
            .or_insert_with_key(|it| MistakenHunt::of(it, case.start()).explains(behaviour))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::models::{Behaviour, StartingNine, suite};
    use crate::rules::{Dir, Outcome};

    /// Returns what is named after `program` has had `cases`, and any deciding boards.
    fn named(cases: &[Case], program: impl Fn(&Case) -> Behaviour) -> Vec<Mistake> {
        let mut tried: Vec<_> = cases.iter().map(|it| (it.clone(), program(it))).collect();
        let mut candidates = Candidates::all();
        loop {
            let observations = tried.iter().map(|(case, behaviour)| Observation {
                case,
                behaviour: *behaviour,
            });
            candidates.check(observations);
            if candidates.try_pairs() {
                continue;
            }
            let Some(case) = candidates.deciding_board() else {
                return candidates.named();
            };
            tried.push((case.clone(), program(&case)));
        }
    }

    fn making(mistakes: &[Mistake]) -> impl Fn(&Case) -> Behaviour {
        |case| match MistakenHunt::of(mistakes, case.start()).answer {
            Some(answer) => Behaviour::Printed(answer as i64),
            None => Behaviour::Endless,
        }
    }

    fn right_unless(fails: impl Fn(&Case) -> bool, how: Behaviour) -> impl Fn(&Case) -> Behaviour {
        move |case| {
            if fails(case) {
                how
            } else {
                Behaviour::Printed(case.answer as i64)
            }
        }
    }

    fn ids(mistakes: &[Mistake]) -> Vec<&str> {
        mistakes.iter().map(|it| it.id()).collect()
    }

    #[test]
    fn two_mistakes_are_named_when_neither_explains_every_answer() {
        let cases = suite(100);
        for pair in [
            [
                Mistake::FirstFound(Dir::ALL),
                Mistake::LeftoverNine(StartingNine::Fish),
            ],
            [Mistake::LeftBeforeTop, Mistake::ChosenByStraightLine],
            [Mistake::BlockedByAnEqual, Mistake::OutOfReach],
            [Mistake::CountNotReset, Mistake::SmallInfinity(100)],
        ] {
            assert_eq!(named(&cases, making(&pair)), pair);
        }
    }

    #[test]
    fn a_mistake_that_leaves_no_target_is_named_from_a_crash_or_a_loop() {
        let cases = suite(100);
        for form in [
            Mistake::OutOfReach,
            Mistake::GivingUp,
            Mistake::SmallInfinity(100),
        ] {
            let has_no_target =
                |case: &Case| MistakenHunt::of(&[form], case.start()).explains(Behaviour::Crashed);
            for how in [Behaviour::Crashed, Behaviour::Endless] {
                assert_eq!(named(&cases, right_unless(has_no_target, how)), [form]);
            }
        }
    }

    #[test]
    fn a_list_that_is_too_short_for_size_10_is_not_the_shark_eating_itself() {
        let grows = |case: &Case| Outcome::of(case.start()).end().shark().size >= 10;
        assert_eq!(
            named(&suite(60), right_unless(grows, Behaviour::Crashed)),
            []
        );
    }

    #[test]
    fn each_form_that_programs_take_is_named_as_its_own_mistake_and_no_other() {
        let cases = suite(100);
        let others = [
            Mistake::FirstFound([Dir::Down, Dir::Up, Dir::Right, Dir::Left]),
            Mistake::StraightLine { walled_in: true },
            Mistake::LeftoverNine(StartingNine::Inedible),
            Mistake::LeftoverNine(StartingNine::Passable),
            Mistake::GrowingLate { adds_up: false },
        ];
        for form in Mistake::ALL.into_iter().chain(others) {
            assert_eq!(ids(&named(&cases, making(&[form]))), [form.id()]);
        }
    }

    #[test]
    fn the_number_that_stands_for_infinity_is_found_exactly() {
        for steps in [20, 41, 99, 100, 200] {
            let form = Mistake::SmallInfinity(steps);
            assert_eq!(named(&[corridor(209)], making(&[form])), [form]);
        }
    }

    #[test]
    fn an_infinity_that_grows_with_the_board_is_found_exactly() {
        for (times, plus, name) in [(1, 0, "N"), (2, 0, "2N"), (1, -1, "N-1")] {
            let form = Mistake::InfinityOfSide { times, plus };
            assert_eq!(named(&suite(100), making(&[form])), [form]);
            assert_eq!(form.to_string(), format!("small-infinity:{name}"));
        }
    }

    #[test]
    fn the_classic_mistake_is_shown_with_a_few_fish() {
        let case = Candidates::all().plainest_board().unwrap();
        assert!(Mistake::ALL[0].fails(&case));
        assert!(case.start().fish_left() <= 4, "{}", case.text);
    }

    #[test]
    fn mistakes_that_agree_on_the_failing_board_are_told_apart_on_others() {
        let case = Case::drawn(&["S11", "..3", ".31"]);
        for form in [Mistake::GivingUp, Mistake::MissingTheEdge] {
            assert_eq!(making(&[form])(&case), Behaviour::Printed(0));
            let named = named(std::slice::from_ref(&case), making(&[form]));
            assert_eq!(named, [form]);
        }
    }

    #[test]
    fn a_mistake_that_explains_all_but_one_answer_is_not_named() {
        let cases = suite(60);
        let program = |case: &Case| {
            if *case == cases[59] {
                Behaviour::Printed(case.answer as i64 + 1000)
            } else {
                making(&[Mistake::LeftBeforeTop])(case)
            }
        };
        assert_eq!(named(&cases, program), []);
    }
}
