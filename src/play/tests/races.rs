use super::*;
use crate::rules::Dir::{Left, Right, Up};
use crate::rules::Score;
use PlayCommand::*;

#[test]
fn a_blocked_move_costs_nothing_and_a_restart_is_one_step_to_undo() {
    let mut player = Player::new(loose(RACE));
    player.does([Left, Up, Left, Left, Right].map(Steer));
    assert!(player.effects.contains(&PlayEffect::Refused(at(0, 2))));
    for (commands, row) in [
        (vec![Restart], "1..S.1..1"),
        (vec![Undo], ".S...1..1"),
        (vec![Undo, Undo], "1S...1..1"),
        (vec![Redo, Redo, Redo], "1..S.1..1"),
        (vec![Undo, Steer(Right), Redo], "..S..1..1"),
    ] {
        assert_eq!(
            player.does(commands.clone()).rows(),
            [row],
            "after {commands:?}"
        );
    }
}

#[test]
fn equalling_a_hunt_that_can_be_beaten_is_not_a_win() {
    let mut player = Player::new(loose(RACE));
    player.waits().does([Press(at(0, 8)), Press(at(0, 0))]);
    let hunt = Score::alone(3, 13);
    assert_eq!(
        player.play.result(),
        Some(Finish::Raced { score: hunt, hunt })
    );
    assert_eq!(
        (player.grade(), player.play.next()),
        (Some(Grade::Unsolved), None)
    );

    player.does([Restart, Press(at(0, 0)), Press(at(0, 8))]);
    assert_eq!(
        (player.grade(), player.record().best),
        (Some(Grade::Perfect), Some(11))
    );
    assert_eq!(
        (player.does([Undo]).grade(), player.play.next()),
        (None, None)
    );
}

#[test]
fn a_race_in_hand_goes_on_where_it_was_left_and_a_finished_one_starts_afresh() {
    let mut player = Player::new(loose(RACE));
    assert_eq!(
        player.does([Steer(Left)]).opens(loose(RACE)).rows(),
        ["1.S..1..1"]
    );
    assert_eq!(player.does([Undo]).rows(), ["1..S.1..1"]);
    player.does([Press(at(0, 0)), Press(at(0, 8))]);
    assert_eq!(player.opens(loose(RACE)).rows(), ["1..S.1..1"]);
}

#[test]
fn a_hint_names_one_meal_and_the_best_total() {
    let mut player = Player::new(loose(RACE));
    let mut hint = |commands: &[PlayCommand]| {
        let play = &player.does(commands.to_vec()).waits().play;
        let hint = play.hints().for_race(play.steering().unwrap().race());
        hint.map(|hint| (hint.cell, hint.total.moves))
    };
    assert_eq!(hint(&[Hint, Hint]), Some((Some(at(0, 0)), 11)));
    assert_eq!(hint(&[Steer(Left)]), Some((Some(at(0, 0)), 11)));
    assert_eq!(hint(&[Press(at(0, 0))]), None);
}
