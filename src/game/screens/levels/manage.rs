//! The buttons and menus for looking after the player's own levels and packs.

use std::sync::Arc;

use bevy::prelude::*;

use super::file_tasks::FileTask;
use super::sending::SendPack;
use crate::art::Icon;
use crate::editing::{Destination, EditingCommand};
use crate::game::data::{LevelLibrary, Persistent, Settings};
use crate::game::requests::{OpenFolder, ShareAs};
use crate::game::ui::{ButtonSpec, Dialog, WaitCommands, Widget};
use crate::game::widgets::{folder_button, share_button};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{Catalogue, PackEntry};
use crate::store::{LevelId, Origin, Pack, Trashed};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
}

/// Opens one of the menus and prompts of My levels.
#[derive(Event, Clone, PartialEq)]
pub(super) enum Manage {
    Level(PackEntry, LevelId),
    /// Asks for a new name for a level, which has this one now.
    LevelName(LevelId, String),
    NewPack,
    Pack(Arc<Pack>),
    PackTitle(Arc<Pack>),
    PackAuthor(Arc<Pack>),
    Trash,
}

pub(super) fn toolbar(ui: &mut Widget, pack: &Arc<Pack>, catalogue: &Catalogue) {
    let is_loose = pack.id == *catalogue.my_levels();
    let new = EditingCommand::Go(Destination::New(Some(pack.id.clone())));
    ui.button(ButtonSpec::new(new, Icon::FileNew, phrase!("action-new")));
    if is_loose {
        ui.button(ButtonSpec::new(
            Manage::NewPack,
            Icon::Plus,
            phrase!("mine-new-pack"),
        ));
    }
    for send in [
        ButtonSpec::new(
            SendPack::to_file(pack),
            Icon::Share,
            phrase!("mine-export-pack"),
        ),
        ButtonSpec::new(
            SendPack::to_clipboard(pack),
            Icon::Copy,
            phrase!("mine-copy-pack"),
        ),
    ] {
        ui.button(send.enabled(!pack.entries.is_empty()));
    }
    ui.button(ButtonSpec::new(
        Manage::Trash,
        Icon::Undo,
        phrase!("mine-trash"),
    ));
    let last = if is_loose {
        folder_button(OpenFolder::OfPack(pack.id.clone()))
    } else {
        let manage = Manage::Pack(pack.clone());
        Some(ButtonSpec::new(
            manage,
            Icon::More,
            phrase!("mine-manage-pack"),
        ))
    };
    if let Some(button) = last {
        ui.button(button);
    }
}

fn open(
    request: On<Manage>,
    library: Res<LevelLibrary>,
    settings: Res<Persistent<Settings>>,
    mut commands: Commands,
) {
    let author = settings.author.clone();
    let dialog = match request.clone() {
        Manage::Level(entry, id) => level_menu(&entry, &id, &library),
        Manage::LevelName(id, name) => Dialog::prompt(phrase!("mine-rename"), &name, move |name| {
            FileTask::Rename(id.clone(), name)
        }),
        Manage::NewPack => Dialog::prompt(phrase!("mine-new-pack"), "", move |title| {
            FileTask::NewPack {
                title,
                author: author.clone(),
            }
        }),
        Manage::Pack(pack) => pack_menu(&pack),
        Manage::PackTitle(pack) => {
            let id = pack.id.clone();
            Dialog::prompt(phrase!("mine-rename"), &pack.title, move |title| {
                FileTask::RenamePack(id.clone(), title)
            })
        }
        Manage::PackAuthor(pack) => {
            let id = pack.id.clone();
            let now = if pack.author.is_empty() {
                &author
            } else {
                &pack.author
            };
            Dialog::prompt(phrase!("mine-set-author"), now, move |name| {
                FileTask::SetPackAuthor(id.clone(), name)
            })
        }
        Manage::Trash => {
            commands.wait_for_store(
                |store| Ok(store.trashed()),
                |items, commands| commands.trigger(trash_menu(items)),
            );
            return;
        }
    };
    commands.trigger(dialog);
}

