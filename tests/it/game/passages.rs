//! Playing among currents, gaps and gates.

use bevy::prelude::*;
use sharkling::game::Opening;

use super::player::Player;

fn level(row: &str, challenge: &str) -> Player {
    Player::playing(&format!(
        r#"(version: 2, name: "", grid: ["{row}"], challenge: {challenge})"#
    ))
}

fn points_at(player: &mut Player, col: usize) {
    let at = player.cell(0, col);
    player.point(at);
}

#[test]
fn a_race_is_won_by_eating_more_however_long_it_takes() {
    let mut player = level("1.1S..b1", "Race");
    player.reads("the ghost's 2 meals in 3 moves");
    player.keys(&[KeyCode::ArrowRight; 4]);
    player.reads("You: 1 meal in 4 moves");
    assert!(!player.sees().says("The ghost has finished"));
    player.keys(&[KeyCode::ArrowLeft; 7]);
    player.reads("3 meals in 11 moves, and nothing is better");
}

#[test]
fn a_move_that_ends_a_race_says_so_at_once_and_can_be_undone() {
    let mut player = level("1.S>.", "Race");
    player.keys(&[KeyCode::ArrowRight]);
    assert!(
        player
            .sees()
            .says("That was the last move, and food is left. Cut off by a current")
    );
    player.reads("You made 0 meals in 0 moves");
    player.keys(&[KeyCode::KeyU]);
    assert!(!player.sees().says("the last move"));
}

#[test]
fn a_clicked_route_ends_at_the_meal_that_shuts_a_gate_on_it() {
    let mut player = level("1.S1.+1", "Race");
    player.clicks_cell(0, 6);
    player.until(|seen| seen.seconds > 0 && !seen.running);
    assert_eq!(player.sees().rows[0], "1..S.+1");
}

#[test]
fn pointing_says_what_cuts_a_fish_off_and_what_the_next_meal_will_do() {
    let mut player = level("1aS.x1", "Puzzle(pieces: [Bait(1)], goals: [EatAll])");
    for (col, words) in [
        (0, "Cut off by a gap"),
        (5, "Cut off by a gate"),
        (4, "The next meal will open it"),
    ] {
        points_at(&mut player, col);
        player.reads(words);
    }
}

#[test]
fn a_placed_current_wins_a_puzzle_and_is_still_there_after_a_restart() {
    let puzzle = r#"(version: 2, name: "", grid: ["1.S..1"],
        challenge: Puzzle(pieces: [Current(Right)], goals: [Spare(0, 0)]))"#;
    let mut player = Player::playing(puzzle);
    player.clicks_cell(0, 1);
    player.keys(&[KeyCode::Space]);
    player.reads("Perfect!");
    let mut player = player.restart(super::player::opening(
        puzzle,
        sharkling::game::Purpose::Play,
    ));
    assert_eq!(player.sees().rows[0], "1>S..1");
}

#[test]
fn choosing_a_passage_again_in_the_editor_takes_the_next_of_its_kind() {
    use KeyCode::*;
    let mut player = Player::new(Opening::Editor(None));
    for (col, keys) in [&[KeyC][..], &[KeyC], &[KeyO], &[KeyO], &[KeyX], &[KeyX]]
        .into_iter()
        .enumerate()
    {
        player.keys(keys);
        player.clicks_cell(0, col);
    }
    assert_eq!(player.sees().rows[0], ">vbc+x.");
    player.keys(&[KeyH]);
    assert_eq!(player.sees().rows[0], ".x+cbv<");
}
