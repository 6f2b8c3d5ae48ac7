//! Opening, saving and leaving, none of which may lose work.

use std::path::{Path, PathBuf};

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::hand::Hand;
use super::workbench::Workbench;
use crate::art::Icon;
use crate::edit::{Edit, Editor, Field};
use crate::game::Purpose;
use crate::game::exchange;
use crate::game::input::Action;
use crate::game::kept::Folders;
use crate::game::screens::{Browse, Screen};
use crate::game::shelves::{FileChanged, Lookout, Shelves, places};
use crate::game::ui::{CloseModal, Control, Dialog, Look, Notice};
use crate::level::{Draft, Level};
use crate::phrase;
use crate::storage::{LevelFile, Origin, StorageError, Written};

pub(super) fn plugin(app: &mut App) {
    let editing = || in_state(Screen::Editor);
    app.add_systems(Update, quit_on_close)
        .add_systems(
            Update,
            watch_file.run_if(editing().and_then(resource_changed::<Workbench>)),
        )
        .add_observer(|open: On<OpenEditor>, mut commands: Commands| {
            commands.queue(Then::Open(open.clone()).guarded())
        })
        .add_observer(|_: On<Quit>, mut commands: Commands| commands.queue(Then::Quit.guarded()))
        .add_observer(obey.run_if(editing()))
        .add_observer(reload.run_if(editing()));
}

#[derive(Event, Clone, Debug)]
pub enum OpenEditor {
    /// With whatever was last in it.
    Resume,
    New,
    Copy(Box<Draft>),
    File(PathBuf),
}

impl OpenEditor {
    /// A copy of `level` instead, if this is a file that cannot be edited in place.
    pub fn or_copy_of(self, level: &Level) -> Self {
        match &self {
            Self::File(path) if LevelFile::open(path).is_err() => {
                Self::Copy(Box::new(level.draft().clone()))
            }
            _ => self,
        }
    }
}

/// Closes the game, after asking about unsaved work.
#[derive(Event, Clone, Debug)]
pub struct Quit;

/// What to do once the work in hand is safe.
#[derive(Clone)]
enum Then {
    Stay,
    Leave,
    Quit,
    Open(OpenEditor),
}

impl Then {
    fn guarded(self) -> impl FnOnce(&mut World) {
        move |world| {
            if matches!(self, Then::Open(OpenEditor::Resume))
                || !world.resource::<Workbench>().is_unsaved()
            {
                return self.run(world);
            }
            let (saved, discarded) = (self.clone(), self);
            let discard = Control::new("Discard", move |world| {
                // A new level replaces the old in a step that can be undone, and so keeps it.
                if !matches!(discarded, Then::Open(OpenEditor::New)) {
                    world.insert_resource(Workbench::untitled(Editor::blank()));
                }
                discarded.clone().run(world);
            });
            let keep = Control::new("Save", move |world| save(world, saved.clone()));
            world.trigger(
                Dialog::new(phrase!("unsaved-title"))
                    .says(phrase!("unsaved-ask"))
                    .choice(
                        keep.icon(Icon::Save)
                            .label(phrase!("action-save"))
                            .look(Look::Primary),
                    )
                    .choice(discard.icon(Icon::Trash).label(phrase!("unsaved-discard")))
                    .dismiss(phrase!("button-cancel")),
            );
        }
    }

    fn run(self, world: &mut World) {
        let bench = match self {
            Then::Stay => return,
            Then::Quit => {
                world.write_message(AppExit::Success);
                return;
            }
            Then::Leave => {
                // The file is let go of, since My levels may now rename, move or delete it.
                let left = std::mem::replace(
                    &mut *world.resource_mut(),
                    Workbench::untitled(Editor::blank()),
                );
                return match left
                    .file
                    .as_ref()
                    .and_then(|file| file.path().parent())
                    .map(Path::to_owned)
                {
                    Some(folder) => world.trigger(Browse::Folder(folder)),
                    None => world.resource_mut::<NextState<Screen>>().set(Screen::Title),
                };
            }
            Then::Open(OpenEditor::Resume) => None,
            Then::Open(OpenEditor::New) => {
                let mut bench = world.resource_mut::<Workbench>();
                bench.apply(Edit::Replace(Editor::blank()));
                bench.set_file(None);
                bench.began_as = Editor::blank();
                None
            }
            Then::Open(OpenEditor::Copy(draft)) => Some(Workbench::untitled(*draft)),
            Then::Open(OpenEditor::File(path)) => match LevelFile::open(&path) {
                Ok((file, _))
                    if path
                        .extension()
                        .is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) =>
                {
                    Some(Workbench::of_file(file))
                }
                // Saving RON over judge text would break the program that reads it.
                Ok((_, draft)) => Some(Workbench::untitled(draft)),
                Err(error) => return world.trigger(Notice::Problem(error.phrase())),
            },
        };
        if let Some(bench) = bench {
            world.insert_resource(bench);
        }
        world
            .resource_mut::<NextState<Screen>>()
            .set(Screen::Editor);
    }
}

fn quit_on_close(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.trigger(CloseModal);
        commands.trigger(Quit);
    }
}

fn obey(
    action: On<Action>,
    (mut hand, mut bench, shelves): (ResMut<Hand>, ResMut<Workbench>, Res<Shelves>),
    mut commands: Commands,
) {
    match *action {
        Action::Back if hand.put_down() => {}
        Action::Back if bench.selection().is_some() => bench.select(None),
        Action::Back => commands.queue(Then::Leave.guarded()),
        Action::New => commands.trigger(OpenEditor::New),
        Action::Save => commands.queue(|world: &mut World| save(world, Then::Stay)),
        Action::SaveAs => commands.queue(|world: &mut World| save_as(world, Then::Stay)),
        Action::Open => {
            let own = shelves
                .iter()
                .filter(|pack| pack.origin != Origin::Bundled)
                .flat_map(places);
            let choices = own.filter_map(|place| {
                Some((
                    place.name(),
                    place.level()?.clone(),
                    Some(place.path()?.to_owned()),
                ))
            });
            let browse = Control::new("Browse", |world| {
                world.trigger(CloseModal);
                exchange::browse_for_level(world, Purpose::Edit);
            });
            let browse = browse.icon(Icon::Folder).label(phrase!("open-elsewhere"));
            exchange::choose(
                &mut commands,
                phrase!("levels-mine"),
                choices.collect(),
                Purpose::Edit,
                Some(browse),
            );
        }
        _ => {}
    }
}

fn save(world: &mut World, then: Then) {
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

fn save_as(world: &mut World, then: Then) {
    let name = world.resource::<Workbench>().draft().name.clone();
    let (here, elsewhere) = (then.clone(), then);
    let dialog = Dialog::prompt(phrase!("action-save-as"), &name, move |world, name| {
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
        exchange::ask_for_file(world, Some("level.ron".into()), move |world, path| {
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
