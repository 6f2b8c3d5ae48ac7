//! Tests in which a user's copy of a pack is updated to the author's next version.

use std::fs;

use proptest::prelude::*;

use super::*;
use crate::rules::testing::seeded;
use crate::store::testing::{TempStore, level, make_read_only};

/// Makes a pack of levels written as `name:row`, with `*` after a side level.
fn bundle(levels: &str) -> Bundle {
    let words = || levels.split(' ').map(|word| word.split_once(':').unwrap());
    let side = words().zip(0..).filter(|((_, row), _)| row.ends_with('*'));
    let levels = words().map(|(name, row)| level(name, row.trim_end_matches('*')));
    Bundle {
        title: "Reef".into(),
        author: "상어".into(),
        levels: levels.collect(),
        side: side.map(|(_, index)| index).collect(),
        ..Default::default()
    }
}

struct ImportedPack {
    store: TempStore,
    pack: PackId,
}

const FIRST: &str = "a:S1 b:S2 c:S3";

impl ImportedPack {
    fn with(bundle: &Bundle) -> Self {
        let store = TempStore::new();
        let imported = store.import(bundle, &Control::default());
        let pack = imported.unwrap().unwrap().pack;
        Self { store, pack }
    }

    fn new() -> Self {
        Self::with(&bundle(FIRST))
    }

    fn without_record(self) -> Self {
        fs::remove_file(self.pack.path.join(IMPORT_RECORD)).unwrap();
        self
    }

    fn id(&self, name: &str) -> LevelId {
        let mut entries = self.pack.read().entries.into_iter();
        let entry = entries.find(|entry| entry.level.as_ref().is_ok_and(|it| it.name == name));
        entry.unwrap().id.unwrap()
    }

    fn save(&self, name: &str, row: &str) {
        let file = self.store.open(&self.id(name)).unwrap();
        self.store.save(&file, &level(name, row)).unwrap();
    }

    fn add(&self, name: &str, row: &str) {
        self.store.create(&self.pack, &level(name, row)).unwrap();
    }

    fn offer(&self, bundle: &Bundle) -> Option<Revision> {
        self.store.revision_of(bundle, &Control::default())
    }

    fn update_to(&self, bundle: &Bundle) -> Changes {
        let offer = self.offer(bundle).expect("an offer to update");
        let changes = self.store.update(&offer.pack, bundle).unwrap();
        assert_eq!(changes, offer.changes);
        changes
    }

    fn update(&self, levels: &str) -> Changes {
        self.update_to(&bundle(levels))
    }

    fn levels(&self) -> String {
        let words = self.pack.read().entries.into_iter().map(|entry| {
            let side = if entry.side { "*" } else { "" };
            let word = entry
                .level
                .map(|it| format!("{}:{}{side}", it.name, it.rows()[0]));
            word.unwrap_or("broken".into())
        });
        words.collect::<Vec<_>>().join(" ")
    }

    fn trash(&self) -> Vec<String> {
        self.store.trashed().into_iter().map(|it| it.name).collect()
    }
}

#[test]
fn an_untouched_pack_becomes_the_new_version_and_what_goes_is_in_the_trash() {
    let copy = ImportedPack::new();
    let second = "new:S4* c:S.3 Ay:S1*";
    let expected = Changes {
        updated: 2,
        added: 1,
        removed: 1,
        rearranged: true,
        had_record: true,
        ..Changes::default()
    };
    assert_eq!(copy.update(second), expected);
    assert_eq!(copy.levels(), second);
    assert_eq!(copy.trash(), ["b", "a", "c"]);
    assert_eq!(copy.offer(&bundle(second)), None);

    copy.store.restore(&copy.store.trashed()[2]).unwrap();
    assert!(copy.levels().contains("c:S3") && copy.levels().contains("c:S.3"));
}

#[test]
fn a_rename_by_the_user_and_a_fix_by_the_author_both_hold() {
    let copy = ImportedPack::new();
    copy.store.rename_level(&copy.id("a"), "mine").unwrap();
    copy.store.rename_level(&copy.id("b"), "ours").unwrap();
    copy.update("a:S.1 B:S2 c:S3");
    assert_eq!(copy.levels(), "mine:S.1 ours:S2 c:S3");
    copy.update("a:S..1 B:S2 c:S3");
    assert_eq!(copy.levels(), "mine:S..1 ours:S2 c:S3");
}

#[test]
fn a_level_that_both_have_changed_is_kept_in_both_versions_once() {
    let copy = ImportedPack::new();
    copy.save("b", "2S");
    assert_eq!(copy.update("a:S1 b:S.2 c:S3").both_kept, 1);
    assert_eq!(copy.levels(), "a:S1 b:2S b:S.2 c:S3");
    assert_eq!(copy.update("a:S1 b:S..2 c:S3").both_kept, 0);
    assert_eq!(copy.levels(), "a:S1 b:2S b:S..2 c:S3");
}

