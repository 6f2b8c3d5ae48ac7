//! Slow work as data. A job and its answer can both be serialised, so it can be run anywhere.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::EnumTryAs;

use crate::control::Control;
use crate::level::{Draft, Layout, Level, Puzzle};
use crate::picture::{self, PictureError, Subject};
use crate::rules::{Cell, Choice, GoalKind, Grid, KEPT_STEPS, Outcome, Sea};
use crate::solver::{self, Budget, Flaw, Recipe};
use crate::solver::{Advice, Census, PuzzleReport, RaceReport, Review, Surprise, Tightening};
use crate::solver::{Assessment, Attempt, Limits, Regraded, Widening};

/// A hunt whose searches look at no more cells than this takes a few milliseconds at most.
const SHORT_HUNT: usize = 1 << 17;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Hunt(Sea, Choice),
    SolvePuzzle(Sea, Puzzle, Budget),
    SolveRace(Sea, Budget),
    /// Finds a hint for the pieces that have been placed.
    Advise(Sea, Puzzle, Layout),
    Census(Sea, Puzzle),
    Review(Sea, Puzzle),
    /// Finds edits that keep the given solution and remove others.
    Tighten(Sea, Puzzle, Layout),
    /// Finds edits that put a race's best further ahead of its hunt.
    WidenGap(Sea),
    /// Finds where a goal of this kind could be met. An order would go on from these cells.
    Places(Sea, Puzzle, GoalKind, Vec<Cell>),
    Surprise {
        draft: Draft,
        limits: Limits,
        seed: u64,
    },
    Generate(Recipe),
    /// Looks for one solution of each level.
    Verify(Vec<Arc<Level>>),
    Assess(Vec<Arc<Level>>),
    Regrade(Vec<(Arc<Level>, Attempt)>),
    Draw(Subject, picture::Request),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, EnumTryAs)]
pub enum Answer {
    Hunt(Arc<Outcome>),
    Puzzle(PuzzleReport),
    Race(RaceReport),
    Advice(Advice),
    Census(Census),
    Review(Review),
    Tightening(Tightening),
    Widenings(Vec<Widening>),
    Places(Grid<u64>),
    Assessments(Vec<Assessment>),
    Regraded(Vec<Option<Regraded>>),
    Surprises(Vec<Surprise>),
    Level(Arc<Level>),
    Flaws(Vec<Option<Flaw>>),
    /// The bytes of the picture's file.
    Picture(Result<Vec<u8>, PictureError>),
    /// The job was cancelled, or could make no level.
    Nothing,
}

impl Job {
    /// Blocks until the work is done or cancelled.
    pub fn run(&self, control: &Control) -> Answer {
        const QUICK: Budget = Budget::QUICK;
        match self {
            Job::Hunt(start, choice) => hunt(start, *choice, |_| !control.is_cancelled()),
            Job::SolvePuzzle(start, puzzle, budget) => Answer::Puzzle(solver::solve_puzzle(
                start,
                puzzle,
                &Layout::new(),
                *budget,
                control,
            )),
            Job::SolveRace(from, budget) => {
                let mut report = solver::solve_race(from, *budget, control);
                // An answer is small enough to be handled in a frame, and no more is ever drawn.
                report.route.truncate(KEPT_STEPS);
                report.route.shrink_to_fit();
                Answer::Race(report)
            }
            Job::Advise(start, puzzle, placed) => {
                Answer::Advice(solver::advise(start, puzzle, placed, QUICK, control))
            }
            Job::Census(start, puzzle) => {
                Answer::Census(solver::census(start, puzzle, QUICK, control))
            }
            Job::Review(start, puzzle) => {
                Answer::Review(solver::review(start, puzzle, QUICK, control))
            }
            Job::Tighten(start, puzzle, pinned) => {
                Answer::Tightening(solver::tighten(start, puzzle, pinned, QUICK, control))
            }
            Job::WidenGap(start) => Answer::Widenings(solver::widen_gap(start, QUICK, control)),
            Job::Places(start, puzzle, kind, order) => Answer::Places(solver::places(
                start,
                puzzle,
                (*kind, order),
                QUICK,
                control,
            )),
            Job::Surprise {
                draft,
                limits,
                seed,
            } => Answer::Surprises(solver::surprise(draft, limits, *seed, control)),
            Job::Generate(recipe) => solver::generate(recipe, control)
                .map_or(Answer::Nothing, |level| Answer::Level(Arc::new(level))),
            Job::Verify(levels) => Answer::Flaws(each(levels, control, |it, control| {
                solver::flaw(it, control)
            })),
            Job::Assess(levels) => Answer::Assessments(each(levels, control, |it, control| {
                solver::assess(it, control)
            })),
            Job::Regrade(attempts) => {
                Answer::Regraded(each(attempts, control, |(level, attempt), control| {
                    solver::regrade(level, attempt, control)
                }))
            }
            Job::Draw(subject, request) => {
                Answer::Picture(picture::draw(subject.clone(), *request, control))
            }
        }
    }

    /// The answer, if it is so little work that nobody need wait for it.
    fn answer_at_once(&self) -> Option<Answer> {
        let Job::Hunt(start, choice) = self else {
            return None;
        };
        let mut searched = 0;
        let is_short = |cells| {
            searched += cells;
            searched <= SHORT_HUNT
        };
        Some(hunt(start, *choice, is_short)).filter(|answer| *answer != Answer::Nothing)
    }
}

/// Does `work` on each item in turn, with an equal share of the progress, until it is cancelled.
fn each<T, A>(items: &[T], control: &Control, work: impl Fn(&T, &Control) -> A) -> Vec<A> {
    let share = |index: usize| index as f32 / items.len() as f32;
    let items = items
        .iter()
        .enumerate()
        .take_while(|_| !control.is_cancelled());
    items
        .map(|(index, item)| work(item, &control.stage(share(index)..share(index + 1))))
        .collect()
}

