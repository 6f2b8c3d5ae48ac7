//! The boards to watch.

use std::collections::HashSet;

use sharkling::level::{Level, Mode};
use sharkling::rules::{LARGEST_FISH, Outcome};

use super::levels_in;

fn grows_from_two_to_nine(level: &Level) -> bool {
    level.shark_size == 2 && Outcome::of(level.start()).end().shark().size >= 9
}

#[test]
fn the_watch_pack_runs_from_tiny_to_huge_and_grows_big_sharks() {
    let shapes: Vec<_> = levels_in("watch")
        .map(|level| (level.board.rows(), level.board.cols()))
        .collect();
    let watched = levels_in("watch").filter(|level| level.challenge.mode() == Mode::Watch);
    assert!(watched.count() >= 10);
    for side in [3, 7, 20, 64] {
        assert!(shapes.contains(&(side, side)), "no {side}×{side} board");
    }
    let big = levels_in("watch").filter(|level| grows_from_two_to_nine(level));
    assert!(big.count() >= 4);
}

#[test]
fn the_title_screens_reef_is_wide_and_shows_every_fish() {
    let reef = levels_in("watch").find(|level| level.name == "The Reef");
    let reef = reef.expect("the watch pack has the reef");
    let sizes: HashSet<_> = reef.board.fish().map(|(_, size)| size).collect();
    assert_eq!((reef.board.rows(), reef.board.cols()), (9, 16));
    assert_eq!(sizes.len(), usize::from(LARGEST_FISH));
    assert!(grows_from_two_to_nine(&reef));
}

#[test]
fn two_hunters_share_and_clear_several_boards_of_which_one_is_large() {
    let shared: Vec<_> = levels_in("watch").filter(|it| it.has_sister()).collect();
    assert!(shared.len() >= 3);
    assert!(shared.iter().any(|it| it.board.cells().count() > 2000));
    for level in shared {
        let hunt = Outcome::of(level.start());
        let fewer = hunt.score().meals.min(hunt.score().sister_meals.unwrap());
        assert!(4 * fewer >= level.start().fish_left(), "{}", level.name);
        assert_eq!(hunt.end().fish_left(), 0, "{}", level.name);
    }
}
