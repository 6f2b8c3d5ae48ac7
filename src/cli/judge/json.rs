//! A verdict for other programs to read.

use serde::Serialize;

use super::judgement::Judgement;
use crate::judge::RunFailure;

#[derive(Serialize)]
#[serde(untagged)]
pub enum JudgementJson<'a> {
    Accepted {
        verdict: &'static str,
        boards: usize,
    },
    DoesNotCompile {
        verdict: &'static str,
        message: &'a str,
    },
    Failed {
        verdict: &'static str,
        board: &'a str,
        expected: usize,
        got: Option<i64>,
        mistakes: Vec<&'static str>,
        cause: &'static str,
        message: Option<&'a str>,
        minimal: bool,
        boards: usize,
        file: Option<String>,
    },
}

impl<'a> JudgementJson<'a> {
    pub fn of(verdict: &'a Judgement) -> Self {
        let (found, file) = match verdict {
            &Judgement::Accepted { boards, .. } => {
                let verdict = "accepted";
                return Self::Accepted { verdict, boards };
            }
            Judgement::DoesNotCompile(message) => {
                let verdict = "compile-error";
                return Self::DoesNotCompile { verdict, message };
            }
            Judgement::Failed {
                diagnosis, file, ..
            } => (diagnosis, file),
        };
        let (verdict, cause, message) = match &found.failure {
            RunFailure::WrongNumber(_) => ("wrong-answer", "wrong-number", None),
            RunFailure::NoOutput => ("wrong-answer", "no-output", None),
            RunFailure::Text { output, has_answer } => match has_answer {
                true => ("wrong-answer", "extra-output", Some(output)),
                false => ("wrong-answer", "not-a-number", Some(output)),
            },
            RunFailure::TooMuchOutput(output) => ("wrong-answer", "endless-output", Some(output)),
            RunFailure::Crash { stderr, .. } => ("crash", "crash", Some(stderr)),
            RunFailure::Slow(_) => ("time-limit", "slow", None),
            RunFailure::Endless(_) => ("time-limit", "endless", None),
            RunFailure::Idle(_) => ("time-limit", "idle", None),
            RunFailure::OutOfMemory => ("time-limit", "memory", None),
        };
        Self::Failed {
            verdict,
            board: &found.case.text,
            expected: found.case.answer,
            got: match found.failure {
                RunFailure::WrongNumber(number) => Some(number),
                _ => None,
            },
            mistakes: found.mistakes.iter().map(|it| it.id()).collect(),
            cause,
            message: message.map(String::as_str),
            minimal: found.is_minimal,
            boards: found.tried,
            file: file.as_ref().map(|file| file.display().to_string()),
        }
    }
}
