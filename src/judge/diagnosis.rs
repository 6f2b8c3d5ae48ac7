//! From a board that a program fails to a small one, and to the reason.

use std::time::{Duration, Instant};

use super::candidates::Candidates;
use super::models::shrink;
use super::running::Attempt;
use super::running::Limits;
use super::{Case, FailurePattern, JudgeError, Mistake, RunFailure, Runner};
use crate::control::Control;

/// The longest that shrinking may take, and then the further boards.
const PATIENCE: Duration = Duration::from_secs(60);
/// The same, when each failure has to be waited for.
const HANG_BUDGET: Duration = Duration::from_secs(15);
/// How long past the limit a program may run, to show that it is slow and not endless.
const OVERTIME: Duration = Duration::from_secs(4);
/// After this many hangs, a board on which every suspect would hang is left out.
const ENOUGH_HANGS: usize = 12;
/// How many more failing boards may be shrunk, and the most fish that they may have.
const MORE_TRIES: usize = 6;
const FEW_FISH: usize = 20;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub case: Case,
    pub failure: RunFailure,
    /// Whether no fish, row or column can go.
    pub is_minimal: bool,
    /// Those that explain everything that the program did.
    pub mistakes: Vec<Mistake>,
    /// How many boards that was on.
    pub tried: usize,
    /// Where known mistakes were tried, and none fits.
    pub likeness: Option<FailurePattern>,
}

/// Looks into a failure that `runner` has found among `suite`.
pub fn diagnose(
    runner: &mut Runner,
    (case, failure): (Case, RunFailure),
    suite: &[Case],
    progress: &Control,
) -> Result<Diagnosis, JudgeError> {
    let mut diagnoser = Diagnoser {
        limits: runner.short_limits(),
        patience: match failure.is_overrun() {
            true => HANG_BUDGET,
            false => PATIENCE,
        },
        runner,
        found: Diagnosis {
            case,
            failure,
            is_minimal: false,
            mistakes: Vec::new(),
            tried: 0,
            likeness: None,
        },
    };
    if !diagnoser.is_plainly_slow() {
        diagnoser.shrink(&progress.stage(0.0..0.4))?;
    }
    let explains_itself = match diagnoser.found.failure {
        RunFailure::Slow(_) | RunFailure::Text { .. } | RunFailure::TooMuchOutput(_) => true,
        RunFailure::Crash { has_answer, .. } => has_answer,
        RunFailure::OutOfMemory => !diagnoser.found.is_minimal,
        RunFailure::WrongNumber(_)
        | RunFailure::NoOutput
        | RunFailure::Endless(_)
        | RunFailure::Idle(_) => false,
    };
    if !explains_itself {
        diagnoser.explain(suite, &progress.stage(0.4..1.0))?;
    }
    diagnoser.found.tried = diagnoser.evidence().count();
    Ok(diagnoser.found)
}

struct Diagnoser<'a, 'b> {
    runner: &'a mut Runner<'b>,
    limits: Limits,
    patience: Duration,
    found: Diagnosis,
}

impl Diagnoser<'_, '_> {
    /// Whether it did end, or its time was already growing with the boards. A smaller board would
    /// then pass, and each try would take the whole limit.
    fn is_plainly_slow(&self) -> bool {
        let long = (self.runner.limit() / 5).max(self.runner.usual() * 5);
        match self.found.failure {
            RunFailure::Slow(Some(_)) => true,
            RunFailure::Slow(None) | RunFailure::OutOfMemory => self.runner.slowest() > long,
            _ => false,
        }
    }

    /// `case` shrunk, and whether that was done by `until`.
    fn shrunk(
        &mut self,
        case: Case,
        until: Instant,
        progress: &Control,
    ) -> Result<(Case, bool), JudgeError> {
        let (mut rounds, unseen) = (0, &Control::default());
        let fails = |run: &Attempt| run.fails_like(&self.found.failure);
        let case = shrink(case, |cases| {
            // Nobody can tell how many rounds there will be.
            rounds += 1;
            progress.advance(rounds, rounds + 20);
            (self.runner).find(cases, self.limits, Some(until), unseen, fails)
        })?;
        Ok((case, Instant::now() < until))
    }

