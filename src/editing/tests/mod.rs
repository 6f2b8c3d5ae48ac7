//! What an author does, as lists of commands.

mod design;
mod drawing;
mod files;
mod notes;

use std::sync::Arc;

use super::edits::testing::at;
use super::*;
use crate::control::Control;
use crate::level::{self, Level};
use crate::rules::{Cell, Symbol};
use crate::store::{Designs, Store};
use crate::text::Language;

fn level(text: &str) -> Arc<Level> {
    Arc::new(
        level::read(text.as_bytes())
            .unwrap()
            .into_levels()
            .remove(0),
    )
}

fn take(symbol: char) -> EditingCommand {
    EditingCommand::TakeSymbol(Symbol::from_char(symbol).unwrap())
}

fn stroke(from: Cell, to: Cell, erasing: bool) -> [EditingCommand; 3] {
    [
        EditingCommand::Press {
            cell: from,
            erasing,
        },
        EditingCommand::Drag(to),
        EditingCommand::LetGo,
    ]
}

/// Stands in for the window: it does the work on the store and runs the jobs, all at once.
struct Author {
    editing: Editing,
    store: Store,
    designs: Designs,
    /// The effects since the last call of [`Author::does`] began.
    effects: Vec<EditingEffect>,
}

impl Author {
    fn with_store(store: Store) -> Self {
        let mut author = Self {
            editing: Editing::new(1),
            store,
            designs: Designs::default(),
            effects: Vec::new(),
        };
        author.does([EditingCommand::Go(Destination::Resume)]);
        author
    }

    fn blank() -> Self {
        Self::with_store(Store::in_memory())
    }

    fn of_puzzle(rows: &[&str], pieces: &str, goals: &str) -> Self {
        let challenge = format!("Puzzle(pieces: [{pieces}], goals: [{goals}])");
        let level = level(&format!(
            r#"(version: 3, name: "", grid: {rows:?}, challenge: {challenge})"#
        ));
        let mut author = Self::blank();
        author.does([EditingCommand::Go(Destination::Level(level, None))]);
        author
    }

    fn does(&mut self, commands: impl IntoIterator<Item = EditingCommand>) -> &mut Self {
        self.effects.clear();
        commands.into_iter().for_each(|command| self.send(&command));
        loop {
            let Some(job) = self.editing.jobs().next().cloned() else {
                return self;
            };
            let answer = job.run(&Control::default());
            self.send(&EditingCommand::Answer(job, answer));
        }
    }

    fn send(&mut self, command: &EditingCommand) {
        let (name, designs) = ("Ann", &self.designs);
        for effect in self.editing.apply(command, AuthorData { name, designs }) {
            self.effects.push(effect.clone());
            match effect {
                EditingEffect::File(request) => self.send(&request.run(&self.store).unwrap()),
                EditingEffect::KeepNotes(id, draft, notes) => {
                    self.designs.keep(&id, &draft, &notes)
                }
                _ => {}
            }
        }
    }

    fn document(&self) -> &Document {
        self.editing.document()
    }

    /// The board's rows, without the trial pieces.
    fn rows(&self) -> Vec<String> {
        self.document().draft().rows()
    }

    /// Whether a finding, or a notice since the last commands, has these words.
    fn is_told(&self, words: &str) -> bool {
        let notices = self.effects.iter().filter_map(|effect| match effect {
            EditingEffect::Say(phrase) | EditingEffect::Problem(phrase) => Some(phrase.clone()),
            _ => None,
        });
        let findings = self
            .editing
            .findings()
            .into_iter()
            .map(|(_, phrase)| phrase);
        notices
            .chain(findings)
            .any(|phrase| Language::english().say(&phrase).contains(words))
    }
}
