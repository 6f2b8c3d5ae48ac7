//! A pack that has been opened goes to My levels: as a new one, or as the update of one that is there.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::data::{DataFolder, ReloadLibrary};
use crate::game::requests::{Browse, Notice};
use crate::game::ui::{ButtonSpec, Dialog};
use crate::game::widgets::with_progress;
use crate::level::Bundle;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::my_levels::{self, Changes, Revision};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(look_for_older)
        .add_observer(offer)
        .add_observer(keep)
        .add_observer(update)
        .add_observer(show_pack);
}

#[derive(Event)]
pub(super) struct AddPack(pub Arc<Bundle>);

#[derive(Event)]
struct Compared(Arc<Bundle>, Option<Revision>);

/// Adds it as a pack of its own.
#[derive(Event, Clone, Debug, PartialEq)]
struct KeepPack(Arc<Bundle>);

#[derive(Event, Clone, Debug, PartialEq)]
struct UpdatePack(PathBuf, Arc<Bundle>);

/// The pack is in this folder now.
#[derive(Event)]
struct PackAdded(PathBuf, Report);

enum Report {
    Brief(Phrase),
    Updated(Changes),
}

fn look_for_older(add: On<AddPack>, home: Res<DataFolder>, mut commands: Commands) {
    let (home, bundle) = (home.0.clone(), add.0.clone());
    commands.queue(with_progress(phrase!("pack-importing"), move |control| {
        let revision = my_levels::revision_of(&home, &bundle, control);
        Ok(Compared(bundle, revision))
    }));
}

fn offer(compared: On<Compared>, mut commands: Commands) {
    let Compared(bundle, revision) = compared.event();
    let keep = KeepPack(bundle.clone());
    let Some(Revision {
        folder,
        title,
        changes,
    }) = revision
    else {
        return commands.trigger(keep);
    };
    let keep = ButtonSpec::new(keep, Icon::Copy, phrase!("update-keep-both"));
    let update = UpdatePack(folder.clone(), bundle.clone());
    let update = ButtonSpec::new(update, Icon::Restart, phrase!("update-yes")).primary();
    let dialog = Dialog::new(phrase!("update-title"));
    let dialog = match changes.is_nothing() {
        true => dialog.says(phrase!("update-nothing-new", title = title.as_str())),
        false => {
            let ask = dialog.says(phrase!("update-ask", title = title.as_str()));
            tally(changes).fold(ask, Dialog::says).choice(update)
        }
    };
    commands.trigger(dialog.choice(keep).dismiss(phrase!("button-cancel")));
}

/// In words that serve both before and after.
fn tally(changes: &Changes) -> impl Iterator<Item = Phrase> + use<> {
    let counted = |count: usize, phrase| (count > 0).then_some(phrase);
    let Changes {
        updated,
        new_boards,
        added,
        removed,
        both_kept,
        own_kept,
        left_out,
        ..
    } = *changes;
    let both = match changes.had_record {
        true => phrase!("update-both-changed", count = both_kept),
        false => phrase!("update-both-unrecorded", count = both_kept),
    };
    let lines = [
        counted(updated, phrase!("update-updated", count = updated)),
        counted(new_boards, phrase!("update-new-boards", count = new_boards)),
        counted(added, phrase!("update-added", count = added)),
        counted(removed, phrase!("update-removed", count = removed)),
        counted(both_kept, both),
        counted(own_kept, phrase!("update-own-kept", count = own_kept)),
        counted(left_out, phrase!("update-left-out", count = left_out)),
        changes.rearranged.then(|| phrase!("update-rearranged")),
        changes.retitled.then(|| phrase!("update-retitled")),
    ];
    lines.into_iter().flatten()
}

fn keep(keep: On<KeepPack>, home: Res<DataFolder>, mut commands: Commands) {
    let (home, bundle) = (home.0.clone(), keep.0.clone());
    commands.queue(with_progress(phrase!("pack-importing"), move |control| {
        let imported =
            my_levels::import(&home, &bundle, control).map_err(|error| error.phrase())?;
        // Nobody hears the result of a task that was cancelled.
        let imported = imported.ok_or(phrase!("read-cancelled"))?;
        let notice = match imported.already_there {
            true => phrase!("pack-already-there"),
            false => phrase!("pack-imported", count = bundle.levels.len()),
        };
        Ok(PackAdded(imported.folder, Report::Brief(notice)))
    }));
}

fn update(update: On<UpdatePack>, home: Res<DataFolder>, mut commands: Commands) {
    let (home, UpdatePack(folder, bundle)) = (home.0.clone(), update.clone());
    commands.queue(with_progress(phrase!("update-working"), move |_| {
        let changes = my_levels::update(&home, &folder, &bundle).map_err(|error| error.phrase())?;
        Ok(PackAdded(folder, Report::Updated(changes)))
    }));
}

fn show_pack(added: On<PackAdded>, mut commands: Commands) {
    commands.trigger(ReloadLibrary);
    commands.trigger(Browse::Folder(added.0.clone()));
    match &added.1 {
        Report::Brief(notice) => commands.trigger(Notice::Brief(notice.clone())),
        Report::Updated(changes) => {
            let trashed =
                (changes.updated + changes.removed > 0).then(|| phrase!("update-trashed"));
            let lines = tally(changes).chain(trashed);
            let report = lines.fold(Dialog::new(phrase!("update-done")), Dialog::says);
            commands.trigger(report.dismiss(phrase!("button-ok")).lasting());
        }
    }
}