    fn shrink(&mut self, progress: &Control) -> Result<(), JudgeError> {
        let until = Instant::now() + self.patience;
        let (case, is_minimal) = self.shrunk(self.found.case.clone(), until, progress)?;
        let (runner, failure) = (&mut *self.runner, self.found.failure.clone());
        let limit = runner.limit();
        let is_settled = matches!(failure, RunFailure::Idle(_)) && case == self.found.case;
        let run = match runner.run_on(&case).cloned() {
            Some(run) if !run.overran() || is_settled => run,
            // Its runs were cut short, so it has yet to show that it fails.
            _ => runner.run_alone(&case, limit + OVERTIME.min(limit * 2))?,
        };
        self.found.failure = match run.failure.filter(|it| it.is_like(&failure)) {
            None => return Ok(()),
            Some(RunFailure::Slow(None)) if is_minimal || case.is_small() => {
                RunFailure::Endless(run.cpu)
            }
            Some(failure) => failure,
        };
        (self.found.case, self.found.is_minimal) = (case, is_minimal);
        Ok(())
    }

    fn explain(&mut self, suite: &[Case], progress: &Control) -> Result<(), JudgeError> {
        let until = Instant::now() + self.patience;
        let mut suspects = Candidates::all();
        self.consult(&mut suspects)?;
        let (hangs_before, batch) = (self.hangs(), rayon::current_num_threads() * 4);
        for (done, cases) in suite.chunks(batch).enumerate() {
            progress.advance((done * batch) as u64, suite.len() as u64);
            let (hangs, mut cases) = (self.hangs() - hangs_before, cases.to_vec());
            if hangs > ENOUGH_HANGS * 2 && suspects.named().is_empty() {
                break;
            } else if hangs > ENOUGH_HANGS {
                cases.retain(|case| !suspects.would_hang(case));
            }
            self.run_all(&cases, Some(until))?;
            self.consult(&mut suspects)?;
        }
        self.simplify(suspects.plainest_board(), suite, until)?;
        self.consult(&mut suspects)?;
        let mut last = None;
        // The same board again means that the run on it said nothing.
        while let Some(case) = (suspects.telling_board()).filter(|it| Some(it) != last.as_ref()) {
            self.run_all(std::slice::from_ref(&case), None)?;
            self.consult(&mut suspects)?;
            last = Some(case);
        }
        self.found.mistakes = suspects.named();
        if self.found.mistakes.is_empty() {
            self.found.likeness = Some(FailurePattern::of(&self.found.failure, self.evidence()));
        }
        Ok(())
    }

    /// A board from which nothing can go may still be far from the simplest, so others are shrunk too.
    fn simplify(
        &mut self,
        foreseen: Option<Case>,
        suite: &[Case],
        until: Instant,
    ) -> Result<(), JudgeError> {
        self.run_all(foreseen.as_slice(), Some(until))?;
        let failure = self.found.failure.clone();
        let fails =
            |case: &&Case| (self.runner.run_on(case)).is_some_and(|it| it.fails_like(&failure));
        let is_quick = |case: &&Case| !failure.is_overrun() && case.start().fish_left() <= FEW_FISH;
        let others = foreseen.iter().chain(suite);
        let mut others = Vec::from_iter(others.filter(fails).filter(is_quick));
        others.sort_by_key(|case| case.complexity());
        for other in others.into_iter().take(MORE_TRIES) {
            if self.found.case.start().fish_left() <= 3 {
                break;
            }
            let (case, is_minimal) = self.shrunk(other.clone(), until, &Control::default())?;
            if let Some(failure) = self
                .runner
                .run_on(&case)
                .and_then(|run| run.failure.clone())
                && is_minimal
                && case.complexity() < self.found.case.complexity()
            {
                (self.found.case, self.found.failure, self.found.is_minimal) =
                    (case, failure, true);
            }
        }
        Ok(())
    }

    /// Holds `suspects` to the runs so far.
    fn consult(&mut self, suspects: &mut Candidates) -> Result<(), JudgeError> {
        loop {
            suspects.hear(
                self.evidence()
                    .filter(|run| run.had_full_limit || !run.overran()),
            );
            // A run that was cut short may have been starved, so it does not clear them all unchecked.
            let doubted = self
                .evidence()
                .find(|run| suspects.would_all_be_cleared(run));
            let Some(case) = doubted.map(|run| run.case.clone()) else {
                suspects.hear(self.evidence());
                return Ok(());
            };
            self.runner.run_alone(&case, self.runner.limit())?;
        }
    }

    fn run_all(&mut self, cases: &[Case], until: Option<Instant>) -> Result<(), JudgeError> {
        let unseen = &Control::default();
        (self
            .runner
            .find(cases, self.limits, until, unseen, |_| false))
        .map(drop)
    }

    fn evidence(&self) -> impl Iterator<Item = &Attempt> + Clone {
        self.runner.runs().filter(|run| run.is_conclusive())
    }

    fn hangs(&self) -> usize {
        self.runner.runs().filter(|run| run.overran()).count()
    }
}
