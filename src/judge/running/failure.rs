//! The ways in which a program can fail on a board.

use std::mem::discriminant;
use std::process::ExitStatus;
use std::time::Duration;

use super::process::{Ending, ProcessResult};
use super::reading::{AnswerPlace, whole_number};
use crate::judge::models::Behaviour;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunFailure {
    WrongNumber(i64),
    NoOutput,
    /// The output was anything but one whole number.
    Text {
        output: String,
        /// Whether the right answer is in one of the usual places in the output.
        has_answer: bool,
    },
    TooMuchOutput(String),
    Crash {
        status: ExitStatus,
        stderr: String,
        /// Whether the program had printed the right answer by then.
        has_answer: bool,
    },
    /// The program was too slow. It took this long, if it was left to finish.
    Slow(Option<Duration>),
    /// The program was still at work after this long, on a board that gives it little to do.
    Endless(Duration),
    /// The program was still there after this long, doing next to nothing.
    Idle(Duration),
    OutOfMemory,
}

/// Java, Python, C++ and Node say one of these when they are refused memory.
const NO_MEMORY: [&str; 3] = ["MemoryError", "bad_alloc", "heap out of memory"];
/// Java, Python and Node say one of these when they run out of stack.
const NO_STACK: [&str; 3] = ["StackOverflow", "RecursionError", "Maximum call stack"];

impl RunFailure {
    /// Returns `None` if the run gave `answer` within `limit` of processor time.
    ///
    /// The run was stopped after `allowed`. Given a `place`, the rest of the output is ignored.
    pub(super) fn of(
        run: &ProcessResult,
        answer: usize,
        place: Option<AnswerPlace>,
        limit: Duration,
        allowed: Duration,
    ) -> Option<Self> {
        let status = match run.ending {
            Ending::TooMuchOutput => return Some(Self::TooMuchOutput(run.stdout.clone())),
            Ending::OutOfMemory => return Some(Self::OutOfMemory),
            Ending::OutOfTime if run.cpu < limit.min(allowed) => return Some(Self::Idle(run.wall)),
            Ending::OutOfTime => return Some(Self::Slow(None)),
            Ending::Exited(status) => status,
        };
        if !status.success() && NO_MEMORY.iter().any(|words| run.stderr.contains(words)) {
            Some(Self::OutOfMemory)
        } else if run.cpu > limit {
            Some(Self::Slow(Some(run.cpu)))
        } else if !status.success() {
            Some(Self::Crash {
                status,
                stderr: run.stderr.clone(),
                has_answer: Self::of_output(&run.stdout, answer, place).is_none(),
            })
        } else {
            Self::of_output(&run.stdout, answer, place)
        }
    }

    fn of_output(output: &str, answer: usize, place: Option<AnswerPlace>) -> Option<Self> {
        let output = output.trim();
        let answer = answer as i64;
        match place.map_or_else(|| whole_number(output), |place| place.read(output)) {
            Some(number) if number == answer => None,
            Some(number) => Some(Self::WrongNumber(number)),
            None if output.is_empty() => Some(Self::NoOutput),
            None => Some(Self::Text {
                has_answer: AnswerPlace::ALL
                    .iter()
                    .any(|it| it.read(output) == Some(answer)),
                output: output.to_owned(),
            }),
        }
    }

    /// Whether the program ran out of time, memory or room for its output.
    pub fn is_overrun(&self) -> bool {
        matches!(
            self,
            Self::Slow(_)
                | Self::Endless(_)
                | Self::Idle(_)
                | Self::OutOfMemory
                | Self::TooMuchOutput(_)
        )
    }

    pub(super) fn behaviour(&self) -> Behaviour {
        match self {
            Self::WrongNumber(number) => Behaviour::Printed(*number),
            Self::Crash {
                has_answer: false,
                stderr,
                ..
            } => {
                // Native code that overruns its stack or an array dies without a word.
                if stderr.trim().is_empty() || NO_STACK.iter().any(|words| stderr.contains(words)) {
                    Behaviour::Endless
                } else {
                    Behaviour::Crashed
                }
            }
            _ if self.is_overrun() => Behaviour::Endless,
            _ => Behaviour::Other,
        }
    }

    /// Returns a crash's status, unless it followed the right answer: `void main` ends with any.
    fn crash_status(&self) -> Option<Option<ExitStatus>> {
        match *self {
            Self::Crash {
                status, has_answer, ..
            } => Some((!has_answer).then_some(status)),
            _ => None,
        }
    }

    /// Whether the two failures are likely to have one cause.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Crash { .. }, _) => self.crash_status() == other.crash_status(),
            (Self::Text { has_answer: a, .. }, Self::Text { has_answer: b, .. }) => a == b,
            _ if self.is_overrun() => other.is_overrun(),
            _ => discriminant(self) == discriminant(other),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn space_round_the_answer_does_not_matter() {
        for output in ["14", "14\n", " \t14 \r\n\r\n"] {
            assert_eq!(RunFailure::of_output(output, 14, None), None);
        }
    }

    #[test]
    fn anything_else_is_a_fault_of_its_own_kind() {
        assert_eq!(
            RunFailure::of_output("-1\n", 14, None),
            Some(RunFailure::WrongNumber(-1))
        );
        assert_eq!(
            RunFailure::of_output(" \n", 14, None),
            Some(RunFailure::NoOutput)
        );
        for (output, has_answer) in [
            ("ate (0, 1)\n14", true),
            ("14\ntook 3 ms", true),
            ("answer=14", true),
            ("1 14 2", false),
            ("014", false),
            ("14.0", false),
            ("None", false),
        ] {
            let failure = RunFailure::of_output(output, 14, None);
            let output = output.to_owned();
            assert_eq!(failure, Some(RunFailure::Text { output, has_answer }));
        }
    }
}
