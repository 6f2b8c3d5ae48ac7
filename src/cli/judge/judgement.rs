//! Coming to a verdict on a program, with progress on the terminal.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use crate::cli::progress::with_progress;
use crate::cli::report;
use crate::cli::terminal::say;
use crate::control::Control;
use crate::judge::{Case, Diagnosis, JudgeError, Program, Runner, diagnose, suite};
use crate::phrase;
use crate::store::{Home, StoreError, create_new};

pub enum Judgement {
    Accepted {
        boards: usize,
        slowest: Duration,
        limit: Duration,
    },
    /// With what the compiler said.
    DoesNotCompile(String),
    Failed {
        diagnosis: Box<Diagnosis>,
        limit: Duration,
        /// Where the board was saved, if it could be.
        file: Option<PathBuf>,
    },
}

pub fn test(
    program: &Program,
    limit: Duration,
    boards: usize,
    control: &Control,
) -> Result<Judgement, JudgeError> {
    let mut runner = Runner::new(program, limit, control);
    let cases = suite(boards);
    let failure = with_progress(&say(&phrase!("judging-boards", boards)), |progress| {
        runner.first_failure(&cases, progress)
    })?;
    let Some(failure) = failure else {
        return Ok(Judgement::Accepted {
            boards,
            slowest: runner.slowest(),
            limit,
        });
    };
    let diagnosis = with_progress(&say(&phrase!("judging-failure")), |progress| {
        diagnose(&mut runner, failure, &cases, progress)
    })?;
    let saved = save(&diagnosis.case).inspect_err(|error| report::warning(&error.phrase()));
    Ok(Judgement::Failed {
        diagnosis: Box::new(diagnosis),
        limit,
        file: saved.ok(),
    })
}

/// Named for what it holds, so that the same board is saved only once.
fn save(case: &Case) -> Result<PathBuf, StoreError> {
    let folder = Home::of_user()?.failed_boards();
    let name = format!("{:.8}", case.level.fingerprint());
    let file = folder.join(&name).with_extension("txt");
    match fs::read_to_string(&file) {
        Ok(text) if text == case.text => Ok(file),
        _ => create_new(&folder, &name, "txt", case.text.as_bytes()),
    }
}
