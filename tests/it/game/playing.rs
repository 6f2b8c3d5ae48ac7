//! Puzzles and races, and the progress that they leave.

use std::fs;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use sharkling::game::{Opening, Purpose};
use sharkling::level::Level;
use sharkling::rules::Dir;
use sharkling::solver::{self, Budget, Control, Verdict};

use super::player::{Player, home_speaking, home_with_settings, opening};

/// Won only by a rock at (0, 1), which sends the shark right first.
pub const PUZZLE: &str = r#"(version: 1, name: "Dessert", hint: "Block the short way.",
    grid: ["1.S..1", "......"], challenge: Puzzle(pieces: [Rock], goals: [LastMeal(0, 0)]))"#;
/// The hunt takes 13 seconds, and going left first takes 11.
pub const RACE: &str = r#"(version: 1, name: "Dash", grid: ["1..S.1..1"], challenge: Race)"#;

fn arrow(dir: Dir) -> KeyCode {
    match dir {
        Dir::Up => KeyCode::ArrowUp,
        Dir::Left => KeyCode::ArrowLeft,
        Dir::Right => KeyCode::ArrowRight,
        Dir::Down => KeyCode::ArrowDown,
    }
}

/// Plays the solver's answer to the level on screen.
pub fn win(player: &mut Player, level: &Level) {
    match solver::solve(level, Budget::FULL, &Control::default()) {
        Verdict::Puzzle(report) => {
            for (cell, piece) in &report.examples[0].layout {
                player.presses(&format!("tray-{}", piece.symbol().to_char()));
                player.clicks_cell(cell.row, cell.col);
            }
            player.keys(&[KeyCode::Space, KeyCode::End]);
        }
        Verdict::Race(report) => {
            for chosen in report.route {
                player.strike(chosen.dir().map_or(KeyCode::Space, arrow), Key::Process);
            }
        }
        Verdict::Watch => panic!("{} has no challenge", level.name),
    }
    player.reads("Perfect!");
}

#[test]
fn the_keyboard_alone_goes_from_the_title_to_a_won_puzzle() {
    use KeyCode::*;
    let mut player = Player::new(Opening::Title);
    player.keys(&[Tab, Tab, Tab]);
    assert_eq!(player.sees().focus.as_deref(), Some("map-title"));
    player.keys(&[Enter, Enter, Escape, ArrowRight, Enter, Space]);
    player.reads("Perfect!");
    player.keys(&[Enter]);
    assert!(player.sees().says("2/8"));
    player.keys(&[Escape, Escape]);
    assert_eq!(player.sees().screen, "Title");
}

#[test]
fn a_failure_is_explained_and_its_meals_stay_and_the_board_never_moves() {
    let mut player = Player::playing(PUZZLE);
    let board = player.sees().board;
    player.keys(&[KeyCode::Space]);
    let seen = player.reads("The ringed fish is 3 steps away.");
    assert!(seen.says("dessert was eaten too early") && seen.seconds == 0);
    assert_eq!(seen.board, board);

    player.keys(&[KeyCode::KeyR]);
    player.presses("meal-1");
    assert!(player.reads("nearest food, 5 steps away").says("2 moves"));
    player.clicks_cell(0, 1);
    player.keys(&[KeyCode::Space]);
    // The shark grows on the way.
    player.until(|seen| {
        assert_eq!(seen.board, board);
        seen.says("Perfect!")
    });
    (0..40).for_each(|_| player.app.update());
    assert_eq!(player.sees().board, board);
}

#[test]
fn the_speed_that_was_chosen_is_kept_for_the_next_level() {
    let mut player = Player::playing(PUZZLE);
    player.keys(&[KeyCode::Space, KeyCode::ArrowUp, KeyCode::ArrowUp]);
    let mut player = player.restart(opening(PUZZLE, Purpose::Play));
    player.keys(&[KeyCode::Space]);
    assert!(player.sees().says("4×"));
}

