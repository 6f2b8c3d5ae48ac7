//! What students leave in a file that must go before it is submitted, and setting that aside.
//!
//! Code only suggests a habit, since the line may be guarded or never reached. A habit is reported
//! when the program does better on some easy boards with it set aside.

use std::cmp::Reverse;

use super::models::{Case, easy_cases};
use super::running::{
    AnswerPlace, BoardAttempt, JudgeError, Limits, RunFailure, Runner, SourceFile, debug_lines,
    is_labelled_number, whole_number,
};
use crate::control::Control;

/// Python, Java and Node say one of these when a file is missing.
const NO_FILE: [&str; 3] = ["FileNotFound", "NoSuchFileException", "ENOENT"];
/// Each call that opens a file takes a build to check, so only this many are checked.
const MOST_FILE_CALLS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HabitKind {
    /// The program uses a file in place of standard input or output.
    LocalFile,
    /// The program reads a count of cases before the board.
    TestCount,
    /// The program prints more than the answer, as in this output.
    DebugPrints(String),
}

impl HabitKind {
    /// Returns the id that `judge --json` prints, which must never change.
    pub fn id(&self) -> &'static str {
        match self {
            Self::LocalFile => "local-file",
            Self::TestCount => "test-count",
            Self::DebugPrints(_) => "debug-prints",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Habit {
    pub kind: HabitKind,
    /// The number and text of each line that must go, as far as they are known.
    pub lines: Vec<(usize, String)>,
}

/// A way of running the program, and how well it did on the easy boards.
pub(super) struct Probe {
    pub runner: Runner,
    score: ProbeScore,
    /// The lines that open a local file, if the runner redirects any.
    file_lines: Option<Vec<usize>>,
    /// The code as the user saved it.
    saved: Option<SourceFile>,
}

/// A greater score is better, and the first field that differs decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ProbeScore {
    right: usize,
    finds_its_files: bool,
    output_varies: bool,
}

impl Probe {
    /// Sets aside whatever habits the program has, given its first failure as it was saved.
    pub fn set_habits_aside(
        runner: Runner,
        failed: &Case,
        failure: &RunFailure,
    ) -> Result<Self, JudgeError> {
        let mut cases = easy_cases();
        // Some debug prints are reached on only a few boards.
        if matches!(failure, RunFailure::Text { .. }) {
            cases.push(failed.clone());
        }
        let as_saved = Self::with_count_if_better(runner, &cases)?;
        let Some(source) = as_saved.saved.clone() else {
            return Ok(as_saved);
        };
        let calls = source.file_calls();
        if calls.is_empty() || as_saved.score.right == cases.len() {
            return Ok(as_saved);
        }
        let Some(runner) = as_saved.runner.rebuilt(source.redirecting(&calls))? else {
            return Ok(as_saved);
        };
        let mut redirected = Self::with_count_if_better(runner, &cases)?;
        if redirected.score <= as_saved.score {
            return Ok(as_saved);
        }
        // A call is to blame if the program does worse with that one left as it was.
        let mut lines = Vec::new();
        for (index, call) in calls.iter().enumerate().take(MOST_FILE_CALLS) {
            let others = [&calls[..index], &calls[index + 1..]].concat();
            let score = if others.is_empty() {
                Some(as_saved.score)
            } else if let Some(runner) = redirected.runner.rebuilt(source.redirecting(&others))? {
                Some(Self::run(runner, &cases)?.score)
            } else {
                None
            };
            if score.is_some_and(|score| score < redirected.score) {
                lines.push(call.line);
            }
        }
        lines.dedup();
        redirected.file_lines = Some(lines);
        redirected.saved = Some(source);
        Ok(redirected)
    }

    fn with_count_if_better(runner: Runner, cases: &[Case]) -> Result<Self, JudgeError> {
        let plain = Self::run(runner, cases)?;
        // One more right answer could be chance.
        let needed = plain.score.right + 2;
        if needed > cases.len() {
            return Ok(plain);
        }
        let counted = Self::run(plain.runner.giving_count(), cases)?;
        Ok(if counted.score.right >= needed {
            counted
        } else {
            plain
        })
    }

