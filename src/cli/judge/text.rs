//! A verdict for people to read.

use std::path::Path;
use std::time::Duration;

use super::judgement::Judgement;
use crate::cli::solve::meals;
use crate::cli::terminal::say;
use crate::judge::{Diagnosis, FailurePattern, MEMORY_LIMIT_MIB, Mistake, RunFailure};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Hunt;

const WIDEST_QUOTE: usize = 200;

/// What other compilers quote when they refuse code that was written for Visual C++.
const VISUAL_CPP: [&str; 6] = [
    "scanf_s",
    "void main",
    "indows.h",
    "conio.h",
    "stdafx.h",
    "pch.h",
];

pub fn lines(verdict: &Judgement) -> Vec<String> {
    let mut page = ReportText::default();
    match verdict {
        &Judgement::Accepted {
            boards,
            slowest,
            limit,
        } => {
            let (slowest, limit) = (seconds(slowest), seconds(limit));
            page.say(phrase!("judged-accepted", boards, slowest, limit));
        }
        Judgement::DoesNotCompile(said) => {
            page.say(phrase!("judged-compile-error"));
            page.quote(said.lines(), 30, 0);
            if VISUAL_CPP.iter().any(|sign| said.contains(sign)) {
                page.paragraph(phrase!("judged-visual-cpp"));
            }
        }
        Judgement::Failed {
            diagnosis,
            limit,
            file,
        } => {
            page.board(diagnosis);
            page.failure(diagnosis, *limit);
            page.explanation(diagnosis);
            if let Some(file) = file {
                page.watch(file, diagnosis.mistakes.first());
            }
        }
    }
    page.0
}

#[derive(Default)]
struct ReportText(Vec<String>);

impl ReportText {
    fn say(&mut self, phrase: Phrase) {
        self.0.extend(say(&phrase).lines().map(str::to_owned));
    }

    fn paragraph(&mut self, phrase: Phrase) {
        self.0.push(String::new());
        self.say(phrase);
    }

    /// Indented, and cut to about its `first` and `last` lines.
    fn quote(&mut self, lines: impl Iterator<Item = impl AsRef<str>>, first: usize, last: usize) {
        let quoted = |line: &str| {
            let mut letters = line.chars();
            let kept = String::from_iter(letters.by_ref().take(WIDEST_QUOTE));
            let more = letters.next().map_or("", |_| "...");
            format!("    {}{more}", kept.replace('\t', "    "))
        };
        let mut lines = Vec::from_iter(lines.map(|line| quoted(line.as_ref())));
        if lines.len() > first + last + 1 {
            lines.splice(first..lines.len() - last, [quoted("...")]);
        }
        self.0.extend(lines);
    }

    fn board(&mut self, found: &Diagnosis) {
        let verdict = match found.failure {
            RunFailure::Crash { .. } => phrase!("judged-crash"),
            RunFailure::OutOfMemory => phrase!("judged-memory"),
            _ if found.failure.is_overrun() => phrase!("judged-time-limit"),
            _ => phrase!("judged-wrong-answer"),
        };
        self.say(match found.is_minimal {
            true => phrase!("judged-on-minimal", verdict),
            false => phrase!("judged-on-board", verdict),
        });
        self.quote(found.case.text.lines(), 21, 0);
        match found.case.answer {
            0 => self.paragraph(phrase!("judged-answer-none")),
            answer => self.paragraph(phrase!("judged-answer", answer)),
        }
        let mut hunt = Hunt::new(found.case.start().clone());
        self.quote(meals(&mut hunt).map(|meal| say(&meal)), 6, 6);
    }

    fn failure(&mut self, found: &Diagnosis, limit: Duration) {
        let (failure, limit) = (&found.failure, seconds(limit));
        self.paragraph(match *failure {
            RunFailure::WrongNumber(got) => phrase!("fault-number", got = got.to_string()),
            RunFailure::NoOutput => phrase!("fault-no-output"),
            RunFailure::Text { has_answer, .. } if has_answer => phrase!("fault-extra"),
            RunFailure::Text { .. } => phrase!("fault-text"),
            RunFailure::TooMuchOutput(_) => phrase!("fault-flood"),
            RunFailure::Crash {
                status,
                ref stderr,
                has_answer,
            } => match stderr.trim() {
                _ if has_answer => phrase!("fault-crash-after", status = status.to_string()),
                "" => phrase!("fault-crash-silent", status = status.to_string()),
                _ => phrase!("fault-crash", status = status.to_string()),
            },
            RunFailure::Slow(Some(took)) => phrase!("fault-late", took = seconds(took), limit),
            RunFailure::Slow(None) => phrase!("fault-slow", limit),
            RunFailure::Endless(after) => phrase!("fault-endless", after = seconds(after)),
            RunFailure::Idle(after) => phrase!("fault-idle", after = seconds(after)),
            RunFailure::OutOfMemory => phrase!("fault-memory", mebibytes = MEMORY_LIMIT_MIB),
        });
        match failure {
            RunFailure::Text { output, .. } => self.quote(output.lines(), 5, 5),
            RunFailure::TooMuchOutput(output) => self.quote(output.lines(), 5, 0),
            RunFailure::Crash { stderr, .. } => self.quote(stderr.trim_end().lines(), 3, 12),
            RunFailure::Slow(_) if !found.case.is_small() => self.say(phrase!("fault-slow-advice")),
            _ => {}
        }
    }

    fn explanation(&mut self, found: &Diagnosis) {
        let boards = found.tried;
        for mistake in &found.mistakes {
            self.paragraph(phrase!("explain-mistake", name = mistake.phrase(), boards));
            self.say(mistake.fix());
        }
        if let Some(likeness) = &found.likeness {
            self.likeness(likeness, &found.failure, boards);
        }
    }

    fn likeness(&mut self, likeness: &FailurePattern, failure: &RunFailure, boards: usize) {
        let (failed, passed, alike) = (likeness.failed, likeness.passed, likeness.passed_alike);
        self.paragraph(phrase!("explain-none", failed, boards));
        if let Some(pattern) = &likeness.pattern {
            self.say(pattern.clone());
        }
        if passed == 0 {
            self.say(match failure {
                RunFailure::Endless(_) | RunFailure::OutOfMemory => phrase!("explain-always-busy"),
                _ => phrase!("explain-always"),
            });
        } else if likeness.shared.is_empty() {
            self.say(phrase!("explain-nothing-shared"));
        } else {
            self.say(phrase!("explain-shared"));
            let items = likeness.shared.iter().map(|it| format!("- {}", say(it)));
            self.quote(items, likeness.shared.len(), 0);
            self.say(phrase!("explain-passed-alike", alike, passed));
        }
    }

    fn watch(&mut self, file: &Path, mistake: Option<&Mistake>) {
        let command = format!("    sharkling watch {}", shell_word(file));
        self.paragraph(match mistake {
            Some(_) => phrase!("judged-watch-ghost"),
            None => phrase!("judged-watch"),
        });
        let flag = mistake.map(|mistake| format!(" --mistake {mistake}"));
        self.0.push(command + &flag.unwrap_or_default());
    }
}

/// With no more decimals than it needs.
fn seconds(time: Duration) -> String {
    let scale = if time.as_secs() == 0 { 1000.0 } else { 100.0 };
    ((time.as_secs_f64() * scale).round() / scale).to_string()
}

/// The path as a shell takes it.
fn shell_word(path: &Path) -> String {
    let path = path.display().to_string();
    if cfg!(windows) {
        // Always, since Git Bash would drop the backslashes.
        format!("\"{path}\"")
    } else if (path.chars()).all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        path
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
