//! Puzzles and races, and the progress that they leave.

use std::fs;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use sharkling::game::{Opening, Purpose};
use sharkling::level::Level;
use sharkling::rules::Dir;
use sharkling::solver::{self, Budget, Control, Verdict};
use sharkling::store::Library;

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
                player.presses(&format!("Hold({piece:?})"));
                player.clicks_cell(cell.row, cell.col);
            }
            player.keys(&[KeyCode::Space, KeyCode::End]);
        }
        Verdict::Race(report) => report
            .route
            .iter()
            .for_each(|&dir| player.strike(arrow(dir), Key::Process)),
        Verdict::Watch => panic!("{} has no challenge", level.name),
    }
    player.reads("Perfect!");
}

#[test]
fn the_solvers_answers_win_the_whole_path_through_the_game() {
    let mut player = Player::new(Opening::Title);
    player.presses("Play");
    player.presses("Back");
    let chapters = Library::bundled()
        .packs
        .into_iter()
        .filter(|pack| pack.key.starts_with("chapter-"));
    let levels: Vec<_> = chapters
        .flat_map(|pack| pack.entries)
        .filter(|entry| !entry.side)
        .map(|entry| entry.level.unwrap())
        .collect();
    let mut chapters_ended = 0;
    for level in &levels {
        assert!(
            player.sees().says(&level.name),
            "{} is not next",
            level.name
        );
        win(&mut player, level);
        player.keys(&[KeyCode::Enter]);
        if player.sees().screen == "Map" {
            chapters_ended += 1;
            player.keys(&[KeyCode::Enter]);
            assert!(
                player
                    .sees()
                    .says(&format!("Chapter {}", chapters_ended + 1))
            );
            player.keys(&[KeyCode::Enter; 3]);
        }
    }
    assert_eq!(chapters_ended, 8);
    assert!(player.sees().says("I ate the Old King") && !player.sees().draws("King"));
    player.keys(&[KeyCode::Enter; 3]);
    player.until(|seen| {
        ["King", "Mother", "Shark(5, Proud, Crown)"]
            .iter()
            .all(|it| seen.draws(it))
    });
    player.keys(&[KeyCode::Enter; 2]);
    let count = levels.len();
    assert!(player.sees().says(&format!(
        "You have solved {count} of the {count} levels on the path, {count} of them perfectly."
    )));
    assert!(player.sees().says("off the path, you have solved 0."));
    player.presses("Looks");
    assert!(player.sees().widget("Wear(Crown)").is_some());
}

#[test]
fn the_keyboard_alone_goes_from_the_title_to_a_won_puzzle() {
    use KeyCode::*;
    let mut player = Player::new(Opening::Title);
    player.keys(&[Tab]);
    assert_eq!(player.sees().focus.as_deref(), Some("GoTo(Map)"));
    player.keys(&[Enter, Enter, Escape, ArrowRight, Enter, Space]);
    player.reads("Perfect!");
    player.keys(&[Enter]);
    assert!(player.sees().says("2/8"));
    player.keys(&[Escape, Escape]);
    assert_eq!(player.sees().screen, "Title");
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
    player.presses("Mine");
    player.presses("OpenCard(11)");
    for _ in 11..29 {
        player.keys(&[KeyCode::End]);
        player.presses("NextLevel");
    }
    player.presses("Back");
    let seen = player.sees();
    assert_eq!(seen.focus.as_deref(), Some("OpenCard(29)"));
    assert!(seen.widget("OpenCard(29)").is_some() && seen.widget("OpenCard(0)").is_none());
}

#[test]
fn a_gamepad_alone_goes_from_the_title_to_a_won_puzzle() {
    use GamepadButton::*;
    let mut player = Player::new(Opening::Title);
    player.buttons(&[DPadDown, DPadUp, South, East, DPadRight, South]);
    assert!(player.sees().says("Press Y to release"));
    player.buttons(&[North]);
    player.reads("Perfect!");
    player.buttons(&[South, East]);
    assert!(player.sees().screen == "Map" && player.sees().says("1/8"));
}

#[test]
fn a_failure_says_which_goal_broke_and_when_and_one_key_goes_back_to_the_layout() {
    let mut player = Player::playing(PUZZLE);
    player.clicks_cell(1, 4);
    player.keys(&[KeyCode::Space]);
    let seen = player.reads("At move 2, dessert was eaten too early.");
    assert_eq!((seen.seconds, seen.running), (2, false));
    player.keys(&[KeyCode::KeyR]);
    assert_eq!(player.sees().rows, ["1.S..1", "....#."]);
}

#[test]
fn pieces_are_dragged_in_moved_and_taken_back_and_all_of_it_can_be_undone() {
    let mut player = Player::playing(PUZZLE);
    let (tray, first, second) = (
        player.sees().widget("Hold(Rock)").unwrap(),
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
fn hints_come_one_step_at_a_time() {
    let mut player = Player::playing(PUZZLE);
    player.clicks_cell(1, 4);
    player.keys(&[KeyCode::KeyH]);
    assert!(
        player.sees().says("Block the short way.") && !player.sees().says("pieces you have placed")
    );
    player.keys(&[KeyCode::KeyH]);
    assert!(!player.reads("can't all stay").says("Rock: try"));
    player.keys(&[KeyCode::KeyH]);
    player.reads("Rock: try the starred cell.");
    player.keys(&[KeyCode::KeyT]);
    player.reads("Rock: try (0,\u{a0}1).");
    player.clicks_cell(0, 1);
    player.reads("can still work");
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
fn equalling_a_hunt_that_can_be_beaten_is_not_a_win() {
    let mut player = Player::playing(RACE);
    player.clicks_cell(0, 8);
    player.until(|seen| seen.seconds == 5);
    player.clicks_cell(0, 0);
    assert!(
        player
            .reads("Not yet")
            .says("You made 3 meals in 13 moves, and the ghost 3 meals in 13 moves.")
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
    assert!(player.sees().widget("Play").is_some());
}

#[test]
fn a_rebound_key_works_at_once_shows_its_conflict_and_is_remembered() {
    let mut player = Player::playing(RACE);
    player.keys(&[KeyCode::F1]);
    player.presses("Rebind { action: Left, pad: false }");
    player.keys(&[KeyCode::KeyH]);
    assert!(player.sees().says("Same binding as: Hint"));

    let mut player = player.restart(opening(RACE, Purpose::Play));
    player.keys(&[KeyCode::KeyH, KeyCode::ArrowLeft]);
    assert_eq!(player.sees().seconds, 1);
    player.keys(&[KeyCode::F1]);
    player.presses("Reset");
    player.keys(&[KeyCode::Escape, KeyCode::ArrowLeft]);
    assert_eq!(player.sees().seconds, 2);
}

#[test]
fn an_endless_level_can_be_kept() {
    let mut player = Player::new(Opening::Title);
    player.presses("Endless");
    player.presses("Generate(Race, Easy)");
    player.presses("OwnLevel");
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
    player.presses("Mine");
    player.reads("3000");
    player.presses("Folder");
    player.keys(&[KeyCode::ArrowDown; 20]);
    let seen = player.sees();
    assert!(seen.counts.entities < 2000, "{:?}", seen.counts);
    assert!(
        seen.widget("OpenCard(0)").is_none() && seen.widget(&seen.focus.clone().unwrap()).is_some()
    );
    player.keys(&[KeyCode::Enter]);
    assert!(player.sees().says("121/3000"), "{seen:#?}");
}
