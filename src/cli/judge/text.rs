//! A judgement for people to read.

use std::path::Path;
use std::time::Duration;

use super::commands;
use super::judgement::Judgement;
use crate::cli::solve::meals;
use crate::cli::terminal::say;
use crate::judge::{
    Diagnosis, FailurePattern, Habit, HabitKind, HuntStatus, MEMORY_LIMIT_MIB, Rejection,
    RunFailure,
};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Hunt;

const WIDEST_QUOTE: usize = 200;

/// This is how clang refuses `int seen[n][n] = {0}`. GCC accepts that in C++, and no flag makes clang do so.
const FILLED_ARRAY: &str = "variable-sized object may not be initialized";

/// Other compilers quote one of these when they refuse code that was written for Visual C++.
const VISUAL_CPP: [&str; 7] = [
    "scanf_s",
    "open_s",
    "void main",
    "indows.h",
    "conio.h",
    "stdafx.h",
    "pch.h",
];

pub fn lines(judgement: &Judgement) -> Vec<String> {
    let mut text = ReportText::default();
    match judgement {
        &Judgement::Accepted {
            boards,
            slowest,
            limit,
        } => {
            let slowest = seconds(slowest);
            let limit = seconds(limit);
            text.say(phrase!("judged-accepted", boards, slowest, limit));
        }
        Judgement::DoesNotCompile(error) => {
            text.say(phrase!("judged-compile-error"));
            text.quote(error.output.lines(), 30, 0);
            if error.is_cpp_named_as_c {
                text.paragraph(phrase!("judged-cpp-named-as-c"));
            } else if VISUAL_CPP.iter().any(|sign| error.output.contains(sign)) {
                text.paragraph(phrase!("judged-visual-cpp"));
            } else if error.output.contains(FILLED_ARRAY) && error.output.contains(".cpp") {
                text.paragraph(phrase!("judged-filled-array"));
            }
        }
        Judgement::Rejected {
            rejection,
            limit,
            file,
        } => text.rejection(rejection, *limit, file.as_deref()),
    }
    text.lines
}

#[derive(Default)]
struct ReportText {
    lines: Vec<String>,
}

impl ReportText {
    fn say(&mut self, phrase: Phrase) {
        self.lines.extend(say(&phrase).lines().map(str::to_owned));
    }

    /// Says `phrase` after an empty line, unless it is the first thing said.
    fn paragraph(&mut self, phrase: Phrase) {
        if !self.lines.is_empty() {
            self.lines.push(String::new());
        }
        self.say(phrase);
    }

    /// Adds `lines` indented, and cut to about their `first` and `last` few.
    fn quote(&mut self, lines: impl Iterator<Item = impl AsRef<str>>, first: usize, last: usize) {
        let quoted = |line: &str| {
            let mut letters = line.chars();
            let kept: String = letters.by_ref().take(WIDEST_QUOTE).collect();
            let more = letters.next().map_or("", |_| "...");
            format!("    {}{more}", kept.replace('\t', "    "))
        };
        let mut lines: Vec<_> = lines.map(|line| quoted(line.as_ref())).collect();
        if lines.len() > first + last + 1 {
            lines.splice(first..lines.len() - last, [quoted("...")]);
        }
        self.lines.extend(lines);
    }

    fn rejection(&mut self, rejection: &Rejection, limit: Duration, file: Option<&Path>) {
        let found = &rejection.diagnosis;
        if let Some(hunt) = rejection.hunt {
            self.say(phrase!(
                "judged-as-saved",
                verdict = heading(&rejection.failure)
            ));
            for habit in &rejection.habits {
                self.habit(habit);
            }
            self.paragraph(match hunt {
                HuntStatus::Right => phrase!("habit-hunt-right", boards = found.tried),
                HuntStatus::Wrong => phrase!("habit-hunt-wrong"),
                HuntStatus::Unknown => phrase!("habit-hunt-unknown"),
            });
            if hunt == HuntStatus::Right {
                return;
            }
        }
        self.board(found);
        self.failure(found, limit);
        self.explanation(found);
        if let Some(file) = file {
            self.watch(found, file);
        }
    }

