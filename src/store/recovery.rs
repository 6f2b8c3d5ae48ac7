//! Drafts of unsaved work, one for each running copy, that outlive a crash.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::backend::Guard;
use super::files::Files;
use super::names::{extension, random_name};
use super::{DesignNotes, FileError, LevelId, Result, Store, versioned};
use crate::level::Draft;

const VERSION: u32 = 1;

/// This copy's draft. Only [`Recovery::clear`] removes it: dropping is also what a panic does.
#[derive(Debug)]
pub struct Recovery {
    store: Store,
    /// The draft's path, and the lock beside it that tells other copies that its owner is alive.
    current: Option<(PathBuf, Guard)>,
}

/// Work left by a copy that is no longer running.
#[derive(Clone, Debug, PartialEq)]
pub struct AbandonedDraft {
    pub draft: Draft,
    /// The file that was being edited, if the level had one.
    pub file: Option<LevelId>,
    pub notes: DesignNotes,
    files: Files,
    path: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct DraftRecord {
    file: Option<String>,
    /// The lines of the level's RON.
    level: Vec<String>,
    #[serde(default)]
    notes: DesignNotes,
}

impl Recovery {
    pub fn new(store: &Store) -> Self {
        Self {
            store: store.clone(),
            current: None,
        }
    }

    pub fn write(
        &mut self,
        draft: &Draft,
        file: Option<&LevelId>,
        notes: DesignNotes,
    ) -> Result<()> {
        let files = &self.store.files;
        let current = match self.current.take() {
            Some((path, lock)) if files.exists(&lock_of(&path)) => (path, lock),
            _ => {
                // The name is random, so that discarding an abandoned draft twice cannot hit a later draft.
                let path = self.store.drafts().join(random_name("draft-") + ".ron");
                let lock = files.lock(&lock_of(&path))?;
                (path, lock)
            }
        };
        let (path, _) = self.current.insert(current);
        let record = DraftRecord {
            file: file.and_then(|id| id.path.to_str()).map(str::to_owned),
            level: draft.to_ron().lines().map(str::to_owned).collect(),
            notes,
        };
        files.write(path, &versioned::encode(path, VERSION, &record)?)
    }

    /// Removes the draft, once the work has been saved or given up.
    pub fn clear(&mut self) {
        if let Some((path, _lock)) = self.current.take() {
            remove(&self.store.files, &path);
        }
    }

    /// Lists other copies' drafts, newest first. One that cannot be read is left where it is.
    pub fn abandoned(store: &Store) -> Vec<AbandonedDraft> {
        let files = &store.files;
        let mut paths = files.files_in(&store.drafts()).unwrap_or_default();
        paths.retain(|path| extension(path) == "ron" && !files.backend.is_locked(&lock_of(path)));
        paths
            .sort_by_cached_key(|path| Reverse(files.backend.metadata(path).map(|it| it.modified)));
        let abandoned = paths.into_iter().filter_map(|path| {
            let record: DraftRecord = versioned::load(files, &path, VERSION)?;
            Some(AbandonedDraft {
                draft: Draft::from_ron(&record.level.join("\n")).ok()?,
                file: record.file.map(|file| PathBuf::from(file).into()),
                notes: record.notes,
                files: files.clone(),
                path,
            })
        });
        abandoned.collect()
    }
}

impl AbandonedDraft {
    /// Removes the draft. To recover the work, write it to this copy's own [`Recovery`] first.
    pub fn discard(&self) {
        remove(&self.files, &self.path);
    }
}

/// A failure is not worth reporting: at worst the draft is offered once more.
fn remove(files: &Files, draft: &Path) {
    if let Ok(()) | Err(FileError::Missing) = files.backend.remove(draft) {
        let _ = files.backend.remove(&lock_of(draft));
    }
}

fn lock_of(draft: &Path) -> PathBuf {
    draft.with_extension("lock")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;
    use crate::store::testing::{TempStore, any_draft, level, names_in};

    fn abandoned_names(store: &TempStore) -> Vec<String> {
        let abandoned = Recovery::abandoned(store).into_iter();
        let mut names: Vec<_> = abandoned
            .map(|abandoned_draft| abandoned_draft.draft.name)
            .collect();
        names.sort();
        names
    }

    #[test]
    fn each_copy_has_its_own_draft_which_is_offered_only_once_it_is_gone() {
        let store = TempStore::new();
        let (mut one, mut other) = (Recovery::new(&store), Recovery::new(&store));
        one.write(&level("early", "S1"), None, Default::default())
            .unwrap();
        one.write(&level("one", "S1"), None, Default::default())
            .unwrap();
        other
            .write(&level("other", "S1"), None, Default::default())
            .unwrap();
        assert_eq!(abandoned_names(&store), [""; 0]);
        drop(one);
        assert_eq!(abandoned_names(&store), ["one"]);
        drop(other);
        assert_eq!(abandoned_names(&store), ["one", "other"]);
    }

    #[test]
    fn clearing_and_discarding_leave_nothing_behind() {
        let store = TempStore::new();
        let mut recovery = Recovery::new(&store);
        recovery
            .write(&level("saved", "S1"), None, Default::default())
            .unwrap();
        recovery.clear();
        recovery
            .write(&level("lost", "S1"), None, Default::default())
            .unwrap();
        drop(recovery);
        assert_eq!(abandoned_names(&store), ["lost"]);
        Recovery::abandoned(&store)[0].discard();
        assert_eq!(names_in(&store.drafts()), [""; 0]);
    }

    #[cfg(unix)]
    #[test]
    fn a_draft_is_guarded_again_after_its_folder_is_deleted() {
        let store = TempStore::new();
        let mut recovery = Recovery::new(&store);
        recovery
            .write(&level("a", "S1"), None, Default::default())
            .unwrap();
        std::fs::remove_dir_all(store.drafts()).unwrap();
        recovery
            .write(&level("b", "S1"), None, Default::default())
            .unwrap();
        assert_eq!(abandoned_names(&store), [""; 0]);
        drop(recovery);
        assert_eq!(abandoned_names(&store), ["b"]);
    }

    #[test]
    fn an_unreadable_draft_stays_and_hides_no_other() {
        let store = TempStore::new();
        let newer = store.file("drafts/draft-a.ron", "(version: 2)");
        Recovery::new(&store)
            .write(&level("b", "S1"), None, Default::default())
            .unwrap();
        assert_eq!(abandoned_names(&store), ["b"]);
        assert!(newer.path.exists());
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn any_work_is_recovered_with_its_file_valid_or_not(draft in any_draft()) {
            let store = TempStore::new();
            let file = LevelId::from(store.path("상어 \"1\".ron"));
            Recovery::new(&store).write(&draft, Some(&file), Default::default()).unwrap();
            let abandoned_draft = Recovery::abandoned(&store).remove(0);
            prop_assert_eq!((abandoned_draft.draft, abandoned_draft.file), (draft, Some(file)));
        }
    }
}
