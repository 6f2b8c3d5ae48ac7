//! A drag or a stroke ends when its state does, a dialog opens, or the window loses the pointer.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};
use sharkling::game::Opening;

use super::player::Player;
use super::playing::PUZZLE;

fn hold_on(player: &mut Player, row: usize, col: usize) {
    let at = player.cell(row, col);
    player.point(at);
    player.mouse(MouseButton::Left, Pressed);
}

fn move_to(player: &mut Player, row: usize, col: usize) {
    let at = player.cell(row, col);
    player.point(at);
    player.settle();
}

/// As when it is minimised: the button's release goes elsewhere.
fn lose_focus(player: &mut Player) {
    let window = player.window;
    for focused in [false, true] {
        let event = WindowEvent::WindowFocused(WindowFocused { window, focused });
        player.app.world_mut().write_message(event);
        player.app.update();
    }
}

#[test]
fn a_piece_that_was_held_as_the_shark_was_released_stays_where_it_is() {
    let mut player = Player::playing(PUZZLE);
    player.clicks_cell(1, 4);
    hold_on(&mut player, 1, 4);
    player.keys(&[KeyCode::Space]);
    player.mouse(MouseButton::Left, Released);
    player.keys(&[KeyCode::KeyR]);
    player.click([5.0, 5.0]);
    assert_eq!(player.sees().rows[1], "....#.");
}

#[test]
fn a_stroke_ends_when_a_dialog_opens_or_the_window_is_left() {
    let interruptions: [fn(&mut Player); 2] = [|player| player.ctrl("s"), lose_focus];
    for interrupt in interruptions {
        let mut player = Player::new(Opening::Editor(None));
        hold_on(&mut player, 0, 0);
        move_to(&mut player, 0, 1);
        interrupt(&mut player);
        move_to(&mut player, 0, 5);
        assert_eq!(player.sees().rows[0], "11.....");
    }
}

#[test]
fn scrubbing_ends_when_the_window_is_left() {
    let mut player = Player::playing(r#"(version: 1, name: "", grid: ["S........1"])"#);
    player.presses("study");
    player.point([40.0, 695.0]);
    player.mouse(MouseButton::Left, Pressed);
    player.point([340.0, 600.0]);
    lose_focus(&mut player);
    player.point([900.0, 600.0]);
    assert_eq!(player.sees().seconds, 3);
}

#[test]
fn a_click_lands_though_its_panel_changes_while_the_button_is_down() {
    let mut player = Player::playing(r#"(version: 1, name: "", grid: ["S1111111111111111"])"#);
    let pause = player.sees().widget("play-pause").unwrap();
    player.point(pause);
    player.mouse(MouseButton::Left, Pressed);
    player.keys(&[KeyCode::ArrowDown]);
    assert!(player.sees().running && player.sees().says("½×"));
    player.mouse(MouseButton::Left, Released);
    assert!(!player.sees().running);
}

#[test]
fn a_click_counts_when_the_mouse_arrives_presses_and_lets_go_in_one_frame() {
    let mut player = Player::playing(PUZZLE);
    let (window, button) = (player.window, MouseButton::Left);
    let arrival = CursorMoved {
        window,
        position: player.sees().widget("release").unwrap().into(),
        delta: None,
    };
    let click = [Pressed, Released].map(|state| MouseButtonInput {
        button,
        state,
        window,
    });
    let world = player.app.world_mut();
    world.write_message(WindowEvent::CursorMoved(arrival));
    world.write_message_batch(click.map(WindowEvent::MouseButtonInput));
    player.settle();
    assert_eq!(player.sees().context, "Watch");
}
