//! A draft on disk that follows every edit, and is offered back after a crash.

use std::path::PathBuf;

use bevy::prelude::*;

use super::document::Document;
use crate::art::Icon;
use crate::editing::Edit;
use crate::game::data::DataFolder;
use crate::game::platform::WriteQueue;
use crate::game::requests::OpenEditor;
use crate::game::session::name_or_untitled;
use crate::game::ui::{ButtonSpec, Dialog};
use crate::level::Draft;
use crate::phrase;
use crate::store::{LevelFile, Orphan, Recovery};

pub(super) fn plugin(app: &mut App) {
    let mut slot = Recovery::new(app.world().resource::<DataFolder>());
    let queue = WriteQueue::new(app.world().resource(), move |snapshots: Vec<Snapshot>| {
        match snapshots.last().and_then(|last| last.unsaved.as_ref()) {
            Some((draft, file)) => slot.write(draft, file.as_deref())?,
            None => slot.clear(),
        }
        let replaced = snapshots.iter().flat_map(|it| &it.replaces);
        replaced.for_each(Orphan::discard);
        Ok(())
    });
    app.insert_resource(Snapshots(queue))
        .add_systems(PostStartup, offer)
        .add_systems(Last, follow.run_if(resource_changed::<Document>))
        .add_observer(recover)
        .add_observer(|discard: On<Discard>| discard.0.discard());
}

#[derive(Resource)]
struct Snapshots(WriteQueue<Snapshot>);

struct Snapshot {
    /// The level and its file, while there is something to lose.
    unsaved: Option<(Draft, Option<PathBuf>)>,
    /// A crashed copy's draft, which can go once this one is written.
    replaces: Option<Orphan>,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Recover(Orphan);

#[derive(Event, Clone, Debug, PartialEq)]
struct Discard(Orphan);

impl Snapshots {
    fn take(&self, document: &Document, replaces: Option<Orphan>) {
        let file = document.file.as_ref().map(|file| file.path().to_owned());
        let unsaved = document
            .is_unsaved()
            .then(|| (document.draft().clone(), file));
        self.0.push(Snapshot { unsaved, replaces });
    }
}

fn follow(snapshots: Res<Snapshots>, document: Res<Document>) {
    snapshots.take(&document, None);
}

/// One draft is offered a run, since the editor holds one. Any others wait for later runs.
fn offer(home: Res<DataFolder>, mut commands: Commands) {
    let Some(orphan) = Recovery::orphans(&home).into_iter().next() else {
        return;
    };
    let recover = ButtonSpec::sends(Recover(orphan.clone())).primary();
    let name = name_or_untitled(&orphan.draft.name);
    commands.trigger(
        Dialog::new(phrase!("recover-title"))
            .says(phrase!("recover-ask", name))
            .choice(recover.face(Icon::Undo, phrase!("recover-yes")))
            .choice(ButtonSpec::new(
                Discard(orphan),
                Icon::Trash,
                phrase!("unsaved-discard"),
            ))
            .dismiss(phrase!("recover-later"))
            .lasting(),
    );
}

fn recover(
    recover: On<Recover>,
    snapshots: Res<Snapshots>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    let Recover(orphan) = recover.event();
    let file = orphan.file.as_deref().map(LevelFile::open);
    let file = file.and_then(Result::ok);
    *document = file.map_or_else(default, |(file, _)| Document::of_file(file));
    document.apply(Edit::Replace(orphan.draft.clone()));
    document.file_in_doubt = document.file.is_some();
    snapshots.take(&document, Some(orphan.clone()));
    commands.trigger(OpenEditor::Resume);
}
