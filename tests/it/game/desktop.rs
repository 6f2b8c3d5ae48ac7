//! What the desktop does to a window: monitors, focus and trackpads.

use bevy::input::gestures::PinchGesture;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor, WindowEvent};
use sharkling::game::Opening;

use super::player::{Player, home_with_settings};
use super::playing::RACE;

/// Tells the game that its window is on a monitor, as winit does.
fn plug_in(player: &mut Player, size: UVec2, scale: f32) -> Entity {
    player.window().resolution.set_scale_factor(scale);
    let (window, world) = (player.window, player.app.world_mut());
    let monitor = world.spawn(Monitor {
        name: None,
        physical_width: size.x,
        physical_height: size.y,
        physical_position: IVec2::new(-(size.x as i32), 0),
        refresh_rate_millihertz: None,
        scale_factor: scale.into(),
        video_modes: Vec::new(),
    });
    let monitor = monitor.id();
    world.entity_mut(window).insert(OnMonitor(monitor));
    player.app.update();
    let Vec2 { x, y } = player.window().size();
    player.resize(x, y);
    monitor
}

fn scroll(player: &mut Player, y: f32) {
    let wheel = MouseWheel {
        unit: MouseScrollUnit::Pixel,
        x: 0.0,
        y,
        window: player.window,
        phase: TouchPhase::Moved,
    };
    player
        .app
        .world_mut()
        .write_message(WindowEvent::MouseWheel(wheel));
    player.app.update();
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut player = Player::playing(RACE);
    let monitor = plug_in(&mut player, UVec2::new(1920, 1080), 1.0);
    player.app.world_mut().despawn(monitor);
    player.keys(&[KeyCode::ArrowLeft]);
    assert_eq!((player.sees().seconds, player.app.should_exit()), (1, None));
}

#[test]
fn a_first_or_remembered_window_fits_between_a_title_bar_and_a_taskbar() {
    const TITLE_BAR: f32 = 31.0;
    const TASKBAR: f32 = 48.0;
    for (monitor, scale, settings) in [
        ([1920, 1080], 1.5, ""),
        ([1366, 768], 1.0, ""),
        ([1920, 1080], 1.0, "window: (3000, 1060)"),
    ] {
        let mut player = Player::at_home(home_with_settings(settings), Opening::Title);
        plug_in(&mut player, monitor.into(), scale);
        let window = player.window();
        let WindowPosition::At(corner) = window.position else {
            panic!("the desktop may put it anywhere");
        };
        let end = corner.as_vec2() + window.physical_size().as_vec2();
        assert!(corner.x >= -(monitor[0] as i32) && corner.y >= 0 && end.x <= 0.0);
        assert!(end.y + (TITLE_BAR + TASKBAR) * scale <= monitor[1] as f32);
        assert!(window.size().cmpge(Vec2::new(1100.0, 580.0)).all());
    }
}

#[test]
fn a_window_that_fits_keeps_its_size_and_is_not_moved_again() {
    let mut player = Player::new(Opening::Title);
    plug_in(&mut player, UVec2::new(1920, 1080), 1.0);
    let position = player.window().position;
    plug_in(&mut player, UVec2::new(1024, 768), 1.0);
    assert_eq!(player.window().size(), Vec2::new(1280.0, 720.0));
    assert_eq!(player.window().position, position);
}

#[test]
fn gamepad_presses_made_in_another_window_are_ignored() {
    let mut player = Player::playing(RACE);
    for (focused, moves) in [(false, 0), (true, 1)] {
        player.window().focused = focused;
        player.buttons(&[GamepadButton::DPadLeft]);
        assert_eq!(player.sees().seconds, moves);
    }
}

#[test]
fn a_list_follows_the_fingers_on_a_trackpad_at_any_density() {
    for scale in [1.0, 2.0] {
        let mut player = Player::playing(RACE);
        plug_in(&mut player, UVec2::new(3840, 2160), scale);
        player.keys(&[KeyCode::F1]);
        let row = |player: &mut Player| {
            let seen = player.sees();
            seen.widget("key-hint").unwrap()
        };
        let before = row(&mut player);
        player.point(before.map(|at| at / scale));
        scroll(&mut player, -40.0);
        player.settle();
        assert_eq!(before[1] - row(&mut player)[1], 40.0, "at {scale}");
    }
}

#[test]
fn a_slow_pinch_or_scroll_zooms_the_board() {
    let gestures: [fn(&mut Player); 2] = [
        |player| _ = player.app.world_mut().write_message(PinchGesture(0.005)),
        |player| scroll(player, 1.0),
    ];
    for gesture in gestures {
        let mut player = Player::playing(RACE);
        let (fitted, middle) = (player.sees().board.unwrap().1, player.cell(0, 4));
        player.point(middle);
        for _ in 0..60 {
            gesture(&mut player);
            player.app.update();
        }
        assert!(player.sees().board.unwrap().1 > fitted * 1.15);
    }
}
