//! Looking after the player's own levels and packs, from level select.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use super::Browse;
use crate::art::Icon;
use crate::game::editor::OpenEditor;
use crate::game::exchange::{Form, folder_button, saved_to};
use crate::game::kept::Folders;
use crate::game::lookout::Lookout;
use crate::game::shelves::{Place, Shelves, places, title_of};
use crate::game::ui::{Build, Control, Dialog, Notice, Ui, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::{Home, Origin, Pack, StorageError, my_levels};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(manage_level).add_observer(show_trash);
}

#[derive(Event)]
struct Manage(Place);

#[derive(Event, Clone, Debug)]
struct ShowTrash;

/// Does something to the player's files, then shows the result or says why it could not be done.
fn tend<T>(world: &mut World, task: impl FnOnce(&Home) -> Result<T, StorageError>) -> Option<T> {
    let result = task(world.resource::<Folders>());
    world.resource::<Lookout>().reload();
    result
        .map_err(|error| world.trigger(Notice::Problem(error.phrase())))
        .ok()
}

/// A button that does `task` to `path`.
fn chore<T: 'static>(
    name: &str,
    path: &Path,
    task: impl Fn(&Home, &Path) -> Result<T, StorageError> + Send + Sync + 'static,
) -> Control {
    let path = path.to_owned();
    Control::new(name, move |world| _ = tend(world, |home| task(home, &path)))
}

fn delete(
    path: &Path,
    task: fn(&Home, &Path) -> Result<crate::storage::Trashed, StorageError>,
) -> Control {
    let path = path.to_owned();
    let delete = move |world: &mut World| {
        if let Some(trashed) = tend(world, |home| task(home, &path)) {
            world.trigger(Notice::Brief(phrase!("mine-deleted", name = trashed.name)));
        }
    };
    Control::new("Delete", delete).icon(Icon::Trash)
}

fn rename(path: &Path, name: &str, task: fn(&Path, &str) -> Result<(), StorageError>) -> Control {
    let (path, name) = (path.to_owned(), name.to_owned());
    let ask = move |world: &mut World| {
        let path = path.clone();
        world.trigger(Dialog::prompt(
            phrase!("mine-rename"),
            &name,
            move |world, name| {
                tend(world, |_| task(&path, &name));
            },
        ));
    };
    Control::new("Rename", ask).icon(Icon::Edit)
}

pub(super) fn toolbar(ui: &mut Ui, pack: &Arc<Pack>, home: &Home) {
    let folder = pack.folder.clone().unwrap_or_else(|| home.levels());
    let new_pack = |world: &mut World| {
        world.trigger(Dialog::prompt(
            phrase!("mine-new-pack"),
            "",
            |world, title| {
                if let Some(folder) = tend(world, |home| my_levels::new_pack(home, &title)) {
                    world.trigger(Browse::Folder(folder));
                }
            },
        ));
    };
    let exported = pack.clone();
    let export = move |world: &mut World| {
        if let Some(path) = tend(world, |home| my_levels::export(home, &exported)) {
            world.trigger(saved_to(path));
        }
    };
    ui.group(theme::wrapping(theme::SMALL), |ui| {
        if folder == home.levels() {
            ui.control(
                Control::sends(OpenEditor::New)
                    .icon(Icon::FileNew)
                    .label(phrase!("action-new")),
            );
            ui.control(
                Control::new("NewPack", new_pack)
                    .icon(Icon::Plus)
                    .label(phrase!("mine-new-pack")),
            );
        } else {
            ui.control(
                rename(&folder, &pack.title, my_levels::rename_pack).label(phrase!("mine-rename")),
            );
            ui.control(delete(&folder, my_levels::delete_pack).label(phrase!("mine-delete-pack")));
        }
        let export = Control::new("ExportPack", export).enabled(!pack.entries.is_empty());
        ui.control(export.icon(Icon::Share).label(phrase!("mine-export-pack")));
        ui.control(folder_button(folder));
        ui.control(
            Control::sends(ShowTrash)
                .icon(Icon::Undo)
                .label(phrase!("mine-trash")),
        );
    });
}

