//! The game alone, and the programmer's view one switch away.

use bevy::prelude::*;
use sharkling::game::simulation::{Ghost, Position};
use sharkling::game::{Inspection, Opening, Purpose};
use sharkling::judge::Mistake;
use sharkling::level;

use super::player::{Player, opening};
use super::playing::PUZZLE;

const PEARLS: &str = r#"(version: 1, name: "Pearls", grid: ["S...1", "....."],
    challenge: Puzzle(pieces: [Rock], goals: [Visit(0, 1), Visit(1, 1), Visit(0, 3), EatAll]))"#;

fn names_a_cell(seen: &Inspection) -> bool {
    seen.says(",\u{a0}") || seen.says("(0, ")
}

#[test]
fn a_won_level_shows_a_few_controls_and_no_coordinates_or_seconds() {
    let mut player = Player::playing(PUZZLE);
    player.clicks_cell(0, 1);
    player.keys(&[KeyCode::Space]);
    let seen = player.reads("Perfect!");
    let is_control = |name: &str| !["board", "meal-0", "meal-1", "strip-end"].contains(&name);
    assert!(
        seen.widgets.iter().filter(|it| is_control(&it.0)).count() <= 10
            && !names_a_cell(&seen)
            && !seen.says("second"),
        "{seen:#?}"
    );
    player.presses("more");
    player.tabs_to("study");
    let seen = player.sees();
    assert!(
        seen.widget("search").is_some()
            && seen
                .widgets
                .iter()
                .any(|(name, _)| name.starts_with("meal-at-"))
            && names_a_cell(&seen)
    );
    assert!(
        seen.widget("mistake").is_none(),
        "it is not the player's mistake"
    );
}

#[test]
fn like_goals_share_a_line_and_count_up() {
    let mut player = Player::playing(PEARLS);
    assert!(player.sees().says("Pearls 0/3"));
    player.keys(&[KeyCode::Space]);
    assert!(player.reads("Not yet").says("Pearls 2/3"));
}

#[test]
fn the_switch_is_remembered_but_a_key_that_needs_it_is_not() {
    let is_studying = |player: &mut Player| names_a_cell(&player.sees());
    let mut player = Player::playing(PEARLS);
    player.keys(&[KeyCode::Space, KeyCode::KeyY]);
    assert!(is_studying(&mut player));
    let mut player = player.restart(opening(PEARLS, Purpose::Play));
    assert!(!is_studying(&mut player));
    player.keys(&[KeyCode::KeyT]);
    assert!(is_studying(
        &mut player.restart(opening(PEARLS, Purpose::Play))
    ));
}

#[test]
fn judge_text_opens_in_study() {
    assert!(
        Player::playing("2\n9 0\n0 1\n")
            .sees()
            .widget("mistake")
            .is_some()
    );
}

#[test]
fn the_ghost_makes_the_mistake_that_was_named_and_swims_on_after_the_true_shark_stops() {
    let board = "3\n9 1 0\n0 0 0\n0 0 2\n";
    let mistake = Mistake::ALL
        .iter()
        .copied()
        .find(|it| it.id() == "eating-an-equal");
    let level = level::read(board.as_bytes())
        .unwrap()
        .into_levels()
        .remove(0);
    let end = mistake.unwrap().ghost(level.start()).unwrap().path.pop();
    let mut player = Player::new(opening(board, Purpose::Watch(mistake)));
    assert_eq!(player.reads("called for help").seconds, 1);
    assert!(player.sees().says("Right: 1  ·  Ghost: 4"));
    (0..40).for_each(|_| player.app.update());
    let world = player.app.world_mut();
    let ghost = world
        .query_filtered::<&Position, With<Ghost>>()
        .single(world);
    assert_eq!(ghost.ok().map(|at| at.0), end);
}

#[test]
fn a_board_of_the_wrong_answers_comes_with_its_own_ghost() {
    let mut player = Player::new(Opening::Title);
    player.presses("title-more");
    player.presses("levels-title");
    assert!(player.sees().says("For programmers"));
    player.tabs_to("pack-wrong-answers");
    player.presses("card-1");
    assert!(player.sees().says("Right: 4  ·  Ghost: 5"));
}
