use super::*;
use crate::level::Layout;
use crate::rules::Piece;
use crate::solver::Outlook;
use PlayCommand::*;

#[test]
fn pieces_are_dragged_in_moved_and_taken_back_and_all_of_it_can_be_undone() {
    let mut player = Player::new(loose(PUZZLE));
    let steps = [
        (
            vec![DragFromTray(Piece::Rock), LetGo(Some(at(1, 0)))],
            "#.....",
        ),
        (vec![Press(at(1, 0)), LetGo(Some(at(1, 5)))], ".....#"),
        (vec![Press(at(1, 5)), LetGo(None)], "......"),
        (vec![Undo], ".....#"),
        (vec![Undo], "#....."),
        (vec![Redo], ".....#"),
        (
            vec![Press(at(1, 5)), CancelDrag, LetGo(Some(at(1, 1)))],
            ".....#",
        ),
        (vec![Press(at(1, 2)), LetGo(Some(at(1, 2)))], "..#..."),
        (vec![Redo, ClearPieces], "......"),
    ];
    for (commands, row) in steps {
        assert_eq!(
            player.does(commands.clone()).rows()[1],
            row,
            "after {commands:?}"
        );
    }
}

#[test]
fn a_cell_that_takes_no_piece_is_refused() {
    let mut player = Player::new(loose(PUZZLE));
    assert_eq!(
        player.does([Use(at(0, 0))]).effects,
        [PlayEffect::Refused(at(0, 0))]
    );
    assert!(!player.play.can_undo());
}

#[test]
fn a_failure_stops_the_shark_says_which_goal_broke_and_goes_back_to_the_layout() {
    let mut player = Player::new(loose(PUZZLE));
    assert!(
        player
            .does([Use(at(1, 4)), Release])
            .effects
            .contains(&PlayEffect::StopAt(Some(2)))
    );
    assert_eq!(player.does([Reached(1)]).play.result(), None);
    let Some(Finish::Broke { how, .. }) = player.does([Reached(2)]).play.result() else {
        panic!("the goal held");
    };
    assert_eq!(english(&how), "At move 2, dessert was eaten too early.");
    assert_eq!(player.effects, [PlayEffect::StopAt(None)]);
    assert_eq!(player.does([Reached(3)]).play.result(), None);

    assert_eq!(player.does([Back]).rows(), ["1.S..1", "....#."]);
    assert!(!player.effects.contains(&PlayEffect::Leave) && !player.record().solved);
    assert_eq!(player.does([Back]).effects, [PlayEffect::Leave]);
}

#[test]
fn a_win_is_solved_at_once_and_perfect_when_the_proof_comes() {
    let mut player = Player::new(loose(PUZZLE));
    assert_eq!(
        player.does([Use(at(0, 1)), Release, END]).grade(),
        Some(Grade::Solved)
    );
    assert!(player.record().solved && !player.record().perfect);
    assert_eq!(player.waits().grade(), Some(Grade::Perfect));
    assert!(player.record().perfect);
}

#[test]
fn a_level_that_was_left_before_its_proof_gets_its_star_next_time() {
    let mut player = Player::new(loose(PUZZLE));
    player
        .does([Use(at(0, 1)), Release, END])
        .opens(loose(PUZZLE));
    assert!(!player.record().perfect && player.waits().record().perfect);
}

#[test]
fn a_layout_is_there_when_the_level_is_opened_again() {
    let mut player = Player::new(loose(PUZZLE));
    player.does([Use(at(1, 4))]).opens(loose(RACE));
    assert_eq!(player.opens(loose(PUZZLE)).rows()[1], "....#.");
}

#[test]
fn a_playtest_starts_from_the_trial_pieces_gives_back_its_own_and_leaves_no_progress() {
    let rock = |cell| Layout::from([(cell, Piece::Rock)]);
    let mut player = Player::new(Session::new(
        level(PUZZLE),
        Source::Playtest(rock(at(1, 0))),
    ));
    assert_eq!(player.rows()[1], "#.....");
    assert!(
        player
            .does([Use(at(0, 1))])
            .effects
            .contains(&PlayEffect::TryInEditor(rock(at(0, 1))))
    );
    assert_eq!(
        player.does([Release, END]).waits().grade(),
        Some(Grade::Perfect)
    );
    assert_eq!(
        (player.play.next(), &player.progress),
        (Some(&Next::Editor), &Progress::default())
    );
}

#[test]
fn hints_come_one_step_at_a_time_and_follow_the_layout() {
    let mut player = Player::new(loose(PUZZLE));
    let mut seen = |commands: &[PlayCommand]| {
        let hints = player.does(commands.to_vec()).waits().play.hints();
        (
            hints.stage,
            hints.advice().map(|advice| advice.outlook),
            hints.piece,
        )
    };
    let rock = Some((at(0, 1), Piece::Rock));
    assert_eq!(seen(&[Use(at(1, 4)), Hint]), (HintStage::Idea, None, None));
    assert_eq!(
        seen(&[Hint]),
        (HintStage::Outlook, Some(Outlook::CannotWork), None)
    );
    assert_eq!(
        seen(&[Hint]),
        (HintStage::OnePiece, Some(Outlook::CannotWork), rock)
    );
    assert_eq!(
        seen(&[Use(at(0, 1))]),
        (HintStage::OnePiece, Some(Outlook::CanWork), rock)
    );
    assert_eq!(seen(&[Hint, Hint]).0, HintStage::AllPieces);
}

#[test]
fn a_hint_for_an_earlier_layout_is_dropped_and_the_proof_waits_for_the_hint() {
    let mut player = Player::new(loose(PUZZLE));
    let proof = player.first_job();
    let stale = player.does([Hint, Hint]).first_job().unwrap();
    assert!(player.play.jobs().all(|job| Some(job) != proof.as_ref()));
    let answer = stale.run(&Control::default());
    assert!(
        player
            .does([Use(at(1, 4)), Answer(stale, answer)])
            .play
            .hints()
            .is_thinking()
    );
}
