//! A friend's copy of a pack meets the author's next edition.

use std::fs;

use proptest::prelude::*;

use super::*;
use crate::level::{Draft, Level};
use crate::rules::testing::seeded;
use crate::store::my_levels::*;
use crate::store::testing::{Scratch, level, make_read_only};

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

struct Friend {
    scratch: Scratch,
    folder: PathBuf,
}

const FIRST: &str = "a:S1 b:S2 c:S3";

impl Friend {
    fn with(bundle: &Bundle) -> Self {
        let scratch = Scratch::new();
        let imported = import(&scratch.home, bundle, &Control::default());
        let folder = imported.unwrap().unwrap().folder;
        Self { scratch, folder }
    }

    fn new() -> Self {
        Self::with(&bundle(FIRST))
    }

    /// As a release that kept no record imported it.
    fn of_old() -> Self {
        let friend = Self::new();
        fs::remove_file(friend.folder.join(".imported.ron")).unwrap();
        friend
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
    let (friend, second) = (Friend::new(), "new:S4* c:S.3 Ay:S1*");
    let expected = Changes {
        updated: 2,
        new_boards: 1,
        added: 1,
        removed: 1,
        rearranged: true,
        had_record: true,
        ..Changes::default()
    };
    assert_eq!(friend.updates(second), expected);
    assert_eq!(friend.has(), second);
    assert_eq!(friend.trash(), ["b", "a", "c"]);
    assert_eq!(friend.offer(&bundle(second)), None);

    restore(&trashed(&friend.scratch.home)[2]).unwrap();
    assert!(friend.has().contains("c:S3") && friend.has().contains("c:S.3"));
}

#[test]
fn a_rename_by_the_friend_and_a_fix_by_the_author_both_hold() {
    let friend = Friend::new();
    rename(&friend.path("a"), "mine").unwrap();
    rename(&friend.path("b"), "ours").unwrap();
    friend.updates("a:S.1 B:S2 c:S3");
    assert_eq!(friend.has(), "mine:S.1 ours:S2 c:S3");
    friend.updates("a:S..1 B:S2 c:S3");
    assert_eq!(friend.has(), "mine:S..1 ours:S2 c:S3");
}

#[test]
fn a_level_that_both_have_changed_is_kept_in_both_versions_once() {
    let friend = Friend::new();
    friend.saves("b", &level("b", "2S"));
    assert_eq!(friend.updates("a:S1 b:S.2 c:S3").both_kept, 1);
    assert_eq!(friend.has(), "a:S1 b:2S b:S.2 c:S3");
    assert_eq!(friend.updates("a:S1 b:S..2 c:S3").both_kept, 0);
    assert_eq!(friend.has(), "a:S1 b:2S b:S..2 c:S3");
}

#[test]
fn what_the_friend_edited_added_deleted_or_spoilt_stays_so() {
    let friend = Friend::with(&bundle("a:S1 b:S2 c:S3 d:S4"));
    friend.saves("a", &level("a", "1S"));
    delete(&friend.scratch.home, &friend.path("b")).unwrap();
    fs::write(friend.path("c"), "(version: 1, na").unwrap();
    friend.adds("own", "S8");
    let changes = friend.updates("b:S.2 c:S3 d:S.4");
    assert_eq!(friend.has(), "a:1S broken d:S.4 own:S8");
    assert_eq!(
        (changes.own_kept, changes.left_out, changes.removed),
        (3, 1, 0)
    );
}

#[test]
fn the_friends_order_side_levels_and_title_outrank_the_authors() {
    let friend = Friend::new();
    reorder(&friend.path("c"), -2).unwrap();
    set_side(&friend.path("a"), true).unwrap();
    rename_pack(&friend.folder, "From Sam").unwrap();
    friend.updates("b:S2 a:S1 new:S4 c:S3");
    assert_eq!(friend.has(), "c:S3 a:S1* new:S4 b:S2");
    assert_eq!(Pack::read_folder(&friend.folder).title, "From Sam");
}

#[test]
fn a_revision_is_known_by_its_title_or_by_most_of_its_boards() {
    let friend = Friend::new();
    let is_offered = |title: &str, author: &str, levels| {
        let (title, author) = (title.into(), author.into());
        friend
            .offer(&Bundle {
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
    assert!(friend.updates_to(&retitled).retitled);
    assert_eq!(Pack::read_folder(&friend.folder).bundle(), retitled);
}

#[test]
fn with_no_record_nothing_is_lost_and_the_next_update_has_one() {
    let friend = Friend::of_old();
    rename(&friend.path("c"), "mine").unwrap();
    friend.adds("own", "S8");
    let changes = friend.updates("Ay:S1 b:S.2 c:S3 new:S4");
    assert_eq!(friend.has(), "Ay:S1 b:S2 b:S.2 mine:S3 own:S8 new:S4");
    assert_eq!((changes.had_record, changes.both_kept), (false, 1));
    friend.updates("Ay:S1 b:S..2 c:S3");
    assert_eq!(friend.has(), "Ay:S1 b:S2 b:S..2 mine:S3 own:S8");
}

#[test]
fn with_no_record_the_files_numbers_tell_who_has_reordered() {
    let friend = Friend::of_old();
    friend.updates("c:S3 b:S2 a:S1");
    assert_eq!(friend.has(), "c:S3 b:S2 a:S1");
    let friend = Friend::of_old();
    reorder(&friend.path("a"), 1).unwrap();
    friend.updates("c:S3 b:S2 a:S1");
    assert_eq!(friend.has(), "b:S2 a:S1 c:S3");
}

#[test]
fn pasting_ones_own_copy_does_not_make_ones_changes_the_authors() {
    let friend = Friend::new();
    friend.saves("a", &level("a", "1S"));
    let own = Pack::read_folder(&friend.folder).bundle();
    import(&friend.scratch.home, &own, &Control::default()).unwrap();
    friend.updates("a:S1 b:S2");
    assert_eq!(friend.has(), "a:1S b:S2");
}

#[test]
fn a_version_1_record_still_tells_what_was_imported() {
    let friend = Friend::with(&bundle("a:S1 b:S+2*"));
    let frozen = include_str!("../../../tests/frozen/imported-v1.ron");
    fs::write(friend.folder.join(".imported.ron"), frozen).unwrap();
    friend.updates("b:S+3");
    assert_eq!(friend.has(), "b:S+3");
}

#[test]
fn an_update_that_fails_on_the_way_is_finished_by_the_next() {
    let (friend, second) = (Friend::new(), "a:S.1 new:S4 b:S.2");
    let writable = make_read_only(&friend.path("b"));
    assert!(update(&friend.scratch.home, &friend.folder, &bundle(second)).is_err());
    fs::set_permissions(friend.path("b"), writable).unwrap();
    friend.updates(second);
    assert_eq!(friend.has(), second);
}

/// Some of five levels in any order, each as it first was or changed in one of two ways.
fn any_edition() -> impl Strategy<Value = Bundle> {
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
    fn an_untouched_pack_always_ends_as_the_new_edition(first in any_edition(), second in any_edition()) {
        let friend = Friend::with(&first);
        update(&friend.scratch.home, &friend.folder, &second).unwrap();
        prop_assert_eq!(Pack::read_folder(&friend.folder).bundle(), second);
    }

    #[test]
    fn a_board_of_the_friends_always_survives_and_a_second_update_does_nothing(
        first in any_edition(),
        second in any_edition(),
        has_record: bool,
    ) {
        let friend = Friend::with(&first);
        if !has_record {
            fs::remove_file(friend.folder.join(".imported.ron")).unwrap();
        }
        let edited: &Level = &first.levels[0];
        friend.saves(&edited.name, &level(&edited.name, "8S"));
        update(&friend.scratch.home, &friend.folder, &second).unwrap();
        let after = friend.has();
        prop_assert!(after.contains(":8S"), "{after}");
        prop_assert!(update(&friend.scratch.home, &friend.folder, &second).unwrap().is_nothing());
        prop_assert_eq!(friend.has(), after);
    }
}
