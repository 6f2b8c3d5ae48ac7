//! Errors, warnings and notes on standard error, and the exit status that follows.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level as Severity, Renderer, Snippet};

use super::terminal::{printable, say};
use crate::level::ReadError;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::StoreError;

/// Why a command stopped.
#[derive(Debug)]
pub enum Failure {
    Message(Phrase),
    Unreadable {
        name: String,
        error: ReadError,
    },
    /// Whatever failed has been reported already.
    Reported,
    Output(io::Error),
    /// Ctrl+C or a signal stopped the command.
    Interrupted,
    /// The usage was wrong, or the help or the version was asked for.
    Usage(clap::Error),
}

impl From<Phrase> for Failure {
    fn from(message: Phrase) -> Self {
        Failure::Message(message)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Invalid { path, error } => Failure::Unreadable {
                name: path.display().to_string(),
                error: *error,
            },
            other => Failure::Message(other.phrase()),
        }
    }
}

impl Failure {
    /// Reports the failure, and gives the status to exit with.
    pub fn exit(self) -> ExitCode {
        match self {
            Failure::Message(message) => error(&message),
            Failure::Unreadable { name, error } => unreadable(&name, &error),
            Failure::Reported => {}
            Failure::Interrupted => return ExitCode::from(130),
            // Whoever closed the pipe, as `head` does, has all that they wanted.
            Failure::Output(cause) if cause.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::Output(cause) => {
                error(&phrase!("cli-cannot-write", reason = cause.to_string()))
            }
            Failure::Usage(wrong) if wrong.use_stderr() => {
                // clap quotes the argument at fault as it was given.
                let lines: Vec<_> = wrong.render().to_string().lines().map(printable).collect();
                print(&lines.join("\n"));
                return ExitCode::from(2);
            }
            Failure::Usage(help) => {
                let printed = help.print().map_err(Failure::Output);
                return printed.map_or_else(Failure::exit, |()| ExitCode::SUCCESS);
            }
        }
        ExitCode::FAILURE
    }
}

pub fn error(message: &Phrase) {
    render(titled(Severity::ERROR, &phrase!("cli-error"), message));
}

pub fn warning(message: &Phrase) {
    render(titled(Severity::WARNING, &phrase!("cli-warning"), message));
}

/// Prints something worth knowing that is neither an error nor a warning.
pub fn remark(message: &Phrase) {
    render(titled(Severity::NOTE, &phrase!("cli-note"), message));
}

pub fn note(message: &Phrase) {
    print(&printable(&say(message)));
}

/// Says why `name` could not be read, and shows the line with a pointer under the mistake.
pub fn unreadable(name: &str, read_error: &ReadError) {
    let Some(place) = read_error.location() else {
        error(&read_error.located(name));
        return;
    };
    let shown = |end: usize| printable(&place.text[..end].replace('\t', " "));
    let before = shown(place.pointer.start);
    let snippet = Snippet::source(shown(place.text.len()))
        .line_start(place.line)
        .annotation(AnnotationKind::Primary.span(before.len()..shown(place.pointer.end).len()));
    // A snippet with a path counts its own column, which is wrong once a line is cut or escaped.
    let (message, path) = if before.chars().count() + 1 == place.column {
        (read_error.phrase(), Some(printable(name)))
    } else {
        (read_error.located(name), None)
    };
    render(titled(Severity::ERROR, &phrase!("cli-error"), &message).element(snippet.path(path)));
}

fn titled(severity: Severity<'static>, name: &Phrase, message: &Phrase) -> Group<'static> {
    Group::with_title(
        severity
            .with_name(say(name))
            .primary_title(printable(&say(message))),
    )
}

fn render(group: Group) {
    // The older Windows consoles would show colour codes as text.
    let coloured = cfg!(unix)
        && io::stderr().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let renderer = if coloured {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    print(&renderer.render(&[group]));
}

fn print(text: &str) {
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{text}");
}
