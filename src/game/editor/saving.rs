//! Keeping the level and its file in step: saving, and hearing of other programs' changes.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::files::Then;
use super::workbench::Workbench;
use crate::art::Icon;
use crate::edit::{Edit, Field};
use crate::game::exchange;
use crate::game::kept::Folders;
use crate::game::lookout::{FileChanged, Lookout};
use crate::game::screens::Screen;
use crate::game::ui::{Control, Dialog, Look, Notice};
use crate::phrase;
use crate::storage::{LevelFile, StorageError, Written};

pub(super) fn plugin(app: &mut App) {
    let editing = || in_state(Screen::Editor);
    app.add_systems(
        Update,
        watch_file.run_if(editing().and_then(resource_changed::<Workbench>)),
    )
    .add_observer(reload.run_if(editing()));
}

pub(super) fn save(world: &mut World, then: Then) {
    let bench = world.resource::<Workbench>();
    match bench.file.clone() {
        Some(file) if bench.file_in_doubt => {
            let written = LevelFile::save_as(file.path(), bench.draft());
            after_saving(world, written, then);
        }
        Some(mut file) => {
            let written = file.save(bench.draft());
            after_saving(world, written.map(|written| (file, written)), then);
        }
        None => save_as(world, then),
    }
}

pub(super) fn save_as(world: &mut World, then: Then) {
    let name = world.resource::<Workbench>().draft().name.clone();
    let (here, elsewhere) = (then.clone(), then);
    let dialog = Dialog::prompt(phrase!("save-as-title"), &name, move |world, name| {
        world
            .resource_mut::<Workbench>()
            .apply(Edit::SetText(Field::Name, name));
        let created = LevelFile::create(
            world.resource::<Folders>(),
            world.resource::<Workbench>().draft(),
        );
        after_saving(
            world,
            created.map(|file| {
                (
                    file,
                    Written {
                        changed: true,
                        backup: None,
                    },
                )
            }),
            here.clone(),
        );
    });
    let browse = Control::new("Elsewhere", move |world| {
        let (then, name) = (elsewhere.clone(), Dialog::answer(world));
        world
            .resource_mut::<Workbench>()
            .apply(Edit::SetText(Field::Name, name));
        exchange::ask_for_file(world, true, move |world, path| {
            let written = LevelFile::save_as(&path, world.resource::<Workbench>().draft());
            after_saving(world, written, then);
        });
    });
    world.trigger(
        dialog
            .says(phrase!("save-as-name"))
            .choice(browse.icon(Icon::Folder).label(phrase!("save-elsewhere"))),
    );
}

fn after_saving(world: &mut World, result: Result<(LevelFile, Written), StorageError>, then: Then) {
    let error = match result {
        Ok((file, written)) => {
            world.trigger(Notice::Brief(match written.backup {
                Some(backup) => phrase!("saved-with-backup", backup = backup.display().to_string()),
                None if !written.changed => phrase!("editor-saved"),
                None => phrase!(
                    "saved-as",
                    file = file
                        .path()
                        .file_name()
                        .unwrap_or_default()
                        .display()
                        .to_string()
                ),
            }));
            world.resource_mut::<Workbench>().set_file(Some(file));
            world.resource::<Lookout>().reload();
            return then.run(world);
        }
        Err(error) => error,
    };
    let (again, forced) = (then.clone(), then);
    let overwrite = Control::new("Overwrite", move |world| {
        let bench = world.resource::<Workbench>();
        if let Some(mut file) = bench.file.clone() {
            let written = file.overwrite(bench.draft());
            after_saving(
                world,
                written.map(|written| (file, written)),
                forced.clone(),
            );
        }
    });
    // With a full disk and no file dialog, the clipboard is the one place left.
    let copy = Control::new("CopyRon", |world| {
        let ron = world.resource::<Workbench>().draft().to_ron();
        let notice = exchange::copy(
            &mut world.resource_mut::<Clipboard>(),
            ron,
            phrase!("shared-ron"),
        );
        world.trigger(notice);
    });
    let elsewhere = Control::new("SaveAs", move |world| save_as(world, again.clone()));
    world.trigger(
        Dialog::new(phrase!("save-failed"))
            .says(error.phrase())
            .choice(
                elsewhere
                    .label(phrase!("action-save-as"))
                    .look(Look::Primary),
            )
            .choice_if(
                matches!(error, StorageError::ChangedOutside { .. }),
                overwrite.label(phrase!("save-overwrite")),
            )
            .choice(copy.label(phrase!("share-ron"))),
    );
}

fn watch_file(bench: Res<Workbench>, lookout: Res<Lookout>) {
    lookout.watch(bench.file.as_ref().map(LevelFile::path));
}

fn reload(_: On<FileChanged>, mut bench: ResMut<Workbench>, mut commands: Commands) {
    let (file, theirs) = match bench.file.as_ref().and_then(LevelFile::poll) {
        Some(Ok(changed)) => changed,
        Some(Err(error)) => {
            bench.file_in_doubt = true;
            return commands.trigger(Notice::Brief(error.phrase()));
        }
        None => return,
    };
    let adopt = move |world: &mut World| {
        let mut bench = world.resource_mut::<Workbench>();
        bench.apply(Edit::Replace(theirs.clone()));
        bench.set_file(Some(file.clone()));
        world.trigger(Notice::Brief(phrase!("file-reloaded")));
    };
    if bench.is_edited() {
        commands.trigger(
            Dialog::new(phrase!("conflict-title"))
                .says(phrase!("conflict-ask"))
                .dismiss(phrase!("conflict-mine"))
                .choice(Control::new("Theirs", adopt).label(phrase!("conflict-theirs"))),
        );
    } else {
        commands.queue(adopt);
    }
}
