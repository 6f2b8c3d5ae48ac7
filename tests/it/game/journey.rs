//! The map, the scenes, the waters and the looks.

use std::collections::HashSet;

use bevy::prelude::*;
use sharkling::art::Habitat;
use sharkling::game::{Opening, Purpose};
use sharkling::store::Library;

use super::player::{Player, opening};
use super::playing::PUZZLE;

/// From the title, with the first level won.
fn after_the_first_level() -> Player {
    use KeyCode::*;
    let mut player = Player::new(Opening::Title);
    player.keys(&[Enter, Escape, ArrowRight, Enter, Space]);
    player.reads("Perfect!");
    player
}

#[test]
fn each_chapter_lies_in_a_water_of_its_own() {
    let packs = Library::bundled().packs;
    let chapters = packs.iter().filter(|pack| pack.key.starts_with("chapter-"));
    let habitats = chapters
        .map(|pack| HashSet::from_iter(pack.levels().map(|it| Habitat::named(&it.habitat))));
    let expected = Habitat::ALL
        .iter()
        .map(|&habitat| HashSet::<Habitat>::from([habitat]));
    assert_eq!(
        Vec::<HashSet<_>>::from_iter(habitats),
        Vec::from_iter(expected)
    );
}

#[test]
fn one_back_leaves_a_won_level_for_the_map_which_shows_the_star_and_offers_the_next() {
    let mut player = after_the_first_level();
    player.keys(&[KeyCode::Escape]);
    let seen = player.until(|seen| seen.draws("MapBand(Lagoon)") && seen.draws("Shark(1"));
    assert!(seen.says("1 / 97") && seen.says("1/8"), "{seen:#?}");
    assert_eq!(seen.focus.as_deref(), Some("Visit(1)"));
}

#[test]
fn every_level_has_a_place_of_its_own_on_the_map() {
    let mut player = Player::new(Opening::Title);
    player.presses("GoTo(Map)");
    let mut met = HashSet::new();
    for _ in 0..110 {
        let mut stops = player.sees().widgets;
        stops.retain(|(name, _)| name.starts_with("Visit("));
        for (nth, (name, at)) in stops.iter().enumerate() {
            for (other, there) in &stops[..nth] {
                let apart = Vec2::from(*at).distance(Vec2::from(*there));
                assert!(apart > 60.0, "{name} is {apart} from {other}");
            }
        }
        met.extend(stops.into_iter().map(|(name, _)| name));
        player.keys(&[KeyCode::Tab]);
    }
    assert_eq!(met.len(), 97);
}

#[test]
fn a_chapters_scene_plays_once_and_again_only_when_asked() {
    let mut player = Player::new(Opening::Title);
    player.presses("Play");
    assert!(player.sees().says("Time to catch your own supper"));
    (0..3).for_each(|_| player.click([640.0, 300.0]));
    assert!(player.sees().says("Snack Time"));
    let mut player = player.restart(Opening::Title);
    player.presses("Play");
    assert_eq!(player.sees().screen, "Play");
    player.presses("Back");
    player.presses("Opening(Lagoon)");
    assert_eq!(player.sees().screen, "Story");
    player.keys(&[KeyCode::Escape]);
    assert_eq!(player.sees().screen, "Map");
}

#[test]
fn the_last_level_can_be_played_with_nothing_solved() {
    let mut player = Player::new(Opening::Title);
    player.presses("GoTo(Map)");
    player.tabs_to("Visit(96)");
    assert!(player.sees().says("Chapter 9") && player.sees().draws("King"));
    player.keys(&[KeyCode::Escape]);
    let seen = player.sees();
    assert!(seen.says("The King's Palace") && seen.habitat == "palace");
}

#[test]
fn a_third_star_unlocks_a_look_which_is_worn_from_then_on() {
    use KeyCode::*;
    let mut player = after_the_first_level();
    player.keys(&[Escape]);
    player.presses("Looks");
    assert!(player.sees().widget("Wear(Sailor)").is_none());
    player.keys(&[Escape]);
    for stop in 1..3 {
        player.presses(&format!("Visit({stop})"));
        let level = Library::bundled().packs[0].entries[stop]
            .level
            .clone()
            .unwrap();
        super::playing::win(&mut player, &level);
        assert_eq!(player.sees().says("New look: Sailor"), stop == 2);
        player.keys(&[Escape]);
    }
    player.presses("Looks");
    player.presses("Wear(Sailor)");
    assert!(
        player
            .restart(opening(PUZZLE, Purpose::Play))
            .sees()
            .draws("Sailor")
    );
}

#[test]
fn an_author_chooses_a_water_and_going_back_to_the_first_leaves_it_unnamed() {
    let mut player = Player::new(opening(PUZZLE, Purpose::Edit));
    player.presses(r#"Make(SetWater("coral"))"#);
    assert_eq!(player.sees().habitat, "coral");
    assert!(player.sees().widget(r#"Make(SetWater(""))"#).is_some());
    player.keys(&[KeyCode::KeyP]);
    assert_eq!(player.sees().habitat, "coral");
}
