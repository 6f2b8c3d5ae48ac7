//! A data folder as version 1 wrote it, which every later release must still open.

use include_dir::include_dir;

use super::testing::{Scratch, playing_order};
use super::{Pack, Progress, Recovery, Store, my_levels};
use crate::level::{Layout, Problem};
use crate::rules::{Cell, Dir, Piece};

static VERSION_1: include_dir::Dir =
    include_dir!("$CARGO_MANIFEST_DIR/tests/frozen/data-folder-v1");

fn unpacked() -> Scratch {
    let scratch = Scratch::new();
    VERSION_1.extract(scratch.home.root()).unwrap();
    scratch
}

#[test]
fn version_1_progress_still_finds_its_levels() {
    let scratch = unpacked();
    let (store, notice) = Store::<Progress>::open(&scratch.home);
    assert_eq!(notice, None);
    let pack = Pack::read_folder(&scratch.path("levels/reef"));
    let [puzzle, race] = &pack.bundle().levels[..] else {
        panic!("the pack has two levels");
    };

    let won = store.get().record(puzzle).unwrap();
    assert_eq!((won.solved, won.perfect, won.best), (true, true, Some(4)));
    let pieces = [
        (Cell::new(0, 1), Piece::Rock),
        (Cell::new(1, 1), Piece::Bait(1)),
    ];
    assert_eq!(won.layout(), Layout::from(pieces));
    let begun = store.get().record(race).unwrap();
    assert_eq!(
        (begun.solved, begun.moves()),
        (false, vec![Dir::Down, Dir::Right])
    );
    assert_eq!(store.get().last_played(), Some(race.fingerprint().as_str()));
}

#[test]
fn a_version_1_draft_is_still_offered() {
    let orphan = Recovery::orphans(&unpacked().home).remove(0);
    assert_eq!(orphan.draft.rows(), ["..1", "..."]);
    assert_eq!(orphan.draft.problems(), [Problem::NoShark]);
    assert_eq!(orphan.file, Some("/levels/unfinished.ron".into()));
}

#[test]
fn version_1_trash_is_still_restored_to_its_place() {
    let scratch = unpacked();
    let trashed = my_levels::trashed(&scratch.home).remove(0);
    assert_eq!(trashed.name, "Deleted");
    my_levels::restore(&trashed).unwrap();
    assert_eq!(
        playing_order(&scratch.path("levels/reef")),
        ["01-puzzle.ron", "02-deleted.ron", "03-race.ron"]
    );
}
