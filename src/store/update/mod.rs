//! Bringing an imported pack up to its author's new edition, with the user's own changes kept.

mod changes;
mod pairing;
mod plan;

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub use self::changes::Changes;
use self::pairing::play_of;
use self::plan::{Plan, Slot};
use super::edition::{Edition, Item};
use super::import::holds;
use super::limit::within_limit;
use super::lock::Lock;
use super::names::{MANIFEST, file_name};
use super::pack::{manifest_in, subfolders};
use super::{
    Home, LevelFile, Pack, Result, create_new, order, read_level_file, trash, write_safely,
};
use crate::control::Control;
use crate::level::{Bundle, is_plain_file_name};

/// One of the user's packs, of which a bundle seems to be another edition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub folder: PathBuf,
    pub title: String,
    /// What [`update`] would do.
    pub changes: Changes,
}

/// The likeliest pack for `bundle` to update. None if it is new, or is there already just as it is.
pub fn revision_of(home: &Home, bundle: &Bundle, control: &Control) -> Option<Revision> {
    let (theirs, mut best) = (Edition::of_bundle(bundle), None);
    let plays: HashSet<_> = theirs.items.iter().filter_map(play_of).collect();
    for folder in subfolders(&home.levels()).take_while(|_| !control.is_cancelled()) {
        let pack = Pack::read_folder(&folder);
        if holds(&pack, bundle) {
            return None;
        }
        let Ok(mine) = edition_in(&folder, &pack) else {
            continue;
        };
        let base = Edition::imported_to(&folder);
        let editions = base.iter().chain([&mine]);
        let shared = editions.filter_map(|edition| kinship(edition, &theirs, &plays));
        // Of equals, the last by name is the one that was imported last.
        if let Some(rank) = shared
            .max()
            .map(|shared| (shared, base.is_some(), pack.key.len()))
            && best.as_ref().is_none_or(|(best, _)| rank >= *best)
        {
            let revision = Revision {
                changes: Plan::new(base.as_ref(), &mine, &theirs).changes,
                title: pack.title,
                folder,
            };
            best = Some((rank, revision));
        }
    }
    best.map(|(_, revision)| revision)
}

/// How many boards they share, if they are editions of one pack.
///
/// They are if they have one title and no two authors, or most boards and their title or author.
fn kinship(old: &Edition, new: &Edition, new_plays: &HashSet<String>) -> Option<usize> {
    let plays = old.items.iter().filter_map(play_of);
    let shared = plays.filter(|play| new_plays.contains(play)).count();
    let (same_title, same_author) = (old.title == new.title, old.author == new.author);
    let may_be_one_author = same_author || old.author.is_empty() || new.author.is_empty();
    let by_title = same_title && !new.title.is_empty() && may_be_one_author;
    let by_boards = 2 * shared > old.items.len().max(new.items.len());
    (by_title || by_boards && (same_title || same_author)).then_some(shared)
}

/// Updates the pack in `folder`. What it replaces or removes goes to the trash.
///
/// The record is written last, so an update that fails on the way is finished by running it again.
pub fn update(home: &Home, folder: &Path, bundle: &Bundle) -> Result<Changes> {
    let _turn = Lock::take(&home.import_lock())?;
    let mine = edition_in(folder, &Pack::read_folder(folder))?;
    let theirs = Edition::of_bundle(bundle);
    let plan = Plan::new(Edition::imported_to(folder).as_ref(), &mine, &theirs);

    let mut files = HashMap::new();
    for &slot in &plan.order {
        let file = match slot {
            Slot::Mine(index) => mine.items[index].file.clone(),
            Slot::New(index) => {
                let level = &bundle.levels[index];
                let bytes = within_limit(folder, level.to_ron())?;
                file_name(&create_new(folder, &level.name, "ron", &bytes)?)
            }
        };
        files.insert(slot, file);
    }
    for (index, draft) in &plan.replace {
        let path = folder.join(&mine.items[*index].file);
        let bytes = within_limit(&path, draft.to_ron())?;
        trash::keep_copy(home, &path)?;
        write_safely(&path, &bytes)?;
    }
    for (index, item) in mine.items.iter().enumerate().rev() {
        if plan.remove.contains(&index) {
            trash::delete(home, &folder.join(&item.file))?;
        }
    }
    let listable = |slot: &Slot| files.get(slot).filter(|it| is_plain_file_name(it)).cloned();
    order::rewrite(folder, |manifest| {
        manifest.title.clone_from(&plan.title);
        manifest.author.clone_from(&plan.author);
        manifest.levels = plan.order.iter().filter_map(listable).collect();
        manifest.side = plan.side.iter().filter_map(listable).collect();
    })?;
    let file = |slot: &Option<Slot>| slot.map(|slot| files[&slot].clone()).unwrap_or_default();
    theirs
        .in_files(plan.slots.iter().map(file))
        .record_in(folder)?;
    Ok(plan.changes)
}

/// The pack as it is now, a file to an item.
fn edition_in(folder: &Path, pack: &Pack) -> Result<Edition> {
    if let Some(error) = &pack.error {
        return Err(error.clone());
    }
    // `pack` has its folder's name in place of an empty title.
    let list = folder.join(MANIFEST);
    let manifest = read_level_file(&list).and_then(|bytes| manifest_in(&list, &bytes));
    let files = pack.entries.chunk_by(|a, b| a.file_name == b.file_name);
    let items = files.map(|entries| {
        let file = LevelFile::open(&folder.join(&entries[0].file_name)).ok();
        Item {
            file: entries[0].file_name.clone(),
            side: entries.iter().all(|entry| entry.side),
            draft: file
                .filter(|(file, _)| file.is_ron())
                .map(|(_, draft)| draft),
        }
    });
    Ok(Edition {
        title: manifest.map_or_else(|_| pack.title.clone(), |manifest| manifest.title),
        author: pack.author.clone(),
        items: items.collect(),
    })
}
