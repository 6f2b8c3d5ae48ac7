//! Noticing when levels change.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::backend::{Guard, OnChange};
use super::{LevelId, Store};

/// Watches until it is dropped. The default watches nothing.
#[derive(Debug, Default)]
pub struct Watcher {
    changed: Arc<AtomicBool>,
    _watches: Vec<Guard>,
}

impl Watcher {
    /// Returns true once after each burst of changes. It is true by the time that `wake` is called.
    pub fn poll(&self) -> bool {
        self.changed.swap(false, SeqCst)
    }
}

impl Store {
    /// Watches all that [`Store::library`] reads. Any thread may call `wake`.
    pub fn watch_library(&self, wake: impl Fn() + Send + Sync + 'static) -> Watcher {
        self.watch(&[self.levels(), self.local_levels()], wake)
    }

    /// Watches a level's file, which need not exist yet. Any thread may call `wake`.
    pub fn watch_level(&self, id: &LevelId, wake: impl Fn() + Send + Sync + 'static) -> Watcher {
        self.watch(std::slice::from_ref(&id.path), wake)
    }

    fn watch(&self, paths: &[PathBuf], wake: impl Fn() + Send + Sync + 'static) -> Watcher {
        let changed = Arc::<AtomicBool>::default();
        let flag = changed.clone();
        let on_change: OnChange = Arc::new(move || {
            flag.store(true, SeqCst);
            wake();
        });
        let watch = |path: &PathBuf| self.files.backend.watch(path, on_change.clone());
        Watcher {
            changed,
            _watches: paths.iter().map(watch).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::mpsc::{self, Receiver};
    use std::time::Duration;

    use super::*;
    use crate::store::testing::{TempStore, level};

    /// This only keeps a failing test from hanging.
    const LIMIT: Duration = Duration::from_secs(30);

    /// A watcher of the library or of one level, and the calls of its `wake`.
    struct Watching {
        watcher: Watcher,
        wakes: Receiver<()>,
    }

    impl Watching {
        fn start(store: &Store, id: Option<&LevelId>) -> Self {
            let (sender, wakes) = mpsc::channel();
            let wake = move || _ = sender.send(());
            let watcher = match id {
                Some(id) => store.watch_level(id, wake),
                None => store.watch_library(wake),
            };
            Self { watcher, wakes }
        }

        /// Makes one change, and waits to hear of it.
        #[track_caller]
        fn hears<T>(&self, change: impl FnOnce() -> T) {
            self.wakes.try_iter().for_each(drop);
            self.watcher.poll();
            change();
            let mut wakes = std::iter::from_fn(|| self.wakes.recv_timeout(LIMIT).ok());
            assert!(wakes.any(|()| self.watcher.poll()));
        }
    }

    #[test]
    fn a_watch_outlives_every_folder_above_it_and_may_begin_before_them() {
        const FILE: &str = "home/data/levels/reef/a.ron";
        let temp = TempStore::new();
        let store = Store::at(&temp.path("home/data"));
        for id in [None, Some(temp.path(FILE).into())] {
            let watching = Watching::start(&store, id.as_ref());
            watching.hears(|| temp.level(FILE, "first"));
            for folder in ["home/data/levels/reef", "home/data/levels", "home"] {
                let (folder, away) = (temp.path(folder), temp.path("away"));
                watching.hears(|| fs::remove_dir_all(&folder).unwrap());
                watching.hears(|| temp.level(FILE, "made again"));
                watching.hears(|| fs::rename(&folder, &away).unwrap());
                watching.hears(|| fs::rename(&away, &folder).unwrap());
                watching.hears(|| {
                    fs::rename(&folder, &away).unwrap();
                    temp.level(FILE, "replaced at once")
                });
                watching.hears(|| temp.level(FILE, "edited"));
                fs::remove_dir_all(away).unwrap();
            }
            fs::remove_dir_all(temp.path("home")).unwrap();
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_watch_follows_a_link_whose_target_is_made_again() {
        let store = TempStore::new();
        store.level("real/a.ron", "first");
        std::os::unix::fs::symlink("real/a.ron", store.path("link.ron")).unwrap();
        let watching = Watching::start(&store, Some(&store.path("link.ron").into()));
        watching.hears(|| fs::remove_dir_all(store.path("real")).unwrap());
        watching.hears(|| store.level("real/a.ron", "made again"));
        watching.hears(|| store.level("real/a.ron", "edited"));
    }

    #[test]
    fn unrelated_files_wake_nobody_and_a_burst_wakes_once() {
        let temp = TempStore::new();
        let store = Store::at(&temp.path("data"));
        let library = Watching::start(&store, None);
        let one_level = Watching::start(&store, Some(&temp.level("a.ron", "a")));
        // Another watcher is the clock: by its third wake, an earlier change has long settled.
        let clock = Watching::start(&store, Some(&temp.path("clock").into()));
        let assert_quiet = || {
            (0..3).for_each(|_| clock.hears(|| temp.file("clock", "tick")));
            for watching in [&library, &one_level] {
                assert!(watching.wakes.try_recv().is_err() && !watching.watcher.poll());
            }
        };
        temp.file("data/progress.ron", "");
        assert_quiet();
        library.hears(|| store.make_folder(&store.my_levels()));
        for other in ["data/progress.ron", "data/levels/.hidden/a.ron", "b.ron"] {
            temp.file(other, "");
        }
        assert_quiet();
    }

    #[test]
    fn a_store_in_memory_is_watched_too() {
        let store = Store::in_memory();
        Watching::start(&store, None).hears(|| store.create(&store.my_levels(), &level("a", "S1")));
        assert!(!Watcher::default().poll());
    }
}
