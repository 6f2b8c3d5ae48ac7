//! A draft on disk that follows every edit, and is offered back after a crash.

use std::path::PathBuf;

use bevy::prelude::*;

use super::OpenEditor;
use super::workbench::Workbench;
use crate::art::Icon;
use crate::edit::{Edit, Editor};
use crate::game::kept::Folders;
use crate::game::scribe::Scribe;
use crate::game::ui::{Control, Dialog, Look, Notice};
use crate::level::Draft;
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::{LevelFile, Orphan, Recovery};

pub(super) fn plugin(app: &mut App) {
    let mut slot = Recovery::new(app.world().resource::<Folders>());
    let scribe = Scribe::new(move |notes: Vec<Note>| {
        match notes.last().and_then(|note| note.unsaved.as_ref()) {
            Some((draft, file)) => slot.write(draft, file.as_deref())?,
            None => slot.clear(),
        }
        notes
            .iter()
            .flat_map(|note| &note.replaces)
            .for_each(Orphan::discard);
        Ok(None)
    });
    app.insert_resource(Drafts(scribe))
        .add_systems(PostStartup, offer)
        .add_systems(Last, follow);
}

#[derive(Resource)]
struct Drafts(Scribe<Note>);

struct Note {
    /// The level and its file, while there is something to lose.
    unsaved: Option<(Draft, Option<PathBuf>)>,
    /// A crashed copy's draft, which can go once this one is written.
    replaces: Option<Orphan>,
}

impl Drafts {
    fn keep(&self, bench: &Workbench, replaces: Option<Orphan>) {
        let file = bench.file.as_ref().map(|file| file.path().to_owned());
        let unsaved = bench.is_unsaved().then(|| (bench.draft().clone(), file));
        self.0.note(Note { unsaved, replaces });
    }
}

fn follow(drafts: Res<Drafts>, bench: Res<Workbench>, mut commands: Commands) {
    if bench.is_changed() {
        drafts.keep(&bench, None);
    }
    if let Some(notice) = drafts.0.next_notice() {
        commands.trigger(Notice::Problem(notice));
    }
}

/// One draft is offered a run, since the editor holds one. Any others wait for later runs.
fn offer(home: Res<Folders>, mut commands: Commands) {
    let Some(orphan) = Recovery::orphans(&home).into_iter().next() else {
        return;
    };
    let name = match orphan.draft.name.as_str() {
        "" => phrase!("level-untitled"),
        name => Phrase::verbatim(name),
    };
    let unwanted = orphan.clone();
    let recover = Control::new("Recover", move |world| {
        let file = orphan
            .file
            .as_deref()
            .and_then(|path| LevelFile::open(path).ok());
        let mut bench = file.map_or_else(
            || Workbench::untitled(Editor::blank()),
            |(file, _)| Workbench::of_file(file),
        );
        bench.apply(Edit::Replace(orphan.draft.clone()));
        bench.file_in_doubt = bench.file.is_some();
        world
            .resource::<Drafts>()
            .keep(&bench, Some(orphan.clone()));
        world.insert_resource(bench);
        world.trigger(OpenEditor::Resume);
    });
    commands.trigger(
        Dialog::new(phrase!("recover-title"))
            .says(phrase!("recover-ask", name = name))
            .choice(
                recover
                    .icon(Icon::Undo)
                    .label(phrase!("recover-yes"))
                    .look(Look::Primary),
            )
            .choice(
                Control::new("Discard", move |_| unwanted.discard())
                    .icon(Icon::Trash)
                    .label(phrase!("unsaved-discard")),
            )
            .dismiss(phrase!("recover-later"))
            .lasting(),
    );
}
