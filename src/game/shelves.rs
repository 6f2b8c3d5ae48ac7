//! The packs that can be played, and the player's way through them.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use crate::level::{Level, Mode};
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::{Home, Library, Origin, Pack, Progress};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Shelves::of(Library::bundled()));
}

#[derive(Resource, Deref)]
pub struct Shelves(Vec<Arc<Pack>>);

/// A level's place in a pack.
#[derive(Clone)]
pub struct Place {
    pub pack: Arc<Pack>,
    pub index: usize,
}

impl Place {
    pub fn level(&self) -> Option<&Arc<Level>> {
        self.pack.entries.get(self.index)?.level.as_ref().ok()
    }

    /// The level, if it is a puzzle or a race.
    fn challenge(&self) -> Option<&Arc<Level>> {
        self.level()
            .filter(|level| level.challenge.mode() != Mode::Watch)
    }

    pub fn path(&self) -> Option<&Path> {
        self.pack.entries.get(self.index)?.path.as_deref()
    }

    /// A field of the level's text, translated if the level is bundled.
    pub fn text(&self, field: &str, original: &str) -> Phrase {
        match self
            .pack
            .entries
            .get(self.index)
            .filter(|_| self.pack.origin == Origin::Bundled)
        {
            Some(entry) => Phrase::of_level(&self.pack.key, &entry.file_name, field, original),
            None => Phrase::verbatim(original),
        }
    }

    pub fn name(&self) -> Phrase {
        match (
            self.level().filter(|level| !level.name.is_empty()),
            self.pack.entries.get(self.index),
        ) {
            (Some(level), _) => self.text("name", &level.name),
            (None, entry) => Phrase::verbatim(entry.map_or("", |entry| &entry.file_name)),
        }
    }

    fn is_solved(&self, progress: &Progress) -> bool {
        self.level()
            .and_then(|level| progress.record(level))
            .is_some_and(|record| record.solved)
    }
}

pub fn places(pack: &Arc<Pack>) -> impl Iterator<Item = Place> + use<> {
    let pack = pack.clone();
    (0..pack.entries.len()).map(move |index| Place {
        pack: pack.clone(),
        index,
    })
}

/// The player's marks among some levels.
#[derive(Default)]
pub struct Tally {
    pub challenges: usize,
    pub solved: usize,
    pub perfect: usize,
}

impl Tally {
    pub fn of(places: impl Iterator<Item = Place>, progress: &Progress) -> Self {
        let mut tally = Self::default();
        for level in places.filter_map(|place| place.challenge().cloned()) {
            let record = progress.record(&level);
            tally.challenges += 1;
            tally.solved += usize::from(record.is_some_and(|record| record.solved));
            tally.perfect += usize::from(record.is_some_and(|record| record.perfect));
        }
        tally
    }
}

pub fn is_chapter(pack: &Pack) -> bool {
    pack.origin == Origin::Bundled && pack.key.starts_with("chapter-")
}

pub fn title_of(pack: &Pack, home: &Home) -> Phrase {
    match pack.origin {
        Origin::Bundled => Phrase::of_pack(&pack.key, &pack.title),
        _ if pack.folder == Some(home.levels()) => phrase!("levels-mine"),
        _ => Phrase::verbatim(&pack.title),
    }
}

impl Shelves {
    pub(super) fn of(library: Library) -> Self {
        Self(library.packs.into_iter().map(Arc::new).collect())
    }

    pub fn campaign(&self) -> impl Iterator<Item = Place> {
        self.iter().filter(|pack| is_chapter(pack)).flat_map(places)
    }

    /// The playable levels after `place`: the rest of its pack, and of the campaign if it is in it.
    pub fn after(&self, place: &Place) -> impl Iterator<Item = Place> {
        let later = self
            .campaign()
            .filter(|other| is_chapter(&place.pack) && other.pack.key > place.pack.key);
        places(&place.pack)
            .skip(place.index + 1)
            .chain(later)
            .filter(|next| next.level().is_some())
    }

    /// Where the player left off: the challenge last played, or the next that is unsolved.
    pub fn resume(&self, progress: &Progress) -> Option<Place> {
        let is_open = |place: &Place| place.challenge().is_some() && !place.is_solved(progress);
        let last = progress.last_played().and_then(|last| {
            let was_last = |level: &Arc<Level>| level.fingerprint() == last;
            self.iter()
                .flat_map(places)
                .find(|place| place.challenge().is_some_and(was_last))
        });
        let onwards = last
            .iter()
            .flat_map(|last| [last.clone()].into_iter().chain(self.after(last)));
        onwards.chain(self.campaign()).find(is_open)
    }
}
