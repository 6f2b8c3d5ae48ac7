//! The system's dialogs for opening and saving a file.

use std::fmt::Debug;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::ecs::system::NonSendMarker;
use bevy::log::tracing::field::Field;
use bevy::log::tracing::{Event, Subscriber};
use bevy::log::tracing_subscriber::layer::{Context, Layer};
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::winit::WINIT_WINDOWS;

use crate::editing::EditingCommand;
use crate::game::platform::locale::Locale;
use crate::game::platform::task::{BackgroundTask, Tasks};
use crate::game::requests::{Notice, Open, PickFile};
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>()
        .add_systems(Update, (open_dialog, pass_on_choice))
        .add_observer(|pick: On<PickFile>, mut dialog: ResMut<FileDialog>| {
            dialog.wanted = Some(*pick)
        });
}

#[derive(Resource, Default)]
pub(super) struct FileDialog {
    wanted: Option<PickFile>,
    open: BackgroundTask<(PickFile, Option<PathBuf>)>,
}

impl FileDialog {
    pub fn is_open(&self) -> bool {
        self.open.is_pending()
    }
}

fn open_dialog(
    mut state: ResMut<FileDialog>,
    tasks: Res<Tasks>,
    locale: Res<Locale>,
    _main_thread: NonSendMarker,
) {
    let wanted = state.wanted.take().filter(|_| !state.is_open());
    let Some((pick, dialog)) = wanted.and_then(|pick| Some((pick, over_window()?))) else {
        return;
    };
    let [levels, all] =
        [phrase!("file-filter-levels"), phrase!("file-filter-all")].map(|name| locale.say(&name));
    state.open = tasks.spawn(move |_| {
        let file = if pick == PickFile::Save {
            let dialog = dialog.add_filter(levels, &["ron"]);
            block_on(dialog.set_file_name("level.ron").save_file())
        } else if cfg!(target_os = "macos") {
            // macOS joins all filters into one, in which `*` is no wildcard.
            block_on(dialog.add_filter(levels, READABLE).pick_file())
        } else {
            let dialog = dialog.add_filter(levels, READABLE);
            block_on(dialog.add_filter(all, &["*"]).pick_file())
        };
        (pick, file.map(PathBuf::from))
    });
}

const READABLE: &[&str] = &["ron", "txt", "csv", "tsv", "in"];

/// Returns a dialog whose parent is the window, or `None` if there is no real window.
fn over_window() -> Option<rfd::AsyncFileDialog> {
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.windows.values().next()?;
        Some(rfd::AsyncFileDialog::new().set_parent(&**window))
    })
}

fn pass_on_choice(mut dialog: ResMut<FileDialog>, mut commands: Commands) {
    match dialog.open.poll() {
        Some((PickFile::Open(purpose), Some(path))) => {
            commands.trigger(Open::File(path.into(), purpose))
        }
        Some((PickFile::Save, Some(path))) => {
            commands.trigger(EditingCommand::SaveTo(ending_in_ron(path).into()))
        }
        Some((_, None)) if MISSING.swap(false, Ordering::Relaxed) => {
            commands.trigger(Notice::Problem(phrase!("file-dialog-missing")));
        }
        _ => {}
    }
}

/// Adds `.ron` to a path without it. Not every dialog does, and a folder would not show the level.
fn ending_in_ron(mut path: PathBuf) -> PathBuf {
    if !path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
    {
        path.add_extension("ron");
    }
    path
}

static MISSING: AtomicBool = AtomicBool::new(false);

/// Watches the log for a missing dialog, which rfd otherwise reports as a cancelled one.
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
