use super::*;
use PlayCommand::*;

/// The column of each meal on the strip, and the number of the one that is next.
fn strip(player: &Player) -> Option<(Vec<usize>, usize)> {
    let strip = player.play.meal_strip()?;
    let columns = strip.meals.iter().map(|meal| meal.cell.col);
    Some((columns.collect(), strip.chosen))
}

fn after_a_failure() -> Player {
    let mut player = Player::new(loose(PUZZLE));
    player.does([Release, Reached(2), Restart]);
    player
}

#[test]
fn the_strip_fills_as_the_first_hunt_runs_and_keeps_what_has_been_seen() {
    let mut player = Player::new(loose(PUZZLE));
    assert_eq!(strip(player.does([Use(at(0, 1))])), None);
    assert_eq!(strip(player.does([Release])), Some((vec![], 0)));
    assert_eq!(strip(player.does([Reached(3)])), Some((vec![5], 1)));
    assert_eq!(strip(player.does([ChooseMeal(0)])), Some((vec![5], 0)));
    assert_eq!(strip(player.does([END, Restart])), None);
}

#[test]
fn after_a_failure_the_strip_follows_the_layout() {
    let mut player = after_a_failure();
    assert_eq!(strip(&player), Some((vec![0, 5], 0)));
    assert_eq!(strip(player.does([Use(at(0, 1))])), Some((vec![5, 0], 0)));
    assert_eq!(strip(player.does([Undo])), Some((vec![0, 5], 0)));
}

#[test]
fn a_chosen_meal_shows_the_board_as_it_was_then_even_as_pieces_move() {
    let mut player = after_a_failure();
    let steps = [
        (ChooseMeal(1), "S....1"),
        (ChooseMeal(2), ".....S"),
        (ChooseMeal(9), ".....S"),
        (Back, "1.S..1"),
        (NextMeal, "S....1"),
        (Press(at(0, 1)), "1#...S"),
        (Press(at(0, 3)), "S..#.1"),
        (PreviousMeal, "1.S#.1"),
    ];
    for (command, row) in steps {
        assert_eq!(player.does([command.clone()]).rows()[0], row, "{command:?}");
        assert!(!player.effects.contains(&PlayEffect::Leave));
    }
    player.does([ChooseMeal(1), Release]);
    assert_eq!((player.second(), &*player.rows()[0]), (0, "1.S#.1"));
    assert_eq!(player.does([Restart]).rows()[0], "1.S#.1");
}

#[test]
fn a_failure_goes_back_once_to_the_choice_that_caused_it() {
    let mut player = Player::new(loose(PUZZLE));
    player.does([Release, Reached(2), ShowFault]);
    assert!(matches!(player.play.result(), Some(Finish::Broke { .. })));
    let leg = player.play.timeline().unwrap().leg().unwrap();
    assert_eq!(
        english(&crate::text::explain::leg(leg)),
        "This fish is the nearest food, 2 steps away. The ringed fish is 3 steps away."
    );
    assert_eq!((player.second(), player.play.act()), (0, None));
    assert_eq!(player.play.meal_strip().unwrap().fault, Some(0));
    assert_eq!(player.play.timeline().unwrap().holds(0), Some(false));
    assert_eq!(player.does([Seek(2), ShowFault]).second(), 2);
}
