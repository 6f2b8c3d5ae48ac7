//! The buttons and menus for looking after the player's own levels and packs.

use bevy::prelude::*;

use super::file_tasks::FileTask;
use super::selection::Packs;
use super::sending::SendPack;
use crate::art::Icon;
use crate::game::data::{DataFolder, Persistent, Settings, title_of};
use crate::game::requests::{OpenEditor, Share, ShareAs};
use crate::game::ui::{ButtonSpec, Dialog, Widget};
use crate::game::widgets::folder_button;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{Home, Origin, Pack, my_levels};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(manage_level)
        .add_observer(ask_name)
        .add_observer(manage_pack)
        .add_observer(ask_author)
        .add_observer(show_trash);
}

/// Opens the menu for the chosen pack's level at this index.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Manage(pub usize);

/// Asks for the name that a task needs, starting from the one it has now.
#[derive(Event, Clone, Debug, PartialEq)]
struct AskName(FileTask, String);

#[derive(Event, Clone, Debug, PartialEq)]
struct ManagePack;

#[derive(Event, Clone, Debug, PartialEq)]
struct AskAuthor;

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowTrash;

pub(super) fn toolbar(ui: &mut Widget, pack: &Pack, home: &Home) {
    let folder = pack.folder.clone().unwrap_or_else(|| home.levels());
    let is_loose = folder == home.levels();
    let new = OpenEditor::NewIn(folder);
    ui.button(ButtonSpec::new(new, Icon::FileNew, phrase!("action-new")));
    if is_loose {
        let new_pack = ButtonSpec::sends(AskName(FileTask::NewPack, String::new()));
        ui.button(new_pack.face(Icon::Plus, phrase!("mine-new-pack")));
    }
    for send in [
        ButtonSpec::new(SendPack::ToFile, Icon::Share, phrase!("mine-export-pack")),
        ButtonSpec::new(SendPack::ToClipboard, Icon::Copy, phrase!("mine-copy-pack")),
    ] {
        ui.button(send.enabled(!pack.entries.is_empty()));
    }
    ui.button(ButtonSpec::new(
        ShowTrash,
        Icon::Undo,
        phrase!("mine-trash"),
    ));
    match is_loose {
        true => ui.button(folder_button(home.levels())),
        false => ui.button(ButtonSpec::new(
            ManagePack,
            Icon::More,
            phrase!("mine-manage-pack"),
        )),
    };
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

fn manage_pack(_: On<ManagePack>, packs: Packs, mut commands: Commands) {
    if let Some((pack, _)) = packs.chosen()
        && let Some(folder) = &pack.folder
    {
        let delete = FileTask::DeletePack(folder.clone());
        commands.trigger(Dialog::menu(Phrase::verbatim(&pack.title)).choices([
            rename_button(FileTask::RenamePack(folder.clone()), &pack.title),
            ButtonSpec::new(AskAuthor, Icon::Edit, phrase!("mine-set-author")),
            folder_button(folder.clone()),
            ButtonSpec::new(delete, Icon::Trash, phrase!("mine-delete-pack")),
        ]));
    }
}

fn ask_author(
    _: On<AskAuthor>,
    (packs, settings): (Packs, Res<Persistent<Settings>>),
    mut commands: Commands,
) {
    if let Some((pack, _)) = packs.chosen()
        && let Some(folder) = &pack.folder
    {
        let author = if pack.author.is_empty() {
            &settings.author
        } else {
            &pack.author
        };
        let confirm = ButtonSpec::sends(FileTask::SetPackAuthor(folder.clone()));
        commands.trigger(Dialog::prompt(phrase!("mine-set-author"), author, confirm));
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
    use FileTask::{Delete, Duplicate, MoveTo, Rename, Reorder, SetSide};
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
    let side = match entry.file().side {
        true => ButtonSpec::new(SetSide(false, path()), Icon::Flag, phrase!("mine-on-path")),
        false => ButtonSpec::new(SetSide(true, path()), Icon::Flag, phrase!("mine-off-path")),
    };
    let others = packs.iter().filter_map(|(pack, _)| {
        let is_other = pack.origin == Origin::Mine && pack.folder != entry.pack.folder;
        let move_to = MoveTo(pack.folder.clone().filter(|_| is_other)?, path());
        let label = phrase!("mine-move-to", pack = title_of(pack, &home));
        Some(ButtonSpec::new(move_to, Icon::Folder, label))
    });
    commands.trigger(
        menu.choices((entry.index > 0).then_some(earlier))
            .choices((entry.index + 1 < all.len()).then_some(later))
            .choices((sharing == 1).then_some(side))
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
