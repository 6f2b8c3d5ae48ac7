//! Bringing an imported pack up to its author's new version, with the user's own changes kept.

mod changes;
mod pairing;
mod plan;

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

pub use self::changes::Changes;
use self::pairing::board_key;
use self::plan::{Plan, Planned};
use super::files::within_limit;
use super::import::holds;
use super::names::{MANIFEST, file_name};
use super::pack::manifest_in;
use super::pack_version::{EXPORT_RECORD, IMPORT_RECORD, PackLevel, PackVersion};
use super::{LevelFile, LevelId, Origin, Pack, PackId, Result, Store, order};
use crate::control::Control;
use crate::level::{Bundle, Draft, Level, is_plain_file_name};

/// One of the user's packs, of which a bundle seems to be another version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub pack: PackId,
    pub title: String,
    /// What [`Store::update`] would do.
    pub changes: Changes,
    pub reworked: Vec<Reworked>,
}

/// A level before and after a change to its board or challenge.
pub type Reworked = [Arc<Level>; 2];

impl Store {
    /// Finds the likeliest pack for `bundle` to update, unless it is new or is there just as it is.
    pub fn revision_of(&self, bundle: &Bundle, control: &Control) -> Option<Revision> {
        let theirs = PackVersion::of_bundle(bundle);
        let boards: HashSet<_> = theirs.levels.iter().filter_map(board_key).collect();
        let mut candidates = Vec::new();
        for pack in self.my_packs(control) {
            if holds(&pack, bundle) {
                return None;
            }
            let Ok(mine) = self.current_version(&pack) else {
                continue;
            };
            let base = PackVersion::read(&self.files, &pack.id.path.join(IMPORT_RECORD));
            let versions = base.iter().chain([&mine]);
            let shared = versions.filter_map(|version| shared_boards(version, &theirs, &boards));
            if let Some(shared) = shared.max() {
                let plan = Plan::new(base.as_ref(), &mine, &theirs);
                let revision = Revision {
                    pack: pack.id,
                    title: pack.title,
                    changes: plan.changes,
                    reworked: reworked(&plan, &mine),
                };
                // Of equals, the last by name is the one that was imported last.
                candidates.push(((shared, base.is_some(), pack.key.len()), revision));
            }
        }
        let (_, best) = candidates.into_iter().max_by_key(|(rank, _)| *rank)?;
        Some(best)
    }

    /// Updates a pack. What it replaces or removes goes to the trash.
    ///
    /// The record is written last, so an update that fails is finished by running it again.
    pub fn update(&self, pack: &PackId, bundle: &Bundle) -> Result<Changes> {
        let files = &self.files;
        let folder = pack.folder()?;
        let _lock = files.lock(&self.import_lock())?;
        let base = PackVersion::read(files, &folder.join(IMPORT_RECORD));
        let mine = self.current_version(&Pack::load(files, folder, Origin::Local))?;
        let theirs = PackVersion::of_bundle(bundle);
        let plan = Plan::new(base.as_ref(), &mine, &theirs);
        let id_of = |index: usize| LevelId::from(folder.join(&mine.levels[index].file));

        let mut names = HashMap::new();
        for &planned in &plan.order {
            let name = match planned {
                Planned::Mine(index) => mine.levels[index].file.clone(),
                Planned::New(index) => {
                    let level = &bundle.levels[index];
                    let bytes = within_limit(folder, level.to_ron())?;
                    file_name(&files.create(folder, &level.name, "ron", &bytes)?)
                }
            };
            names.insert(planned, name);
        }
        for (index, draft) in &plan.replace {
            let id = id_of(*index);
            let bytes = within_limit(&id.path, draft.to_ron())?;
            self.copy_to_trash(&id)?;
            files.write(&id.path, &bytes)?;
        }
        for &index in plan.remove.iter().rev() {
            self.delete_level(&id_of(index))?;
        }
        let listable = |it: &Planned| names.get(it).filter(|it| is_plain_file_name(it)).cloned();
        order::rewrite(files, folder, |manifest| {
            manifest.title.clone_from(&plan.title);
            manifest.author.clone_from(&plan.author);
            manifest.description.clone_from(&plan.description);
            manifest.levels = plan.order.iter().filter_map(listable).collect();
            manifest.side = plan.side.iter().filter_map(listable).collect();
        })?;
        let name_of = |it: &Option<Planned>| it.map(|it| names[&it].clone()).unwrap_or_default();
        let record = theirs.to_record(folder, plan.destinations.iter().map(name_of).collect())?;
        files.write(&folder.join(IMPORT_RECORD), &record)?;
        Ok(plan.changes)
    }

