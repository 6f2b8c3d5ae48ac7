//! A friend's copy of a pack meets the author's next edition.

use std::fs;

use proptest::prelude::*;

use super::*;
use crate::level::{Draft, Level};
use crate::rules::testing::seeded;
use crate::store::my_levels::*;
use crate::store::testing::{TempStore, level, make_read_only};

/// Levels written as `name:row`, with `*` after a side level.
fn bundle(levels: &str) -> Bundle {
    let words = || levels.split(' ').map(|word| word.split_once(':').unwrap());
    let side = words()
        .enumerate()
        .filter(|(_, (_, row))| row.ends_with('*'));
    Bundle {
        title: "Reef".into(),
        author: "상어".into(),
        levels: (words().map(|(name, row)| level(name, row.trim_end_matches('*')))).collect(),
        side: side.map(|(index, _)| index).collect(),
    }
}

struct ImportedPack {
    scratch: TempStore,
    folder: PathBuf,
}

const FIRST: &str = "a:S1 b:S2 c:S3";

impl ImportedPack {
    fn with(bundle: &Bundle) -> Self {
        let scratch = TempStore::new();
        let imported = import(&scratch.home, bundle, &Control::default());
        let folder = imported.unwrap().unwrap().folder;
        Self { scratch, folder }
    }

    fn new() -> Self {
        Self::with(&bundle(FIRST))
    }

    /// As a release that kept no record imported it.
    fn of_old() -> Self {
        let copy = Self::new();
        fs::remove_file(copy.folder.join(".imported.ron")).unwrap();
        copy
    }

    fn path(&self, name: &str) -> PathBuf {
        let mut entries = Pack::read_folder(&self.folder).entries.into_iter();
        let entry = entries.find(|entry| entry.level.as_ref().is_ok_and(|it| it.name == name));
        entry.unwrap().path.unwrap()
    }

    fn saves(&self, name: &str, draft: &Draft) {
        let (mut file, _) = LevelFile::open(&self.path(name)).unwrap();
        file.save(draft).unwrap();
    }

    fn adds(&self, name: &str, row: &str) {
        LevelFile::create(&self.folder, &level(name, row)).unwrap();
    }

    fn offer(&self, bundle: &Bundle) -> Option<Revision> {
        revision_of(&self.scratch.home, bundle, &Control::default())
    }

    fn updates_to(&self, bundle: &Bundle) -> Changes {
        let offer = self.offer(bundle).expect("an offer to update");
        let changes = update(&self.scratch.home, &offer.folder, bundle).unwrap();
        assert_eq!(changes, offer.changes);
        changes
    }

    fn updates(&self, levels: &str) -> Changes {
        self.updates_to(&bundle(levels))
    }

    fn has(&self) -> String {
        let entries = Pack::read_folder(&self.folder).entries;
        let words = entries.iter().map(|entry| match &entry.level {
            Ok(it) => format!(
                "{}:{}{}",
                it.name,
                it.rows()[0],
                ["", "*"][usize::from(entry.side)]
            ),
            Err(_) => "broken".into(),
        });
        Vec::from_iter(words).join(" ")
    }

    fn trash(&self) -> Vec<String> {
        trashed(&self.scratch.home)
            .into_iter()
            .map(|it| it.name)
            .collect()
    }
}

#[test]
fn an_untouched_pack_becomes_the_new_edition_and_what_goes_is_in_the_trash() {
    let (copy, second) = (ImportedPack::new(), "new:S4* c:S.3 Ay:S1*");
    let expected = Changes {
        updated: 2,
        new_boards: 1,
        added: 1,
        removed: 1,
        rearranged: true,
        had_record: true,
        ..Changes::default()
    };
    assert_eq!(copy.updates(second), expected);
    assert_eq!(copy.has(), second);
    assert_eq!(copy.trash(), ["b", "a", "c"]);
    assert_eq!(copy.offer(&bundle(second)), None);

    restore(&trashed(&copy.scratch.home)[2]).unwrap();
    assert!(copy.has().contains("c:S3") && copy.has().contains("c:S.3"));
}

