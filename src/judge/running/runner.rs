//! Running a program on many boards at once, and remembering what it did on each.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::process::{Ending, Limits, ProcessResult};
use super::reading::AnswerPlace;
use super::source::SourceFile;
use super::timing::{processor_share, slept_past_limit, timed};
use super::{JudgeError, Program, RunFailure};
use crate::control::Control;
use crate::judge::models::{Behaviour, Case, Observation};

/// A program is left to sleep or wait this long past its limit, even on an idle machine.
const GRACE: Duration = Duration::from_secs(8);

/// What the program did on one board.
#[derive(Clone, Debug)]
pub struct BoardAttempt {
    pub case: Case,
    pub failure: Option<RunFailure>,
    pub had_full_limit: bool,
    result: ProcessResult,
}

impl BoardAttempt {
    pub fn stdout(&self) -> &str {
        &self.result.stdout
    }

    pub fn stderr(&self) -> &str {
        &self.result.stderr
    }

    pub fn cpu(&self) -> Duration {
        self.result.cpu
    }

    pub fn overran(&self) -> bool {
        self.failure.as_ref().is_some_and(RunFailure::is_overrun)
    }

    pub fn fails_like(&self, failure: &RunFailure) -> bool {
        self.failure.as_ref().is_some_and(|it| it.is_like(failure))
    }

    /// Whether more time would have changed nothing.
    pub fn is_conclusive(&self) -> bool {
        !self.overran() || self.had_full_limit || self.case.is_small()
    }

    pub fn observation(&self) -> Observation<'_> {
        let right = Behaviour::Printed(self.case.answer as i64);
        Observation {
            case: &self.case,
            behaviour: self.failure.as_ref().map_or(right, RunFailure::behaviour),
        }
    }
}

#[derive(Clone)]
pub struct Runner {
    program: Arc<Program>,
    limit: Duration,
    control: Control,
    /// Whether each board is given after a line that counts one case.
    gives_count: bool,
    /// Where the answer is taken from, if the program may print other things too.
    answer_place: Option<AnswerPlace>,
    /// The attempts so far, by their board's text.
    attempts: BTreeMap<String, BoardAttempt>,
}

impl Runner {
    /// `limit` is processor time for each board. Cancelling `control` ends whatever is running.
    pub fn new(program: Program, limit: Duration, control: &Control) -> Self {
        Self {
            program: Arc::new(program),
            limit,
            control: control.clone(),
            gives_count: false,
            answer_place: None,
            attempts: BTreeMap::new(),
        }
    }

    /// Returns a runner with no attempts, which puts a count of one case before each board.
    pub fn giving_count(&self) -> Self {
        Self {
            gives_count: true,
            attempts: BTreeMap::new(),
            ..self.clone()
        }
    }

