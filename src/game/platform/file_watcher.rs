//! Noticing when files and folders change.

use std::path::{Component, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::task::Tasks;

/// A save is several changes, and the file is whole only after the last.
const SETTLE: Duration = Duration::from_millis(100);

/// Wakes a resting game when something changes. The default watches nothing.
#[derive(Default)]
pub struct FileWatcher {
    _watcher: Option<RecommendedWatcher>,
    last_change: Arc<Mutex<Option<Instant>>>,
}

impl FileWatcher {
    /// Watches those of `paths` that exist, and all that is under them.
    pub fn new(tasks: &Tasks, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let real = paths
            .into_iter()
            .filter_map(|path| path.canonicalize().ok());
        let paths: Vec<PathBuf> = real.collect();
        let last_change = Arc::<Mutex<Option<Instant>>>::default();
        let (shared, waker, watched) = (last_change.clone(), tasks.waker.clone(), paths.clone());
        let is_watched = move |path: &PathBuf| {
            // Saves and imports are staged under hidden names.
            let is_hidden = |part: Component| part.as_os_str().as_encoded_bytes().starts_with(b".");
            let mut inside = watched
                .iter()
                .filter_map(|root| path.strip_prefix(root).ok());
            inside.any(|rest| !rest.components().any(is_hidden))
        };
        let on_event = move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| event.need_rescan() || event.paths.iter().any(&is_watched))
                && let Ok(mut last_change) = shared.lock()
            {
                *last_change = Some(Instant::now());
                waker.wake();
            }
        };
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher = RecommendedWatcher::new(on_event, config).ok();
        if let Some(watcher) = &mut watcher {
            for path in &paths {
                // Most programs save by putting a new file in the old one's place.
                let parent = path.parent().map(|up| (up, RecursiveMode::NonRecursive));
                let inside = path.is_dir().then_some((&**path, RecursiveMode::Recursive));
                for (folder, mode) in parent.into_iter().chain(inside) {
                    let _ = watcher
                        .watch(folder, mode)
                        .inspect_err(|error| warn!("{error}"));
                }
            }
        }
        Self {
            _watcher: watcher,
            last_change,
        }
    }

    /// True once for each burst of changes, when it is over.
    pub fn poll(&self) -> bool {
        let settled = |last: &mut Instant| last.elapsed() > SETTLE;
        (self.last_change.lock()).is_ok_and(|mut last| last.take_if(settled).is_some())
    }
}