#[test]
fn a_rename_by_the_friend_and_a_fix_by_the_author_both_hold() {
    let copy = ImportedPack::new();
    rename(&copy.path("a"), "mine").unwrap();
    rename(&copy.path("b"), "ours").unwrap();
    copy.updates("a:S.1 B:S2 c:S3");
    assert_eq!(copy.has(), "mine:S.1 ours:S2 c:S3");
    copy.updates("a:S..1 B:S2 c:S3");
    assert_eq!(copy.has(), "mine:S..1 ours:S2 c:S3");
}

#[test]
fn a_level_that_both_have_changed_is_kept_in_both_versions_once() {
    let copy = ImportedPack::new();
    copy.saves("b", &level("b", "2S"));
    assert_eq!(copy.updates("a:S1 b:S.2 c:S3").both_kept, 1);
    assert_eq!(copy.has(), "a:S1 b:2S b:S.2 c:S3");
    assert_eq!(copy.updates("a:S1 b:S..2 c:S3").both_kept, 0);
    assert_eq!(copy.has(), "a:S1 b:2S b:S..2 c:S3");
}

#[test]
fn what_the_friend_edited_added_deleted_or_spoilt_stays_so() {
    let copy = ImportedPack::with(&bundle("a:S1 b:S2 c:S3 d:S4"));
    copy.saves("a", &level("a", "1S"));
    delete(&copy.scratch.home, &copy.path("b")).unwrap();
    fs::write(copy.path("c"), "(version: 1, na").unwrap();
    copy.adds("own", "S8");
    let changes = copy.updates("b:S.2 c:S3 d:S.4");
    assert_eq!(copy.has(), "a:1S broken d:S.4 own:S8");
    assert_eq!(
        (changes.own_kept, changes.left_out, changes.removed),
        (3, 1, 0)
    );
}

#[test]
fn the_friends_order_side_levels_and_title_outrank_the_authors() {
    let copy = ImportedPack::new();
    reorder(&copy.path("c"), -2).unwrap();
    set_side(&copy.path("a"), true).unwrap();
    rename_pack(&copy.folder, "From Sam").unwrap();
    copy.updates("b:S2 a:S1 new:S4 c:S3");
    assert_eq!(copy.has(), "c:S3 a:S1* new:S4 b:S2");
    assert_eq!(Pack::read_folder(&copy.folder).title, "From Sam");
}

#[test]
fn a_revision_is_known_by_its_title_or_by_most_of_its_boards() {
    let copy = ImportedPack::new();
    let is_offered = |title: &str, author: &str, levels| {
        let (title, author) = (title.into(), author.into());
        copy.offer(&Bundle {
            title,
            author,
            ..bundle(levels)
        })
        .is_some()
    };
    assert!(is_offered("Reef", "상어", "x:S8"));
    assert!(is_offered("Reef", "", "x:S8"));
    assert!(is_offered("The Reef", "상어", "a:S1 b:S2 x:S8"));
    assert!(is_offered("Reef", "Shark", FIRST));
    assert!(!is_offered("Reef", "Shark", "x:S8"));
    assert!(!is_offered("Reef 2", "상어", "a:S1 x:S7 y:S8"));
    assert!(!is_offered("Reef", "상어", FIRST));

    let retitled = Bundle {
        title: "The Reef".into(),
        ..bundle(FIRST)
    };
    assert!(copy.updates_to(&retitled).retitled);
    assert_eq!(Pack::read_folder(&copy.folder).bundle(), retitled);
}

