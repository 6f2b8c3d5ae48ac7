//! A user's program, ready to be run.

use std::ffi::OsString;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::JudgeError;
use super::process::{self, Limits, ProcessResult};
use crate::control::Control;

#[derive(Debug)]
pub struct Program {
    /// Its file, and then its arguments.
    pub(super) words: Vec<OsString>,
    /// Holds a compiled program, and the boards that are being read.
    pub(super) folder: TempDir,
    /// The name of a source file's copy in `folder`, and the name that the user knows it by.
    pub(super) renamed: Option<(String, String)>,
}

impl Program {
    /// A command that is run as it is, in the current folder.
    pub fn of_command(words: &[OsString]) -> Result<Self, JudgeError> {
        let name = words.first().cloned().unwrap_or_default();
        let missing = |_| JudgeError::NoSuchCommand(name.to_string_lossy().into_owned());
        let file = which::which(&name).map_err(missing)?;
        let mut program = Self::empty()?;
        program.words = words.to_vec();
        program.words[0] = file.into();
        Ok(program)
    }

    pub(super) fn empty() -> Result<Self, JudgeError> {
        let folder = TempDir::with_prefix("sharkling-judge-").map_err(JudgeError::temporary)?;
        Ok(Self {
            words: Vec::new(),
            folder,
            renamed: None,
        })
    }

    /// The original problem's 2 seconds, or more where its language is a slow one.
    pub fn usual_limit(&self) -> Duration {
        let name = Path::new(&self.words[0]).file_stem().unwrap_or_default();
        let name = name.to_string_lossy().to_lowercase();
        Duration::from_secs(match name.trim_end_matches(|c: char| !c.is_alphabetic()) {
            "java" | "kotlin" | "scala" | "dotnet" | "mono" => 5,
            "python" | "py" | "pypy" | "node" | "nodejs" | "ruby" | "perl" | "php" | "lua" => 8,
            _ => 2,
        })
    }

    /// The input is a file, which a program need not read, and can open again as `/dev/stdin`.
    pub(super) fn run(
        &self,
        input: &str,
        limits: Limits,
        control: &Control,
    ) -> Result<ProcessResult, JudgeError> {
        let file = tempfile::tempfile_in(&self.folder).and_then(|mut file| {
            file.write_all(input.as_bytes())?;
            file.rewind().map(|()| file)
        });
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if self.renamed.is_some() {
            command.current_dir(&self.folder);
        }
        let input = file.map_err(JudgeError::temporary)?.into();
        let mut run = process::run(command, input, limits, control)?;
        run.stderr = self.with_original_name(&run.stderr);
        Ok(run)
    }

    /// `message` with the user's own file in place of its copy.
    pub(super) fn with_original_name(&self, message: &str) -> String {
        let Some((copy, original)) = &self.renamed else {
            return message.to_owned();
        };
        let folder = self.folder.path();
        let folders: [PathBuf; 2] = [
            folder.canonicalize().unwrap_or(folder.into()),
            folder.into(),
        ];
        let relative = folders.iter().fold(message.to_owned(), |message, folder| {
            message.replace(&*folder.join(copy).to_string_lossy(), copy)
        });
        relative.replace(copy, original)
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
            let mut program = Program::empty().unwrap();
            program.words = vec![file.into()];
            assert_eq!(program.usual_limit().as_secs(), seconds, "{file}");
        }
    }
}
