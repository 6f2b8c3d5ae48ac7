//! Bringing an imported pack up to its author's new edition, with the user's own changes kept.

mod changes;
mod pairing;
mod plan;

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub use self::changes::Changes;
use self::pairing::board_key;
use self::plan::{Plan, PlannedLevel};
use super::import::holds;
use super::limit::within_limit;
use super::lock::Lock;
use super::names::{MANIFEST, file_name};
use super::pack::{manifest_in, subfolders};
use super::pack_version::{PackLevel, PackVersion};
use super::{
    Home, LevelFile, Pack, Result, create_new, order, read_level_file, trash, write_atomically,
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
    let (theirs, mut best) = (PackVersion::of_bundle(bundle), None);
    let boards: HashSet<_> = theirs.items.iter().filter_map(board_key).collect();
    for folder in subfolders(&home.levels()).take_while(|_| !control.is_cancelled()) {
        let pack = Pack::read_folder(&folder);
        if holds(&pack, bundle) {
            return None;
        }
        let Ok(mine) = current_version(&folder, &pack) else {
            continue;
        };
        let base = PackVersion::imported_to(&folder);
        let versions = base.iter().chain([&mine]);
        let shared = versions.filter_map(|version| shared_boards(version, &theirs, &boards));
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
fn shared_boards(
    old: &PackVersion,
    new: &PackVersion,
    new_boards: &HashSet<String>,
) -> Option<usize> {
    let boards = old.items.iter().filter_map(board_key);
    let shared = boards
        .filter(|without_text| new_boards.contains(without_text))
        .count();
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
    let mine = current_version(folder, &Pack::read_folder(folder))?;
    let theirs = PackVersion::of_bundle(bundle);
    let plan = Plan::new(PackVersion::imported_to(folder).as_ref(), &mine, &theirs);

    let mut files = HashMap::new();
    for &planned in &plan.order {
        let file = match planned {
            PlannedLevel::Mine(index) => mine.items[index].file.clone(),
            PlannedLevel::New(index) => {
                let level = &bundle.levels[index];
                let bytes = within_limit(folder, level.to_ron())?;
                file_name(&create_new(folder, &level.name, "ron", &bytes)?)
            }
        };
        files.insert(planned, file);
    }
    for (index, draft) in &plan.replace {
        let path = folder.join(&mine.items[*index].file);
        let bytes = within_limit(&path, draft.to_ron())?;
        trash::keep_copy(home, &path)?;
        write_atomically(&path, &bytes)?;
    }
    for (index, item) in mine.items.iter().enumerate().rev() {
        if plan.remove.contains(&index) {
            trash::delete(home, &folder.join(&item.file))?;
        }
    }
    let listable = |planned: &PlannedLevel| {
        files
            .get(planned)
            .filter(|it| is_plain_file_name(it))
            .cloned()
    };
    order::rewrite(folder, |manifest| {
        manifest.title.clone_from(&plan.title);
        manifest.author.clone_from(&plan.author);
        manifest.levels = plan.order.iter().filter_map(listable).collect();
        manifest.side = plan.side.iter().filter_map(listable).collect();
    })?;
    let file = |planned: &Option<PlannedLevel>| {
        planned
            .map(|planned| files[&planned].clone())
            .unwrap_or_default()
    };
    theirs
        .in_files(plan.destinations.iter().map(file))
        .record_in(folder)?;
    Ok(plan.changes)
}

/// The pack as it is now, a file to an item.
fn current_version(folder: &Path, pack: &Pack) -> Result<PackVersion> {
    if let Some(error) = &pack.error {
        return Err(error.clone());
    }
    // `pack` has its folder's name in place of an empty title.
    let list = folder.join(MANIFEST);
    let manifest = read_level_file(&list).and_then(|bytes| manifest_in(&list, &bytes));
    let files = pack.entries.chunk_by(|a, b| a.file_name == b.file_name);
    let items = files.map(|entries| {
        let file = LevelFile::open(&folder.join(&entries[0].file_name)).ok();
        PackLevel {
            file: entries[0].file_name.clone(),
            side: entries.iter().all(|entry| entry.side),
            draft: file
                .filter(|(file, _)| file.is_ron())
                .map(|(_, draft)| draft),
        }
    });
    Ok(PackVersion {
        title: manifest.map_or_else(|_| pack.title.clone(), |manifest| manifest.title),
        author: pack.author.clone(),
        items: items.collect(),
    })
}
