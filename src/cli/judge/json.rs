//! A verdict for other programs to read.

use serde::Serialize;

use super::verdict::Verdict;
use crate::judge::Fault;

#[derive(Serialize)]
#[serde(untagged)]
pub enum VerdictJson<'a> {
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

impl<'a> VerdictJson<'a> {
    pub fn of(verdict: &'a Verdict) -> Self {
        let (found, file) = match verdict {
            &Verdict::Accepted { boards, .. } => {
                let verdict = "accepted";
                return Self::Accepted { verdict, boards };
            }
            Verdict::DoesNotCompile(message) => {
                let verdict = "compile-error";
                return Self::DoesNotCompile { verdict, message };
            }
            Verdict::Failed {
                diagnosis, file, ..
            } => (diagnosis, file),
        };
        let (verdict, cause, message) = match &found.fault {
            Fault::WrongNumber(_) => ("wrong-answer", "wrong-number", None),
            Fault::NoOutput => ("wrong-answer", "no-output", None),
            Fault::Text { output, has_answer } => match has_answer {
                true => ("wrong-answer", "extra-output", Some(output)),
                false => ("wrong-answer", "not-a-number", Some(output)),
            },
            Fault::TooMuchOutput(output) => ("wrong-answer", "endless-output", Some(output)),
            Fault::Crash { stderr, .. } => ("crash", "crash", Some(stderr)),
            Fault::Slow(_) => ("time-limit", "slow", None),
            Fault::Endless(_) => ("time-limit", "endless", None),
            Fault::Idle(_) => ("time-limit", "idle", None),
            Fault::OutOfMemory => ("time-limit", "memory", None),
        };
        Self::Failed {
            verdict,
            board: &found.case.text,
            expected: found.case.answer,
            got: match found.fault {
                Fault::WrongNumber(number) => Some(number),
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