pub(super) fn manage_button(ui: &mut Ui, place: &Place) {
    let managed = place.clone();
    let manage = Control::new(format!("Manage({})", place.index), move |world| {
        world.trigger(Manage(managed.clone()))
    });
    ui.control(
        manage
            .icon(Icon::More)
            .tip(phrase!("mine-manage"))
            .shaped(|node| {
                (node.position_type, node.right, node.bottom) =
                    (PositionType::Absolute, px(4), px(4));
                (node.min_width, node.min_height) = (px(30), px(24));
            }),
    );
}

fn manage_level(
    manage: On<Manage>,
    (shelves, home): (Res<Shelves>, Res<Folders>),
    mut commands: Commands,
) {
    let Manage(place) = manage.event();
    let Some(path) = place.path() else {
        return;
    };
    let opening = place
        .level()
        .into_iter()
        .fold(OpenEditor::File(path.to_owned()), |file, level| {
            file.or_copy_of(level)
        });
    let edit = Control::new("Edit", move |world| world.trigger(opening.clone()));
    let mut menu =
        Dialog::menu(place.name()).choice(edit.icon(Icon::Brush).label(phrase!("action-edit")));
    let sharing = places(&place.pack)
        .filter(|other| other.path() == Some(path))
        .count();
    if sharing > 1 {
        menu = menu.says(phrase!("mine-shared-file", count = sharing));
    } else if let Some(level) = place.level() {
        menu = menu
            .choice(
                rename(path, &level.name, |path, name| {
                    my_levels::rename(path, name).map(drop)
                })
                .label(phrase!("mine-rename")),
            )
            .choice(
                chore("Duplicate", path, |_, path| my_levels::duplicate(path))
                    .icon(Icon::Copy)
                    .label(phrase!("mine-duplicate")),
            )
            .choice(Form::Code.control(level));
    }
    let earlier = chore("Earlier", path, |_, path| my_levels::reorder(path, -1));
    let later = chore("Later", path, |_, path| my_levels::reorder(path, 1));
    menu = menu
        .choice_if(
            place.index > 0,
            earlier.icon(Icon::Back).label(phrase!("mine-earlier")),
        )
        .choice_if(
            place.index + 1 < place.pack.entries.len(),
            later.icon(Icon::Next).label(phrase!("mine-later")),
        );
    let others = shelves
        .iter()
        .filter(|pack| pack.origin == Origin::Mine && pack.folder != place.pack.folder);
    for (index, (pack, folder)) in others
        .filter_map(|pack| Some((pack, pack.folder.clone()?)))
        .enumerate()
    {
        let carry = chore(&format!("MoveTo({index})"), path, move |_, path| {
            my_levels::move_to(path, &folder)
        });
        menu = menu.choice(
            carry
                .icon(Icon::Folder)
                .label(phrase!("mine-move-to", pack = title_of(pack, &home))),
        );
    }
    commands.trigger(menu.choice(delete(path, my_levels::delete).label(phrase!("mine-delete"))));
}

fn show_trash(_: On<ShowTrash>, home: Res<Folders>, mut commands: Commands) {
    let trashed = my_levels::trashed(&home);
    let about = if trashed.is_empty() {
        phrase!("mine-trash-empty")
    } else {
        phrase!("mine-trash-restore")
    };
    let mut menu = Dialog::menu(phrase!("mine-trash")).says(about);
    for (index, item) in trashed.into_iter().enumerate() {
        let (icon, name) = (
            if item.is_pack {
                Icon::Folder
            } else {
                Icon::Undo
            },
            Phrase::verbatim(&item.name),
        );
        let restore = move |world: &mut World| _ = tend(world, |_| my_levels::restore(&item));
        menu = menu.choice(
            Control::new(format!("Restore({index})"), restore)
                .icon(icon)
                .label(name),
        );
    }
    commands.trigger(menu);
}
