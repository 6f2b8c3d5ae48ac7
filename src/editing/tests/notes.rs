//! The pin, the locks, the trial pieces and the paused goals stay with their level.

use super::*;
use crate::editing::edits::{DesignAids, Edit::Pin};
use crate::level::Layout;
use crate::rules::Piece;
use crate::store::{LevelId, Recovery};
use EditingCommand::*;

fn with_aids() -> (Author, DesignAids) {
    let mut author = Author::of_puzzle(&["1.S..1", "......"], "Rock", "LastMeal(0, 0), EatAll");
    let rock_at = |row, col| Layout::from([(at(row, col), Piece::Rock)]);
    author.does([
        Edit(Pin(Some(rock_at(0, 1)))),
        Try(rock_at(1, 3)),
        TogglePause(1),
    ]);
    author.does([Carry(Carried::Lock), Use(at(0, 5)), PutDown]);
    let aids = author.document().aids().clone();
    (author, aids)
}

fn save(author: &mut Author) -> LevelId {
    let (name, pack) = ("Dessert".into(), author.store.my_levels());
    author.does([SaveNew { name, pack }]);
    author.document().file().unwrap().id().clone()
}

fn restart(author: &mut Author) -> &mut Author {
    author.editing = Editing::new(2);
    author.does([Go(Destination::Resume)])
}

#[test]
fn the_editor_reopens_its_last_level_with_all_its_aids_and_the_file_has_none_of_them() {
    let (mut author, aids) = with_aids();
    let id = save(&mut author);
    assert_eq!(restart(&mut author).document().aids(), &aids);
    let text = author.editing.level().unwrap().to_ron();
    assert_eq!(author.store.read(&id).unwrap(), text.as_bytes());

    // A change to the aids alone needs no saving.
    author.does([TogglePause(1)]);
    assert!(restart(&mut author).document().aids().paused.is_empty());
}

#[test]
fn they_follow_a_level_that_is_renamed_and_moved_and_outlast_edits_that_are_discarded() {
    let (mut author, aids) = with_aids();
    let id = save(&mut author);
    author.does([
        take('#'),
        Use(at(1, 0)),
        Edit(Pin(None)),
        Discard(Destination::Back),
    ]);
    let pack = author.store.new_pack("Reef", "").unwrap();
    let id = author.store.rename_level(&id, "Pudding").unwrap();
    let id = author.store.move_level(&id, &pack).unwrap();
    assert_eq!(restart(&mut author).document().file(), None);
    assert_eq!(
        author.does([Go(Destination::File(id))]).document().aids(),
        &aids
    );
}

#[test]
fn they_are_recovered_with_unsaved_work() {
    let (mut author, _) = with_aids();
    let aids = author
        .does([take('#'), Use(at(1, 0))])
        .document()
        .aids()
        .clone();
    let Some(EditingEffect::Keep(Some(work))) = author.effects.last().cloned() else {
        panic!("{:?}", author.effects);
    };
    Recovery::new(&author.store)
        .write(&work.draft, None, work.notes)
        .unwrap();
    let left = Recovery::abandoned(&author.store).remove(0);
    restart(&mut author).does([Go(Destination::Recover(left.into()))]);
    assert_eq!(author.document().aids(), &aids);
}
