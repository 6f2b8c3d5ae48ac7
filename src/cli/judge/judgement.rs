//! Coming to a judgement on a program, with progress on the terminal.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use crate::cli::progress::with_progress;
use crate::cli::report;
use crate::cli::terminal::say;
use crate::control::Control;
use crate::judge::{Case, CompileError, HuntStatus, JudgeError, Program, Rejection, Runner, suite};
use crate::phrase;
use crate::store::{Store, StoreError, create_new};

pub enum Judgement {
    Accepted {
        boards: usize,
        slowest: Duration,
        limit: Duration,
    },
    DoesNotCompile(CompileError),
    Rejected {
        rejection: Box<Rejection>,
        limit: Duration,
        /// Where the failing board was saved, if it was.
        file: Option<PathBuf>,
    },
}

impl Judgement {
    pub fn of(
        program: Program,
        limit: Duration,
        boards: usize,
        control: &Control,
    ) -> Result<Self, JudgeError> {
        let mut runner = Runner::new(program, limit, control);
        let cases = suite(boards);
        let first_failure = with_progress(&say(&phrase!("judging-boards", boards)), |progress| {
            runner.first_failure(&cases, progress)
        })?;
        let Some((case, failure)) = first_failure else {
            return Ok(Self::Accepted {
                boards,
                slowest: runner.slowest(),
                limit,
            });
        };
        let rejection = with_progress(&say(&phrase!("judging-failure")), |progress| {
            Rejection::of(runner, case, failure, &cases, progress)
        })?;
        // With a right hunt, there is nothing to watch on the board.
        let file = if rejection.hunt == Some(HuntStatus::Right) {
            None
        } else {
            let saved = save(&rejection.diagnosis.case);
            saved
                .inspect_err(|error| report::warning(&error.phrase()))
                .ok()
        };
        Ok(Self::Rejected {
            rejection: Box::new(rejection),
            limit,
            file,
        })
    }
}

/// Saves the board under a name made from its contents, so that it is saved only once.
fn save(case: &Case) -> Result<PathBuf, StoreError> {
    let folder = Store::of_user()?.failed_boards();
    let name = format!("{:.8}", case.level.fingerprint());
    let file = folder.join(&name).with_extension("txt");
    match fs::read_to_string(&file) {
        Ok(text) if text == case.text => Ok(file),
        _ => create_new(&folder, &name, "txt", case.text.as_bytes()),
    }
}
