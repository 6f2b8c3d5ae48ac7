//! The packs that can be played, and their entries.

use std::sync::Arc;

use crate::art::Habitat;
use crate::judge::Mistake;
use crate::level::{Level, Mode};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Shark;
use crate::store::{Entry, Library, Origin, Pack, PackId};

/// The library's packs, shared so that an entry can hold on to its own.
#[derive(Clone, Debug)]
pub struct Catalogue {
    packs: Vec<Arc<Pack>>,
    my_levels: PackId,
}

impl Catalogue {
    pub fn new(library: Library, my_levels: PackId) -> Self {
        let packs = library.packs.into_iter().map(Arc::new).collect();
        Self { packs, my_levels }
    }

    pub fn packs(&self) -> &[Arc<Pack>] {
        &self.packs
    }

    pub fn pack(&self, id: &PackId) -> Option<&Arc<Pack>> {
        self.packs.iter().find(|pack| pack.id == *id)
    }

    /// The bundled boards that are there to be watched.
    pub fn watch_pack(&self) -> Option<&Arc<Pack>> {
        self.packs
            .iter()
            .find(|pack| pack.origin == Origin::Bundled && pack.key == "watch")
    }

    /// The pack of the player's loose levels.
    pub fn my_levels(&self) -> &PackId {
        &self.my_levels
    }

    pub fn chapters(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.packs.iter().filter(|pack| is_chapter(pack))
    }

    pub fn entries(&self) -> impl Iterator<Item = PackEntry> {
        self.packs.iter().flat_map(PackEntry::all_of)
    }

    pub fn campaign(&self) -> impl Iterator<Item = PackEntry> {
        self.chapters().flat_map(PackEntry::all_of)
    }

    /// The size that the shark has grown to by `entry` of the campaign, on the map and in scenes.
    pub fn size_at(&self, entry: &PackEntry) -> u32 {
        let earlier = self.campaign().take_while(|other| other != entry);
        let path = earlier.chain([entry.clone()]).filter(|it| !it.file().side);
        let sizes = path.filter_map(|it| Some(it.level()?.shark_size));
        sizes.max().unwrap_or(Shark::USUAL_SIZE)
    }

    pub fn title(&self, pack: &Pack) -> Phrase {
        match pack.origin {
            Origin::Bundled => Phrase::of_pack(&pack.key, &pack.title),
            _ if pack.id == self.my_levels => phrase!("levels-mine"),
            _ => Phrase::verbatim(&pack.title),
        }
    }
}

pub fn is_chapter(pack: &Pack) -> bool {
    pack.origin == Origin::Bundled && pack.key.starts_with("chapter-")
}

pub fn is_for_programmers(pack: &Pack) -> bool {
    pack.origin == Origin::Bundled && pack.key == Mistake::PACK
}

/// The habitat of a pack's first level.
pub fn habitat_of(pack: &Pack) -> Habitat {
    let first = pack.levels().next();
    first.map_or_else(Habitat::default, |level| Habitat::named(&level.habitat))
}

/// One entry of a pack, with the pack.
#[derive(Clone, Debug)]
pub struct PackEntry {
    pub pack: Arc<Pack>,
    pub index: usize,
}

impl PartialEq for PackEntry {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && self.pack.id == other.pack.id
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
        self.level()
            .filter(|level| level.challenge.mode() != Mode::Watch)
    }

    pub fn name(&self) -> Phrase {
        match self.level().filter(|level| !level.name.is_empty()) {
            Some(level) => self.text("name", &level.name),
            None => Phrase::verbatim(&self.file().file_name),
        }
    }

    /// Translates a field of the level's text, if the level is bundled.
    pub(super) fn text(&self, field: &str, text: &str) -> Phrase {
        match self.pack.origin {
            Origin::Bundled => {
                Phrase::of_level(&self.pack.key, &self.file().file_name, field, text)
            }
            Origin::Mine | Origin::Local => Phrase::verbatim(text),
        }
    }
}
