//! The daily puzzle on the title screen and in the calendar, and sharing a win.

use std::fs;

use bevy::prelude::*;
use sharkling::game::{Opening, Today};
use sharkling::level::Level;

use super::player::Player;
use super::playing::win;

fn set_date(player: &mut Player, date: &str) {
    player.app.insert_resource(Today(date.parse().unwrap()));
    player.settle();
}

fn win_day(player: &mut Player, date: &str) {
    win(player, &Level::daily(date.parse().unwrap()).unwrap());
    player.reads("Perfect!");
}

#[test]
fn a_puzzle_in_hand_outlasts_midnight_and_a_missed_day_is_played_from_the_calendar() {
    let mut player = Player::new(Opening::Title);
    set_date(&mut player, "2027-01-01");
    player.presses("daily-title");
    set_date(&mut player, "2027-01-02");
    player.reads("Friday 1 January");
    win_day(&mut player, "2027-01-01");

    player.presses("daily-calendar");
    let seen = player.reads("Streak: 1");
    assert!(seen.widget("2027-01-02").is_some() && seen.widget("2027-01-03").is_none());
    player.presses("daily-earlier");
    assert_eq!(player.reads("December 2026").widget("2026-12-27"), None);
    player.presses("2026-12-31");
    win_day(&mut player, "2026-12-31");
    player.keys(&[KeyCode::Escape]);
    assert!(!player.reads("Saturday 2 January").says("Solved,"));

    let mut player = player.restart(Opening::Title);
    set_date(&mut player, "2026-12-31");
    player.reads("Solved, 2 days in a row");
}

#[test]
fn a_win_is_shared_with_a_picture_and_its_solution_only_if_asked() {
    let mut player = Player::new(Opening::Title);
    set_date(&mut player, "2026-12-28");
    player.presses("daily-title");
    assert_eq!(player.sees().widget("win-share"), None);
    win_day(&mut player, "2026-12-28");
    player.presses("win-share");
    player.reads("1 try · no hints");
    player.presses("win-picture");
    player.reads("sharkling-daily-puzzle-2026-12-28.png");
    assert_eq!(
        fs::read_dir(player.home().join("exports")).unwrap().count(),
        1
    );
    player.presses("button-ok");
    player.presses("win-share");
    player.presses("export");
    player.presses("export-gif");
    player.reads(".gif");
}