#[test]
fn with_no_record_nothing_is_lost_and_the_next_update_has_one() {
    let copy = ImportedPack::of_old();
    rename(&copy.path("c"), "mine").unwrap();
    copy.adds("own", "S8");
    let changes = copy.updates("Ay:S1 b:S.2 c:S3 new:S4");
    assert_eq!(copy.has(), "Ay:S1 b:S2 b:S.2 mine:S3 own:S8 new:S4");
    assert_eq!((changes.had_record, changes.both_kept), (false, 1));
    copy.updates("Ay:S1 b:S..2 c:S3");
    assert_eq!(copy.has(), "Ay:S1 b:S2 b:S..2 mine:S3 own:S8");
}

#[test]
fn with_no_record_the_files_numbers_tell_who_has_reordered() {
    let copy = ImportedPack::of_old();
    copy.updates("c:S3 b:S2 a:S1");
    assert_eq!(copy.has(), "c:S3 b:S2 a:S1");
    let copy = ImportedPack::of_old();
    reorder(&copy.path("a"), 1).unwrap();
    copy.updates("c:S3 b:S2 a:S1");
    assert_eq!(copy.has(), "b:S2 a:S1 c:S3");
}

#[test]
fn pasting_ones_own_copy_does_not_make_ones_changes_the_authors() {
    let copy = ImportedPack::new();
    copy.saves("a", &level("a", "1S"));
    let own = Pack::read_folder(&copy.folder).bundle();
    import(&copy.scratch.home, &own, &Control::default()).unwrap();
    copy.updates("a:S1 b:S2");
    assert_eq!(copy.has(), "a:1S b:S2");
}

#[test]
fn a_version_1_record_still_tells_what_was_imported() {
    let copy = ImportedPack::with(&bundle("a:S1 b:S+2*"));
    let frozen = include_str!("../../../tests/frozen/imported-v1.ron");
    fs::write(copy.folder.join(".imported.ron"), frozen).unwrap();
    copy.updates("b:S+3");
    assert_eq!(copy.has(), "b:S+3");
}

#[test]
fn an_update_that_fails_on_the_way_is_finished_by_the_next() {
    let (copy, second) = (ImportedPack::new(), "a:S.1 new:S4 b:S.2");
    let writable = make_read_only(&copy.path("b"));
    assert!(update(&copy.scratch.home, &copy.folder, &bundle(second)).is_err());
    fs::set_permissions(copy.path("b"), writable).unwrap();
    copy.updates(second);
    assert_eq!(copy.has(), second);
}

/// Some of five levels in any order, each as it first was or changed in one of two ways.
fn any_version() -> impl Strategy<Value = Bundle> {
    let some = prop::sample::subsequence(vec![1, 2, 3, 4, 5], 1..=5).prop_shuffle();
    (some, [0..4, 0..4, 0..4, 0..4, 0..4]).prop_map(|(numbers, changes)| {
        let words = numbers
            .iter()
            .zip(changes)
            .map(|(it, change)| match change {
                0 => format!("n{it}:S.{it}"),
                1 => format!("m{it}:S{it}*"),
                _ => format!("n{it}:S{it}"),
            });
        bundle(&Vec::from_iter(words).join(" "))
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn an_untouched_pack_always_ends_as_the_new_edition(first in any_version(), second in any_version()) {
        let copy = ImportedPack::with(&first);
        update(&copy.scratch.home, &copy.folder, &second).unwrap();
        prop_assert_eq!(Pack::read_folder(&copy.folder).bundle(), second);
    }

    #[test]
    fn a_board_of_the_friends_always_survives_and_a_second_update_does_nothing(
        first in any_version(),
        second in any_version(),
        has_record: bool,
    ) {
        let copy = ImportedPack::with(&first);
        if !has_record {
            fs::remove_file(copy.folder.join(".imported.ron")).unwrap();
        }
        let edited: &Level = &first.levels[0];
        copy.saves(&edited.name, &level(&edited.name, "8S"));
        update(&copy.scratch.home, &copy.folder, &second).unwrap();
        let after = copy.has();
        prop_assert!(after.contains(":8S"), "{after}");
        prop_assert!(update(&copy.scratch.home, &copy.folder, &second).unwrap().is_nothing());
        prop_assert_eq!(copy.has(), after);
    }
}
