//! Text and shortcuts, in the order they were pressed, however many arrive in one frame.

use std::fs;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::window::{Ime, WindowEvent};
use sharkling::game::Opening;
use sharkling::level::Draft;

use super::player::Player;

/// The editor, with the keys in the level's name.
fn naming() -> Player {
    let mut player = Player::new(Opening::Editor(None));
    player.presses("tab-text");
    player.presses("text-name");
    player
}

fn type_text(player: &mut Player, text: &str) {
    for letter in text.chars() {
        let (code, key) = match letter {
            ' ' => (KeyCode::Space, Key::Space),
            _ => (KeyCode::KeyG, Key::Character(letter.to_string().into())),
        };
        if letter.is_lowercase() {
            player.strike(code, key)
        } else {
            player.chord(Key::Shift, code, key)
        }
    }
}

/// Sends what an input method does: `+x` shows x as being composed, and anything else commits.
fn compose(player: &mut Player, steps: &[&str]) {
    let window = player.window;
    let preedit = |value: &str| Ime::Preedit {
        window,
        value: value.into(),
        cursor: Some((value.len(), value.len())).filter(|_| !value.is_empty()),
    };
    for &step in steps {
        let value = step.into();
        let events = match step.strip_prefix('+') {
            Some(composing) => vec![preedit(composing)],
            None => vec![preedit(""), Ime::Commit { window, value }],
        };
        for event in events {
            player.app.world_mut().write_message(event.clone());
            player
                .app
                .world_mut()
                .write_message(WindowEvent::Ime(event));
        }
    }
}

const SANGEO: [&str; 6] = ["+ㅅ", "+사", "+상", "상", "+ㅇ", "+어"];

/// The name and author of the one level that has been saved.
fn saved(player: &mut Player) -> (String, String) {
    player.reads("Saved");
    let file = fs::read_dir(player.home().join("levels")).unwrap().next();
    let draft = Draft::read(&fs::read(file.unwrap().unwrap().path()).unwrap()).unwrap();
    (draft.name, draft.author)
}

#[test]
fn a_shortcut_a_name_and_enter_within_one_frame_save_the_whole_name() {
    let mut player = Player::new(Opening::Editor(None));
    player.shortcut("s");
    type_text(&mut player, "Snack Attack");
    player.strike(KeyCode::Enter, Key::Enter);
    assert_eq!(saved(&mut player).0, "Snack Attack");
    assert_eq!(player.sees().rows.concat().replace('.', ""), "S");
}

#[test]
fn a_quick_shortcut_in_a_field_does_not_type_its_letter() {
    let mut player = naming();
    type_text(&mut player, "old");
    player.shortcut("a");
    type_text(&mut player, "new");
    player.shortcut("s");
    player.strike(KeyCode::Enter, Key::Enter);
    assert_eq!(saved(&mut player).0, "new");
}

#[test]
fn the_input_method_is_told_of_each_field_but_on_linux_is_not_disturbed_while_it_composes() {
    let mut player = naming();
    let entered = player.window().ime_position;
    compose(&mut player, &SANGEO);
    player.settle();
    let has_moved = player.window().ime_position != entered;
    assert_eq!(has_moved, !cfg!(target_os = "linux"));
    player.presses("text-author");
    assert!(player.window().ime_position.y > entered.y);
}

#[test]
fn the_syllable_being_composed_is_kept_by_a_click_on_ok() {
    let mut player = Player::new(Opening::Editor(None));
    player.ctrl("s");
    compose(&mut player, &SANGEO);
    player.presses("button-ok");
    assert_eq!(saved(&mut player).0, "상어");
}

#[test]
fn the_syllable_being_composed_stays_in_its_field_whether_or_not_it_is_committed_late() {
    for late in [&["+"][..], &["어"]] {
        let mut player = naming();
        compose(&mut player, &SANGEO);
        player.presses("text-author");
        assert!(player.window().ime_enabled);
        compose(&mut player, late);
        compose(&mut player, &["+ㅇ", "+어", "어"]);
        player.shortcut("s");
        player.strike(KeyCode::Enter, Key::Enter);
        assert_eq!(saved(&mut player), ("상어".into(), "어".into()));
    }
}

#[test]
fn a_space_that_arrives_with_a_commit_comes_after_it() {
    let mut player = naming();
    compose(&mut player, &["+ㅇ", "+아", "아", "+기"]);
    player.settle();
    compose(&mut player, &["기"]);
    type_text(&mut player, " ");
    compose(&mut player, &SANGEO);
    player.reads("아기 상어");
}

#[test]
fn typing_in_a_field_can_be_undone_and_redone() {
    let mut player = naming();
    type_text(&mut player, "reefs");
    player.strike(KeyCode::Backspace, Key::Backspace);
    let mut names = Vec::new();
    for letter in ["", "z", "z", "y"] {
        player.ctrl(letter);
        names.push(player.sees().words.remove(0));
    }
    assert_eq!(names, ["reef", "reefs", "Untitled level", "reefs"]);
}

#[test]
fn once_the_field_is_left_its_typing_is_one_step_of_the_level_to_undo() {
    let mut player = naming();
    type_text(&mut player, "reef");
    player.keys(&[KeyCode::Escape]);
    player.ctrl("z");
    assert!(player.sees().says("Untitled level"));
    player.presses("text-name");
    type_text(&mut player, "cove");
    assert_eq!(player.reads("cove").words[0], "cove");
}

#[test]
fn a_system_font_that_only_a_field_uses_is_given_one_atlas() {
    let mut player = naming();
    let mut type_and_erase = || {
        compose(&mut player, &["+상"]);
        player.settle();
        let atlases = player.app.world().resource::<FontAtlasSet>().len();
        compose(&mut player, &["+"]);
        player.settle();
        atlases
    };
    assert_eq!(type_and_erase(), type_and_erase());
}

#[test]
fn keypad_digits_choose_fish() {
    let mut player = Player::new(Opening::Editor(None));
    player.keys(&[KeyCode::Numpad5]);
    player.clicks_cell(0, 0);
    assert_eq!(player.sees().rows[0], "5......");
}
