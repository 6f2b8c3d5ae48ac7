//! The editor as a partner in designing a puzzle.

use bevy::prelude::*;
use sharkling::game::Purpose;

use super::player::{Player, opening};

fn editing(rows: &[&str], pieces: &str, goals: &str) -> Player {
    let challenge = format!("Puzzle(pieces: [{pieces}], goals: [{goals}])");
    let text = format!(r#"(version: 2, name: "", grid: {rows:?}, challenge: {challenge})"#);
    let mut player = Player::new(opening(&text, Purpose::Edit));
    player.presses("tab-design");
    player
}

/// Any bait that is eaten makes the shark large enough for the 2.
fn loose() -> Player {
    editing(&["S..1", "....", "...2"], "Bait(1)", "EatAll")
}

fn clicks(player: &mut Player, button: MouseButton, row: usize, col: usize) {
    let at = player.cell(row, col);
    player.drag(button, at, at);
}

#[test]
fn tighten_leaves_one_solution_and_it_is_the_pinned_one() {
    let mut player = loose();
    player.reads("different hunts");
    player.presses("try-1");
    player.clicks_cell(2, 0);
    player.until(|seen| seen.says("These pieces win") || seen.says("No other layout"));
    player.presses("tighten");
    for _ in 0..8 {
        let seen = player.until(|seen| seen.says("Leaves") || seen.says("Only one hunt"));
        if seen.says("Leaves") {
            player.presses("tweak-0");
        }
    }
    let seen = player.reads("No other layout makes this hunt");
    assert!(seen.says("Only one hunt wins") && !seen.says("broken"));
    assert!(seen.rows[2].starts_with('1'));
}

#[test]
fn with_no_solution_the_goals_that_conflict_are_named_and_can_be_switched_off() {
    let mut player = editing(&["S..1", "...."], "Rock", "EatAll, Spare(0, 3), Within(50)");
    player.reads("The nearest miss uses no pieces");
    player.presses("pause-0");
    let seen = player.reads("A goal is switched off");
    assert!(seen.says("Switched off: Eat every fish"));
    player.presses("pause-1");
    player.reads("It is won with no pieces at all");
}

#[test]
fn a_playtest_starts_from_the_trial_pieces_and_leaves_its_own() {
    let mut player = loose();
    player.presses("try-1");
    player.clicks_cell(1, 1);
    player.keys(&[KeyCode::KeyP]);
    assert_eq!(player.reads("Release the shark").rows[1], ".1..");
    player.clicks_cell(1, 2);
    player.keys(&[KeyCode::Escape]);
    assert_eq!(player.reads("Playtest").rows[1], "..1.");
    clicks(&mut player, MouseButton::Right, 1, 2);
    assert_eq!(player.sees().rows[1], "....");
    assert!(!player.sees().says("Unsaved"));
}

#[test]
fn looking_for_a_surprise_can_be_cancelled() {
    let rows = ["S.#..1", ".1#...", "...2.1", "1....."];
    let mut player = editing(&rows, "Rock, Bait(1)", "EatAll");
    player.presses_and_interrupts("surprise-me", "Looking for puzzles");
    assert_eq!(player.reads("Surprise me").rows, rows);
}

#[test]
fn the_verdicts_buttons_stay_put_as_its_words_change() {
    let mut player = loose();
    let eye = player.reads("different hunts").widget("verdict-route");
    player.keys(&[KeyCode::KeyK]);
    player.clicks_cell(0, 0);
    assert!(eye.is_some() && player.reads("no shark").widget("verdict-route") == eye);
}