    /// Notes the pack as it is, since others may now have it.
    pub fn note_export(&self, pack: &Pack) -> Result<()> {
        let (folder, now) = (pack.id.folder()?, self.current_version(pack)?);
        let names = now.levels.iter().map(|level| level.file.clone()).collect();
        self.files
            .write(&folder.join(EXPORT_RECORD), &now.to_record(folder, names)?)
    }

    /// The levels that an update would rework, for somebody who has the pack's last export.
    pub fn reworked_since_export(&self, pack: &Pack) -> Vec<Reworked> {
        let sent = PackVersion::read(&self.files, &pack.id.path.join(EXPORT_RECORD));
        let both = sent.zip(self.current_version(pack).ok());
        both.map_or(Vec::new(), |(sent, now)| {
            reworked(&Plan::new(Some(&sent), &sent, &now), &sent)
        })
    }

    /// Describes the pack as it is now, with one level for each file.
    fn current_version(&self, pack: &Pack) -> Result<PackVersion> {
        if let Some(error) = &pack.error {
            return Err(error.clone());
        }
        // `pack` has its folder's name in place of an empty title.
        let path = pack.id.path.join(MANIFEST);
        let manifest = self
            .files
            .read(&path)
            .and_then(|it| manifest_in(&path, &it));
        let levels = pack.entries.chunk_by(|a, b| a.id == b.id).map(|entries| {
            let file = entries[0].id.as_ref().and_then(|id| self.open(id).ok());
            PackLevel {
                file: entries[0].file_name.clone(),
                side: entries.iter().all(|entry| entry.side),
                draft: file.filter(LevelFile::is_ron).map(|it| it.saved().clone()),
            }
        });
        Ok(PackVersion {
            title: manifest.map_or_else(|_| pack.title.clone(), |manifest| manifest.title),
            author: pack.author.clone(),
            description: pack.description.clone(),
            levels: levels.collect(),
        })
    }
}

fn reworked(plan: &Plan, mine: &PackVersion) -> Vec<Reworked> {
    let valid = |draft: &Draft| Level::new(draft.clone()).ok().map(Arc::new);
    let pair = |(index, new): &(usize, Draft)| {
        Some([valid(mine.levels[*index].draft.as_ref()?)?, valid(new)?])
    };
    let pairs = plan.replace.iter().filter_map(pair);
    pairs
        .filter(|[old, new]| old.fingerprint() != new.fingerprint())
        .collect()
}

/// Counts the boards that `old` shares with `new`, which has `boards`, if they are one pack.
///
/// They are if they have one title and no two authors, or most boards and their title or author.
fn shared_boards(old: &PackVersion, new: &PackVersion, boards: &HashSet<String>) -> Option<usize> {
    let old_boards = old.levels.iter().filter_map(board_key);
    let shared = old_boards.filter(|board| boards.contains(board)).count();
    let same_title = old.title == new.title;
    let same_author = old.author == new.author;
    let may_be_one_author = same_author || old.author.is_empty() || new.author.is_empty();
    let by_title = same_title && !new.title.is_empty() && may_be_one_author;
    let by_boards = 2 * shared > old.levels.len().max(new.levels.len());
    (by_title || by_boards && (same_title || same_author)).then_some(shared)
}
