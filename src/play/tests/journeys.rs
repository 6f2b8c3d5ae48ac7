use super::*;
use crate::art::Look;
use crate::level::Mode;
use crate::solver::{self, Budget, Verdict};
use PlayCommand::*;

/// A player who has a pack of four races in My levels.
fn player() -> Player {
    let store = Store::in_memory();
    let pack = store.new_pack("Gift", "").unwrap();
    for length in 1..=4 {
        let grid = format!("S{}1", ".".repeat(length));
        let text = format!(r#"(version: 1, name: "{length}", grid: ["{grid}"], challenge: Race)"#);
        store.create(&pack, &level(&text)).unwrap();
    }
    Player::with_store(&store, loose(RACE))
}

impl Player {
    fn entry(&self, pack: &str, index: usize) -> PackEntry {
        let mut entries = self.catalogue.entries();
        entries
            .find(|entry| entry.pack.key == pack && entry.index == index)
            .unwrap()
    }

    fn visits(&mut self, pack: &str, index: usize) -> &mut Self {
        self.opens(Session::at(self.entry(pack, index)).unwrap())
    }

    /// Plays the solver's answer to the level in play, and returns where that leads.
    fn wins(&mut self) -> Next {
        match solver::solve(
            &self.play.session().level,
            Budget::FULL,
            &Control::default(),
        ) {
            Verdict::Puzzle(report) => {
                let pieces = report.examples[0].layout.iter();
                self.does([ClearPieces]);
                self.does(pieces.flat_map(|(&cell, &piece)| [Hold(piece), Use(cell)]));
                self.does([Release, END]);
            }
            Verdict::Race(report) => {
                let moves = report.route.into_iter();
                self.does(moves.map(|it| it.dir().map_or(Wait, Steer)));
            }
            Verdict::Watch => panic!("there is nothing to win"),
        }
        assert_eq!(self.waits().grade(), Some(Grade::Perfect));
        self.play.next().unwrap().clone()
    }
}

#[test]
fn the_solvers_answers_win_the_whole_path_with_no_search_for_the_best() {
    let mut player = player();
    let path: Vec<_> = player
        .catalogue
        .campaign()
        .filter(|entry| !entry.file().side)
        .collect();
    let mut chapters_ended = 0;
    for (index, entry) in path.iter().enumerate() {
        assert_eq!(player.journey().resume().as_ref(), Some(entry));
        assert_eq!(
            player
                .opens(Session::at(entry.clone()).unwrap())
                .first_job(),
            None
        );
        match player.wins() {
            Next::Level(next) => assert_eq!(next, path[index + 1]),
            Next::Chapter => chapters_ended += 1,
            next => assert_eq!((next, index + 1), (Next::Ending, path.len())),
        }
    }
    assert_eq!((chapters_ended, player.journey().resume()), (8, None));
    assert_eq!(player.journey().reached().as_ref(), path.last());
    assert_eq!(
        Wardrobe::of(player.journey()).worn(Look::Crown),
        Look::Crown
    );
}

#[test]
fn a_level_outside_the_campaign_leaves_the_map_at_its_start() {
    let mut player = player();
    for pack in ["extra", "gift"] {
        player.visits(pack, 0);
        assert_eq!(
            player.journey().reached(),
            Some(player.entry("chapter-1", 0))
        );
    }
}

#[test]
fn only_a_win_of_the_last_level_leads_to_the_ending() {
    let mut player = player();
    let last = Session::at(player.catalogue.campaign().last().unwrap()).unwrap();
    player.opens(last.clone()).does([Switch(Mode::Watch), END]);
    assert_eq!(player.play.next(), Some(&Next::Map));
    assert_eq!(player.opens(last).wins(), Next::Ending);
}

#[test]
fn the_next_level_is_one_that_is_unsolved_while_any_waits() {
    let mut player = player();
    let mut next_after = |index| match player.visits("gift", index).wins() {
        Next::Level(next) => Some(next.index),
        _ => None,
    };
    let nexts = [2, 1, 3, 0, 3].map(&mut next_after);
    assert_eq!(nexts, [Some(3), Some(3), Some(0), Some(1), None]);

    player.visits("chapter-1", 1).wins();
    assert_eq!(
        player.visits("chapter-1", 0).wins(),
        Next::Level(player.entry("chapter-1", 2))
    );
}

#[test]
fn play_goes_back_to_a_pack_that_is_half_done() {
    let mut player = player();
    player.visits("gift", 2).wins();
    player.visits("gift", 3).wins();
    assert_eq!(player.journey().resume(), Some(player.entry("gift", 0)));

    player.progress.set_last_played(&level(RACE));
    assert_eq!(player.journey().resume(), Some(player.entry("gift", 0)));
    player.visits("chapter-1", 0);
    assert_eq!(
        player.journey().resume(),
        Some(player.entry("chapter-1", 0))
    );
}

/// Returns a player who had won the last release's path up to the level named `last`, and opened that.
fn returning(last: &str) -> Player {
    let mut player = player();
    let path = include_str!("../../../tests/frozen/released-path.txt").lines();
    for name in path.take_while(|&name| name != last).chain([last]) {
        let is_named = |it: &PackEntry| it.level().is_some_and(|level| level.name == name);
        let entry = player.catalogue.entries().find(is_named).unwrap();
        player.opens(Session::at(entry).unwrap());
        if name != last {
            player.wins();
        }
    }
    player
}

#[test]
fn a_player_half_way_along_the_released_path_goes_on_in_the_campaign_and_meets_the_sister() {
    // One of these levels is now in Rock Pools, and the other comes after her chapter.
    for last in ["The Vault", "Ship in a Bottle"] {
        let mut player = returning(last);
        let place = player.journey().resume();
        assert_eq!(place, player.journey().reached());
        let has_sister = |it: &PackEntry| it.level().unwrap().has_sister();
        let mut met = (0..6).map(|_| {
            let entry = player.journey().resume().unwrap();
            player.opens(Session::at(entry.clone()).unwrap()).wins();
            entry
        });
        let first = met.find(has_sister);
        assert_eq!(first, Some(player.entry("chapter-5", 0)), "{last}");
    }
}

#[test]
fn a_player_who_finished_the_released_path_keeps_every_star_and_the_crown() {
    let mut player = returning("The King's Palace");
    assert_eq!(player.wins(), Next::Ending);
    let wardrobe = Wardrobe::of(player.journey());
    assert_eq!((wardrobe.stars, wardrobe.has(Look::Crown)), (79, true));
}

#[test]
fn a_look_is_worn_only_once_it_has_been_earned() {
    let mut player = player();
    let before = Wardrobe::of(player.journey());
    assert_eq!(before.worn(Look::Sailor), Look::Plain);
    for index in 0..3 {
        player.visits("chapter-1", index).wins();
    }
    let after = Wardrobe::of(player.journey());
    assert_eq!(
        (after.earned_since(before), after.worn(Look::Sailor)),
        (Some(Look::Sailor), Look::Sailor)
    );
}
