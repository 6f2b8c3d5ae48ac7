//! Opening a level, leaving and quitting, each of which first asks about unsaved work.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::hand::Hand;
use super::saving::{save, save_as};
use super::workbench::Workbench;
use crate::art::Icon;
use crate::edit::{Edit, Editor};
use crate::game::Purpose;
use crate::game::exchange;
use crate::game::input::Action;
use crate::game::screens::{Browse, Screen};
use crate::game::shelves::{Shelves, places};
use crate::game::ui::{CloseModal, Control, Dialog, Look, Notice};
use crate::level::{Draft, Level};
use crate::phrase;
use crate::storage::{LevelFile, Origin};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, quit_on_close)
        .add_observer(|open: On<OpenEditor>, mut commands: Commands| {
            commands.queue(Then::Open(open.clone()).guarded())
        })
        .add_observer(|_: On<Quit>, mut commands: Commands| commands.queue(Then::Quit.guarded()))
        .add_observer(obey.run_if(in_state(Screen::Editor)));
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
pub(super) enum Then {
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
                // Otherwise its recovery draft would be offered at the next start.
                if matches!(discarded, Then::Quit) {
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

    pub fn run(self, world: &mut World) {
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
