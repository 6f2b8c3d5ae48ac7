//! Watching: time, the explanations, the ghost, and levels that come from files.

use std::fs;

use bevy::prelude::*;
use sharkling::game::simulation::{Ghost, Position};
use sharkling::game::{Opening, Purpose};
use sharkling::level;
use sharkling::rules::{Cell, Outcome};

use super::player::{Player, home_speaking};
use super::simulation::assert_entities_are;

/// Both fish are two steps away.
const TIE: &str = r#"(version: 1, name: "Tie", grid: [".S.1", "1...", "...."])"#;
const ROW: &str = r#"(version: 1, name: "Row", grid: ["S.1..1.2"])"#;

fn paused(ron: &str) -> Player {
    let mut player = Player::playing(ron);
    player.keys(&[KeyCode::Home]);
    player
}

#[test]
fn the_keys_step_by_tick_and_by_meal_and_the_entities_follow() {
    use KeyCode::*;
    let hunt = Outcome::of(level::read(ROW.as_bytes()).unwrap().into_levels()[0].start());
    let mut player = paused(ROW);
    for (key, second) in [
        (ArrowRight, 1),
        (PageDown, 2),
        (PageDown, 5),
        (ArrowLeft, 4),
        (PageUp, 2),
        (End, 7),
        (ArrowRight, 7),
        (PageUp, 5),
        (Home, 0),
        (ArrowLeft, 0),
    ] {
        player.keys(&[key]);
        assert_eq!(player.sees().seconds, second, "after {key:?}");
        assert_entities_are(player.app.world_mut(), &hunt.sea_at(second));
    }
}

#[test]
fn a_meal_in_the_log_and_a_drag_on_the_timeline_both_seek() {
    let mut player = paused(ROW);
    player.presses("study");
    player.presses("meal-at-5");
    assert_eq!(player.sees().rows, [".....S.2"]);

    player.drag(MouseButton::Left, [900.0, 695.0], [430.0, 10.0]);
    assert_eq!(player.sees().seconds, 3);
}

#[test]
fn a_menu_holds_the_hunt_until_it_is_closed() {
    let mut player = paused(ROW);
    player.keys(&[KeyCode::Space, KeyCode::F2]);
    let held_at = player.sees().seconds;
    (0..40).for_each(|_| player.app.update());
    assert_eq!(player.sees().seconds, held_at);
    player.keys(&[KeyCode::Escape]);
    player.reads("called for help");
}

#[test]
fn the_search_is_explained_ring_by_ring_and_fish_by_fish() {
    let mut player = paused(TIE);
    player.keys(&[KeyCode::BracketRight, KeyCode::BracketRight]);
    assert!(player.sees().says("No food 1 step away"));
    player.keys(&[KeyCode::BracketRight]);
    assert!(
        player
            .sees()
            .says("2 fish are 2 steps away. This one is topmost.")
    );
    let lower = player.cell(1, 0);
    player.point(lower);
    player.reads("the other fish is higher up");
}

