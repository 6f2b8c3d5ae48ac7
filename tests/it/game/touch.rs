//! Playing with fingers. Each gesture here is over within one frame, as on a slow phone.

use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;

use super::player::Player;
use super::playing::{PUZZLE, RACE};

fn slide(player: &mut Player, from: [f32; 2], to: [f32; 2]) {
    player.finger(0, Started, from);
    player.finger(0, Moved, Vec2::from(from).midpoint(to.into()));
    player.finger(0, Moved, to);
    player.finger(0, Ended, to);
    player.settle();
    player.settle();
}

#[test]
fn quick_taps_place_a_piece_and_press_a_button() {
    let mut player = Player::playing(PUZZLE);
    let release = player.sees().widget("release").unwrap();
    for at in [player.cell(0, 1), release] {
        player.finger(0, Started, at);
        player.finger(0, Ended, at);
    }
    player.reads("Perfect!");
}

#[test]
fn a_piece_is_dragged_from_the_tray_and_across_the_board() {
    let mut player = Player::playing(PUZZLE);
    let tray = player.sees().widget("tray-#").unwrap();
    let (first, second) = (player.cell(1, 4), player.cell(0, 1));
    slide(&mut player, tray, first);
    assert_eq!(player.sees().rows, ["1.S..1", "....#."]);
    slide(&mut player, first, second);
    assert_eq!(player.sees().rows, ["1#S..1", "......"]);
}

#[test]
fn a_swipe_steers_one_step_wherever_on_the_board_it_begins() {
    let mut player = Player::playing(RACE);
    let (right, left) = (player.cell(0, 8), player.cell(0, 4));
    slide(&mut player, right, left);
    assert_eq!(player.sees().rows, ["1.S..1..1"]);
}

#[test]
fn a_pinch_zooms_and_places_nothing() {
    let mut player = Player::playing(PUZZLE);
    let fitted = player.sees().board.unwrap().1;
    let [left, right, far] = [1, 3, 4].map(|col| player.cell(1, col));
    player.finger(0, Started, left);
    player.finger(1, Started, right);
    player.finger(1, Moved, far);
    player.finger(1, Ended, far);
    player.finger(0, Ended, left);
    let seen = player.until(|seen| seen.board.unwrap().1 > fitted * 1.1);
    player.settle();
    assert_eq!(player.sees().rows, seen.rows);
    assert_eq!(seen.rows, ["1.S..1", "......"]);
}

#[test]
fn a_touch_that_is_held_or_cancelled_presses_nothing_and_a_held_button_says_what_it_is_for() {
    let mut player = Player::playing(PUZZLE);
    let water = player.cell(1, 1);
    player.finger(0, Started, water);
    player.finger(0, Canceled, water);
    let more = player.sees().widget("more").unwrap();
    player.finger(0, Started, more);
    assert!(player.is_told("More"));
    player.finger(0, Ended, more);
    player.settle();
    let seen = player.sees();
    assert_eq!(seen.rows, ["1.S..1", "......"]);
    assert!(seen.widget("release").is_some());
}

#[test]
fn a_list_scrolls_from_one_of_its_buttons_without_pressing_it() {
    let mut player = Player::playing(RACE);
    player.keys(&[KeyCode::F1]);
    let [x, y] = player.sees().widget("key-hint").unwrap();
    let words = player.sees().words;
    slide(&mut player, [x, y], [x, y - 40.0]);
    let seen = player.sees();
    assert_eq!(seen.widget("key-hint"), Some([x, y - 40.0]));
    assert_eq!(seen.words, words);
}