    /// Returns a runner with no attempts for an edited source, unless that does not compile.
    pub fn rebuilt(&self, source: SourceFile) -> Result<Option<Self>, JudgeError> {
        match Program::build(source, &self.control) {
            Ok(program) => Ok(Some(Self {
                gives_count: self.gives_count,
                ..Self::new(program, self.limit, &self.control)
            })),
            Err(JudgeError::DoesNotCompile(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Takes the answer from `place` and ignores other output, in the attempts so far too.
    pub fn read_answers_at(&mut self, place: AnswerPlace) {
        self.answer_place = Some(place);
        for attempt in self.attempts.values_mut().filter(|it| !it.overran()) {
            let BoardAttempt { result, case, .. } = attempt;
            attempt.failure =
                RunFailure::of(result, case.answer, Some(place), self.limit, self.limit);
        }
    }

    pub fn limit(&self) -> Duration {
        self.limit
    }

    pub fn gives_count(&self) -> bool {
        self.gives_count
    }

    pub fn answer_place(&self) -> Option<AnswerPlace> {
        self.answer_place
    }

    pub fn source(&self) -> Option<&SourceFile> {
        self.program.source.as_ref()
    }

    /// Finds the first of `cases` that the program fails, and how it fails.
    pub fn first_failure(
        &mut self,
        cases: &[Case],
        progress: &Control,
    ) -> Result<Option<(Case, RunFailure)>, JudgeError> {
        let fails = |attempt: &BoardAttempt| attempt.failure.is_some();
        // Each time round, the boards that have been passed are looked up and not run.
        while let Some(at) = self.find(cases, self.short_limits(), None, progress, fails)? {
            let mut attempt = self.attempts[&cases[at].text].clone();
            if attempt.overran() && !attempt.had_full_limit {
                attempt = self.run_alone(&attempt.case, self.limit)?;
            }
            if let Some(failure) = attempt.failure {
                return Ok(Some((attempt.case, failure)));
            }
        }
        Ok(None)
    }

    /// Returns the most processor time of any run that ended.
    pub fn slowest(&self) -> Duration {
        self.sorted_times(|it| it.cpu).pop().unwrap_or_default()
    }

    /// Returns the median processor time of the runs that ended.
    pub fn median_time(&self) -> Duration {
        let times = self.sorted_times(|it| it.cpu);
        times.get(times.len() / 2).copied().unwrap_or_default()
    }

    pub fn attempts(&self) -> impl Iterator<Item = &BoardAttempt> + Clone {
        self.attempts.values()
    }

    pub fn attempt_on(&self, case: &Case) -> Option<&BoardAttempt> {
        self.attempts.get(&case.text)
    }

    /// Returns limits that the runs so far were well within, so that a hang costs little.
    pub fn short_limits(&self) -> Limits {
        let cpu = (self.median_time() * 4).max(self.slowest() * 2);
        let cpu = cpu.clamp(self.limit / 20, self.limit);
        let wall = self.sorted_times(|it| it.wall).pop().unwrap_or_default();
        let wall = (cpu * 4).max(wall * 4);
        Limits { cpu, wall }
    }

    fn sorted_times(&self, time: fn(&ProcessResult) -> Duration) -> Vec<Duration> {
        let ended = self.attempts().filter(|attempt| !attempt.overran());
        let mut times: Vec<_> = ended.map(|attempt| time(&attempt.result)).collect();
        times.sort_unstable();
        times
    }

    /// Finds the first of `cases` whose attempt is `wanted`.
    ///
    /// Those that have not been tried run on all cores, and none starts after `until`.
    pub fn find(
        &mut self,
        cases: &[Case],
        limits: Limits,
        until: Option<Instant>,
        progress: &Control,
        wanted: impl Fn(&BoardAttempt) -> bool + Sync,
    ) -> Result<Option<usize>, JudgeError> {
        let next = AtomicUsize::new(0);
        let done = AtomicBool::new(false);
        // Boards are handed out in order, so all those before one that is found are under way.
        let work = |_: rayon::BroadcastContext| {
            let mut made = Vec::new();
            while !done.load(Relaxed) && until.is_none_or(|until| Instant::now() < until) {
                let at = next.fetch_add(1, Relaxed);
                let Some(case) = cases.get(at) else { break };
                progress.advance(at as u64, cases.len() as u64);
                let is_last = match self.attempt_on(case) {
                    Some(attempt) => wanted(attempt),
                    None => {
                        made.push(self.run(case, limits));
                        made[made.len() - 1].as_ref().map_or(true, &wanted)
                    }
                };
                done.fetch_or(is_last, Relaxed);
            }
            made
        };
        for attempt in rayon::broadcast(work).into_iter().flatten() {
            self.keep(attempt?);
        }
        let is_wanted = |case: &Case| self.attempt_on(case).is_some_and(&wanted);
        Ok(cases.iter().position(is_wanted))
    }

    /// Runs the program with nothing beside it, and leaves it `cpu`, which may be over the limit.
    pub fn run_alone(&mut self, case: &Case, cpu: Duration) -> Result<BoardAttempt, JudgeError> {
        let wall = (self.limit + GRACE).max(self.short_limits().wall * 2);
        let is_late = |it: &ProcessResult| {
            matches!(it.ending, Ending::Exited(_))
                && slept_past_limit(it, self.limit, processor_share)
        };
        let mut attempt = self.run(case, Limits { cpu, wall })?;
        // Once may be a virus scanner, or a load that has just passed.
        if !attempt.overran() && is_late(&attempt.result) {
            let again = self.run(case, Limits { cpu, wall })?.result;
            if is_late(&again) {
                attempt.failure = Some(RunFailure::Slow(Some(again.wall)));
            }
        }
        attempt.had_full_limit = true;
        self.keep(attempt.clone());
        Ok(attempt)
    }

    fn run(&self, case: &Case, limits: Limits) -> Result<BoardAttempt, JudgeError> {
        let count = if self.gives_count { "1\n" } else { "" };
        let input = format!("{count}{}", case.text);
        let result = timed(limits, |it| self.program.run(&input, it, &self.control))?;
        Ok(BoardAttempt {
            case: case.clone(),
            failure: RunFailure::of(
                &result,
                case.answer,
                self.answer_place,
                self.limit,
                limits.cpu,
            ),
            had_full_limit: false,
            result,
        })
    }

    fn keep(&mut self, attempt: BoardAttempt) {
        self.attempts.insert(attempt.case.text.clone(), attempt);
    }
}
