//! A data folder as each version wrote it, which every later release must still open.

use include_dir::include_dir;

use super::testing::{TempStore, playing_order, text};
use super::{Pack, PackId, Progress, Recovery, SavedFile};
use crate::level::{self, Layout, Problem};
use crate::rules::testing::moves;
use crate::rules::{Cell, Dir, Gate, Piece};

static VERSION_1: include_dir::Dir =
    include_dir!("$CARGO_MANIFEST_DIR/tests/frozen/data-folder-v1");
static VERSION_2: include_dir::Dir =
    include_dir!("$CARGO_MANIFEST_DIR/tests/frozen/data-folder-v2");
static VERSION_3: include_dir::Dir =
    include_dir!("$CARGO_MANIFEST_DIR/tests/frozen/data-folder-v3");
static VERSION_4: include_dir::Dir =
    include_dir!("$CARGO_MANIFEST_DIR/tests/frozen/data-folder-v4");

fn unpacked(folder: &include_dir::Dir) -> TempStore {
    let store = TempStore::new();
    folder.extract(&store.root).unwrap();
    store
}

#[test]
fn version_1_progress_still_finds_its_levels() {
    let store = unpacked(&VERSION_1);
    let (file, notice) = SavedFile::<Progress>::open(&store);
    assert_eq!(notice, None);
    let pack = Pack::read_folder(&store.path("levels/reef"));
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
    assert_eq!((begun.solved, begun.moves()), (false, moves("DR")));
    assert_eq!(file.get().last_played(), Some(race.fingerprint().as_str()));
}

#[test]
fn a_version_1_draft_is_still_offered() {
    let abandoned_draft = Recovery::abandoned(&unpacked(&VERSION_1)).remove(0);
    assert_eq!(abandoned_draft.draft.rows(), ["..1", "..."]);
    assert_eq!(abandoned_draft.draft.problems(), [Problem::NoShark]);
    let file = std::path::PathBuf::from("/levels/unfinished.ron");
    assert_eq!(abandoned_draft.file, Some(file.into()));
}

#[test]
fn version_1_trash_is_still_restored_to_its_place() {
    let store = unpacked(&VERSION_1);
    let trashed = store.trashed().remove(0);
    assert_eq!(trashed.name, "Deleted");
    store.restore(&trashed).unwrap();
    let order = playing_order(&PackId::of_folder(&store.path("levels/reef")));
    assert_eq!(order, "01-puzzle.ron 02-deleted.ron 03-race.ron");
}

#[test]
fn version_2_progress_has_its_meals_and_pieces() {
    let store = unpacked(&VERSION_2);
    let (file, notice) = SavedFile::<Progress>::open(&store);
    assert_eq!(notice, None);
    let pack = Pack::read_folder(&store.path("levels/reef"));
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
    let record = file.get().record(race).unwrap();
    assert_eq!((record.meals, record.best), (Some(3), Some(11)));
}

#[test]
fn version_3_progress_has_the_sisters_meals_waits_and_her_piece() {
    let (file, notice) = SavedFile::<Progress>::open(&unpacked(&VERSION_3));
    assert_eq!(notice, None);
    let pack = include_bytes!("../../tests/frozen/formats-v3/pack-file.ron");
    let levels = level::read(pack).unwrap().into_levels();
    let duel = file.get().record(&levels[0]).unwrap();
    assert_eq!((duel.meals, duel.sister_meals), (Some(2), Some(1)));
    assert_eq!(duel.moves(), moves("DWR"));
    let layout = Layout::from([(Cell::new(2, 1), Piece::Sister)]);
    assert_eq!(file.get().record(&levels[1]).unwrap().layout(), layout);
}

#[test]
fn version_4_progress_has_its_tries_hints_and_days() {
    let (file, notice) = SavedFile::<Progress>::open(&unpacked(&VERSION_4));
    assert_eq!(notice, None);
    let pack = include_bytes!("../../tests/frozen/formats-v3/pack-file.ron");
    let levels = level::read(pack).unwrap().into_levels();
    let effort = file.get().record(&levels[1]).unwrap().effort;
    assert_eq!((effort.tries, effort.hints), (3, 1));
    assert!(file.get().days().iter().eq([&level::FIRST_DAY]));
}

#[test]
fn saving_progress_of_an_older_version_changes_only_its_version() {
    for (folder, version) in [
        (&VERSION_1, "version: 1"),
        (&VERSION_2, "version: 2"),
        (&VERSION_3, "version: 3"),
    ] {
        let store = unpacked(folder);
        let before = text(&store.path("progress.ron")).replace(version, "version: 4");
        let (mut file, _) = SavedFile::<Progress>::open(&store);
        file.update(|_| ()).unwrap();
        assert_eq!(text(&store.path("progress.ron")), before);
    }
}

#[test]
fn a_draft_and_the_trash_hold_version_2_levels() {
    let store = unpacked(&VERSION_2);
    assert_eq!(Recovery::abandoned(&store)[0].draft.rows(), [".x1"]);
    store.restore(&store.trashed()[0]).unwrap();
    let order = playing_order(&PackId::of_folder(&store.path("levels/reef")));
    assert_eq!(order, "01-puzzle.ron 02-deleted.ron* 03-race.ron*");
}
