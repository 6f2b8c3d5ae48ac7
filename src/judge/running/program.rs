//! A user's program, ready to be run.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::JudgeError;
use super::file_calls::{ANSWER_FILE, BOARD_FILE};
use super::process::{self, Limits, ProcessResult};
use super::source::SourceFile;
use crate::control::Control;

#[derive(Debug)]
pub struct Program {
    /// The executable file, and then its arguments.
    pub(super) command: Vec<OsString>,
    /// This folder holds the compiled program, and a folder for each run that is under way.
    pub(super) folder: TempDir,
    /// The code that was compiled, unless the user gave a command.
    pub(in crate::judge) source: Option<SourceFile>,
    /// The name of the source's copy in `folder`.
    pub(super) copy_name: String,
}

impl Program {
    /// Takes a command that is run as it is, in the current folder.
    pub fn of_command(command: &[OsString]) -> Result<Self, JudgeError> {
        let name = command.first().cloned().unwrap_or_default();
        let missing = |_| JudgeError::NoSuchCommand(name.to_string_lossy().into_owned());
        let file = which::which(&name).map_err(missing)?;
        let mut program = Self::new(None)?;
        program.command = command.to_vec();
        program.command[0] = file.into();
        Ok(program)
    }

    pub(super) fn new(source: Option<SourceFile>) -> Result<Self, JudgeError> {
        Ok(Self {
            command: Vec::new(),
            folder: TempDir::with_prefix("sharkling-judge-").map_err(JudgeError::temporary)?,
            source,
            copy_name: String::new(),
        })
    }

    /// Returns the original problem's 2 seconds, or more if the language is a slow one.
    pub fn usual_limit(&self) -> Duration {
        let name = Path::new(&self.command[0]).file_stem().unwrap_or_default();
        let name = name.to_string_lossy().to_lowercase();
        Duration::from_secs(match name.trim_end_matches(|c: char| !c.is_alphabetic()) {
            "java" | "kotlin" | "scala" | "dotnet" | "mono" => 5,
            "python" | "py" | "pypy" | "node" | "nodejs" | "ruby" | "perl" | "php" | "lua" => 8,
            _ => 2,
        })
    }

    /// Runs the program once. Its standard input is a file, which it need not read, and can open
    /// again as `/dev/stdin`.
    pub(super) fn run(
        &self,
        input: &str,
        limits: Limits,
        control: &Control,
    ) -> Result<ProcessResult, JudgeError> {
        let folder = TempDir::new_in(&self.folder).map_err(JudgeError::temporary)?;
        let board = folder.path().join(BOARD_FILE);
        let stdin = fs::write(&board, input)
            .and_then(|()| File::open(&board))
            .map_err(JudgeError::temporary)?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if self.source.is_some() {
            command.current_dir(&folder);
        }
        let mut result = process::run(command, stdin.into(), limits, control)?;
        result.stderr = self.with_original_name(&result.stderr);
        if result.stdout.trim().is_empty()
            && let Ok(file) = File::open(folder.path().join(ANSWER_FILE))
        {
            result.stdout = process::read_output(file);
        }
        Ok(result)
    }

    /// Returns `message` with the user's own file in place of its copy.
    pub(super) fn with_original_name(&self, message: &str) -> String {
        let Some(source) = self.source.as_ref().filter(|_| !self.copy_name.is_empty()) else {
            return message.to_owned();
        };
        let copy = &self.copy_name;
        let folder = self.folder.path();
        let folders: [PathBuf; 2] = [
            folder.canonicalize().unwrap_or(folder.into()),
            folder.into(),
        ];
        let relative = folders.iter().fold(message.to_owned(), |message, folder| {
            message.replace(&*folder.join(copy).to_string_lossy(), copy)
        });
        relative.replace(copy, &source.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn java_and_interpreters_have_longer() {
        for (file, seconds) in [
            ("./mine", 2),
            ("jdk/bin/java", 5),
            ("bin/python3.12", 8),
            ("Python.exe", 8),
            ("node", 8),
        ] {
            let mut program = Program::new(None).unwrap();
            program.command = vec![file.into()];
            assert_eq!(program.usual_limit().as_secs(), seconds, "{file}");
        }
    }
}