#[test]
fn what_the_user_edited_added_deleted_or_spoilt_stays_so() {
    let copy = ImportedPack::with(&bundle("a:S1 b:S2 c:S3 d:S4"));
    copy.save("a", "1S");
    copy.store.delete_level(&copy.id("b")).unwrap();
    fs::write(copy.id("c").path, "(version: 1, na").unwrap();
    copy.add("own", "S8");
    let changes = copy.update("b:S.2 c:S3 d:S.4");
    assert_eq!(copy.levels(), "a:1S broken d:S.4 own:S8");
    assert_eq!(
        (changes.own_kept, changes.left_out, changes.removed),
        (3, 1, 0)
    );
}

#[test]
fn the_users_order_side_levels_and_title_outrank_the_authors() {
    let copy = ImportedPack::new();
    copy.store.reorder_level(&copy.id("c"), -2).unwrap();
    copy.store.set_side(&copy.id("a"), true).unwrap();
    copy.store.rename_pack(&copy.pack, "From Sam").unwrap();
    copy.update("b:S2 a:S1 new:S4 c:S3");
    assert_eq!(copy.levels(), "c:S3 a:S1* new:S4 b:S2");
    assert_eq!(copy.pack.read().title, "From Sam");
}

#[test]
fn a_revision_is_known_by_its_title_or_by_most_of_its_boards() {
    let copy = ImportedPack::new();
    let is_offered = |title: &str, author: &str, levels| {
        let mut bundle = bundle(levels);
        bundle.title = title.into();
        bundle.author = author.into();
        copy.offer(&bundle).is_some()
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
    assert!(copy.update_to(&retitled).retitled);
    assert_eq!(copy.pack.read().bundle(), retitled);
}

#[test]
fn with_no_record_nothing_is_lost_and_the_next_update_has_one() {
    let copy = ImportedPack::new().without_record();
    copy.store.rename_level(&copy.id("c"), "mine").unwrap();
    copy.add("own", "S8");
    let changes = copy.update("Ay:S1 b:S.2 c:S3 new:S4");
    assert_eq!(copy.levels(), "a:S1 b:S2 b:S.2 mine:S3 new:S4 own:S8");
    assert_eq!((changes.had_record, changes.both_kept), (false, 1));
    copy.update("Ay:S1 b:S..2 c:S3");
    assert_eq!(copy.levels(), "a:S1 b:S2 b:S..2 mine:S3 own:S8");
}

#[test]
fn with_no_record_the_users_order_stays() {
    let copy = ImportedPack::new().without_record();
    copy.store.reorder_level(&copy.id("a"), 1).unwrap();
    copy.update("c:S3 b:S2 a:S1");
    assert_eq!(copy.levels(), "b:S2 a:S1 c:S3");
}

#[test]
fn pasting_ones_own_copy_does_not_make_ones_changes_the_authors() {
    let copy = ImportedPack::new();
    copy.save("a", "1S");
    let own = copy.pack.read().bundle();
    copy.store.import(&own, &Control::default()).unwrap();
    copy.update("a:S1 b:S2");
    assert_eq!(copy.levels(), "a:1S b:S2");
}

#[test]
fn a_version_1_record_still_tells_what_was_imported() {
    let copy = ImportedPack::with(&bundle("a:S1 b:S+2*"));
    let frozen = include_str!("../../../tests/frozen/imported-v1.ron");
    fs::write(copy.pack.path.join(IMPORT_RECORD), frozen).unwrap();
    copy.update("b:S+3");
    assert_eq!(copy.levels(), "b:S+3");
}

#[test]
fn an_update_that_fails_on_the_way_is_finished_by_the_next() {
    let copy = ImportedPack::new();
    let second = "a:S.1 new:S4 b:S.2";
    let writable = make_read_only(&copy.id("b").path);
    assert!(copy.store.update(&copy.pack, &bundle(second)).is_err());
    fs::set_permissions(copy.id("b").path, writable).unwrap();
    copy.update(second);
    assert_eq!(copy.levels(), second);
}

/// Generates some of five levels in any order, each as it first was or changed in one of two ways.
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
        bundle(&words.collect::<Vec<_>>().join(" "))
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn an_untouched_pack_always_ends_as_the_new_version(first in any_version(), second in any_version()) {
        let copy = ImportedPack::with(&first);
        copy.store.update(&copy.pack, &second).unwrap();
        prop_assert_eq!(copy.pack.read().bundle(), second);
    }

    #[test]
    fn a_board_of_the_users_always_survives_and_a_second_update_does_nothing(
        first in any_version(),
        second in any_version(),
        has_record: bool,
    ) {
        let copy = ImportedPack::with(&first);
        let copy = if has_record { copy } else { copy.without_record() };
        copy.save(&first.levels[0].name, "8S");
        copy.store.update(&copy.pack, &second).unwrap();
        let after = copy.levels();
        prop_assert!(after.contains(":8S"), "{after}");
        prop_assert!(copy.store.update(&copy.pack, &second).unwrap().is_nothing());
        prop_assert_eq!(copy.levels(), after);
    }
}
