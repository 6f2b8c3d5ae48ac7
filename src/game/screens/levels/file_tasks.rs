//! Doing to the player's files what they have chosen in My levels.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::game::data::{DataFolder, Persistent, ReloadLibrary, Settings};
use crate::game::requests::{Browse, Notice};
use crate::game::ui::PromptText;
use crate::phrase;
use crate::store::{Trashed, my_levels};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_out);
}

/// Those that need a name take it from the prompt that has just closed.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum FileTask {
    Rename(PathBuf),
    Duplicate(PathBuf),
    Reorder(isize, PathBuf),
    SetSide(bool, PathBuf),
    MoveTo(PathBuf, PathBuf),
    Delete(PathBuf),
    NewPack,
    RenamePack(PathBuf),
    SetPackAuthor(PathBuf),
    DeletePack(PathBuf),
    Restore(Trashed),
}

fn carry_out(
    task: On<FileTask>,
    (home, name): (Res<DataFolder>, Res<PromptText>),
    mut settings: ResMut<Persistent<Settings>>,
    mut commands: Commands,
) {
    let deleted = |item: Trashed| Notice::Brief(phrase!("mine-deleted", name = item.name));
    let done = match task.event() {
        FileTask::Rename(path) => my_levels::rename(path, &name).map(drop),
        FileTask::Duplicate(path) => my_levels::duplicate(path).map(drop),
        FileTask::Reorder(offset, path) => my_levels::reorder(path, *offset),
        FileTask::SetSide(side, path) => my_levels::set_side(path, *side),
        FileTask::MoveTo(folder, path) => my_levels::move_to(path, folder).map(drop),
        FileTask::Delete(path) => {
            my_levels::delete(&home, path).map(|it| commands.trigger(deleted(it)))
        }
        FileTask::NewPack => my_levels::new_pack(&home, &name, &settings.author)
            .map(|it| commands.trigger(Browse::Folder(it))),
        FileTask::RenamePack(folder) => my_levels::rename_pack(folder, &name),
        FileTask::SetPackAuthor(folder) => {
            settings.remember_author(&name);
            my_levels::set_pack_author(folder, &name)
        }
        FileTask::DeletePack(folder) => {
            my_levels::delete_pack(&home, folder).map(|it| commands.trigger(deleted(it)))
        }
        FileTask::Restore(item) => my_levels::restore(item).map(drop),
    };
    commands.trigger(ReloadLibrary);
    if let Err(error) = done {
        commands.trigger(Notice::Problem(error.phrase()));
    }
}
