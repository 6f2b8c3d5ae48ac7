use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::store::{LevelId, Recovery, StoreError};
use EditingCommand::*;

fn ron(row: &str) -> String {
    format!(r#"(version: 1, name: "A", grid: ["{row}"])"#)
}

/// An author with a real file open, which other programs can change.
fn with_file(name: &str, text: &str) -> (Author, PathBuf, TempDir) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("levels").join(name);
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    let mut author = Author::with_store(Store::at(folder.path()));
    author.does([Go(Destination::File(LevelId::from(path.clone())))]);
    (author, path, folder)
}

impl Author {
    /// Hears from the watcher that the file may have changed.
    fn looks(&mut self) -> &mut Self {
        let request = FileRequest::Compare(self.document().file().unwrap().clone());
        self.does([request.run(&self.store).unwrap()])
    }

    fn is_asked_to_overwrite(&self) -> bool {
        matches!(
            self.effects.last(),
            Some(EditingEffect::SaveFailed(StoreError::ChangedOutside { .. }))
        )
    }
}

#[test]
fn leaving_unsaved_work_asks_first_and_leads_to_its_pack_whether_it_is_saved_or_not() {
    for (choice, kept) in [
        (Save(Some(Destination::Back)), "S1."),
        (Discard(Destination::Back), "S.."),
    ] {
        let (mut author, path, _folder) = with_file("a.ron", &ron("S.."));
        author.does([Use(at(0, 1))]);
        assert_eq!(
            author.does([Back]).effects,
            [EditingEffect::AskToSave(Destination::Back)]
        );
        let leave = EditingEffect::Leave(Some(author.store.my_levels()));
        assert!(author.does([choice]).effects.contains(&leave));
        assert!(author.effects.contains(&EditingEffect::Keep(None)));
        assert!(fs::read_to_string(path).unwrap().contains(kept));
    }
}

#[test]
fn a_level_with_no_file_is_named_and_then_the_author_goes_on() {
    let mut author = Author::blank();
    author.does([Use(at(0, 0))]);
    assert_eq!(
        author.does([Save(Some(Destination::Quit))]).effects,
        [EditingEffect::AskName]
    );
    let pack = author.store.my_levels();
    assert!(
        author
            .does([SaveNew {
                name: "Bay".into(),
                pack
            }])
            .effects
            .contains(&EditingEffect::Quit)
    );
    assert!(author.is_told("bay.ron"));
}

#[test]
fn a_file_changed_outside_reloads_and_asks_if_both_sides_changed() {
    let (mut author, path, _folder) = with_file("a.ron", &ron("S.."));
    fs::write(&path, ron("S...2")).unwrap();
    assert_eq!(author.looks().rows(), ["S...2"]);

    author.does([Use(at(0, 1))]);
    fs::write(&path, ron("S....3")).unwrap();
    let [EditingEffect::AskWhichToKeep(theirs)] = &author.looks().effects.clone()[..] else {
        panic!("the author is not asked");
    };
    assert_eq!(author.does([TakeTheirs(theirs.clone())]).rows(), ["S....3"]);
    assert_eq!(author.does([Undo]).rows(), ["S1..2"]);
}

#[test]
fn a_level_whose_folder_is_deleted_counts_as_unsaved_and_is_saved_afresh() {
    let (mut author, path, _folder) = with_file("a.ron", &ron("S.."));
    fs::remove_dir_all(path.parent().unwrap()).unwrap();
    assert!(author.looks().document().is_unsaved());
    assert!(!author.does([Save(None)]).document().is_unsaved() && path.exists());
}

#[test]
fn a_save_asks_before_replacing_a_new_file_whatever_the_watcher_saw() {
    for has_seen_it_go in [false, true] {
        let (mut author, path, _folder) = with_file("a.ron", &ron("S.."));
        fs::remove_dir_all(path.parent().unwrap()).unwrap();
        if has_seen_it_go {
            author.looks();
        }
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, ron("S.7")).unwrap();
        assert!(
            author
                .does([Use(at(0, 1)), Save(None)])
                .is_asked_to_overwrite()
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), ron("S.7"));
        assert!(author.does([Overwrite]).is_told("a.ron.bak"));
        assert!(fs::read_to_string(&path).unwrap().contains("S1."));
    }
}

#[test]
fn recovered_work_is_kept_anew_and_saved_with_a_backup_unless_its_file_changes_again() {
    for changes_again in [false, true] {
        let (mut author, path, _folder) = with_file("a.ron", &ron("S.2"));
        let id = LevelId::from(path.clone());
        Recovery::new(&author.store)
            .write(&level(&ron("S1.")), Some(&id), Default::default())
            .unwrap();
        let abandoned_draft = Recovery::abandoned(&author.store).remove(0);
        assert_eq!(
            author
                .does([Go(Destination::Recover(Box::new(abandoned_draft.clone())))])
                .rows(),
            ["S1."]
        );
        let kept = EditingEffect::Keep(author.document().unsaved());
        assert!(
            author
                .effects
                .windows(2)
                .any(|pair| pair == [kept.clone(), EditingEffect::Forget(abandoned_draft.clone())])
        );

        if changes_again {
            fs::write(&path, ron("S.3")).unwrap();
        }
        assert_eq!(
            author.does([Save(None)]).is_asked_to_overwrite(),
            changes_again
        );
        assert_eq!(author.is_told("a.ron.bak"), !changes_again);
    }
}

#[test]
fn boj_text_is_edited_as_a_copy_and_an_unfinished_level_in_place() {
    let (author, ..) = with_file("input.txt", "2\n9 1\n0 0\n");
    assert_eq!(
        (author.rows().concat(), author.document().file()),
        ("S1..".into(), None)
    );
    let (author, ..) = with_file("half.ron", &ron("1."));
    assert!(author.is_told("no shark") && author.document().file().is_some());
}
