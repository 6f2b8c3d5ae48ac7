//! The sister, in a duel, a puzzle, the editor and Endless.

use bevy::prelude::*;
use sharkling::game::{Opening, Purpose};

use super::player::{Player, opening};

const DUEL: &str = r#"(version: 3, name: "Hers First", grid: ["1S.1..Z"], challenge: Race)"#;

#[test]
fn a_duel_is_played_by_key_button_and_tap_with_both_tallies_on_screen() {
    let mut player = Player::playing(DUEL);
    let seen = player.reads("0 – 0");
    assert!(seen.says("Duel") && seen.draws("Sister(1, Calm)"));
    player.keys(&[KeyCode::Space]);
    player.presses("wait");
    let own_cell = player.cell(0, 1);
    player.tap(own_cell);
    assert_eq!(player.reads("0 – 1").rows, ["1S.Z..."]);
    player.keys(&[KeyCode::ArrowLeft]);
    player.reads("You ate 1, and your sister 1.");
    player.until(|seen| seen.draws("Sulky") && seen.draws("Sister(1, Proud)"));

    player.keys(&[KeyCode::KeyR, KeyCode::ArrowRight, KeyCode::ArrowRight]);
    player.clicks_cell(0, 0);
    player.reads("2–0 in 5 moves, and nothing is better.");
}

#[test]
fn a_duel_that_is_won_with_food_left_makes_no_excuse_for_it() {
    let mut player =
        Player::playing(r#"(version: 3, name: "", grid: ["1<S1#Z"], challenge: Race)"#);
    player.keys(&[KeyCode::ArrowLeft; 2]);
    let seen = player.reads("Solved!");
    assert!(!seen.says("Cut off") && seen.says("For a star: 2–0"));
}

#[test]
fn the_sister_goes_from_the_tray_to_the_board_and_has_her_own_row_of_meals() {
    let mut player = Player::playing(
        r#"(version: 3, name: "Fetch", sister_size: 3, grid: ["S1#..2"],
            challenge: Puzzle(pieces: [Sister], goals: [EatAll]))"#,
    );
    assert!(player.sees().says("Sister 3") && !player.sees().draws("Sister"));
    player.presses("tray-Z");
    player.clicks_cell(0, 4);
    assert!(player.sees().draws("Sister(2, Calm)"));
    player.keys(&[KeyCode::Space]);
    let seen = player.reads("Perfect!");
    let [his, hers] = ["meal-0", "meal-1"].map(|name| seen.widget(name).unwrap());
    assert!(hers[0] > his[0] && hers[1] > his[1] + 40.0);
    player.presses("meal-1");
    player.reads("For the sister: This fish is the nearest food");
}

#[test]
fn the_editor_paints_her_and_sets_her_size() {
    let level = r#"(version: 1, name: "Pool", grid: ["S.1..", "....2"])"#;
    let mut player = Player::new(opening(level, Purpose::Edit));
    assert_eq!(player.sees().widget("board-sister-size-more"), None);
    player.presses("sister");
    player.clicks_cell(1, 1);
    player.clicks_cell(1, 3);
    assert_eq!(player.sees().rows, ["S.1..", "...Z2"]);
    player.reads("the shark ate 1, and the sister 0");
    player.presses("board-sister-size-more");
    player.reads("the shark ate 1, and the sister 1");
}

#[test]
fn endless_makes_a_duel() {
    let mut player = Player::new(Opening::Title);
    player.presses("title-more");
    player.presses("endless-title");
    player.presses("generate-easy-mode-duel");
    let seen = player.reads("Eat more fish than your sister");
    assert!(seen.rows.concat().contains('Z'));
}
