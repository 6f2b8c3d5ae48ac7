//! From a board that a program fails to a small one, and to the reason.

use std::time::{Duration, Instant};

use super::models::{Candidates, Case, FailurePattern, Mistake, shrink};
use super::running::{BoardAttempt, JudgeError, Limits, RunFailure, Runner};
use crate::control::Control;

/// Shrinking may take this long, and so may the further boards after it.
const BUDGET: Duration = Duration::from_secs(60);
/// This takes the place of [`BUDGET`] when each failure has to be waited for.
const HANG_BUDGET: Duration = Duration::from_secs(15);
/// A program may run this long past the limit, to show that it is slow and not endless.
const OVERTIME: Duration = Duration::from_secs(4);
/// After this many hangs, a board on which every candidate would hang is left out.
const ENOUGH_HANGS: usize = 12;
/// A program that has done the same on this many boards is given no more.
const ENOUGH_ALIKE: usize = 10;
/// Up to this many more failing boards are shrunk, if they have no more than [`FEW_FISH`].
const MORE_TRIES: usize = 6;
const FEW_FISH: usize = 20;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub case: Case,
    pub failure: RunFailure,
    /// Whether no fish, row or column can go from the board.
    pub is_minimal: bool,
    /// These mistakes explain everything that the program did.
    pub mistakes: Vec<Mistake>,
    /// Whether the mistakes explain it only together. Otherwise each does by itself.
    pub is_pair: bool,
    /// The number of boards that the program was tried on.
    pub tried: usize,
    /// What the failing boards share, if known mistakes were tried and none fits.
    pub pattern: Option<FailurePattern>,
}

impl Diagnosis {
    /// Records a failure without looking into it.
    pub(super) fn unexplained(case: Case, failure: RunFailure, tried: usize) -> Self {
        Self {
            case,
            failure,
            is_minimal: false,
            mistakes: Vec::new(),
            is_pair: false,
            tried,
            pattern: None,
        }
    }

    /// Looks into a failure that `runner` has found among `suite`.
    pub(super) fn of(
        runner: &mut Runner,
        case: Case,
        failure: RunFailure,
        suite: &[Case],
        progress: &Control,
    ) -> Result<Self, JudgeError> {
        let mut limits = runner.short_limits();
        if matches!(failure, RunFailure::Crash { .. }) {
            // Windows holds a crashed program while it writes a report, which must not pass for a hang.
            limits.wall = limits.wall.max(runner.limit() * 4);
        }
        let mut diagnoser = Diagnoser {
            limits,
            budget: if failure.is_overrun() {
                HANG_BUDGET
            } else {
                BUDGET
            },
            runner,
            found: Self::unexplained(case, failure, 0),
        };
        if !diagnoser.is_plainly_slow() {
            diagnoser.shrink(&progress.stage(0.0..0.4))?;
        }
        if !diagnoser.found.explains_itself() {
            diagnoser.explain(suite, &progress.stage(0.4..1.0))?;
        }
        diagnoser.found.tried = diagnoser.evidence().count();
        Ok(diagnoser.found)
    }

    /// Returns the mistake to watch on the board, which is one that shows there if any does.
    pub fn mistake_to_watch(&self) -> Option<Mistake> {
        let showing = self.mistakes.iter().find(|it| it.fails(&self.case));
        showing.or(self.mistakes.first()).copied()
    }

    fn explains_itself(&self) -> bool {
        match self.failure {
            RunFailure::Slow(_) | RunFailure::Text { .. } => true,
            RunFailure::Crash { has_answer, .. } => has_answer,
            RunFailure::OutOfMemory | RunFailure::TooMuchOutput(_) => !self.is_minimal,
            RunFailure::WrongNumber(_)
            | RunFailure::NoOutput
            | RunFailure::Endless(_)
            | RunFailure::Idle(_) => false,
        }
    }
}

struct Diagnoser<'a> {
    runner: &'a mut Runner,
    limits: Limits,
    budget: Duration,
    found: Diagnosis,
}