    /// Runs the program on `cases`, and finds where it prints its answer if it prints more.
    fn run(mut runner: Runner, cases: &[Case]) -> Result<Self, JudgeError> {
        let short = runner.short_limits();
        let limits = Limits {
            cpu: short.cpu.max(runner.limit() / 4),
            wall: short.wall.max(runner.limit()),
        };
        runner.find(
            cases,
            limits,
            None,
            &Control::default(),
            BoardAttempt::overran,
        )?;
        let attempts = cases.iter().filter_map(|case| runner.attempt_on(case));
        let attempts: Vec<_> = attempts.collect();
        let right_at = |place: AnswerPlace| {
            let is_right =
                move |it: &&&BoardAttempt| place.read(it.stdout()) == Some(it.case.answer as i64);
            attempts.iter().filter(is_right)
        };
        let mut places = AnswerPlace::ALL;
        places.sort_by_key(|&place| Reverse(right_at(place).count()));
        let place = places[0];
        let lacks_file =
            |it: &&BoardAttempt| NO_FILE.iter().any(|words| it.stderr().contains(words));
        let right = right_at(place).count();
        let score = ProbeScore {
            right,
            finds_its_files: right > 0 || !attempts.iter().all(lacks_file),
            output_varies: attempts
                .windows(2)
                .any(|it| it[0].stdout() != it[1].stdout()),
        };
        if right_at(place).any(|it| whole_number(it.stdout()).is_none()) {
            runner.read_answers_at(place);
        }
        Ok(Self {
            saved: runner.source().cloned(),
            runner,
            score,
            file_lines: None,
        })
    }

    /// Whether the program still opens a missing file, so that its hunt never starts.
    pub fn lacks_a_file(&self) -> bool {
        !self.score.finds_its_files
    }

    /// Lists the habits that were set aside, as far as the runner's attempts so far show them.
    pub fn habits(&self) -> Result<Vec<Habit>, JudgeError> {
        let mut habits = Vec::new();
        if self.file_lines.is_some() || self.lacks_a_file() {
            let lines = self.file_lines.iter().flatten().copied();
            habits.push(self.habit(HabitKind::LocalFile, lines));
        }
        if self.runner.gives_count() {
            let line = self.saved.as_ref().and_then(SourceFile::count_line);
            habits.push(self.habit(HabitKind::TestCount, line));
        }
        let has_extra_output = |attempt: &&BoardAttempt| {
            let is_label = self.runner.gives_count() && is_labelled_number(attempt.stdout());
            attempt.failure.is_none() && whole_number(attempt.stdout()).is_none() && !is_label
        };
        let noisy = self.runner.attempts().filter(has_extra_output);
        let output_length = |attempt: &&BoardAttempt| attempt.stdout().len();
        if let Some(shortest) = noisy.clone().min_by_key(output_length)
            && let Some(longest) = noisy.max_by_key(output_length)
        {
            let kind = HabitKind::DebugPrints(shortest.stdout().trim().to_owned());
            habits.push(self.habit(kind, self.debug_lines_on(&longest.case)?));
        }
        Ok(habits)
    }

    fn habit(&self, kind: HabitKind, lines: impl IntoIterator<Item = usize>) -> Habit {
        let with_text = |line: usize| {
            let text = self
                .saved
                .as_ref()?
                .code
                .lines()
                .nth(line.checked_sub(1)?)?;
            Some((line, text.trim().to_owned()))
        };
        Habit {
            kind,
            lines: lines.into_iter().filter_map(with_text).collect(),
        }
    }

    /// Finds the lines that print more than the answer on `case`, which the program gets right.
    fn debug_lines_on(&self, case: &Case) -> Result<Vec<usize>, JudgeError> {
        if let Some(source) = self.runner.source()
            && let Some(place) = self.runner.answer_place()
            && let Some(mut tagged) = self.runner.rebuilt(source.tagging_prints())?
        {
            let attempt = tagged.run_alone(case, tagged.limit())?;
            return Ok(debug_lines(attempt.stdout(), case.answer, place));
        }
        Ok(Vec::new())
    }
}
