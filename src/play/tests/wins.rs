//! What a win took, and what is posted about it.

use PlayCommand::{Hint, Release, Restart, Steer, Use};
use chrono::{Days, NaiveDate};

use super::*;
use crate::level::{FIRST_DAY, Layout};
use crate::rules::Dir;
use crate::solver::{Budget, solve_puzzle};

fn posted(player: &Player, today: NaiveDate) -> Option<String> {
    let summary = WinSummary::of(&player.play, &player.progress, today)?;
    Some(summary.to_text(Language::english(), "LINK"))
}

fn win_daily(player: &mut Player, day: NaiveDate) {
    let session = Session::daily(day).unwrap();
    let (start, puzzle) = (session.level.start(), session.level.challenge.puzzle());
    let control = &Control::default();
    let report = solve_puzzle(
        start,
        puzzle.unwrap(),
        &Layout::new(),
        Budget::FULL,
        control,
    );
    player.opens(session);
    assert_eq!(player.play.placement().unwrap().layout(), &Layout::new());
    for (&cell, &piece) in &report.examples[0].layout {
        player.does([PlayCommand::Hold(piece), Use(cell)]);
    }
    player.does([Release, END]).waits();
}

#[test]
fn tries_and_hints_are_counted_across_visits_until_the_first_win() {
    let mut player = Player::new(loose(PUZZLE));
    player.does([Release, END]);
    assert_eq!(posted(&player, FIRST_DAY), None);
    player.does([Restart, Hint]).opens(loose(PUZZLE));
    player.does([Use(at(0, 1)), Release, END]).waits();
    let text = "Sharkling · Dessert\n🟦🦈⭐\n2 tries · 1 hint · 10 moves\nLINK";
    assert_eq!(posted(&player, FIRST_DAY).unwrap(), text);
    player.does([Restart, Hint, Release, END]);
    assert_eq!(posted(&player, FIRST_DAY).unwrap(), text);
}

#[test]
fn each_start_of_a_race_is_a_try() {
    let mut player = Player::new(loose(RACE));
    player.does([Steer(Dir::Right), Steer(Dir::Right), Restart]);
    player
        .does([Dir::Left; 3].map(Steer))
        .does([Dir::Right; 8].map(Steer));
    assert!(
        posted(player.waits(), FIRST_DAY)
            .unwrap()
            .contains("2 tries · no hints")
    );
}

#[test]
fn daily_wins_make_a_streak_and_a_repeated_puzzle_starts_afresh() {
    let (mut player, second) = (Player::new(loose(PUZZLE)), FIRST_DAY + Days::new(1));
    win_daily(&mut player, FIRST_DAY);
    win_daily(&mut player, second);
    let text = posted(&player, second).unwrap();
    assert!(
        text.starts_with("Sharkling · Daily puzzle 2026-12-29\n🦈⭐\n1 try"),
        "{text}"
    );
    assert!(text.ends_with("2 days in a row\nLINK"), "{text}");
    assert_eq!(player.play.next(), Some(&Next::Calendar));

    let first = Level::daily(FIRST_DAY).unwrap().fingerprint();
    let is_repeat = |&day: &NaiveDate| Level::daily(day).unwrap().fingerprint() == first;
    win_daily(
        &mut player,
        FIRST_DAY.iter_weeks().skip(1).find(is_repeat).unwrap(),
    );
    assert_eq!(player.progress.days().len(), 3);
}