#[test]
fn the_ghost_makes_the_classic_mistake_and_shows_where() {
    let mut player = paused(r#"(version: 1, name: "Tie", grid: ["..S.1", ".1...", "1...."])"#);
    player.keys(&[KeyCode::KeyG, KeyCode::ArrowRight, KeyCode::ArrowRight]);
    let world = player.app.world_mut();
    assert_eq!(
        world
            .query_filtered::<&Position, With<Ghost>>()
            .single(world)
            .unwrap()
            .0,
        Cell::new(1, 1)
    );
    assert!(player.sees().says("Right: 8  ·  Ghost: 10"));

    player.presses("parting");
    let seen = player.sees();
    assert!(
        seen.seconds == 0 && seen.says("the ghost finds (1,\u{a0}1) first"),
        "{seen:#?}"
    );
    player.keys(&[KeyCode::KeyG]);
    let world = player.app.world_mut();
    assert_eq!(world.query::<&Ghost>().iter(world).count(), 0);
}

#[test]
fn a_file_put_in_the_levels_folder_appears_beside_a_broken_one_and_reloads_when_changed() {
    let mut player = Player::new(Opening::Title);
    player.presses("title-more");
    player.presses("levels-mine");
    let folder = player.home().join("levels");
    fs::create_dir_all(&folder).unwrap();
    fs::write(
        folder.join("a.ron"),
        r#"(version: 1, name: "Bad", grid: ["S1", "1"])"#,
    )
    .unwrap();
    fs::write(folder.join("b.ron"), ROW).unwrap();
    player.until(|seen| seen.says("Row") && seen.says("a.ron"));

    player.presses("card-0");
    assert!(player.sees().says("a.ron") && player.sees().says("line 1"));
    player.keys(&[KeyCode::Escape]);
    player.presses("card-1");
    fs::write(folder.join("b.ron"), TIE).unwrap();
    assert_eq!(player.reads("Tie").rows.len(), 3);
}

#[test]
fn of_several_boards_the_player_chooses_one() {
    let mut player = Player::playing("2\n9 1\n0 0\n\n3\n9 0 0\n0 0 0\n0 0 1\n");
    player.presses("choice-1");
    assert!(player.reads("called for help").says("4 moves"));
}

#[test]
fn a_dropped_pack_file_becomes_a_pack_of_my_levels() {
    let mut player = Player::new(Opening::Title);
    let levels = [TIE, ROW].map(|ron| level::read(ron.as_bytes()).unwrap().into_levels().remove(0));
    let path_buf = player.home().join("gift.ron");
    fs::write(
        &path_buf,
        level::Bundle {
            title: "A gift".into(),
            levels: levels.into(),
            ..Default::default()
        }
        .to_ron(),
    )
    .unwrap();
    player.drops(path_buf);
    player.until(|seen| seen.says("A gift") && seen.says("Tie") && seen.says("Row"));
}

#[test]
fn a_pack_whose_import_is_cancelled_is_absent() {
    let mut player = Player::new(Opening::Title);
    let levels = vec![level::read(TIE.as_bytes()).unwrap().into_levels().remove(0); 1500];
    let (title, author, path) = ("Many".into(), String::new(), player.home().join("many.ron"));
    fs::write(
        &path,
        level::Bundle {
            title,
            author,
            levels,
            ..Default::default()
        }
        .to_ron(),
    )
    .unwrap();
    let folder = player.home().join("levels");
    let is_empty = || fs::read_dir(&folder).into_iter().flatten().next().is_none();
    player.drops(path);
    while is_empty() {
        player.app.update();
    }
    player.keys(&[KeyCode::Escape]);
    player.until(|_| is_empty() || folder.join("many").exists());
    assert!(is_empty() && player.sees().screen == "Title");
}

#[cfg(unix)]
#[test]
fn a_dropped_pipe_is_refused_and_not_waited_on() {
    let mut player = Player::new(Opening::Title);
    let path = player.home().join("pipe");
    let made = std::process::Command::new("mkfifo").arg(&path).status();
    assert!(made.unwrap().success());
    player.drops(path);
    assert!(player.reads("pipe").widget("button-ok").is_some());
}

#[test]
fn export_writes_a_gif_named_for_the_level() {
    let contents = level::read(ROW.replace("Row", "../Row").as_bytes()).unwrap();
    let mut player = Player::at_home(
        home_speaking("en"),
        Opening::Levels {
            contents,
            id: None,
            purpose: Purpose::Watch(None),
        },
    );
    player.presses("export");
    player.keys(&[KeyCode::Enter]);
    player.reads("row.gif");
    let exported = fs::read_dir(player.home().join("exports"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    assert!(fs::read(exported.path()).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_fish_pointed_at_by_keys_does_not_hide_the_next_explanation() {
    let mut player = paused(TIE);
    player.keys(&[KeyCode::KeyN, KeyCode::KeyN]);
    assert!(player.sees().says("the other fish is higher up"));
    player.keys(&[KeyCode::BracketRight]);
    assert!(player.sees().says("The search starts where the shark is."));
}
