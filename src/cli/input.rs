//! Loading a LEVEL argument: a file, `-` for standard input, or a share code.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::Path;

use super::report::{self, Failure};
use super::terminal::say;
use crate::control::Control;
use crate::level::{self, Contents, Level, Reading};
use crate::phrase;

pub struct Input {
    /// The name that messages give the input.
    pub name: String,
    pub bytes: Vec<u8>,
    pub contents: Contents,
}

impl Input {
    pub fn load(argument: &Path) -> Result<Self, Failure> {
        let (name, bytes) = read_bytes(argument)?;
        match level::read_fully(&bytes, &Control::default()) {
            Ok(Reading {
                contents,
                passed_over,
            }) => {
                note_passed_over(&name, &passed_over);
                Ok(Self {
                    name,
                    bytes,
                    contents,
                })
            }
            Err(error) => Err(Failure::Unreadable { name, error }),
        }
    }

    /// Gives the level, for a command that takes exactly one.
    pub fn into_level(self) -> Result<Level, Failure> {
        match <[Level; 1]>::try_from(self.contents.into_levels()) {
            Ok([level]) => Ok(level),
            Err(all) => {
                Err(phrase!("cli-several-levels", file = self.name, count = all.len()).into())
            }
        }
    }
}

/// Returns the name that messages give an argument, and its bytes, which may be no level.
pub fn read_bytes(argument: &Path) -> Result<(String, Vec<u8>), Failure> {
    let (name, bytes) = open(argument);
    let bytes = bytes.map_err(|error| cannot_read(argument, &name, &error))?;
    Ok((name, bytes))
}

fn note_passed_over(file: &str, lines: &[usize]) {
    const MOST_SHOWN: usize = 8;
    let mut shown: Vec<String> = lines
        .iter()
        .take(MOST_SHOWN)
        .map(usize::to_string)
        .collect();
    if lines.len() > MOST_SHOWN {
        shown.push("…".into());
    }
    if !lines.is_empty() {
        report::note(&phrase!(
            "cli-passed-over",
            file = file,
            count = lines.len(),
            lines = shown.join(", ")
        ));
    }
}

fn open(argument: &Path) -> (String, io::Result<Vec<u8>>) {
    let text = argument.to_string_lossy().into_owned();
    if text == "-" {
        if io::stdin().is_terminal() {
            report::note(&phrase!("cli-waiting"));
        }
        (
            say(&phrase!("cli-standard-input")),
            level::read_limited(io::stdin()),
        )
    } else if level::holds_code(&text) && !argument.exists() {
        (say(&phrase!("cli-share-code")), Ok(text.into()))
    } else {
        (text, File::open(argument).and_then(level::read_limited))
    }
}

fn cannot_read(argument: &Path, file: &str, error: &io::Error) -> Failure {
    Failure::Message(match error.kind() {
        ErrorKind::NotFound => phrase!("cli-no-such-file", file = file),
        // Windows calls this a matter of permission.
        _ if argument.is_dir() => phrase!("cli-is-folder", file = file),
        _ => phrase!("cli-cannot-read", file = file, reason = error.to_string()),
    })
}
