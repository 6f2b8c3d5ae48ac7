//! The store in a browser. Its files are in memory, and `web/src/storage.js` keeps them in IndexedDB.

use std::path::Path;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::Store;
use super::backend::{Guard, MemoryBackend, Mirror};
use super::files::Files;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = followFiles)]
    fn follow_files(on_file: JsValue);
    #[wasm_bindgen(js_name = storeFile)]
    fn store_file(path: &str, bytes: Option<Vec<u8>>);
    #[wasm_bindgen(js_name = holdLock)]
    fn hold_lock(path: &str, is_held: bool);
    #[wasm_bindgen(js_name = isLocked)]
    fn is_locked(path: &str) -> bool;
}

/// A path, what the database has there, and what this tab had meant to put there instead.
type OnFile = dyn Fn(String, Option<Vec<u8>>, Option<Vec<u8>>);

impl Store {
    /// Opens the files that the page has loaded, and follows what other tabs do to them.
    pub fn in_browser() -> Self {
        let memory = Arc::new(MemoryBackend::mirrored_by(Database));
        let backend = memory.clone();
        let store = Self {
            files: Files { backend },
            root: Path::new("/sharkling").into(),
        };
        let follower = store.clone();
        let on_file = move |path: String, stored, overtaken: Option<Vec<u8>>| {
            memory.take_in(Path::new(&path), stored);
            if let Some(bytes) = overtaken {
                // Nothing that is done in memory can run out of room.
                let _ = follower.keep_overtaken(Path::new(&path), &bytes);
            }
        };
        follow_files(Closure::<OnFile>::new(on_file).into_js_value());
        store
    }
}

struct Database;

impl Mirror for Database {
    fn store(&self, path: &Path, bytes: Option<&[u8]>) {
        store_file(&path.to_string_lossy(), bytes.map(<[u8]>::to_vec));
    }

    fn lock(&self, path: &Path) -> Guard {
        let path = path.to_string_lossy().into_owned();
        hold_lock(&path, true);
        Box::new(Lock(path))
    }

    fn is_locked(&self, path: &Path) -> bool {
        is_locked(&path.to_string_lossy())
    }
}

#[derive(Debug)]
struct Lock(String);

impl Drop for Lock {
    fn drop(&mut self) {
        hold_lock(&self.0, false);
    }
}