fn pack_menu(pack: &Arc<Pack>) -> Dialog {
    Dialog::menu(Phrase::verbatim(&pack.title))
        .choices([
            ButtonSpec::new(
                Manage::PackTitle(pack.clone()),
                Icon::Edit,
                phrase!("mine-rename"),
            ),
            ButtonSpec::new(
                Manage::PackAuthor(pack.clone()),
                Icon::Edit,
                phrase!("mine-set-author"),
            ),
        ])
        .choices(folder_button(OpenFolder::OfPack(pack.id.clone())))
        .choice(ButtonSpec::new(
            FileTask::DeletePack(pack.id.clone()),
            Icon::Trash,
            phrase!("mine-delete-pack"),
        ))
}

fn level_menu(entry: &PackEntry, id: &LevelId, catalogue: &Catalogue) -> Dialog {
    use FileTask::{Delete, Duplicate, MoveTo, Reorder, SetSide};
    let (id, all) = (|| id.clone(), &entry.pack.entries);
    let edit = EditingCommand::Go(match entry.level() {
        Some(level) => Destination::Level(level.clone(), Some(id())),
        None => Destination::File(id()),
    });
    let mut menu = Dialog::menu(entry.name()).choice(ButtonSpec::new(
        edit,
        Icon::Brush,
        phrase!("action-edit"),
    ));

    let sharing = all
        .iter()
        .filter(|other| other.id == entry.file().id)
        .count();
    if sharing > 1 {
        menu = menu.says(phrase!("mine-shared-file", count = sharing));
    } else if let Some(level) = entry.level() {
        menu = menu.choices([
            ButtonSpec::new(
                Manage::LevelName(id(), level.name.clone()),
                Icon::Edit,
                phrase!("mine-rename"),
            ),
            ButtonSpec::new(Duplicate(id()), Icon::Copy, phrase!("mine-duplicate")),
            share_button(level, ShareAs::Code),
        ]);
    }
    let earlier = ButtonSpec::new(Reorder(id(), -1), Icon::Back, phrase!("mine-earlier"));
    let later = ButtonSpec::new(Reorder(id(), 1), Icon::Next, phrase!("mine-later"));
    let is_side = entry.file().side;
    let label = if is_side {
        phrase!("mine-on-path")
    } else {
        phrase!("mine-off-path")
    };
    let side = ButtonSpec::new(SetSide(id(), !is_side), Icon::Flag, label);
    let is_other = |pack: &&Arc<Pack>| pack.origin == Origin::Mine && pack.id != entry.pack.id;
    let moves = catalogue.packs().iter().filter(is_other).map(|pack| {
        let label = phrase!("mine-move-to", pack = catalogue.title(pack));
        ButtonSpec::new(MoveTo(id(), pack.id.clone()), Icon::Folder, label)
    });
    menu.choices((entry.index > 0).then_some(earlier))
        .choices((entry.index + 1 < all.len()).then_some(later))
        .choices((sharing == 1).then_some(side))
        .choices(moves)
        .choice(ButtonSpec::new(
            Delete(id()),
            Icon::Trash,
            phrase!("mine-delete"),
        ))
}

fn trash_menu(items: Vec<Trashed>) -> Dialog {
    let about = if items.is_empty() {
        phrase!("mine-trash-empty")
    } else {
        phrase!("mine-trash-restore")
    };
    let buttons = items.into_iter().map(|item| {
        let icon = if item.is_pack {
            Icon::Folder
        } else {
            Icon::Undo
        };
        let name = Phrase::verbatim(&item.name);
        ButtonSpec::new(FileTask::Restore(item), icon, name).named("restore")
    });
    Dialog::menu(phrase!("mine-trash"))
        .says(about)
        .choices(buttons)
}
