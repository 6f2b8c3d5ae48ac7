//! The ways in which a program can fail on a board.

use std::mem::discriminant;
use std::process::ExitStatus;
use std::time::Duration;

use super::process::{Ending, ProcessResult};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunFailure {
    WrongNumber(i64),
    NoOutput,
    /// Anything but one whole number.
    Text {
        output: String,
        /// Whether the first or last number in it is the right answer.
        has_answer: bool,
    },
    TooMuchOutput(String),
    Crash {
        status: ExitStatus,
        stderr: String,
        /// Whether it had printed the right answer by then.
        has_answer: bool,
    },
    /// With how long it took, if it was left to finish.
    Slow(Option<Duration>),
    /// Still at work after this long, on a board that gives it little to do.
    Endless(Duration),
    /// Still there after this long, and doing next to nothing.
    Idle(Duration),
    OutOfMemory,
}

/// What Java, Python, C++ and Node say when they are refused memory.
const NO_MEMORY: [&str; 3] = ["MemoryError", "bad_alloc", "heap out of memory"];

impl RunFailure {
    /// `None` if the run gave `answer` within `limit` of processor time. It was left `allowed`.
    pub(super) fn of(
        run: &ProcessResult,
        answer: usize,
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
                has_answer: Self::of_output(&run.stdout, answer).is_none(),
            })
        } else {
            Self::of_output(&run.stdout, answer)
        }
    }

    fn of_output(output: &str, answer: usize) -> Option<Self> {
        let (output, answer) = (output.trim(), answer.to_string());
        let mut numbers = (output.split(|c: char| !c.is_ascii_digit())).filter(|it| !it.is_empty());
        match output.parse::<i64>() {
            _ if output == answer => None,
            _ if output.is_empty() => Some(Self::NoOutput),
            Ok(number) if number.to_string() == output => Some(Self::WrongNumber(number)),
            _ => Some(Self::Text {
                has_answer: [numbers.next(), numbers.next_back()].contains(&Some(&answer)),
                output: output.to_owned(),
            }),
        }
    }

    /// Whether the program ran out of time or memory.
    pub fn is_overrun(&self) -> bool {
        matches!(
            self,
            Self::Slow(_) | Self::Endless(_) | Self::Idle(_) | Self::OutOfMemory
        )
    }

    /// `void main` ends with any status, so after the right answer it does not count.
    fn crash_status(&self) -> Option<Option<ExitStatus>> {
        match *self {
            Self::Crash {
                status, has_answer, ..
            } => Some((!has_answer).then_some(status)),
            _ => None,
        }
    }

    /// Whether the two are likely to have one cause.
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
            assert_eq!(RunFailure::of_output(output, 14), None);
        }
    }

    #[test]
    fn anything_else_is_a_fault_of_its_own_kind() {
        assert_eq!(
            RunFailure::of_output("-1\n", 14),
            Some(RunFailure::WrongNumber(-1))
        );
        assert_eq!(RunFailure::of_output(" \n", 14), Some(RunFailure::NoOutput));
        for (output, has_answer) in [
            ("ate (0, 1)\n14", true),
            ("14\ntook 3 ms", true),
            ("answer=14", true),
            ("1 14 2", false),
            ("014", false),
            ("None", false),
        ] {
            let fault = RunFailure::of_output(output, 14);
            let output = output.to_owned();
            assert_eq!(fault, Some(RunFailure::Text { output, has_answer }));
        }
    }
}
