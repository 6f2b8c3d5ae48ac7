//! A level to be played, and where it came from.

use std::sync::Arc;

use chrono::NaiveDate;

use super::{Catalogue, PackEntry};
use crate::art::Habitat;
use crate::judge::Mistake;
use crate::level::{Challenge, Draft, Layout, Level, Mode};
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::Recipe;
use crate::store::{LevelId, Origin};

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    /// The level as it is being played: any board can be watched or raced.
    pub level: Arc<Level>,
    /// The level as it was written.
    pub original: Arc<Level>,
    pub source: Source,
    /// A programmer's mistake that the board is there to show.
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Pack(PackEntry),
    File(LevelId),
    /// The level was pasted or piped in, and is saved nowhere.
    Loose,
    Endless(Recipe),
    Daily(NaiveDate),
    /// The level comes from the editor, with the pieces that were being tried there.
    Playtest(Layout),
}

impl Session {
    pub fn new(level: Arc<Level>, source: Source) -> Self {
        let source = match source {
            Source::Loose => level.day().map_or(source, Source::Daily),
            source => source,
        };
        let mistake = match &source {
            Source::Pack(entry) if entry.pack.origin == Origin::Bundled => {
                Mistake::of_board(&entry.pack.key, &entry.file().file_name)
            }
            _ => None,
        };
        Self {
            mistake,
            original: level.clone(),
            level,
            source,
        }
    }

    pub fn at(entry: PackEntry) -> Option<Self> {
        Some(Self::new(entry.level()?.clone(), Source::Pack(entry)))
    }

    pub fn daily(day: NaiveDate) -> Option<Self> {
        Some(Self::new(Level::daily(day)?.into(), Source::Daily(day)))
    }

    /// The session for a level from elsewhere, which takes its place in a pack if it has one.
    pub fn among(catalogue: &Catalogue, level: Arc<Level>) -> Self {
        let entry = catalogue.entries().find(|it| it.level() == Some(&level));
        Self::new(level, entry.map_or(Source::Loose, Source::Pack))
    }

    /// The same board watched or raced, or with `Mode::Puzzle` as it was written.
    pub fn in_mode(mut self, mode: Mode) -> Self {
        let challenge = match mode {
            Mode::Watch => Challenge::Watch,
            Mode::Race => Challenge::Race,
            Mode::Puzzle => self.original.challenge.clone(),
        };
        if let Ok(level) = Level::new(Draft {
            challenge,
            ..self.original.draft().clone()
        }) {
            self.level = Arc::new(level);
        }
        self
    }

    /// The same session, after its file has come to hold `level`.
    pub(super) fn with_level(&self, level: Arc<Level>) -> Self {
        let mut source = self.source.clone();
        if let Source::Pack(entry) = &mut source {
            Arc::make_mut(&mut entry.pack).entries[entry.index].level = Ok(level.clone());
        }
        let session = Self::new(level, source);
        if self.is_as_written() {
            session
        } else {
            session.in_mode(self.mode())
        }
    }

    /// The next board to watch in the pack, and after its last the first.
    pub fn next_to_watch(&self) -> Option<PackEntry> {
        let entry = self.entry().filter(|_| self.mode() == Mode::Watch)?;
        let all = || PackEntry::all_of(&entry.pack);
        let mut others = all().skip(entry.index + 1).chain(all().take(entry.index));
        others.find(|other| other.level().is_some() && other.challenge().is_none())
    }

    pub fn entry(&self) -> Option<&PackEntry> {
        match &self.source {
            Source::Pack(entry) => Some(entry),
            _ => None,
        }
    }

    /// The day whose puzzle is being played.
    pub fn day(&self) -> Option<NaiveDate> {
        match self.source {
            Source::Daily(day) if self.is_as_written() => Some(day),
            _ => None,
        }
    }

    pub fn is_playtest(&self) -> bool {
        matches!(self.source, Source::Playtest(_))
    }

    /// Whether the whole board is too much to take in closely.
    pub fn is_large(&self) -> bool {
        self.level.board.rows().max(self.level.board.cols()) > 12
    }

    pub fn mode(&self) -> Mode {
        self.level.challenge.mode()
    }

    /// Whether it is being played the way its intro and hint were written for.
    pub fn is_as_written(&self) -> bool {
        self.mode() == self.original.challenge.mode()
    }

    /// Whether it shows a mistake, or holds nothing that BOJ text does not.
    pub fn is_for_programmers(&self) -> bool {
        let is_boj_text =
            || self.original.dropped_by_boj().is_empty() && self.original.to_boj().is_ok();
        self.mistake.is_some() || is_boj_text()
    }

    pub fn habitat(&self) -> Habitat {
        Habitat::named(&self.level.habitat)
    }

    /// The stored file that the level came from.
    pub fn id(&self) -> Option<&LevelId> {
        match &self.source {
            Source::Pack(entry) => entry.file().id.as_ref(),
            Source::File(id) => Some(id),
            _ => None,
        }
    }

    pub fn name(&self) -> Phrase {
        let file_name = self.id().map(LevelId::file_name);
        match (&self.source, self.level.name.as_str(), file_name) {
            (Source::Pack(entry), ..) => entry.name(),
            (Source::Daily(_), ..) => phrase!("daily-title"),
            (Source::Endless(recipe), ..) => recipe.title(),
            (_, "", Some(file_name)) => Phrase::verbatim(file_name),
            (_, name, _) => name_or_untitled(name),
        }
    }

    pub fn intro(&self) -> Option<Phrase> {
        self.text("intro", &self.level.intro)
    }

    pub fn hint(&self) -> Option<Phrase> {
        self.text("hint", &self.level.hint)
    }

    fn text(&self, field: &str, text: &str) -> Option<Phrase> {
        (!text.is_empty() && self.is_as_written()).then(|| match &self.source {
            Source::Pack(entry) => entry.text(field, text),
            _ => Phrase::verbatim(text),
        })
    }
}

pub fn name_or_untitled(name: &str) -> Phrase {
    match name {
        "" => phrase!("level-untitled"),
        name => Phrase::verbatim(name),
    }
}
