//! The system's dialogs for opening and saving a file.

use std::fmt::Debug;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy::log::tracing::field::Field;
use bevy::log::tracing::{Event, Subscriber};
use bevy::log::tracing_subscriber::layer::{Context, Layer};
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::winit::WINIT_WINDOWS;

use crate::game::job::Job;
use crate::game::rest::Waker;
use crate::phrase;
use crate::text::Language;

pub enum FileChoice {
    Chosen(PathBuf),
    Cancelled,
    /// This desktop has no dialog.
    Missing,
}

/// Opens dialogs over the game's window. With no real window there are none.
#[derive(SystemParam)]
pub struct FileDialogs<'w> {
    waker: Res<'w, Waker>,
    _main_thread: NonSendMarker,
}

impl FileDialogs<'_> {
    pub fn open(&self, language: &Language) -> Option<Job<FileChoice>> {
        let levels = language.say(&phrase!("file-filter-levels"));
        let mut dialog = over_window()?.add_filter(levels, &["ron", "txt", "csv", "tsv", "in"]);
        // macOS joins all the filters into one, in which `*` is no wildcard.
        if !cfg!(target_os = "macos") {
            dialog = dialog.add_filter(language.say(&phrase!("file-filter-all")), &["*"]);
        }
        Some(Job::start(&self.waker, |_| {
            choice(block_on(dialog.pick_file()).map(PathBuf::from))
        }))
    }

    pub fn save(&self, language: &Language) -> Option<Job<FileChoice>> {
        let levels = language.say(&phrase!("file-filter-levels"));
        let dialog = over_window()?.add_filter(levels, &["ron"]);
        Some(Job::start(&self.waker, |_| {
            let file = block_on(dialog.set_file_name("level.ron").save_file());
            choice(file.map(|file| ending_in_ron(file.into())))
        }))
    }
}

fn over_window() -> Option<rfd::AsyncFileDialog> {
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.windows.values().next()?;
        Some(rfd::AsyncFileDialog::new().set_parent(&**window))
    })
}

/// Not every dialog adds the filter's extension, and without it a folder does not show the level.
fn ending_in_ron(mut path: PathBuf) -> PathBuf {
    if !(path.extension()).is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
        path.add_extension("ron");
    }
    path
}

static MISSING: AtomicBool = AtomicBool::new(false);

fn choice(path: Option<PathBuf>) -> FileChoice {
    match path {
        Some(path) => FileChoice::Chosen(path),
        None if MISSING.swap(false, Ordering::Relaxed) => FileChoice::Missing,
        None => FileChoice::Cancelled,
    }
}

/// With no dialog to show, rfd answers as if it was cancelled. Only its log tells the two apart.
pub(super) struct MissingDialogLayer;

impl<S: Subscriber> Layer<S> for MissingDialogLayer {
    fn on_event(&self, event: &Event, _: Context<S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            if format!("{value:?}").contains("file with zenity") {
                MISSING.store(true, Ordering::Relaxed);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_level_ends_in_ron_and_keeps_the_whole_name_that_was_typed() {
        assert_eq!(
            ["reef", "reef v1.2", "reef.ron", "REEF.RON"].map(|name| ending_in_ron(name.into())),
            ["reef.ron", "reef v1.2.ron", "reef.ron", "REEF.RON"].map(PathBuf::from)
        );
    }
}
