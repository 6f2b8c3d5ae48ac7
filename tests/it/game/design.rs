//! The editor as a partner in designing a puzzle.

use bevy::prelude::*;
use sharkling::game::{Opening, Purpose};

use super::player::{Player, opening};

fn editing(rows: &[&str], pieces: &str, goals: &str) -> Player {
    let challenge = format!("Puzzle(pieces: [{pieces}], goals: [{goals}])");
    let text = format!(r#"(version: 2, name: "", grid: {rows:?}, challenge: {challenge})"#);
    let mut player = Player::new(opening(&text, Purpose::Edit));
    player.presses("Turn(Design)");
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
    player.presses("Carry(Piece(Bait(1)))");
    player.clicks_cell(2, 0);
    player.until(|seen| seen.says("These pieces win") || seen.says("No other layout"));
    player.presses("ToggleTighten");
    for _ in 0..8 {
        let seen = player.until(|seen| seen.says("Leaves") || seen.says("Only one solution"));
        if seen.says("Leaves") {
            player.presses("ApplyTweak(0)");
        }
    }
    let seen = player.reads("No other layout makes this hunt");
    assert!(seen.says("Only one solution is left") && !seen.says("broken"));
    assert!(seen.rows[2].starts_with('1'));
}

#[test]
fn an_edit_that_breaks_the_pinned_solution_says_so_until_it_is_undone() {
    let mut player = loose();
    player.reads("different hunts");
    player.presses("ToggleTighten");
    player.keys(&[KeyCode::KeyH, KeyCode::Digit8]);
    player.reads("Leaves");
    assert!(!player.sees().says("broken"));
    player.clicks_cell(2, 0);
    player.reads("The pinned solution is broken");
    player.ctrl("z");
    player.until(|seen| !seen.says("broken"));
}

#[test]
fn with_no_solution_the_goals_that_conflict_are_named_and_can_be_switched_off() {
    let mut player = editing(&["S..1", "...."], "Rock", "EatAll, Spare(0, 3), Within(50)");
    player.reads("Show the nearest miss");
    player.presses("ToggleMute(EatAll)");
    let seen = player.reads("A goal is switched off");
    assert!(seen.says("Switched off: Eat every fish"));
    player.presses("ToggleMute(Spare");
    player.reads("It is won with no pieces at all");
}

#[test]
fn two_baits_where_one_will_do_is_a_warning() {
    let mut player = editing(&["S..1", "...2"], "Bait(1), Bait(1)", "EatAll");
    player.reads("1 of its 2 pieces");
}

#[test]
fn a_playtest_starts_from_the_trial_pieces_and_leaves_its_own() {
    let mut player = loose();
    player.presses("Carry(Piece(Bait(1)))");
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
    player.presses("SurpriseMe");
    player.reads("Looking for puzzles");
    player.presses("CloseModal");
    assert_eq!(player.reads("Surprise me").rows, rows);
}

#[test]
fn a_goal_is_dragged_by_the_left_button_and_erased_by_the_right_before_its_fish() {
    let mut player = editing(&["S.1.", "...."], "Rock", "EatAll, LastMeal(0, 2)");
    player.presses("Turn(Challenge)");
    let (from, to) = (player.cell(0, 2), player.cell(1, 3));
    player.drag(MouseButton::Left, from, to);
    assert_eq!(player.reads("last").rows, ["S...", "...1"]);
    clicks(&mut player, MouseButton::Right, 1, 3);
    let seen = player.sees();
    assert!(!seen.says("Eat the fish at") && seen.rows[1] == "...1");
    clicks(&mut player, MouseButton::Right, 1, 3);
    assert_eq!(player.sees().rows[1], "....");
}

#[test]
fn cropping_a_goal_away_is_said_and_no_hunt_is_left_over() {
    let mut player = editing(&["S.1"], "Rock", "EatAll, Spare(0, 2)");
    player.reads("2 moves");
    player.presses("Turn(Board)");
    player.presses("Make(Shrink(Right))");
    let seen = player.sees();
    assert!(seen.says("went with it") && !seen.says("2 moves"));
}

#[test]
fn the_verdicts_buttons_stay_put_as_its_words_change() {
    let mut player = loose();
    let eye = player.reads("different hunts").widget("ShowRoute");
    player.keys(&[KeyCode::KeyK]);
    player.clicks_cell(0, 0);
    assert!(eye.is_some() && player.reads("no shark").widget("ShowRoute") == eye);
}

#[test]
fn mirror_painting_is_one_stroke() {
    let mut player = Player::new(Opening::Editor(None));
    player.keys(&[KeyCode::KeyY, KeyCode::KeyC]);
    let (from, to) = (player.cell(0, 0), player.cell(0, 1));
    player.drag(MouseButton::Left, from, to);
    assert_eq!(player.sees().rows[0], ">>...<<");
    player.ctrl("z");
    assert_eq!(player.sees().rows[0], ".......");
}
