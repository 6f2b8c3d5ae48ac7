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