/// At the title screen, with one file of `count` boards in My levels.
fn owning_boards(count: usize) -> Player {
    let home = home_speaking("en");
    let folder = home.path().join("levels");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("many.txt"), "2\n9 1\n0 0\n".repeat(count)).unwrap();
    Player::at_home(home, Opening::Title)
}

#[test]
fn level_select_comes_back_to_the_level_that_was_left_however_far_down_it_is() {
    let mut player = owning_boards(30);
    player.presses("title-more");
    player.presses("levels-mine");
    player.presses("card-11");
    for _ in 11..29 {
        player.keys(&[KeyCode::End]);
        player.presses("result-next");
    }
    player.presses("back");
    let seen = player.sees();
    assert_eq!(seen.focus.as_deref(), Some("card-29"));
    assert!(seen.widget("card-29").is_some() && seen.widget("card-0").is_none());
}

#[test]
fn a_gamepad_alone_goes_from_the_title_to_a_won_puzzle() {
    use GamepadButton::*;
    let mut player = Player::new(Opening::Title);
    player.buttons(&[DPadDown, DPadUp, South, East, DPadRight, South]);
    assert!(
        player
            .reads("Release the shark")
            .words
            .contains(&"Y".into())
    );
    player.buttons(&[North]);
    player.reads("Perfect!");
    player.buttons(&[South, East]);
    assert!(player.sees().screen == "Map" && player.sees().says("1/8"));
}

#[test]
fn pieces_are_dragged_in_moved_and_taken_back_and_all_of_it_can_be_undone() {
    let mut player = Player::playing(PUZZLE);
    let (tray, first, second) = (
        player.sees().widget("tray-#").unwrap(),
        player.cell(1, 0),
        player.cell(1, 5),
    );
    let mut rows = Vec::new();
    for (from, to) in [(tray, first), (first, second), (second, tray)] {
        player.drag(MouseButton::Left, from, to);
        rows.push(player.sees().rows.remove(1));
    }
    for letter in ["z", "z", "y"] {
        player.ctrl(letter);
        rows.push(player.sees().rows.remove(1));
    }
    assert_eq!(
        rows,
        ["#.....", ".....#", "......", ".....#", "#.....", ".....#"]
    );
}

#[test]
fn keys_pressed_within_one_frame_all_count_and_a_restart_can_be_undone() {
    let mut player = Player::playing(RACE);
    for dir in [Dir::Left, Dir::Up, Dir::Left, Dir::Left, Dir::Right] {
        player.strike(arrow(dir), Key::Process);
    }
    player.until(|seen| seen.seconds == 4);
    player.keys(&[KeyCode::KeyR]);
    assert_eq!(player.sees().seconds, 0);
    player.keys(&[KeyCode::KeyU]);
    assert_eq!(player.sees().rows, [".S...1..1"]);
    player.keys(&[KeyCode::KeyU, KeyCode::KeyU]);
    assert_eq!(player.sees().rows, ["1S...1..1"]);
}