/// Runs a hunt for as long as `go_on` agrees. It is told how many cells each search looked at.
fn hunt(start: &Sea, choice: Choice, mut go_on: impl FnMut(usize) -> bool) -> Answer {
    let outcome = Outcome::try_of(start, choice, |hunt| {
        go_on(hunt.searched()).then_some(()).ok_or(())
    });
    outcome.map_or(Answer::Nothing, |outcome| Answer::Hunt(Arc::new(outcome)))
}

/// A job that follows some state, and its answer once that has come.
///
/// Its owner lists what is [pending](Question::pending), and whoever runs jobs cancels any that is no
/// longer listed. An answer counts only if its job is the one being asked, so a stale one is dropped.
#[derive(Clone, Debug, Default)]
pub struct Question {
    job: Option<Arc<Job>>,
    answer: Option<Answer>,
}

impl Question {
    pub fn new(job: Job) -> Self {
        let mut question = Self::default();
        question.ask(Some(job));
        question
    }

    /// Asks about `job`, or about nothing. The answer is kept only if the job is the same as before.
    pub fn ask(&mut self, job: Option<Job>) {
        if self.job() != job.as_ref() {
            self.answer = job.as_ref().and_then(Job::answer_at_once);
            self.job = job.map(Arc::new);
        }
    }

    pub fn job(&self) -> Option<&Job> {
        self.job.as_deref()
    }

    /// The job, for as long as it has no answer.
    pub fn pending(&self) -> Option<&Arc<Job>> {
        self.job.as_ref().filter(|_| self.answer.is_none())
    }

    /// Keeps `answer` if it is the one being waited for, and returns whether it was.
    pub fn accept(&mut self, job: &Arc<Job>, answer: &Answer) -> bool {
        let is_awaited = self.pending() == Some(job);
        if is_awaited {
            self.answer = Some(answer.clone());
        }
        is_awaited
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// The answer to a [`Job::Hunt`].
    pub fn hunt(&self) -> Option<&Arc<Outcome>> {
        self.answer()?.try_as_hunt_ref()
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;

    use super::*;
    use crate::level::{Challenge, Mode};
    use crate::rules::testing::{long_hunt, sea};
    use crate::rules::{Goal, Piece};
    use crate::solver::Difficulty;
    use crate::text::Language;

    fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
    }

    #[test]
    fn every_job_and_its_answer_survive_being_sent_to_a_worker() {
        let start = sea(&["1.S..1", "......"]);
        let puzzle = Puzzle {
            pieces: vec![Piece::Rock],
            goals: vec![Goal::LastMeal(Cell::new(0, 0))],
        };
        let solution = Layout::from([(Cell::new(0, 1), Piece::Rock)]);
        let draft = Draft {
            challenge: Challenge::Puzzle(puzzle.clone()),
            ..Draft::of_sea(&start)
        };
        let recipe = Recipe {
            mode: Mode::Watch,
            difficulty: Difficulty::Easy,
            size: None,
            sister: false,
            seed: 1,
        };
        let limits = Limits {
            locked: start.board().cells().collect(),
            ..Limits::default()
        };
        let level = Arc::new(Level::new(draft.clone()).unwrap());
        let picture = picture::Request {
            format: picture::Format::Png,
            search: false,
            second: None,
            language: Language::english(),
        };
        for job in [
            Job::Draw(Subject::from(&start), picture),
            Job::Hunt(start.clone(), Choice::FirstFound),
            Job::SolvePuzzle(start.clone(), puzzle.clone(), Budget::QUICK),
            Job::SolveRace(start.clone(), Budget::QUICK),
            Job::Advise(start.clone(), puzzle.clone(), Layout::new()),
            Job::Census(start.clone(), puzzle.clone()),
            Job::Review(start.clone(), puzzle.clone()),
            Job::WidenGap(start.clone()),
            Job::Places(start.clone(), puzzle.clone(), GoalKind::Visit, Vec::new()),
            Job::Tighten(start, puzzle, solution),
            Job::Assess(vec![level.clone()]),
            Job::Regrade(vec![(level.clone(), Attempt::BestOf(level.clone()))]),
            Job::Verify(vec![level]),
            Job::Surprise {
                draft,
                limits,
                seed: 1,
            },
            Job::Generate(recipe),
        ] {
            let answer = job.run(&Control::default());
            assert_ne!(answer, Answer::Nothing);
            assert_eq!((sent(&job), sent(&answer)), (job, answer));
        }
    }

    #[test]
    fn a_short_hunt_is_answered_at_once_and_a_long_one_can_be_cancelled() {
        let short = Question::new(Job::Hunt(sea(&["S.1"]), Choice::TopLeft));
        assert_eq!(short.hunt().unwrap().seconds(), 2);

        let long = Question::new(Job::Hunt(long_hunt(256), Choice::TopLeft));
        let control = Control::default();
        control.cancel();
        assert_eq!(long.pending().unwrap().run(&control), Answer::Nothing);
    }

    #[test]
    fn the_answer_to_an_earlier_question_is_dropped() {
        let race = |row| Job::SolveRace(sea(&[row]), Budget::QUICK);
        let mut question = Question::new(race("S.1"));
        let stale = question.pending().unwrap().clone();
        question.ask(Some(race("S1.")));
        assert!(!question.accept(&stale, &Answer::Nothing));

        let fresh = question.pending().unwrap().clone();
        assert!(question.accept(&fresh, &Answer::Nothing));
        question.ask(Some(race("S1.")));
        assert_eq!(question.pending(), None);
    }
}
