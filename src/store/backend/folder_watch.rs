//! Watching a path on disk, whatever happens to the folders and links that lead to it.
//!
//! The system watches a folder, not its name. So each name on the way to the path is watched too,
//! and the watches are set afresh after every burst of changes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use notify::RecursiveMode::{NonRecursive, Recursive};
use notify::{Config, Event, EventKindMask, RecommendedWatcher, Watcher};

use super::OnChange;
use crate::store::names::{affects, folder_of};

/// A save is several changes, and the file is whole only after the last.
const SETTLE: Duration = Duration::from_millis(100);

enum Signal {
    Changed,
    Stop,
}

/// Stops the watching thread when it is dropped.
#[derive(Debug)]
pub struct WatchHandle(Sender<Signal>);

impl Drop for WatchHandle {
    fn drop(&mut self) {
        let _ = self.0.send(Signal::Stop);
    }
}

pub fn start(path: &Path, on_change: OnChange) -> WatchHandle {
    let (sender, signals) = mpsc::channel();
    let handle = WatchHandle(sender.clone());
    let path = path.to_owned();
    let (mut target, mut watchers) = watch(&path, &sender);
    thread::spawn(move || {
        while let Ok(Signal::Changed) = signals.recv() {
            loop {
                match signals.recv_timeout(SETTLE) {
                    Ok(Signal::Changed) => {}
                    Err(RecvTimeoutError::Timeout) => break,
                    _ => return,
                }
            }
            let existed = target.real_path.is_some();
            drop(watchers);
            (target, watchers) = watch(&path, &sender);
            if existed || target.real_path.is_some() {
                on_change();
            }
        }
    });
    handle
}

/// What a path leads to at one moment.
#[derive(Clone, Default, PartialEq)]
struct Target {
    /// The file or folder, if there is one.
    real_path: Option<PathBuf>,
    /// Each name that the system looks up on the way, in its real folder. Parents come first.
    names: BTreeSet<PathBuf>,
}

impl Target {
    fn of(path: &Path) -> Self {
        let mut target = Self::default();
        target.add_names(path);
        if let Ok(real_path) = path.canonicalize() {
            // Where case is ignored, events spell names as their folders do.
            target.add_names(&real_path);
            target.real_path = Some(real_path);
        }
        target
    }

    fn add_names(&mut self, path: &Path) {
        for part in path.ancestors() {
            if let (Ok(folder), Some(name)) = (folder_of(part).canonicalize(), part.file_name())
                && self.names.insert(folder.join(name))
                && let Ok(link) = part.read_link()
            {
                self.add_names(&folder.join(link));
            }
        }
    }
}

/// Sets the system's watches for what `path` leads to now. A folder that refuses is left unwatched.
fn watch(path: &Path, sender: &Sender<Signal>) -> (Target, Vec<RecommendedWatcher>) {
    let target = Target::of(path);
    let mut watchers = Vec::new();

    // Only names matter here, so a file that is being written in the home folder costs nothing.
    let kinds = EventKindMask::CREATE | EventKindMask::REMOVE | EventKindMask::MODIFY_NAME;
    let names = target.names.clone();
    if let Some(mut watcher) = new_watcher(kinds, sender, move |path| names.contains(path)) {
        // macOS reports a watched folder's parents itself, and to watch `/` there is to hear all.
        let is_covered =
            |name: &Path| cfg!(target_os = "macos") && name.is_dir() && !name.is_symlink();
        for name in target.names.iter().filter(|name| !is_covered(name)) {
            let _ = watcher.watch(folder_of(name), NonRecursive);
        }
        watchers.push(watcher);
    }

    if let Some(real_path) = &target.real_path {
        let root = real_path.clone();
        let matters = move |path: &PathBuf| affects(path, &root);
        if let Some(mut watcher) = new_watcher(EventKindMask::CORE, sender, matters) {
            let _ = if real_path.is_dir() {
                watcher.watch(real_path, Recursive)
            } else {
                watcher.watch(folder_of(real_path), NonRecursive)
            };
            watchers.push(watcher);
        }
    }

    // A folder may have been made before its parent was watched.
    if Target::of(path) != target {
        let _ = sender.send(Signal::Changed);
    }
    (target, watchers)
}

fn new_watcher(
    kinds: EventKindMask,
    sender: &Sender<Signal>,
    matters: impl Fn(&PathBuf) -> bool + Send + 'static,
) -> Option<RecommendedWatcher> {
    let sender = sender.clone();
    let on_event = move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| event.need_rescan() || event.paths.iter().any(&matters)) {
            let _ = sender.send(Signal::Changed);
        }
    };
    RecommendedWatcher::new(on_event, Config::default().with_event_kinds(kinds)).ok()
}
