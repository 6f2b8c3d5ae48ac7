//! The editor, and the files it keeps.

use std::fs;
use std::path::PathBuf;

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use sharkling::game::{Opening, Purpose};

use super::player::{Player, home_speaking, opening};
use super::playing::PUZZLE;

fn blank() -> Player {
    Player::new(Opening::Editor(None))
}

fn editing_a_file(text: &str) -> (Player, PathBuf) {
    let home = home_speaking("en");
    let path = home.path().join("levels/level.ron");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    (
        Player::at_home(home, Opening::Editor(Some(path.clone().into()))),
        path,
    )
}

fn stroke(player: &mut Player, button: MouseButton, from: (usize, usize), to: (usize, usize)) {
    let (from, to) = (player.cell(from.0, from.1), player.cell(to.0, to.1));
    player.drag(button, from, to);
}

#[test]
fn a_fast_stroke_leaves_no_gap_and_is_one_step_to_undo() {
    let mut player = blank();
    player.keys(&[KeyCode::KeyK]);
    stroke(&mut player, MouseButton::Left, (0, 0), (0, 6));
    stroke(&mut player, MouseButton::Right, (0, 2), (0, 4));
    assert_eq!(player.sees().rows[0], "##...##");
    player.ctrl("z");
    assert_eq!(player.sees().rows[0], "#######");
    player.ctrl("z");
    assert_eq!(player.sees().rows[0], ".......");
}

#[test]
fn the_keyboard_alone_draws_a_rectangle_and_moves_a_selection() {
    use KeyCode::*;
    let mut player = blank();
    player.keys(&[Digit3, KeyR, ArrowUp, Enter, ArrowUp, ArrowRight, Enter]);
    assert_eq!(player.sees().rows[1..3], ["...33..", "...33.."]);
    player.keys(&[KeyV, Enter, ArrowLeft, Enter, Enter, ArrowUp, Enter]);
    assert_eq!(player.sees().rows[..3], ["...33..", ".......", "...33.."]);
}

#[test]
fn the_verdict_follows_each_edit_and_one_click_sets_the_time_limit() {
    let mut player = Player::new(opening(PUZZLE, Purpose::Edit));
    player.reads("1 of 10 layouts wins. Best: 10 moves.");
    player.presses("tab-design");
    player.presses("design-time-limit");
    player.presses("tab-challenge");
    assert!(player.sees().says("Finish within 10 moves"));
    player.keys(&[KeyCode::Digit0]);
    player.clicks_cell(0, 0);
    assert!(player.sees().says("is missing: there is no fish at (0, 0)"));
}

#[test]
fn a_playtest_returns_to_the_editor_with_its_history() {
    let mut player = blank();
    player.clicks_cell(3, 5);
    player.keys(&[KeyCode::KeyP]);
    player.reads("called for help");
    player.keys(&[KeyCode::Escape]);
    assert_eq!(player.sees().rows[3], "...S.1.");
    player.ctrl("z");
    assert_eq!(player.sees().rows[3], "...S...");
}

#[test]
fn a_win_leaves_progress_unless_it_is_in_a_playtest() {
    for (purpose, keys) in [(Purpose::Play, &[][..]), (Purpose::Edit, &[KeyCode::KeyP])] {
        let mut player = Player::new(opening(PUZZLE, purpose));
        player.keys(keys);
        player.clicks_cell(0, 1);
        player.keys(&[KeyCode::Space]);
        player.reads("Perfect!");
        // Quitting waits for what is being written.
        let progress = player
            .restart(Opening::Title)
            .home()
            .join("progress.ron")
            .exists();
        assert_eq!(progress, purpose == Purpose::Play);
    }
}

