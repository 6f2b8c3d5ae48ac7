//! Doing to the player's files what they have chosen in My levels.

use bevy::prelude::*;

use crate::game::data::{Persistent, ReloadLibrary, SetSetting};
use crate::game::requests::{Browse, Notice};
use crate::game::ui::WaitCommands;
use crate::phrase;
use crate::store::{Designs, LevelId, PackId, Store, StoreError, Trashed};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_out);
}

#[derive(Event, Clone, PartialEq)]
pub(super) enum FileTask {
    Rename(LevelId, String),
    Duplicate(LevelId),
    Reorder(LevelId, isize),
    SetSide(LevelId, bool),
    MoveTo(LevelId, PackId),
    Delete(LevelId),
    NewPack { title: String, author: String },
    RenamePack(PackId, String),
    SetPackAuthor(PackId, String),
    DescribePack(PackId, String),
    DeletePack(PackId),
    Restore(Trashed),
}

enum Done {
    Changed,
    /// A level is now the first of these, and was the second.
    Moved(LevelId, LevelId),
    Deleted(Trashed),
    Created(PackId),
}

impl FileTask {
    fn run(self, store: &Store) -> Result<Done, StoreError> {
        match self {
            Self::Rename(level, name) => {
                return Ok(Done::Moved(store.rename_level(&level, &name)?, level));
            }
            Self::Duplicate(level) => _ = store.duplicate_level(&level)?,
            Self::Reorder(level, offset) => store.reorder_level(&level, offset)?,
            Self::SetSide(level, side) => store.set_side(&level, side)?,
            Self::MoveTo(level, pack) => {
                return Ok(Done::Moved(store.move_level(&level, &pack)?, level));
            }
            Self::RenamePack(pack, title) => store.rename_pack(&pack, &title)?,
            Self::SetPackAuthor(pack, author) => store.set_pack_author(&pack, &author)?,
            Self::DescribePack(pack, text) => store.describe_pack(&pack, &text)?,
            Self::Restore(item) => _ = store.restore(&item)?,
            Self::NewPack { title, author } => {
                return store.new_pack(&title, &author).map(Done::Created);
            }
            Self::Delete(level) => return store.delete_level(&level).map(Done::Deleted),
            Self::DeletePack(pack) => return store.delete_pack(&pack).map(Done::Deleted),
        }
        Ok(Done::Changed)
    }
}

fn carry_out(task: On<FileTask>, mut commands: Commands) {
    let task = task.clone();
    if let FileTask::SetPackAuthor(_, author) = &task {
        commands.trigger(SetSetting::Author(author.clone()));
    }
    commands.wait_for_store(
        |store| task.run(store),
        |done, commands| {
            commands.write_message(ReloadLibrary);
            match done {
                Done::Changed => {}
                Done::Moved(to, from) => commands.queue(|world: &mut World| {
                    let mut designs = world.resource_mut::<Persistent<Designs>>();
                    designs.change(move |designs| designs.follow_move(&from, &to));
                }),
                Done::Deleted(item) => {
                    commands.trigger(Notice::Brief(phrase!("mine-deleted", name = item.name)))
                }
                Done::Created(pack) => commands.trigger(Browse::Pack(pack)),
            }
        },
    );
}
