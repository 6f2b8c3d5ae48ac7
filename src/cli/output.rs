//! Results on standard output.

use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;

use super::report::Failure;
use super::terminal::{escaped, printable, say};
use crate::phrase::Phrase;

/// Buffered standard output. Unlike `println!` it returns its errors, a closed pipe among them.
pub struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
}

impl Output {
    /// Runs `write`, and sends on what it wrote whether or not it failed.
    pub fn with(write: impl FnOnce(&mut Self) -> Result<(), Failure>) -> Result<(), Failure> {
        let mut output = Self {
            stdout: BufWriter::new(io::stdout().lock()),
        };
        let written = write(&mut output);
        written.and(output.flush())
    }

    /// Writes text that is already safe, such as a level's RON, exactly as it is.
    pub fn text(&mut self, text: &str) -> Result<(), Failure> {
        self.stdout
            .write_all(text.as_bytes())
            .map_err(Failure::Output)
    }

    /// Writes one line, whatever `text` holds.
    pub fn line(&mut self, text: &str) -> Result<(), Failure> {
        self.text(&(printable(text) + "\n"))
    }

    /// Writes one line in the user's language.
    pub fn phrase(&mut self, phrase: &Phrase) -> Result<(), Failure> {
        self.line(&say(phrase))
    }

    /// Writes one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        let json = serde_json::to_string(value).map_err(|error| Failure::Output(error.into()))?;
        // JSON escapes only the ASCII controls. The rest can only be inside its strings.
        self.text(&(escaped(&json, |c| format!("\\u{:04x}", u32::from(c))) + "\n"))
    }

    /// Sends on what has been written, so that a message can follow it.
    pub fn flush(&mut self) -> Result<(), Failure> {
        self.stdout.flush().map_err(Failure::Output)
    }
}
