//! Noticing when other programs change the level folders or the open file.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;

use super::Frame;
use super::job::{self, Job};
use super::kept::Folders;
use super::rest::Waker;
use super::shelves::Shelves;
use crate::storage::{Home, Library};

pub(super) fn plugin(app: &mut App) {
    let (home, waker) = (
        app.world().resource::<Folders>(),
        app.world().resource::<Waker>(),
    );
    let lookout = Lookout::post(home.0.clone(), waker.clone());
    app.insert_resource(lookout)
        .add_systems(Update, heed_lookout.in_set(Frame::Play));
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