#[test]
fn renaming_judge_text_leaves_it_judge_text() {
    let home = home_speaking("en");
    let (folder, text) = (home.path().join("levels"), "2\n9 1\n0 0\n");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("input.txt"), text).unwrap();
    let mut player = Player::at_home(home, Opening::Title);
    for name in ["title-more", "levels-mine", "manage-0", "mine-rename"] {
        player.presses(name);
    }
    player.strike(
        KeyCode::KeyQ,
        bevy::input::keyboard::Key::Character("q".into()),
    );
    player.presses("button-ok");
    player.reads("q.txt");
    assert_eq!(fs::read_to_string(folder.join("q.txt")).unwrap(), text);
}

#[test]
fn closing_with_unsaved_work_asks_first_and_only_discarding_it_quits() {
    let mut player = blank();
    player.clicks_cell(0, 0);
    player.app.world_mut().write_message(WindowCloseRequested {
        window: Entity::PLACEHOLDER,
    });
    player.reads("not saved");
    assert_eq!(player.app.should_exit(), None);
    player.keys(&[KeyCode::Escape]);
    assert_eq!(player.sees().rows[0], "1......");

    for (choice, drafts) in [("unsaved-discard", 0), ("button-cancel", 1)] {
        let mut player = blank();
        player.clicks_cell(0, 0);
        let window = player.window;
        player
            .app
            .world_mut()
            .write_message(WindowCloseRequested { window });
        let seen = player.until(|seen| seen.widget(choice).is_some());
        player.point(seen.widget(choice).unwrap());
        player.mouse(MouseButton::Left, ButtonState::Pressed);
        player.mouse(MouseButton::Left, ButtonState::Released);
        assert_eq!(player.app.should_exit().is_some(), drafts == 0);
        let offered = player.restart(Opening::Title).sees().widget("recover-yes");
        assert_eq!(offered.iter().count(), drafts);
    }
}

#[test]
fn a_file_changed_outside_reloads_and_asks_if_both_sides_changed() {
    let (mut player, path) = editing_a_file(r#"(version: 1, name: "A", grid: ["S.."])"#);
    fs::write(&path, r#"(version: 1, name: "A", grid: ["S...2"])"#).unwrap();
    player.until(|seen| seen.rows == ["S...2"]);

    player.clicks_cell(0, 1);
    fs::write(&path, r#"(version: 1, name: "A", grid: ["S....3"])"#).unwrap();
    player.presses("conflict-theirs");
    assert_eq!(player.sees().rows, ["S....3"]);
    player.ctrl("z");
    assert_eq!(player.sees().rows, ["S1..2"]);
}

#[test]
fn a_save_that_fails_keeps_the_file_and_the_work_and_offers_save_as() {
    let text = r#"(version: 1, name: "A", grid: ["S.."])"#;
    let (mut player, path) = editing_a_file(text);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    player.clicks_cell(0, 2);
    player.ctrl("s");
    assert!(player.sees().says("read-only"));
    player.presses("action-save-as");
    player.presses("button-ok");
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    assert!(
        fs::read_to_string(path.with_file_name("a.ron"))
            .unwrap()
            .contains("S.1")
    );
}

#[test]
fn a_deleted_level_comes_back_from_recently_deleted() {
    let (mut player, path) = editing_a_file(PUZZLE);
    player.keys(&[KeyCode::Escape]);
    player.presses("manage-0");
    player.presses("mine-delete");
    player.reads("Nothing here yet");
    player.presses("mine-trash");
    player.presses("restore");
    player.reads("Dessert");
    assert_eq!(fs::read_to_string(path).unwrap(), PUZZLE);
}

#[test]
fn judge_text_is_edited_as_a_copy_and_an_unfinished_level_can_be_dropped_in() {
    let mut player = blank();
    let files = [
        ("input.txt", "2\n9 1\n0 0\n", "Not saved yet"),
        (
            "half.ron",
            r#"(version: 1, name: "Half", grid: ["1."])"#,
            "no shark",
        ),
    ];
    for (name, text, expected) in files {
        let path_buf = player.home().join(name);
        fs::write(&path_buf, text).unwrap();
        player.drops(path_buf);
        assert!(
            player
                .until(|seen| seen.rows[0].contains('1') && seen.says(expected))
                .screen
                == "Editor"
        );
    }
}
