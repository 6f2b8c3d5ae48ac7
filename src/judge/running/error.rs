//! Why a program was given no boards, or not all of them.

use std::io;
use std::path::PathBuf;

use crate::phrase;
use crate::phrase::Phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError {
    /// What the compiler said.
    pub output: String,
    /// Whether the file is named as C, but holds C++.
    pub is_cpp_named_as_c: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JudgeError {
    /// Unlike the other errors, this one is a judgement on the program.
    DoesNotCompile(CompileError),
    UnknownLanguage(PathBuf),
    NoSuchFile(String),
    Unreadable {
        file: String,
        reason: String,
    },
    /// None of these compilers or interpreters is installed.
    NoTool(&'static [&'static str]),
    NoSuchCommand(String),
    CannotRun {
        program: String,
        reason: String,
    },
    NoTemporaryFile(String),
    Cancelled,
}

impl JudgeError {
    pub(super) fn temporary(error: io::Error) -> Self {
        Self::NoTemporaryFile(error.to_string())
    }

    pub fn phrase(&self) -> Phrase {
        match self.clone() {
            Self::DoesNotCompile(_) => phrase!("judged-compile-error"),
            Self::UnknownLanguage(file) => phrase!(
                "program-unknown-language",
                file = file.display().to_string()
            ),
            Self::NoSuchFile(file) => phrase!("cli-no-such-file", file),
            Self::Unreadable { file, reason } => phrase!("cli-cannot-read", file, reason),
            Self::NoTool(tools) => phrase!("program-no-tool", tools = tools.join(", ")),
            Self::NoSuchCommand(program) => phrase!("program-no-command", program),
            Self::CannotRun { program, reason } => phrase!("program-cannot-run", program, reason),
            Self::NoTemporaryFile(reason) => phrase!("program-no-temporary", reason),
            Self::Cancelled => phrase!("program-cancelled"),
        }
    }
}
