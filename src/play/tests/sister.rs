use super::*;
use crate::art::act::Act;
use crate::rules::Dir::{Left, Right};
use crate::rules::{Hunter, Piece};
use crate::text::explain;
use PlayCommand::*;

/// Eating the nearer fish first is a draw. Going right first wins both, in 5 moves.
const DUEL: &str = r#"(version: 3, name: "Hers First", grid: ["1S.1..Z"], challenge: Race)"#;
/// The shark is too small for the 2, and only the sister can be put where she reaches it.
const IN_THE_TRAY: &str = r#"(version: 3, name: "Fetch", sister_size: 3, grid: ["S1#.2"],
    challenge: Puzzle(pieces: [Sister], goals: [EatAll]))"#;

#[test]
fn a_duel_has_no_ghost_and_the_sister_answers_each_move_and_each_wait() {
    let mut player = Player::new(loose(DUEL));
    assert!(player.effects.contains(&PlayEffect::SetGhost(None)));
    for (command, row) in [
        (Wait, "1S.1.Z."),
        (Steer(Right), "1.S1Z.."),
        (Undo, "1S.1.Z."),
        (Press(at(0, 1)), "1S.1Z.."),
        (Restart, "1S.1..Z"),
    ] {
        assert_eq!(player.does([command.clone()]).rows(), [row], "{command:?}");
    }
}

#[test]
fn there_is_no_waiting_in_a_race_with_no_sister() {
    let mut player = Player::new(loose(RACE));
    assert!(!player.does([Wait]).play.can_undo());
}

#[test]
fn a_draw_is_not_a_win_and_the_greatest_lead_is_perfect() {
    let mut player = Player::new(loose(DUEL));
    player.waits().does([Steer(Left), Wait, Wait]);
    assert_eq!(player.grade(), Some(Grade::Unsolved));
    assert_eq!(player.play.act(), Some(Act::Sulk));

    player.does([Restart, Press(at(0, 3)), Press(at(0, 0))]);
    assert_eq!(player.grade(), Some(Grade::Perfect));
    let record = player.record();
    assert_eq!(
        (record.meals, record.sister_meals, record.best),
        (Some(2), Some(0), Some(5))
    );
}

#[test]
fn a_duel_in_hand_is_saved_with_its_waits() {
    let mut player = Player::new(loose(DUEL));
    player.does([Wait, Steer(Right)]);
    assert_eq!(player.opens(loose(DUEL)).rows(), ["1.S1Z.."]);
}

#[test]
fn a_duels_hint_names_one_move_and_sees_when_the_duel_is_lost() {
    let mut player = Player::new(loose(DUEL));
    let mut hint = |commands: &[PlayCommand]| {
        let play = &player.does(commands.to_vec()).waits().play;
        let hint = play.hints().for_race(play.steering().unwrap().race());
        hint.map(|hint| (hint.cell, hint.total.lead()))
    };
    assert_eq!(hint(&[Hint]), Some((Some(at(0, 2)), 2)));
    assert_eq!(hint(&[Wait, Wait]).map(|(_, lead)| lead), Some(0));
    let mut is_lost = |command| {
        player
            .does([command])
            .play
            .steering()
            .unwrap()
            .race()
            .is_lost()
    };
    assert_eq!([Wait, Undo].map(&mut is_lost), [true, false]);
}

#[test]
fn the_sister_is_placed_like_any_other_piece_and_is_saved_with_the_layout() {
    let mut player = Player::new(loose(IN_THE_TRAY));
    player.does([Hold(Piece::Sister), Use(at(0, 3))]);
    assert_eq!(player.opens(loose(IN_THE_TRAY)).rows(), ["S1#Z2"]);
    player.waits().does([Release, END]);
    assert_eq!(player.grade(), Some(Grade::Perfect));
}

#[test]
fn of_two_meals_in_one_second_either_can_be_chosen() {
    let both = r#"(version: 3, name: "Both", grid: ["S.1#1.Z"])"#;
    let mut player = Player::new(loose(both));
    player.does([END]);
    for (index, by) in [(1, Hunter::Sister), (0, Hunter::Shark)] {
        let play = &player.does([ChooseMeal(index)]).play;
        assert_eq!(play.timeline().unwrap().leg().unwrap().by, by);
        assert_eq!(play.meal_strip().unwrap().chosen, index);
    }
    assert_eq!(player.rows(), ["S.1#1.Z"]);
}

#[test]
fn a_goal_that_the_sister_breaks_is_put_down_to_her() {
    let friend = r#"(version: 3, name: "Friend", grid: ["S1.#1..Z"],
        challenge: Puzzle(pieces: [Rock], goals: [Spare(0, 4)]))"#;
    let mut player = Player::new(loose(friend));
    player.does([Release, Reached(3)]);
    let Some(Finish::Broke { how, act, .. }) = player.play.result() else {
        panic!("the goal holds");
    };
    assert_eq!(english(&how), "At move 3, the sister ate a friend.");
    assert_eq!(act, Act::Sulk);

    let play = &player.does([ShowFault]).play;
    assert_eq!(play.meal_strip().unwrap().fault, Some(1));
    assert_eq!(
        english(&explain::leg(play.timeline().unwrap().leg().unwrap())),
        "For the sister: This fish is the nearest food, 2 steps away."
    );
    assert_eq!(player.rows(), [".S.#1.Z."]);
}
