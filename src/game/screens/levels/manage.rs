//! The buttons and menus for looking after the player's own levels and packs.

use std::sync::Arc;

use bevy::prelude::*;

use super::file_tasks::FileTask;
use super::overview::ShowOverview;
use super::sending::{SendAs, SendPack};
use crate::art::Icon;
use crate::editing::{Destination, EditingCommand};
use crate::game::data::{LevelLibrary, Persistent, Settings};
use crate::game::platform::site;
use crate::game::requests::{OpenFolder, ShareAs};
use crate::game::ui::{ButtonSpec, Dialog, WaitCommands, Widget, WindowShape};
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
    PackDescription(Arc<Pack>),
    Trash,
}

/// Adds the buttons of a pack that the player is making. A small window leaves most to its menu.
pub(super) fn toolbar(
    ui: &mut Widget,
    pack: &Arc<Pack>,
    catalogue: &Catalogue,
    shape: WindowShape,
) {
    let is_loose = pack.id == *catalogue.my_levels();
    let mut buttons = vec![new_level(pack)];
    buttons.extend(
        is_loose.then(|| ButtonSpec::new(Manage::NewPack, Icon::Plus, phrase!("mine-new-pack"))),
    );
    if !shape.is_small() {
        buttons.extend(sharing(pack).into_iter().take(if is_loose { 0 } else { 3 }));
        buttons.extend(is_loose.then(trash_button));
    }
    buttons.push(ButtonSpec::new(
        Manage::Pack(pack.clone()),
        Icon::More,
        phrase!("mine-manage-pack"),
    ));
    for button in buttons {
        ui.button(button);
    }
}

fn new_level(pack: &Pack) -> ButtonSpec {
    let new = EditingCommand::Go(Destination::New(Some(pack.id.clone())));
    ButtonSpec::new(new, Icon::FileNew, phrase!("action-new"))
}

fn trash_button() -> ButtonSpec {
    ButtonSpec::new(Manage::Trash, Icon::Undo, phrase!("mine-trash"))
}

/// The overview, and the ways to hand the pack on.
fn sharing(pack: &Arc<Pack>) -> [ButtonSpec; 4] {
    let send = |form, icon, label| ButtonSpec::new(SendPack::new(pack, form), icon, label);
    let link = if site().is_some() {
        phrase!("share-link")
    } else {
        phrase!("share-code")
    };
    let buttons = [
        ButtonSpec::new(
            ShowOverview(pack.clone()),
            Icon::List,
            phrase!("overview-title"),
        ),
        send(SendAs::Link, Icon::Share, link),
        send(SendAs::File, Icon::Save, phrase!("mine-export-pack")),
        send(SendAs::Text, Icon::Copy, phrase!("mine-copy-pack")),
    ];
    buttons.map(|button| button.enabled(!pack.entries.is_empty()))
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
        Manage::Pack(pack) => pack_menu(&pack, &library),
        Manage::PackDescription(pack) => {
            let id = pack.id.clone();
            Dialog::prompt(phrase!("mine-describe"), &pack.description, move |text| {
                FileTask::DescribePack(id.clone(), text)
            })
        }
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

fn pack_menu(pack: &Arc<Pack>, catalogue: &Catalogue) -> Dialog {
    let is_loose = pack.id == *catalogue.my_levels();
    let texts: [(fn(_) -> _, _); 3] = [
        (Manage::PackTitle, phrase!("mine-rename")),
        (Manage::PackAuthor, phrase!("mine-set-author")),
        (Manage::PackDescription, phrase!("mine-describe")),
    ];
    let texts = texts.map(|(ask, label)| ButtonSpec::new(ask(pack.clone()), Icon::Edit, label));
    let delete = ButtonSpec::new(
        FileTask::DeletePack(pack.id.clone()),
        Icon::Trash,
        phrase!("mine-delete-pack"),
    );
    Dialog::menu(catalogue.title(pack))
        .choices(pack.is_imported.then(|| new_level(pack)))
        .choices(texts.into_iter().filter(|_| !is_loose))
        .choices(sharing(pack))
        .choice(trash_button())
        .choices(folder_button(OpenFolder::OfPack(pack.id.clone())))
        .choices((!is_loose).then_some(delete))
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
