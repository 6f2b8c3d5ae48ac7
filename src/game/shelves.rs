//! The packs that can be played, kept in step with the folders they come from.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;

use super::Frame;
use super::job::{self, Job};
use super::kept::Folders;
use super::rest::Waker;
use crate::level::{Level, Mode};
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::{Home, Library, Origin, Pack, Progress};

pub(super) fn plugin(app: &mut App) {
    let (home, waker) = (
        app.world().resource::<Folders>(),
        app.world().resource::<Waker>(),
    );
    let lookout = Lookout::post(home.0.clone(), waker.clone());
    app.insert_resource(Shelves::of(Library::bundled()))
        .insert_resource(lookout)
        .add_systems(Update, heed_lookout.in_set(Frame::Play));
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
    fn of(library: Library) -> Self {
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
        let was_last = |place: &Place| {
            place
                .level()
                .is_some_and(|level| Some(&*level.fingerprint()) == progress.last_played())
        };
        let is_open = |place: &Place| {
            place
                .level()
                .is_some_and(|level| level.challenge.mode() != Mode::Watch)
                && !place.is_solved(progress)
        };
        let last = self.iter().flat_map(places).find(was_last);
        let onwards = last
            .iter()
            .flat_map(|last| [last.clone()].into_iter().chain(self.after(last)));
        onwards.chain(self.campaign()).find(is_open)
    }
}

/// The file that is open has changed on disk.
#[derive(Event)]
pub struct FileChanged;

/// Watches the level folders and one open file from a thread, so that a resting game hears of changes.
#[derive(Resource)]
pub struct Lookout {
    news: Arc<News>,
    loading: Option<Job<Library>>,
}

#[derive(Default)]
struct News {
    file: Mutex<Option<PathBuf>>,
    file_changed: AtomicBool,
    library_changed: AtomicBool,
}

impl Lookout {
    fn post(home: Home, waker: Waker) -> Self {
        let news = Arc::<News>::default();
        let shared = Arc::downgrade(&news);
        std::thread::spawn(move || {
            let (mut library, mut file) = (None, None);
            while let Some(news) = shared.upgrade() {
                let signature = Some(Library::signature(&home));
                let path = news.file.lock().ok().and_then(|path| path.clone());
                let stamp = path.map(|path| {
                    (
                        path.metadata()
                            .map(|meta| (meta.len(), meta.modified().ok()))
                            .ok(),
                        path,
                    )
                });
                if std::mem::replace(&mut library, signature) != signature {
                    news.library_changed.store(true, Ordering::Relaxed);
                    waker.wake();
                }
                if file != stamp {
                    file = stamp;
                    news.file_changed.store(true, Ordering::Relaxed);
                    waker.wake();
                }
                drop(news);
                std::thread::sleep(Duration::from_millis(500));
            }
        });
        Self {
            news,
            loading: None,
        }
    }

    pub fn watch(&self, path: Option<&Path>) {
        if let Ok(mut file) = self.news.file.lock() {
            *file = path.map(Path::to_owned);
        }
    }

    /// Reads the folders again now, after the game itself has changed them.
    pub fn reload(&self) {
        self.news.library_changed.store(true, Ordering::Relaxed);
    }
}

fn heed_lookout(
    mut lookout: ResMut<Lookout>,
    (home, waker): (Res<Folders>, Res<Waker>),
    mut shelves: ResMut<Shelves>,
    mut commands: Commands,
) {
    if let Some(library) = job::finish(&mut lookout.loading) {
        *shelves = Shelves::of(library);
    }
    if lookout.loading.is_none() && lookout.news.library_changed.swap(false, Ordering::Relaxed) {
        let home = home.clone();
        lookout.loading = Some(Job::start(&waker, move |_| Library::load(&home)));
    }
    if lookout.news.file_changed.swap(false, Ordering::Relaxed) {
        commands.trigger(FileChanged);
    }
}
