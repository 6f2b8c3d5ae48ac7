//! A level to be played, and where it came from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::art::Habitat;
use crate::judge::Mistake;
use crate::level::{Challenge, Draft, Layout, Level, Mode};
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::Recipe;
use crate::store::{Entry, Origin, Pack};

#[derive(Clone)]
pub struct Session {
    /// The level as it is being played: any board can be watched or raced.
    pub level: Arc<Level>,
    /// The level as it was written.
    pub original: Arc<Level>,
    pub source: Source,
    /// A programmer's mistake that the board is there to show.
    pub mistake: Option<Mistake>,
}

#[derive(Clone)]
pub enum Source {
    Pack(PackEntry),
    File(PathBuf),
    /// Pasted or piped in, and saved nowhere.
    Loose,
    Endless(Recipe),
    /// From the editor, with the pieces that were being tried there.
    Playtest(Layout),
}

/// One entry of a pack, with the pack.
#[derive(Clone)]
pub struct PackEntry {
    pub pack: Arc<Pack>,
    pub index: usize,
}

impl PartialEq for PackEntry {
    fn eq(&self, other: &Self) -> bool {
        (&self.pack.key, self.pack.origin, self.index)
            == (&other.pack.key, other.pack.origin, other.index)
    }
}

impl PackEntry {
    pub fn all_of(pack: &Arc<Pack>) -> impl Iterator<Item = Self> + use<> {
        let pack = pack.clone();
        (0..pack.entries.len()).map(move |index| Self {
            pack: pack.clone(),
            index,
        })
    }

    pub fn file(&self) -> &Entry {
        &self.pack.entries[self.index]
    }

    pub fn level(&self) -> Option<&Arc<Level>> {
        self.file().level.as_ref().ok()
    }

    /// The level, if it is a puzzle or a race.
    pub fn challenge(&self) -> Option<&Arc<Level>> {
        (self.level()).filter(|level| level.challenge.mode() != Mode::Watch)
    }

    pub fn name(&self) -> Phrase {
        match self.level().filter(|level| !level.name.is_empty()) {
            Some(level) => self.text("name", &level.name),
            None => Phrase::verbatim(&self.file().file_name),
        }
    }

    /// A field of the level's text, translated if the level is bundled.
    fn text(&self, field: &str, text: &str) -> Phrase {
        match self.pack.origin {
            Origin::Bundled => {
                Phrase::of_level(&self.pack.key, &self.file().file_name, field, text)
            }
            Origin::Mine | Origin::Local => Phrase::verbatim(text),
        }
    }
}

impl Session {
    pub fn new(level: Arc<Level>, source: Source) -> Self {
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

    pub fn mode(&self) -> Mode {
        self.level.challenge.mode()
    }

    /// Whether it is being played the way its intro and hint were written for.
    pub fn is_as_written(&self) -> bool {
        self.mode() == self.original.challenge.mode()
    }

    /// Whether it shows a mistake, or holds nothing that judge text does not.
    pub fn is_for_programmers(&self) -> bool {
        let is_boj_text =
            || self.original.dropped_by_boj().is_empty() && self.original.to_boj().is_ok();
        self.mistake.is_some() || is_boj_text()
    }

    pub fn habitat(&self) -> Habitat {
        Habitat::named(&self.level.habitat)
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::Pack(entry) => entry.file().path.as_deref(),
            Source::File(path) => Some(path),
            _ => None,
        }
    }

    pub fn name(&self) -> Phrase {
        let file_name = self.path().and_then(Path::file_name);
        match (&self.source, self.level.name.as_str(), file_name) {
            (Source::Pack(entry), ..) => entry.name(),
            (Source::Endless(recipe), ..) if *recipe == Recipe::today() => phrase!("endless-daily"),
            (Source::Endless(recipe), ..) => recipe.title(),
            (_, "", Some(file_name)) => Phrase::verbatim(file_name.to_string_lossy()),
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