    fn habit(&mut self, habit: &Habit) {
        self.paragraph(match habit.kind {
            HabitKind::LocalFile => phrase!("habit-local-file"),
            HabitKind::TestCount => phrase!("habit-test-count"),
            HabitKind::DebugPrints(_) => phrase!("habit-debug-prints"),
        });
        let lines = habit.lines.iter();
        let lines = lines.map(|(line, code)| {
            say(&phrase!(
                "habit-line",
                line = line.to_string(),
                code = &**code
            ))
        });
        self.quote(lines, 20, 0);
        if let HabitKind::DebugPrints(output) = &habit.kind {
            self.say(phrase!("habit-output"));
            self.quote(output.lines(), 3, 3);
        }
    }

    fn board(&mut self, found: &Diagnosis) {
        let verdict = heading(&found.failure);
        self.paragraph(if found.is_minimal {
            phrase!("judged-on-minimal", verdict)
        } else {
            phrase!("judged-on-board", verdict)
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
        let failure = &found.failure;
        let limit = seconds(limit);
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
        if let [first, second] = found.mistakes[..]
            && found.is_pair
        {
            self.paragraph(phrase!("explain-pair", boards));
            for mistake in [first, second] {
                self.paragraph(phrase!("explain-one-of-pair", name = mistake.phrase()));
                self.say(mistake.fix());
            }
            return;
        }
        for mistake in &found.mistakes {
            self.paragraph(phrase!("explain-mistake", name = mistake.phrase(), boards));
            self.say(mistake.fix());
        }
        if let Some(pattern) = &found.pattern {
            self.pattern(pattern, &found.failure, boards);
        }
    }

    fn pattern(&mut self, pattern: &FailurePattern, failure: &RunFailure, boards: usize) {
        let FailurePattern { failed, passed, .. } = *pattern;
        self.paragraph(phrase!("explain-none", failed, boards));
        if let Some(number) = pattern.only_number {
            self.say(phrase!("explain-only-number", number = number.to_string()));
            return;
        }
        if let Some(trend) = &pattern.trend {
            self.say(trend.clone());
        }
        if passed == 0 {
            self.say(match failure {
                RunFailure::Endless(_) | RunFailure::OutOfMemory | RunFailure::TooMuchOutput(_) => {
                    phrase!("explain-always-busy")
                }
                _ => phrase!("explain-always"),
            });
        } else if pattern.shared.is_empty() {
            self.say(phrase!("explain-nothing-shared"));
        } else {
            self.say(phrase!("explain-shared"));
            let items = pattern.shared.iter().map(|it| format!("- {}", say(it)));
            self.quote(items, pattern.shared.len(), 0);
            self.say(phrase!(
                "explain-passed-alike",
                alike = pattern.passed_alike,
                passed
            ));
        }
    }

    fn watch(&mut self, found: &Diagnosis, file: &Path) {
        let mistake = found.mistake_to_watch();
        self.paragraph(match mistake {
            Some(_) if found.is_pair => phrase!("judged-watch-one-of-pair"),
            Some(_) => phrase!("judged-watch-ghost"),
            None => phrase!("judged-watch"),
        });
        self.lines.push(commands::watch(file, mistake));
    }
}

fn heading(failure: &RunFailure) -> Phrase {
    match failure {
        RunFailure::Crash { .. } => phrase!("judged-crash"),
        RunFailure::OutOfMemory => phrase!("judged-memory"),
        RunFailure::Slow(_) | RunFailure::Endless(_) | RunFailure::Idle(_) => {
            phrase!("judged-time-limit")
        }
        _ => phrase!("judged-wrong-answer"),
    }
}

/// Writes `time` in seconds, with no more decimals than it needs.
fn seconds(time: Duration) -> String {
    let scale = if time.as_secs() == 0 { 1000.0 } else { 100.0 };
    ((time.as_secs_f64() * scale).round() / scale).to_string()
}
