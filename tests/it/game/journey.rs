//! The map, the scenes, the waters and the looks.

use std::collections::HashSet;

use bevy::prelude::*;
use sharkling::art::Habitat;
use sharkling::game::{Opening, Purpose};
use sharkling::store::Library;

use super::player::{Player, home_with_settings, opening};
use super::playing::PUZZLE;

/// The number of levels in the campaign, and how many of them are on the path.
fn level_counts() -> (usize, usize) {
    let packs = Library::bundled().packs.into_iter();
    let chapters = packs.filter(|pack| pack.key.starts_with("chapter-"));
    let entries: Vec<_> = chapters.flat_map(|pack| pack.entries).collect();
    (entries.len(), entries.iter().filter(|it| !it.side).count())
}

/// From the title, with the first level won.
fn after_the_first_level() -> Player {
    use KeyCode::*;
    let mut player = Player::new(Opening::Title);
    player.keys(&[Enter, Escape, ArrowRight, Enter, Space]);
    player.reads("Perfect!");
    player
}

#[test]
fn each_chapter_lies_in_a_habitat_of_its_own() {
    let packs = Library::bundled().packs;
    let chapters = packs.iter().filter(|pack| pack.key.starts_with("chapter-"));
    let habitats = chapters
        .map(|pack| HashSet::from_iter(pack.levels().map(|it| Habitat::named(&it.habitat))));
    let expected = Habitat::ALL
        .iter()
        .map(|&habitat| HashSet::<Habitat>::from([habitat]));
    assert_eq!(
        Vec::<HashSet<_>>::from_iter(habitats),
        expected.collect::<Vec<_>>()
    );
}

#[test]
fn one_back_leaves_a_won_level_for_the_map_which_shows_the_star_and_offers_the_next() {
    let mut player = after_the_first_level();
    player.keys(&[KeyCode::Escape]);
    let seen = player.until(|seen| seen.draws("MapBand(Lagoon)") && seen.draws("Shark(1"));
    let solved = format!("1 / {}", level_counts().0);
    assert!(seen.says(&solved) && seen.says("1/8"), "{seen:#?}");
    assert_eq!(seen.focus.as_deref(), Some("stop-1"));
}

#[test]
fn every_level_has_a_place_of_its_own_on_the_map() {
    let mut player = Player::new(Opening::Title);
    player.presses("map-title");
    let mut met = HashSet::new();
    for _ in 0..110 {
        let mut stops = player.sees().widgets;
        stops.retain(|(name, _)| name.starts_with("stop-"));
        for (nth, (name, at)) in stops.iter().enumerate() {
            for (other, there) in &stops[..nth] {
                let apart = Vec2::from(*at).distance(Vec2::from(*there));
                assert!(apart > 60.0, "{name} is {apart} from {other}");
            }
        }
        met.extend(stops.into_iter().map(|(name, _)| name));
        player.keys(&[KeyCode::Tab]);
    }
    assert_eq!(met.len(), level_counts().0);
}

#[test]
fn a_chapters_scene_plays_once_and_again_only_when_asked() {
    let mut player = Player::new(Opening::Title);
    player.presses("title-play");
    assert!(player.sees().says("Time to catch your own supper"));
    (0..3).for_each(|_| player.click([640.0, 300.0]));
    assert!(player.sees().says("Snack Time"));
    let mut player = player.restart(Opening::Title);
    player.presses("title-play");
    assert_eq!(player.sees().screen, "Play");
    player.presses("back");
    player.presses("map-scene");
    assert_eq!(player.sees().screen, "Story");
    player.keys(&[KeyCode::Escape]);
    assert_eq!(player.sees().screen, "Map");
}

#[test]
fn the_sister_swims_into_the_scene_that_opens_her_chapter() {
    let earlier = Library::bundled().packs.into_iter().take(4);
    let stop: usize = earlier.map(|pack| pack.entries.len()).sum();
    let mut player = Player::new(Opening::Title);
    player.presses("map-title");
    player.tabs_to(&format!("stop-{stop}"));
    assert!(player.sees().says("Chapter 5") && !player.sees().draws("Sister"));
    player.keys(&[KeyCode::Enter]);
    assert!(player.sees().says("Found you") && player.sees().draws("Sister"));
}

#[test]
fn the_last_level_can_be_played_with_nothing_solved_and_winning_it_plays_the_ending() {
    let mut player = Player::new(Opening::Title);
    player.presses("map-title");
    let (all, on_path) = level_counts();
    player.tabs_to(&format!("stop-{}", all - 1));
    assert!(player.sees().says("Chapter 9") && player.sees().draws("King"));
    player.keys(&[KeyCode::Escape]);
    let seen = player.sees();
    assert!(seen.says("The King's Palace") && seen.habitat == "palace");

    let packs = Library::bundled().packs;
    let last = packs[8].levels().last().unwrap();
    super::playing::win(&mut player, last);
    player.keys(&[KeyCode::Enter]);
    assert!(player.sees().says("I ate the Old King") && !player.sees().draws("King"));
    player.keys(&[KeyCode::Enter; 4]);
    let cast = ["King", "Mother", "Sister", "Shark(5, Proud, Crown)"];
    player.until(|seen| cast.iter().all(|figure| seen.draws(figure)));
    player.keys(&[KeyCode::Enter; 2]);
    assert!(player.sees().says("All the way home") && player.sees().habitat == "lagoon");
    player.keys(&[KeyCode::Enter]);
    let tally =
        format!("You have solved 1 of the {on_path} levels on the path, 1 of them perfectly.");
    assert!(player.sees().says(&tally));
    assert!(player.sees().says("off the path, you have solved 0."));
    player.presses("looks-title");
    assert!(player.sees().widget("look-crown").is_some());
}

#[test]
fn a_look_that_has_not_been_earned_is_not_worn_though_the_settings_name_it() {
    let home = home_with_settings(r#"look: "gold", language: Some("en")"#);
    let mut player = Player::at_home(home, opening(PUZZLE, Purpose::Play));
    assert!(player.until(|seen| seen.draws("Shark")).draws("Plain"));
}

#[test]
fn a_third_star_unlocks_a_look_which_is_worn_from_then_on() {
    use KeyCode::*;
    let mut player = after_the_first_level();
    player.keys(&[Escape]);
    player.presses("looks-title");
    assert!(player.sees().widget("look-sailor").is_none());
    player.keys(&[Escape]);
    for stop in 1..3 {
        player.presses(&format!("stop-{stop}"));
        let level = Library::bundled().packs[0].entries[stop]
            .level
            .clone()
            .unwrap();
        super::playing::win(&mut player, &level);
        assert_eq!(player.sees().says("New look: Sailor"), stop == 2);
        player.keys(&[Escape]);
    }
    player.presses("looks-title");
    player.presses("look-sailor");
    assert!(
        player
            .restart(opening(PUZZLE, Purpose::Play))
            .sees()
            .draws("Sailor")
    );
}

#[test]
fn an_author_chooses_a_habitat_and_going_back_to_the_first_leaves_it_unnamed() {
    let mut player = Player::new(opening(PUZZLE, Purpose::Edit));
    player.presses("board-water-more");
    assert_eq!(player.sees().habitat, "coral");
    player.keys(&[KeyCode::KeyP]);
    assert_eq!(player.sees().habitat, "coral");
    player.keys(&[KeyCode::Escape]);
    player.presses("board-water-less");
    assert!(!player.sees().says("Unsaved"));
}
