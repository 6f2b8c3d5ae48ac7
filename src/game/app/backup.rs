//! One file that carries the player's progress, settings and levels to another device.

use bevy::prelude::*;

use crate::game::data::{Persistent, ReloadLibrary, Settings};
use crate::game::requests::{Export, ExportBackup};
use crate::game::ui::{Dialog, WaitCommands};
use crate::phrase;
use crate::store::{Backup, Designs, Progress};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export);
}

fn export(
    _: On<ExportBackup>,
    progress: Res<Persistent<Progress>>,
    settings: Res<Persistent<Settings>>,
    designs: Res<Persistent<Designs>>,
    mut commands: Commands,
) {
    // These are taken from memory, which has them even if they could not be saved.
    let (progress, settings, designs) = (progress.clone(), settings.clone(), designs.clone());
    commands.wait_for_store(
        move |store| {
            store
                .backup()?
                .with(&progress)?
                .with(&settings)?
                .with(&designs)?
                .to_bytes()
        },
        |bytes, commands| {
            commands.trigger(Export {
                name: "sharkling-backup".into(),
                extension: "ron",
                bytes,
            })
        },
    );
}

/// Adds what the backup has to what is here. Nothing is replaced.
pub(super) fn restore(backup: Backup, commands: &mut Commands) {
    commands.wait_for(
        phrase!("wait-files"),
        move |store, _| {
            let saved = (backup.saved()?, backup.saved()?, backup.saved()?);
            let added = store.add_backup(&backup).map_err(|error| error.phrase())?;
            Ok((saved, added))
        },
        |(saved, added), commands| {
            commands.run_system_cached_with(merge, saved);
            commands.write_message(ReloadLibrary);
            let report = Dialog::new(phrase!("backup-restored"))
                .says(phrase!("backup-added", count = added))
                .dismiss(phrase!("button-ok"));
            commands.trigger(report);
        },
    );
}

fn merge(
    In((their_progress, their_settings, their_designs)): In<(Progress, Settings, Designs)>,
    mut progress: ResMut<Persistent<Progress>>,
    mut settings: ResMut<Persistent<Settings>>,
    mut designs: ResMut<Persistent<Designs>>,
) {
    progress.change(move |progress| progress.merge(&their_progress));
    settings.change(move |settings| settings.merge(&their_settings));
    designs.change(move |designs| designs.merge(&their_designs));
}
