//! Growth, faces and the camera.

use bevy::prelude::*;
use sharkling::game::{Opening, Purpose};

use super::player::{Player, home_with_settings, opening};
use super::playing::RACE;

fn puzzle(row: &str, goals: &str) -> Player {
    Player::playing(&format!(
        r#"(version: 1, name: "", grid: ["{row}"], challenge: Puzzle(pieces: [Rock], goals: [{goals}]))"#
    ))
}

/// A row of fish long enough to be followed.
fn feast(size: u32) -> String {
    format!(
        r#"(version: 1, name: "Feast", shark_size: {size}, grid: ["S{}"])"#,
        "1".repeat(60)
    )
}

#[test]
fn a_win_and_each_way_to_fail_has_its_own_face_and_no_cuddle() {
    for (row, goal, face) in [
        ("S1....", "EatAll", "Proud"),
        ("S1...5", "EatAll", "Hungry"),
        ("S1....", "ReachSize(3)", "Puffed"),
        ("S..1..", "Within(1)", "Tired"),
        ("S1....", "Spare(0, 1)", "Guilty"),
        ("S1.1..", "LastMeal(0, 1)", "Queasy"),
        ("S1.1..", "EatInOrder([(0, 3), (0, 1)])", "Dizzy"),
        ("S1....", "Visit(0, 4)", "Puzzled"),
        ("S.1...", "Avoid(0, 1)", "Stung"),
    ] {
        let mut player = puzzle(row, goal);
        player.keys(&[KeyCode::Space]);
        player.until(|seen| seen.draws(face));
        (0..30).for_each(|_| player.app.update());
        assert!(player.sees().draws(face), "{goal}");
        for _ in 0..40 {
            player.app.update();
            assert!(!player.sees().draws("Mother"), "{goal}");
        }
    }
}

#[test]
fn a_race_lost_on_time_is_panted_over_until_a_move_is_undone() {
    let mut player = Player::playing(RACE);
    player.clicks_cell(0, 8);
    player.until(|seen| seen.seconds == 5);
    player.clicks_cell(0, 0);
    player.until(|seen| seen.draws("Tired"));
    player.keys(&[KeyCode::KeyU]);
    assert!(!player.sees().draws("Tired"));
}

#[test]
fn the_same_failure_twice_running_gets_two_lines() {
    let mut player = puzzle("S.1", "Avoid(0, 1)");
    let lines = [(); 2].map(|()| {
        player.keys(&[KeyCode::Space]);
        let seen = player.until(|seen| seen.draws("Stung"));
        player.keys(&[KeyCode::KeyR]);
        seen.words
    });
    assert_ne!(lines[0], lines[1]);
}

#[test]
fn the_hunt_pauses_as_the_shark_grows_unless_motion_is_reduced() {
    let frames_at_growth = |reduced| {
        let home = home_with_settings(&format!("reduced_motion: {reduced}"));
        let mut player = Player::at_home(home, opening(&feast(2), Purpose::Play));
        let mut frames = 0;
        while player.sees().seconds < 3 {
            frames += usize::from(player.sees().seconds == 2);
            player.app.update();
        }
        assert!(player.sees().draws("Shark(2"));
        frames
    };
    assert!(frames_at_growth(false) > 2 * frames_at_growth(true));
}

#[test]
fn the_camera_opens_and_ends_on_the_whole_board_and_follows_a_small_shark_closer_than_a_large_one()
{
    let cell_side = |player: &mut Player| {
        (0..60).for_each(|_| player.app.update());
        player.sees().board.unwrap().1
    };
    let [mut small, mut large] = [2, 20].map(|size| Player::playing(&feast(size)));
    assert!(small.sees().board.unwrap().1 * 61.0 < 1000.0);
    for player in [&mut small, &mut large] {
        player.keys(&[KeyCode::Home]);
        cell_side(player);
    }
    assert!(cell_side(&mut small) > 2.0 * cell_side(&mut large));
    small.keys(&[KeyCode::End]);
    assert!(cell_side(&mut small) * 61.0 < 1000.0);
}

#[test]
fn with_no_interface_the_boards_follow_one_another_until_a_key_brings_it_back() {
    let mut player = Player::new(Opening::Title);
    player.presses("mode-watch");
    player.presses("card-0");
    player.presses("watch-autoplay");
    let first = player.sees().rows.len();
    player.keys(&[KeyCode::KeyV, KeyCode::End]);
    let seen = player.until(|seen| seen.rows.len() != first);
    assert_eq!(
        seen.widgets.iter().map(|it| &*it.0).collect::<Vec<_>>(),
        ["board"]
    );
    player.keys(&[KeyCode::Escape]);
    assert!(player.sees().says("2/21") && player.sees().widget("back").is_some());
}

#[test]
fn a_tap_asks_about_a_fish_as_pointing_does() {
    let mut player = Player::playing(
        r#"(version: 1, name: "", grid: ["1.S..3"], challenge: Puzzle(pieces: [Rock], goals: [EatAll]))"#,
    );
    let (fish, water) = (player.cell(0, 5), player.cell(0, 3));
    player.tap(fish);
    assert!(player.sees().says("Too big"));
    player.tap(water);
    let seen = player.sees();
    assert_eq!((seen.says("Too big"), &*seen.rows[0]), (false, "1.S#.3"));
}

#[test]
fn a_screen_in_another_water_is_covered_until_its_art_is_drawn() {
    let mut player = Player::new(Opening::Title);
    player.until(|seen| !seen.covered);
    let path = player.home().join("kelp.ron");
    std::fs::write(
        &path,
        r#"(version: 2, name: "", water: "kelp", grid: ["S.1"])"#,
    )
    .unwrap();
    player.drops(path);
    while player.sees().habitat != "kelp" {
        player.app.update();
    }
    assert!(player.sees().covered);
    player.until(|seen| !seen.covered);
}
