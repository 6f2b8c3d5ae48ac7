//! A pack that has been opened goes to My levels: as a new one, or as the update of one that is there.

use std::sync::Arc;

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::data::{Persistent, ReloadLibrary};
use crate::game::requests::{Browse, Notice};
use crate::game::ui::{ButtonSpec, Dialog, WaitCommands};
use crate::level::Bundle;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{MarksAtStake, MarksOutcome};
use crate::store::{Changes, PackId, Progress, Revision};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        |choice: On<AddPack>, mut commands: Commands| match choice.clone() {
            AddPack::AsNew(bundle) => import(bundle, &mut commands),
            AddPack::Over(pack, bundle, marks) => update(pack, bundle, marks, &mut commands),
        },
    );
}

#[derive(Event, Clone, PartialEq)]
enum AddPack {
    AsNew(Arc<Bundle>),
    Over(PackId, Arc<Bundle>, MarksOutcome),
}

/// Adds a pack, after asking what to do if it is a revision of one that is there.
pub(super) fn add(bundle: Arc<Bundle>, commands: &mut Commands) {
    commands.wait_for(
        phrase!("pack-importing"),
        |store, control| Ok((store.revision_of(&bundle, control), bundle)),
        |(revision, bundle), commands| match revision {
            Some(revision) => commands.run_system_cached_with(weigh_marks, (revision, bundle)),
            None => import(bundle, commands),
        },
    );
}

fn weigh_marks(
    In((revision, bundle)): In<(Revision, Arc<Bundle>)>,
    progress: Res<Persistent<Progress>>,
    mut commands: Commands,
) {
    let stake = MarksAtStake::of_player(&revision.reworked, &progress);
    commands.wait_for_job(
        phrase!("pack-importing"),
        stake.job(),
        |answer, commands| commands.trigger(offer(revision, bundle, stake.outcome(answer))),
    );
}

fn offer(revision: Revision, bundle: Arc<Bundle>, marks: MarksOutcome) -> Dialog {
    let Revision {
        pack,
        title,
        changes,
        ..
    } = revision;
    let keep = ButtonSpec::new(
        AddPack::AsNew(bundle.clone()),
        Icon::Copy,
        phrase!("update-keep-both"),
    );
    let update = ButtonSpec::new(
        AddPack::Over(pack, bundle, marks.clone()),
        Icon::Restart,
        phrase!("update-yes"),
    );
    let dialog = Dialog::new(phrase!("update-title"));
    let dialog = if changes.is_nothing() {
        dialog.says(phrase!("update-nothing-new", title))
    } else {
        let ask = dialog.says(if marks.losses.is_empty() {
            phrase!("update-ask", title)
        } else {
            phrase!("update-ask-with-losses", title)
        });
        (marks.losses.into_iter().chain(tally(&changes)))
            .fold(ask, Dialog::says)
            .choice(update.primary())
    };
    dialog.choice(keep).dismiss(phrase!("button-cancel"))
}

/// Lists the changes, in words that serve both before and after they are made.
fn tally(changes: &Changes) -> impl Iterator<Item = Phrase> + use<> {
    let counted = |count: usize, phrase| (count > 0).then_some(phrase);
    let Changes {
        updated,
        added,
        removed,
        both_kept,
        own_kept,
        left_out,
        ..
    } = *changes;
    let both = if changes.had_record {
        phrase!("update-both-changed", count = both_kept)
    } else {
        phrase!("update-both-unrecorded", count = both_kept)
    };
    let lines = [
        counted(updated, phrase!("update-updated", count = updated)),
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

fn import(bundle: Arc<Bundle>, commands: &mut Commands) {
    let count = bundle.levels.len();
    commands.wait_for(
        phrase!("pack-importing"),
        move |store, control| {
            store
                .import(&bundle, control)
                .map_err(|error| error.phrase())
        },
        move |imported, commands| {
            let Some(imported) = imported else { return };
            show(imported.pack, commands);
            commands.trigger(Notice::Brief(if imported.already_there {
                phrase!("pack-already-there")
            } else {
                phrase!("pack-imported", count)
            }));
        },
    );
}

fn update(pack: PackId, bundle: Arc<Bundle>, marks: MarksOutcome, commands: &mut Commands) {
    commands.wait_for(
        phrase!("update-working"),
        move |store, _| {
            Ok((
                store
                    .update(&pack, &bundle)
                    .map_err(|error| error.phrase())?,
                pack,
            ))
        },
        |(changes, pack), commands| {
            commands.queue(|world: &mut World| {
                let keep = move |progress: &mut Progress| {
                    marks.changes.iter().for_each(|it| it.apply(progress))
                };
                world.resource_mut::<Persistent<Progress>>().change(keep);
            });
            show(pack, commands);
            let trashed =
                (changes.updated + changes.removed > 0).then(|| phrase!("update-trashed"));
            let report = tally(&changes)
                .chain(trashed)
                .fold(Dialog::new(phrase!("update-done")), Dialog::says);
            commands.trigger(report.dismiss(phrase!("button-ok")).lasting());
        },
    );
}

fn show(pack: PackId, commands: &mut Commands) {
    commands.write_message(ReloadLibrary);
    commands.trigger(Browse::Pack(pack));
}
