//! The packs that can be played, and the player's way through them.

use std::sync::Arc;

use bevy::prelude::*;

use super::persistent::DataFolder;
use crate::art::Habitat;
use crate::game::platform::{BackgroundTask, FileWatcher, Tasks};
use crate::game::schedule::GameSystems;
use crate::game::session::PackEntry;
use crate::judge::Mistake;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{Home, Library, Origin, Pack, Progress};

pub(super) fn plugin(app: &mut App) {
    // Only a folder that is there can be watched. If it cannot be made, saving will say why.
    let _ = std::fs::create_dir_all(app.world().resource::<DataFolder>().levels());
    app.insert_resource(LevelLibrary::of(Library::bundled()))
        .init_resource::<Loader>()
        .add_systems(Update, keep_loaded.in_set(GameSystems::Logic))
        .add_observer(|_: On<ReloadLibrary>, mut loader: ResMut<Loader>| loader.is_fresh = false);
}

#[derive(Resource, Deref)]
pub struct LevelLibrary(Vec<Arc<Pack>>);

/// Reads the folders again now, after the game itself has changed them.
#[derive(Event)]
pub struct ReloadLibrary;

#[derive(Resource, Default)]
struct Loader {
    is_fresh: bool,
    watcher: FileWatcher,
    task: BackgroundTask<(FileWatcher, LevelLibrary)>,
}

fn keep_loaded(
    (home, tasks): (Res<DataFolder>, Res<Tasks>),
    (mut loader, mut library): (ResMut<Loader>, ResMut<LevelLibrary>),
) {
    if let Some(loaded) = loader.task.poll() {
        (loader.watcher, *library) = loaded;
    }
    if !loader.task.is_pending() && (loader.watcher.poll() || !loader.is_fresh) {
        let (home, shared) = (home.clone(), tasks.clone());
        loader.is_fresh = true;
        loader.task = tasks.spawn(move |_| {
            // Afresh, since a folder may have been replaced, and first, so that nothing is missed.
            let watcher = FileWatcher::new(&shared, Library::roots(&home));
            (watcher, LevelLibrary::of(Library::load(&home)))
        });
    }
}

/// The player's marks among some levels. Side levels count only in `side` and `side_solved`.
#[derive(Clone, Copy, Default)]
pub struct MarkCount {
    pub challenges: usize,
    pub solved: usize,
    pub perfect: usize,
    pub side: usize,
    pub side_solved: usize,
}

impl MarkCount {
    pub fn of(entries: impl Iterator<Item = PackEntry>, progress: &Progress) -> Self {
        let mut count = Self::default();
        for entry in entries {
            let Some(level) = entry.challenge() else {
                continue;
            };
            let record = progress.record(level);
            let solved = usize::from(record.is_some_and(|record| record.solved));
            if entry.file().side {
                count.side += 1;
                count.side_solved += solved;
            } else {
                count.challenges += 1;
                count.solved += solved;
                count.perfect += usize::from(record.is_some_and(|record| record.perfect));
            }
        }
        count
    }
}

pub fn is_chapter(pack: &Pack) -> bool {
    pack.origin == Origin::Bundled && pack.key.starts_with("chapter-")
}

pub fn is_for_programmers(pack: &Pack) -> bool {
    pack.origin == Origin::Bundled && pack.key == Mistake::PACK
}

/// The water of a pack's first level.
pub fn habitat_of(pack: &Pack) -> Habitat {
    pack.levels()
        .next()
        .map_or_else(default, |level| Habitat::named(&level.habitat))
}

pub fn title_of(pack: &Pack, home: &Home) -> Phrase {
    match pack.origin {
        Origin::Bundled => Phrase::of_pack(&pack.key, &pack.title),
        _ if pack.folder == Some(home.levels()) => phrase!("levels-mine"),
        _ => Phrase::verbatim(&pack.title),
    }
}

impl LevelLibrary {
    fn of(library: Library) -> Self {
        Self(library.packs.into_iter().map(Arc::new).collect())
    }

    pub fn entries(&self) -> impl Iterator<Item = PackEntry> {
        self.iter().flat_map(PackEntry::all_of)
    }

    pub fn chapters(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.iter().filter(|pack| is_chapter(pack))
    }

    pub fn campaign(&self) -> impl Iterator<Item = PackEntry> {
        self.chapters().flat_map(PackEntry::all_of)
    }

    /// The main path after `entry`: the rest of its pack's, and of the campaign's if it is in it.
    pub fn after(&self, entry: &PackEntry) -> impl Iterator<Item = PackEntry> {
        let is_later =
            |other: &PackEntry| is_chapter(&entry.pack) && other.pack.key > entry.pack.key;
        (PackEntry::all_of(&entry.pack).skip(entry.index + 1))
            .chain(self.campaign().filter(is_later))
            .filter(|next| next.level().is_some() && !next.file().side)
    }

    /// Where the player left off: the challenge last played, or the next that is unsolved. It is
    /// never a side level.
    pub fn resume(&self, progress: &Progress) -> Option<PackEntry> {
        let last = progress.last_played().and_then(|last| {
            (self.entries())
                .find(|entry| entry.challenge().is_some_and(|it| it.fingerprint() == last))
        });
        let onwards =
            (last.iter()).flat_map(|last| [last.clone()].into_iter().chain(self.after(last)));
        let is_solved = |level: &Arc<_>| progress.record(level).is_some_and(|record| record.solved);
        (onwards.chain(self.campaign()))
            .filter(|entry| !entry.file().side)
            .find(|entry| entry.challenge().is_some_and(|it| !is_solved(it)))
    }
}
