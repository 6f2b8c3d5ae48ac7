//! A data folder as each version wrote it, which every later release must still open.

use include_dir::include_dir;

use super::testing::{TempStore, playing_order, text};
use super::{Pack, Progress, Recovery, SavedFile, my_levels};
use crate::level::{Layout, Problem};
use crate::rules::{Cell, Dir, Gate, Piece, Score};

static VERSION_1: include_dir::Dir =
    include_dir!("$CARGO_MANIFEST_DIR/tests/frozen/data-folder-v1");
static VERSION_2: include_dir::Dir =
    include_dir!("$CARGO_MANIFEST_DIR/tests/frozen/data-folder-v2");

fn unpacked(folder: &include_dir::Dir) -> TempStore {
    let scratch = TempStore::new();
    folder.extract(scratch.home.root()).unwrap();
    scratch
}

#[test]
fn version_1_progress_still_finds_its_levels() {
    let scratch = unpacked(&VERSION_1);
    let (file, notice) = SavedFile::<Progress>::open(&scratch.home);
    assert_eq!(notice, None);
    let pack = Pack::read_folder(&scratch.path("levels/reef"));
    let [puzzle, race] = &pack.bundle().levels[..] else {
        panic!("the pack has two levels");
    };

    let won = file.get().record(puzzle).unwrap();
    assert_eq!((won.solved, won.perfect, won.best), (true, true, Some(4)));
    let pieces = [
        (Cell::new(0, 1), Piece::Rock),
        (Cell::new(1, 1), Piece::Bait(1)),
    ];
    assert_eq!(won.layout(), Layout::from(pieces));
    let begun = file.get().record(race).unwrap();
    assert_eq!(
        (begun.solved, begun.moves()),
        (false, vec![Dir::Down, Dir::Right])
    );
    assert_eq!(file.get().last_played(), Some(race.fingerprint().as_str()));
}

#[test]
fn a_version_1_draft_is_still_offered() {
    let orphan = Recovery::orphans(&unpacked(&VERSION_1).home).remove(0);
    assert_eq!(orphan.draft.rows(), ["..1", "..."]);
    assert_eq!(orphan.draft.problems(), [Problem::NoShark]);
    assert_eq!(orphan.file, Some("/levels/unfinished.ron".into()));
}

#[test]
fn version_1_trash_is_still_restored_to_its_place() {
    let scratch = unpacked(&VERSION_1);
    let trashed = my_levels::trashed(&scratch.home).remove(0);
    assert_eq!(trashed.name, "Deleted");
    my_levels::restore(&trashed).unwrap();
    assert_eq!(
        playing_order(&scratch.path("levels/reef")),
        ["01-puzzle.ron", "02-deleted.ron", "03-race.ron"]
    );
}

#[test]
fn version_2_progress_has_its_meals_and_pieces() {
    let scratch = unpacked(&VERSION_2);
    let (file, notice) = SavedFile::<Progress>::open(&scratch.home);
    assert_eq!(notice, None);
    let pack = Pack::read_folder(&scratch.path("levels/reef"));
    let [puzzle, race] = &pack.bundle().levels[..] else {
        panic!("the pack has two levels");
    };
    let pieces = [
        Piece::Current(Dir::Right),
        Piece::Gap(2),
        Piece::Gate(Gate::Shut),
    ];
    let layout: Layout = (3..).map(|col| Cell::new(0, col)).zip(pieces).collect();
    assert_eq!(file.get().record(puzzle).unwrap().layout(), layout);
    let best = file.get().record(race).unwrap().best_score(race);
    assert_eq!(
        best,
        Some(Score {
            meals: 3,
            moves: 11
        })
    );
}

#[test]
fn opening_and_saving_leaves_progress_of_either_version_as_it_was() {
    for scratch in [&VERSION_1, &VERSION_2].map(unpacked) {
        let before = text(&scratch.path("progress.ron"));
        let (mut file, _) = SavedFile::<Progress>::open(&scratch.home);
        file.update(|_| ()).unwrap();
        assert_eq!(text(&scratch.path("progress.ron")), before);
    }
}

#[test]
fn a_draft_and_the_trash_hold_version_2_levels() {
    let scratch = unpacked(&VERSION_2);
    assert_eq!(Recovery::orphans(&scratch.home)[0].draft.rows(), [".x1"]);
    my_levels::restore(&my_levels::trashed(&scratch.home)[0]).unwrap();
    assert_eq!(
        playing_order(&scratch.path("levels/reef")),
        ["01-puzzle.ron", "02-deleted.ron*", "03-race.ron*"]
    );
}
