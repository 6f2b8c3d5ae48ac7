//! The buttons and menus for looking after the player's own levels and packs.

use bevy::prelude::*;

use super::file_tasks::FileTask;
use super::selection::Packs;
use crate::art::Icon;
use crate::game::data::{DataFolder, title_of};
use crate::game::requests::{OpenEditor, Share, ShareAs};
use crate::game::ui::{ButtonSpec, Dialog, Widget};
use crate::game::widgets::folder_button;
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::{Home, Origin, Pack, my_levels};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(manage_level)
        .add_observer(ask_name)
        .add_observer(export_pack)
        .add_observer(show_trash);
}

/// Opens the menu for the chosen pack's level at this index.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Manage(pub usize);

/// Asks for the name that a task needs, starting from the one it has now.
#[derive(Event, Clone, Debug, PartialEq)]
struct AskName(FileTask, String);

#[derive(Event, Clone, Debug, PartialEq)]
struct ExportPack;

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowTrash;

pub(super) fn toolbar(ui: &mut Widget, pack: &Pack, home: &Home) {
    let folder = pack.folder.clone().unwrap_or_else(|| home.levels());
    if folder == home.levels() {
        let new_pack = ButtonSpec::sends(AskName(FileTask::NewPack, String::new()));
        ui.button(ButtonSpec::new(
            OpenEditor::New,
            Icon::FileNew,
            phrase!("action-new"),
        ));
        ui.button(new_pack.face(Icon::Plus, phrase!("mine-new-pack")));
    } else {
        let delete = ButtonSpec::sends(FileTask::DeletePack(folder.clone()));
        let rename = FileTask::RenamePack(folder.clone());
        ui.button(rename_button(rename, &pack.title));
        ui.button(delete.face(Icon::Trash, phrase!("mine-delete-pack")));
    }
    let export = ButtonSpec::sends(ExportPack).enabled(!pack.entries.is_empty());
    ui.button(export.face(Icon::Share, phrase!("mine-export-pack")));
    ui.button(folder_button(folder));
    ui.button(ButtonSpec::new(
        ShowTrash,
        Icon::Undo,
        phrase!("mine-trash"),
    ));
}

fn rename_button(task: FileTask, name: &str) -> ButtonSpec {
    ButtonSpec::new(
        AskName(task, name.to_owned()),
        Icon::Edit,
        phrase!("mine-rename"),
    )
}

fn ask_name(ask: On<AskName>, mut commands: Commands) {
    let title = match ask.0 {
        FileTask::NewPack => phrase!("mine-new-pack"),
        _ => phrase!("mine-rename"),
    };
    let confirm = ButtonSpec::sends(ask.0.clone());
    commands.trigger(Dialog::prompt(title, &ask.1, confirm));
}

fn export_pack(_: On<ExportPack>, packs: Packs, mut commands: Commands) {
    if let Some((pack, _)) = packs.chosen() {
        commands.trigger(FileTask::ExportPack(pack.clone()));
    }
}

fn manage_level(
    manage: On<Manage>,
    (packs, home): (Packs, Res<DataFolder>),
    mut commands: Commands,
) {
    let entry = packs.entry(manage.0);
    let Some((path, entry)) = entry.and_then(|entry| Some((entry.file().path.clone()?, entry)))
    else {
        return;
    };
    let (path, all) = (|| path.clone(), &entry.pack.entries);
    use FileTask::{Delete, Duplicate, MoveTo, Rename, Reorder};
    let edit = match entry.level() {
        Some(level) => OpenEditor::Level(level.clone(), Some(path())),
        None => OpenEditor::File(path()),
    };
    let edit = ButtonSpec::new(edit, Icon::Brush, phrase!("action-edit"));
    let mut menu = Dialog::menu(entry.name()).choice(edit);

    let sharing = all.iter().filter(|it| it.path == entry.file().path).count();
    if sharing > 1 {
        menu = menu.says(phrase!("mine-shared-file", count = sharing));
    } else if let Some(level) = entry.level() {
        let share = Share(level.clone(), ShareAs::Code);
        menu = menu.choices([
            rename_button(Rename(path()), &level.name),
            ButtonSpec::new(Duplicate(path()), Icon::Copy, phrase!("mine-duplicate")),
            ButtonSpec::new(share, Icon::Share, phrase!("share-code")),
        ]);
    }
    let earlier = ButtonSpec::new(Reorder(-1, path()), Icon::Back, phrase!("mine-earlier"));
    let later = ButtonSpec::new(Reorder(1, path()), Icon::Next, phrase!("mine-later"));
    let others = packs.iter().filter_map(|(pack, _)| {
        let is_other = pack.origin == Origin::Mine && pack.folder != entry.pack.folder;
        let move_to = MoveTo(pack.folder.clone().filter(|_| is_other)?, path());
        let label = phrase!("mine-move-to", pack = title_of(pack, &home));
        Some(ButtonSpec::new(move_to, Icon::Folder, label))
    });
    commands.trigger(
        menu.choices((entry.index > 0).then_some(earlier))
            .choices((entry.index + 1 < all.len()).then_some(later))
            .choices(others)
            .choice(ButtonSpec::new(
                Delete(path()),
                Icon::Trash,
                phrase!("mine-delete"),
            )),
    );
}

fn show_trash(_: On<ShowTrash>, home: Res<DataFolder>, mut commands: Commands) {
    let trashed = my_levels::trashed(&home);
    let about = match trashed.is_empty() {
        true => phrase!("mine-trash-empty"),
        false => phrase!("mine-trash-restore"),
    };
    let items = trashed.into_iter().map(|item| {
        let icon = match item.is_pack {
            true => Icon::Folder,
            false => Icon::Undo,
        };
        let name = Phrase::verbatim(&item.name);
        ButtonSpec::new(FileTask::Restore(item), icon, name)
    });
    let menu = Dialog::menu(phrase!("mine-trash")).says(about);
    commands.trigger(menu.choices(items));
}