#[test]
fn an_arrow_that_is_held_through_the_finish_leaves_the_focus_on_the_way_on() {
    let mut player = Player::playing(r#"(version: 1, name: "", grid: ["1..S"], challenge: Race)"#);
    player.key_event(KeyCode::ArrowLeft, Key::ArrowLeft, ButtonState::Pressed);
    for _ in 0..12 {
        player.settle();
        player.key_event(KeyCode::ArrowLeft, Key::ArrowLeft, ButtonState::Pressed);
        if player.sees().seconds == 3 {
            player.reads("Perfect!");
        }
    }
    assert_eq!(
        player.reads("Perfect!").focus.as_deref(),
        Some("levels-title")
    );
}

#[test]
fn a_layout_and_a_race_in_hand_survive_a_restart() {
    let mut player = Player::playing(PUZZLE);
    player.clicks_cell(1, 4);
    let mut player = player.restart(opening(RACE, Purpose::Play));
    player.keys(&[KeyCode::ArrowLeft]);
    let mut player = player.restart(opening(PUZZLE, Purpose::Play));
    assert_eq!(player.sees().rows[1], "....#.");
    assert_eq!(
        player.restart(opening(RACE, Purpose::Play)).sees().rows,
        ["1.S..1..1"]
    );
}

#[test]
fn a_damaged_save_is_set_aside_with_a_notice() {
    let home = home_speaking("en");
    fs::write(home.path().join("progress.ron"), "(version: 1, data: (lev").unwrap();
    let mut player = Player::at_home(home, Opening::Title);
    assert!(player.sees().says("progress"));
    player.keys(&[KeyCode::Enter]);
    assert!(player.sees().widget("title-play").is_some());
}

#[test]
fn a_rebound_key_works_at_once_shows_its_conflict_and_is_remembered() {
    let mut player = Player::playing(RACE);
    player.keys(&[KeyCode::F1]);
    player.presses("key-left");
    player.keys(&[KeyCode::KeyH]);
    assert!(player.sees().says("Same binding as: Hint"));

    let mut player = player.restart(opening(RACE, Purpose::Play));
    player.keys(&[KeyCode::KeyH, KeyCode::ArrowLeft]);
    assert_eq!(player.sees().seconds, 1);
    player.keys(&[KeyCode::F1]);
    player.presses("controls-reset");
    player.keys(&[KeyCode::Escape, KeyCode::ArrowLeft]);
    assert_eq!(player.sees().seconds, 2);
}

#[test]
fn an_endless_level_can_be_kept() {
    let mut player = Player::new(Opening::Title);
    player.presses("title-more");
    player.presses("endless-title");
    player.presses("generate-easy-mode-race");
    player.presses("share-keep");
    assert_eq!(
        fs::read_dir(player.home().join("levels")).unwrap().count(),
        1
    );
}

#[test]
fn a_puzzle_stops_on_the_tick_that_breaks_a_goal_at_any_speed() {
    let ron = r#"(version: 1, name: "", grid: ["S.1.1.1.1.1.1"],
        challenge: Puzzle(pieces: [Rock], goals: [Spare(0, 2)]))"#;
    for speed in [0, 4, 9] {
        let home = home_with_settings(&format!(r#"speed: {speed}, language: Some("en")"#));
        let mut player = Player::at_home(home, opening(ron, Purpose::Play));
        player.keys(&[KeyCode::Space]);
        assert_eq!(player.reads("At move 2").seconds, 2, "at speed {speed}");
        player.keys(&[KeyCode::Space]);
        assert_eq!(player.until(|seen| !seen.running).seconds, 12);
    }
}

#[test]
fn of_thousands_of_levels_only_those_in_view_are_built_and_the_keys_reach_the_rest() {
    let mut player = owning_boards(3000);
    player.presses("title-more");
    player.presses("levels-mine");
    player.reads("3000");
    player.presses("pack-levels");
    player.keys(&[KeyCode::ArrowDown; 20]);
    let seen = player.sees();
    assert!(seen.counts.entities < 2000, "{:?}", seen.counts);
    assert!(seen.widget("card-0").is_none() && seen.widget(&seen.focus.clone().unwrap()).is_some());
    let index: usize = seen.focus.unwrap()["card-".len()..].parse().unwrap();
    assert!(index >= 20 * 4 && index.is_multiple_of(20), "{index}");
    player.keys(&[KeyCode::Enter]);
    assert!(player.sees().says(&format!("{}/3000", index + 1)));
}

#[test]
fn a_pointer_that_is_left_where_it_clicked_raises_no_tooltip() {
    let mut player = Player::playing(PUZZLE);
    let [x, y] = player.sees().widget("more").unwrap();
    player.click([x, y]);
    player.keys(&[KeyCode::Escape]);
    player.point([x + 2.0, y]);
    assert!(!player.is_told("More"));
    player.point([x - 14.0, y]);
    assert!(player.is_told("More"));
}
