//! Running a program on many boards at once, and remembering what it did on each.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::process::{Ending, Limits, ProcessResult};
use super::timing::{processor_share, slept_past_limit, timed};
use super::{JudgeError, Program, RunFailure};
use crate::control::Control;
use crate::judge::models::Case;

/// How long past its limit a program is left to sleep or wait, even on an idle machine.
const GRACE: Duration = Duration::from_secs(8);

/// What the program did on one board.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub case: Case,
    pub failure: Option<RunFailure>,
    /// Whether it had its whole time limit.
    pub had_full_limit: bool,
    pub cpu: Duration,
    pub wall: Duration,
}

impl Attempt {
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
}

pub struct Runner<'a> {
    program: &'a Program,
    limit: Duration,
    control: Control,
    /// By the board's text.
    runs: BTreeMap<String, Attempt>,
}

impl<'a> Runner<'a> {
    /// `limit` is processor time for each board. Cancelling `control` ends whatever is running.
    pub fn new(program: &'a Program, limit: Duration, control: &Control) -> Self {
        Self {
            program,
            limit,
            control: control.clone(),
            runs: BTreeMap::new(),
        }
    }

    pub fn limit(&self) -> Duration {
        self.limit
    }

    /// The first of `cases` that the program fails, and how.
    pub fn first_failure(
        &mut self,
        cases: &[Case],
        progress: &Control,
    ) -> Result<Option<(Case, RunFailure)>, JudgeError> {
        let fails = |run: &Attempt| run.failure.is_some();
        // Each time round, the boards that have been passed are looked up and not run.
        while let Some(at) = self.find(cases, self.short_limits(), None, progress, fails)? {
            let mut run = self.runs[&cases[at].text].clone();
            if run.overran() {
                run = self.run_alone(&run.case, self.limit)?;
            }
            if let Some(failure) = run.failure {
                return Ok(Some((run.case, failure)));
            }
        }
        Ok(None)
    }

    /// The most processor time of any run that ended.
    pub fn slowest(&self) -> Duration {
        self.times(|run| run.cpu).pop().unwrap_or_default()
    }

    /// The median processor time of the runs that ended.
    pub fn usual(&self) -> Duration {
        let times = self.times(|run| run.cpu);
        times.get(times.len() / 2).copied().unwrap_or_default()
    }

    pub fn runs(&self) -> impl Iterator<Item = &Attempt> + Clone {
        self.runs.values()
    }

    pub fn run_on(&self, case: &Case) -> Option<&Attempt> {
        self.runs.get(&case.text)
    }

    /// Limits that the runs so far were well within, so that a hang costs little.
    pub fn short_limits(&self) -> Limits {
        let cpu = (self.usual() * 4).max(self.slowest() * 2);
        let cpu = cpu.clamp(self.limit / 20, self.limit);
        let wall = self.times(|run| run.wall).pop().unwrap_or_default();
        let wall = (cpu * 4).max(wall * 4);
        Limits { cpu, wall }
    }

    fn times(&self, time: fn(&Attempt) -> Duration) -> Vec<Duration> {
        let mut times = Vec::from_iter(self.runs().filter(|run| !run.overran()).map(time));
        times.sort_unstable();
        times
    }

    /// The first of `cases` whose run is `wanted`. They run on all cores, and none starts after `until`.
    pub fn find(
        &mut self,
        cases: &[Case],
        limits: Limits,
        until: Option<Instant>,
        progress: &Control,
        wanted: impl Fn(&Attempt) -> bool + Sync,
    ) -> Result<Option<usize>, JudgeError> {
        let (next, done) = (AtomicUsize::new(0), AtomicBool::new(false));
        // Boards are handed out in order, so all those before one that is found are under way.
        let work = |_: rayon::BroadcastContext| {
            let mut made = Vec::new();
            while !done.load(Relaxed) && until.is_none_or(|until| Instant::now() < until) {
                let at = next.fetch_add(1, Relaxed);
                let Some(case) = cases.get(at) else { break };
                progress.advance(at as u64, cases.len() as u64);
                let is_last = match self.run_on(case) {
                    Some(run) => wanted(run),
                    None => {
                        made.push(self.attempt(case, limits).map(|(run, _)| run));
                        made[made.len() - 1].as_ref().map_or(true, &wanted)
                    }
                };
                done.fetch_or(is_last, Relaxed);
            }
            made
        };
        for run in rayon::broadcast(work).into_iter().flatten() {
            self.keep(run?);
        }
        let is_wanted = |case: &Case| self.run_on(case).is_some_and(&wanted);
        Ok(cases.iter().position(is_wanted))
    }

    /// Runs the program with nothing beside it, and leaves it `cpu`, which may be over the limit.
    pub fn run_alone(&mut self, case: &Case, cpu: Duration) -> Result<Attempt, JudgeError> {
        let wall = (self.limit + GRACE).max(self.short_limits().wall * 2);
        let is_late = |it: &ProcessResult| {
            matches!(it.ending, Ending::Exited(_))
                && slept_past_limit(it, self.limit, processor_share)
        };
        let (mut run, first) = self.attempt(case, Limits { cpu, wall })?;
        // Once may be a virus scanner, or a load that has just passed.
        if !run.overran() && is_late(&first) {
            let (_, again) = self.attempt(case, Limits { cpu, wall })?;
            if is_late(&again) {
                run.failure = Some(RunFailure::Slow(Some(again.wall)));
            }
        }
        run.had_full_limit = true;
        self.keep(run.clone());
        Ok(run)
    }

    fn attempt(&self, case: &Case, limits: Limits) -> Result<(Attempt, ProcessResult), JudgeError> {
        let finished = timed(limits, |it| self.program.run(&case.text, it, &self.control))?;
        let run = Attempt {
            case: case.clone(),
            failure: RunFailure::of(&finished, case.answer, self.limit, limits.cpu),
            had_full_limit: false,
            cpu: finished.cpu,
            wall: finished.wall,
        };
        Ok((run, finished))
    }

    fn keep(&mut self, run: Attempt) {
        self.runs.insert(run.case.text.clone(), run);
    }
}
