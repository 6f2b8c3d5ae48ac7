//! A judgement for other programs to read.

use serde::Serialize;

use super::judgement::Judgement;
use crate::judge::{HuntStatus, Rejection, RunFailure};

#[derive(Default, Serialize)]
pub struct JudgementJson<'a> {
    verdict: &'static str,
    #[serde(flatten)]
    failing_board: Option<FailingBoardJson<'a>>,
    /// A failing board has this key even when its value is null.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Option<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<usize>,
    habits: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hunt: Option<&'static str>,
}

#[derive(Serialize)]
struct FailingBoardJson<'a> {
    board: &'a str,
    expected: usize,
    got: Option<i64>,
    mistakes: Vec<&'static str>,
    cause: &'static str,
    minimal: bool,
    file: Option<String>,
}

impl<'a> JudgementJson<'a> {
    pub fn of(judgement: &'a Judgement) -> Self {
        match judgement {
            Judgement::Accepted { boards, .. } => Self {
                verdict: "accepted",
                boards: Some(*boards),
                ..Self::default()
            },
            Judgement::DoesNotCompile(error) => Self {
                verdict: "compile-error",
                message: Some(Some(&error.output)),
                ..Self::default()
            },
            Judgement::Rejected {
                rejection, file, ..
            } => Self::rejected(rejection, file.as_ref().map(|it| it.display().to_string())),
        }
    }

    fn rejected(rejection: &'a Rejection, file: Option<String>) -> Self {
        let (verdict, cause, message) = match &rejection.failure {
            RunFailure::WrongNumber(_) => ("wrong-answer", "wrong-number", None),
            RunFailure::NoOutput => ("wrong-answer", "no-output", None),
            RunFailure::Text { output, has_answer } if *has_answer => {
                ("wrong-answer", "extra-output", Some(output))
            }
            RunFailure::Text { output, .. } => ("wrong-answer", "not-a-number", Some(output)),
            RunFailure::TooMuchOutput(output) => ("wrong-answer", "endless-output", Some(output)),
            RunFailure::Crash { stderr, .. } => ("crash", "crash", Some(stderr)),
            RunFailure::Slow(_) => ("time-limit", "slow", None),
            RunFailure::Endless(_) => ("time-limit", "endless", None),
            RunFailure::Idle(_) => ("time-limit", "idle", None),
            RunFailure::OutOfMemory => ("time-limit", "memory", None),
        };
        let diagnosis = &rejection.diagnosis;
        Self {
            verdict,
            failing_board: Some(FailingBoardJson {
                board: &diagnosis.case.text,
                expected: diagnosis.case.answer,
                got: match diagnosis.failure {
                    RunFailure::WrongNumber(number) => Some(number),
                    _ => None,
                },
                mistakes: diagnosis.mistakes.iter().map(|it| it.id()).collect(),
                cause,
                minimal: diagnosis.is_minimal,
                file,
            }),
            message: Some(message.map(String::as_str)),
            boards: Some(diagnosis.tried),
            habits: rejection.habits.iter().map(|it| it.kind.id()).collect(),
            hunt: rejection.hunt.map(|hunt| match hunt {
                HuntStatus::Right => "right",
                HuntStatus::Wrong => "wrong",
                HuntStatus::Unknown => "unknown",
            }),
        }
    }
}