impl Diagnoser<'_> {
    /// Whether the program did end, or its time was already growing with the boards. A smaller
    /// board would then pass, and each try would take the whole limit.
    fn is_plainly_slow(&self) -> bool {
        let long = (self.runner.limit() / 5).max(self.runner.median_time() * 5);
        match self.found.failure {
            RunFailure::Slow(Some(_)) => true,
            RunFailure::Slow(None) | RunFailure::OutOfMemory => self.runner.slowest() > long,
            _ => false,
        }
    }

    /// Returns `case` shrunk, and whether that was finished by `until`.
    fn shrunk(
        &mut self,
        case: Case,
        until: Instant,
        progress: &Control,
    ) -> Result<(Case, bool), JudgeError> {
        let mut rounds = 0;
        let fails = |attempt: &BoardAttempt| attempt.fails_like(&self.found.failure);
        let case = shrink(case, |cases| {
            // Nobody can tell how many rounds there will be.
            rounds += 1;
            progress.advance(rounds, rounds + 20);
            self.runner
                .find(cases, self.limits, Some(until), &Control::default(), fails)
        })?;
        Ok((case, Instant::now() < until))
    }

    fn shrink(&mut self, progress: &Control) -> Result<(), JudgeError> {
        let until = Instant::now() + self.budget;
        let (case, is_minimal) = self.shrunk(self.found.case.clone(), until, progress)?;
        let limit = self.runner.limit();
        let is_settled =
            matches!(self.found.failure, RunFailure::Idle(_)) && case == self.found.case;
        let attempt = match self.runner.attempt_on(&case).cloned() {
            Some(attempt) if !attempt.overran() || is_settled => attempt,
            // Its runs were cut short, so it has yet to show that it fails.
            _ => self
                .runner
                .run_alone(&case, limit + OVERTIME.min(limit * 2))?,
        };
        let cpu = attempt.cpu();
        self.found.failure = match attempt.failure.filter(|it| it.is_like(&self.found.failure)) {
            None => return Ok(()),
            Some(RunFailure::Slow(None)) if is_minimal || case.is_small() => {
                RunFailure::Endless(cpu)
            }
            Some(failure) => failure,
        };
        self.found.case = case;
        self.found.is_minimal = is_minimal;
        Ok(())
    }

    fn explain(&mut self, suite: &[Case], progress: &Control) -> Result<(), JudgeError> {
        let until = Instant::now() + self.budget;
        let mut candidates = Candidates::all();
        self.narrow(&mut candidates)?;
        let hangs_before = self.hangs();
        let batch = rayon::current_num_threads() * 4;
        for (done, cases) in suite.chunks(batch).enumerate() {
            progress.advance((done * batch) as u64, suite.len() as u64);
            let hangs = self.hangs() - hangs_before;
            if candidates.is_empty() && (hangs > ENOUGH_HANGS * 2 || self.treats_all_alike()) {
                break;
            }
            let mut cases = cases.to_vec();
            if hangs > ENOUGH_HANGS {
                cases.retain(|case| !candidates.would_hang(case));
            }
            self.run_all(&cases, Some(until))?;
            self.narrow(&mut candidates)?;
        }
        self.simplify(candidates.plainest_board(), suite, until)?;
        self.narrow(&mut candidates)?;
        let mut last = None;
        // The same board again means that the run on it said nothing.
        while let Some(case) = candidates
            .deciding_board()
            .filter(|it| Some(it) != last.as_ref())
        {
            self.run_all(std::slice::from_ref(&case), None)?;
            self.narrow(&mut candidates)?;
            last = Some(case);
        }
        self.found.mistakes = candidates.named();
        if self.found.mistakes.is_empty() {
            self.found.pattern = Some(self.pattern());
        } else {
            self.found.is_pair = candidates.are_pairs();
        }
        Ok(())
    }

    /// Whether the program has failed every board in one way, or printed the same on them all.
    fn treats_all_alike(&self) -> bool {
        let attempts: Vec<_> = self.evidence().collect();
        attempts.len() >= ENOUGH_ALIKE
            && (attempts.iter().all(|it| it.fails_like(&self.found.failure))
                || attempts
                    .iter()
                    .all(|it| it.stdout() == attempts[0].stdout()))
    }

    fn pattern(&self) -> FailurePattern {
        let observed = |is_wanted: &dyn Fn(&BoardAttempt) -> bool| -> Vec<_> {
            let wanted = self.evidence().filter(|it| is_wanted(it));
            wanted.map(BoardAttempt::observation).collect()
        };
        let failures = observed(&|it| it.fails_like(&self.found.failure));
        FailurePattern::of(&failures, &observed(&|it| it.failure.is_none()))
    }

    /// Shrinks other failing boards too, since a minimal one may still be far from the simplest.
    fn simplify(
        &mut self,
        predicted: Option<Case>,
        suite: &[Case],
        until: Instant,
    ) -> Result<(), JudgeError> {
        self.run_all(predicted.as_slice(), Some(until))?;
        let failure = self.found.failure.clone();
        let fails = |case: &&Case| {
            self.runner
                .attempt_on(case)
                .is_some_and(|it| it.fails_like(&failure))
        };
        let is_quick = |case: &&Case| !failure.is_overrun() && case.start().fish_left() <= FEW_FISH;
        let others = predicted.iter().chain(suite);
        let mut others: Vec<_> = others.filter(fails).filter(is_quick).collect();
        others.sort_by_key(|case| case.complexity());
        for other in others.into_iter().take(MORE_TRIES) {
            if self.found.case.start().fish_left() <= 3 {
                break;
            }
            let (case, is_minimal) = self.shrunk(other.clone(), until, &Control::default())?;
            if let Some(failure) = self
                .runner
                .attempt_on(&case)
                .and_then(|it| it.failure.clone())
                && is_minimal
                && case.complexity() < self.found.case.complexity()
            {
                self.found.case = case;
                self.found.failure = failure;
                self.found.is_minimal = true;
            }
        }
        Ok(())
    }

    /// Rules out the candidates that the attempts so far contradict.
    fn narrow(&mut self, candidates: &mut Candidates) -> Result<(), JudgeError> {
        loop {
            let certain = self
                .evidence()
                .filter(|it| it.had_full_limit || !it.overran());
            candidates.check(certain.map(BoardAttempt::observation));
            // A run that was cut short may have been starved. It is repeated before it rules out all.
            let doubted = self
                .evidence()
                .find(|it| candidates.would_all_be_ruled_out(it.observation()));
            if let Some(case) = doubted.map(|it| it.case.clone()) {
                self.runner.run_alone(&case, self.runner.limit())?;
                continue;
            }
            candidates.check(self.evidence().map(BoardAttempt::observation));
            if !candidates.try_pairs() {
                return Ok(());
            }
        }
    }

    fn run_all(&mut self, cases: &[Case], until: Option<Instant>) -> Result<(), JudgeError> {
        self.runner
            .find(cases, self.limits, until, &Control::default(), |_| false)?;
        Ok(())
    }

    fn evidence(&self) -> impl Iterator<Item = &BoardAttempt> {
        self.runner.attempts().filter(|it| it.is_conclusive())
    }

    fn hangs(&self) -> usize {
        self.runner.attempts().filter(|it| it.overran()).count()
    }
}
