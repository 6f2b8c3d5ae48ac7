//! All that can be found out about a program that has failed a board.

use super::diagnosis::Diagnosis;
use super::habits::{Habit, HabitKind, Probe};
use super::models::Case;
use super::running::{JudgeError, RunFailure, Runner, numbers_in};
use crate::control::Control;

/// What a program's hunt is like, with its habits set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HuntStatus {
    Right,
    Wrong,
    /// The program still fails, but its habits may be the cause of that too.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Rejection {
    /// How the program fails as it was saved.
    pub failure: RunFailure,
    pub habits: Vec<Habit>,
    /// This is `None` if the program has no habits.
    pub hunt: Option<HuntStatus>,
    /// How the program fails with its habits set aside, or as it was saved if it then passes.
    pub diagnosis: Diagnosis,
}

impl Rejection {
    /// Looks into the first failure that `runner` has found among `suite`.
    pub fn of(
        runner: Runner,
        case: Case,
        failure: RunFailure,
        suite: &[Case],
        progress: &Control,
    ) -> Result<Self, JudgeError> {
        let mut probe = Probe::set_habits_aside(runner, &case, &failure)?;
        let remaining = probe
            .runner
            .first_failure(suite, &progress.stage(0.0..0.3))?;
        let is_right = remaining.is_none();
        let diagnosis = match remaining {
            Some((case, failure)) => Diagnosis::of(
                &mut probe.runner,
                case,
                failure,
                suite,
                &progress.stage(0.3..1.0),
            )?,
            None => Diagnosis::unexplained(case, failure.clone(), suite.len()),
        };
        let habits = probe.habits()?;
        let hunt = if habits.is_empty() {
            None
        } else if is_right {
            Some(HuntStatus::Right)
        } else if diagnosis.mistakes.is_empty() && may_be_habits(&probe, &habits, &diagnosis) {
            Some(HuntStatus::Unknown)
        } else {
            Some(HuntStatus::Wrong)
        };
        Ok(Self {
            failure: if hunt.is_some() {
                failure
            } else {
                diagnosis.failure.clone()
            },
            habits,
            hunt,
            diagnosis,
        })
    }
}

/// Whether the failure that remains may come from input or output, and not from the hunt.
fn may_be_habits(probe: &Probe, habits: &[Habit], diagnosis: &Diagnosis) -> bool {
    let has_prints = habits
        .iter()
        .any(|it| matches!(it.kind, HabitKind::DebugPrints(_)));
    let always_prints_answer = || {
        let mut failed = probe.runner.attempts().filter(|it| it.failure.is_some());
        failed.all(|it| numbers_in(it.stdout()).any(|number| number == it.case.answer as i64))
    };
    match diagnosis.failure {
        _ if probe.lacks_a_file() => true,
        RunFailure::Text { .. }
        | RunFailure::Crash {
            has_answer: true, ..
        } => true,
        RunFailure::Slow(_) | RunFailure::TooMuchOutput(_) => has_prints,
        RunFailure::WrongNumber(_) => has_prints && always_prints_answer(),
        _ => false,
    }
}
