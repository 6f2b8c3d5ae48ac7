//! The bundled board that catches each known mistake.

use std::sync::Arc;

use sharkling::judge::Mistake;
use sharkling::level::Level;
use sharkling::rules::Outcome;
use sharkling::store::Library;

fn boards() -> Vec<(Mistake, Arc<Level>)> {
    let packs = Library::bundled().packs;
    let pack = packs.iter().find(|pack| pack.key == Mistake::PACK).unwrap();
    let boards = pack.entries.iter().map(|entry| {
        let mistake = Mistake::of_board(&pack.key, &entry.file_name);
        (mistake.unwrap(), entry.level.clone().unwrap())
    });
    boards.collect()
}

fn answer(level: &Level) -> usize {
    Outcome::of(level.start()).seconds()
}

fn printed(mistake: Mistake, level: &Level) -> Option<usize> {
    mistake.ghost(level.start()).unwrap().answer
}

#[test]
fn the_pack_has_one_board_for_each_mistake() {
    let shown: Vec<_> = boards().into_iter().map(|(mistake, _)| mistake).collect();
    assert_eq!(shown, Mistake::ALL);
}

#[test]
fn every_board_is_legal_in_the_original_problem() {
    for (mistake, level) in boards() {
        assert!(level.to_boj().is_ok(), "{mistake}");
        assert!((2..=20).contains(&level.board.rows()), "{mistake}");
        assert!(level.board.fish().all(|(_, size)| size <= 6), "{mistake}");
    }
}

#[test]
fn each_board_catches_its_mistake() {
    for (mistake, level) in boards() {
        assert_ne!(printed(mistake, &level), Some(answer(&level)), "{mistake}");
    }
}

#[test]
fn the_intros_and_the_docs_give_the_models_figures() {
    let docs = include_str!("../../docs/wrong-answers.md");
    for (mistake, level) in boards() {
        let right = answer(&level);
        let (in_intro, in_docs) = match printed(mistake, &level) {
            Some(wrong) => (format!("gives {wrong}."), wrong.to_string()),
            None => ("never ends".to_owned(), "never ends".to_owned()),
        };
        let opening = format!("The answer is {right}.");
        assert!(level.intro.starts_with(&opening), "{mistake}: {opening}");
        assert!(level.intro.contains(&in_intro), "{mistake}: {in_intro}");
        let row = format!("| `{mistake}` | {right} | {in_docs} |");
        assert!(docs.contains(&row), "{row}");
    }
}
