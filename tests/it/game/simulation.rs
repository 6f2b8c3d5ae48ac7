//! The simulation alone, with nothing of Bevy but its clock.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use sharkling::game::simulation::{
    self, Fish, LoadSimulation, Passable, Placed, Position, SetClock, SharkState, Simulation,
    Speed, Terrain,
};
use sharkling::level::{Layout, Level};
use sharkling::rules::{Board, Cell, Hunt, Outcome, Piece, Sea, Tile};
use sharkling::store::Library;

fn hunting(start: &Sea, speed: Speed) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, simulation::plugin));
    app.world_mut().trigger(SetClock::Speed(speed));
    app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    load(&mut app, start.clone());
    // The first frame only starts the clock.
    app.update();
    app
}

fn load(app: &mut App, sea: Sea) {
    app.world_mut()
        .trigger(LoadSimulation(Simulation::Hunt(Hunt::new(sea)), default()));
    app.world_mut().flush();
    app.world_mut().trigger(SetClock::Run);
}

/// Fails unless there is exactly one entity for each tile, each fish and each hunter of `sea`.
#[track_caller]
pub fn assert_entities_are(world: &mut World, sea: &Sea) {
    let mut board = Board::filled(sea.board().rows(), sea.board().cols(), Tile::Fish(0));
    let mut tiles = world.query::<(&Position, &Terrain)>();
    tiles
        .iter(world)
        .for_each(|(at, terrain)| board[at.0] = terrain.0);
    let mut fish = world.query::<(&Position, &Fish)>();
    fish.iter(world)
        .for_each(|(at, fish)| board[at.0] = Tile::Fish(fish.size));
    assert!(
        board == *sea.board(),
        "the board differs at second {}",
        sea.seconds()
    );
    assert_eq!(tiles.iter(world).len(), board.rows() * board.cols());
    assert_eq!(fish.iter(world).len(), sea.fish_left());

    let mut passages = world.query::<(&Position, &Terrain, Option<&Passable>)>();
    for (at, terrain, passable) in passages.iter(world) {
        let changes = matches!(terrain.0, Tile::Gap(_) | Tile::Gate(_));
        let expected = changes.then(|| Passable(sea.encounter(at.0).is_passable()));
        assert_eq!(
            passable.copied(),
            expected,
            "{} at second {}",
            at.0,
            sea.seconds()
        );
    }

    let mut sharks = world.query::<(&Position, &SharkState)>();
    let sharks = sharks.iter(world);
    let mut sharks: Vec<_> = sharks
        .map(|(at, it)| (it.by, at.0, it.size, it.fed))
        .collect();
    sharks.sort();
    let hunters = sea.hunters().present();
    let hunters: Vec<_> = hunters
        .map(|(by, it)| (by, it.cell, it.size, it.fed))
        .collect();
    assert_eq!(sharks, hunters);
}

fn bundled() -> Vec<Level> {
    let entries = Library::bundled()
        .packs
        .into_iter()
        .flat_map(|pack| pack.entries);
    entries
        .map(|entry| Level::clone(&entry.level.unwrap()))
        .collect()
}

fn the_reef() -> Level {
    bundled()
        .into_iter()
        .find(|level| level.name == "The Reef")
        .unwrap()
}

#[test]
fn the_entities_match_the_rules_at_every_tick_of_every_bundled_level() {
    for level in bundled() {
        let mut app = hunting(level.start(), Speed::new(2));
        let mut rules = Hunt::new(level.start().clone());
        assert_entities_are(app.world_mut(), rules.sea());
        while rules.next().is_some() {
            app.update();
            assert_entities_are(app.world_mut(), rules.sea());
        }
        app.update();
        assert_entities_are(app.world_mut(), rules.sea());
    }
}

#[test]
fn the_hunt_is_the_same_at_every_frame_rate_and_speed_and_after_a_stall() {
    let hunt = Outcome::of(the_reef().start());
    for (speed, frames) in [
        (Speed::SLOWEST, &[240, 250][..]),
        (Speed::new(0), &[16, 7, 60_000]),
        (Speed::new(5), &[33]),
        (Speed::FASTEST, &[4, 5000]),
    ] {
        let mut app = hunting(hunt.start(), speed);
        for &millis in frames.iter().cycle().take(2000) {
            app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                millis,
            )));
            app.update();
            let second = app.world().resource::<Simulation>().seconds();
            assert_entities_are(app.world_mut(), &hunt.sea_at(second));
        }
        assert_entities_are(app.world_mut(), hunt.end());
    }
}

#[test]
fn a_second_reached_backwards_is_the_same_as_reached_forwards_and_goes_on_the_same() {
    let hunt = Outcome::of(the_reef().start());
    let mut forwards = Hunt::new(hunt.start().clone());
    let mut seas = vec![forwards.sea().clone()];
    while forwards.next().is_some() {
        seas.push(forwards.sea().clone());
    }
    let mut app = hunting(hunt.end(), Speed::new(2));
    for second in (0..hunt.seconds()).rev() {
        load(&mut app, hunt.sea_at(second));
        assert_entities_are(app.world_mut(), &seas[second]);
        app.update();
        assert_entities_are(app.world_mut(), &seas[second + 1]);
    }
}

#[test]
fn gaps_and_gates_change_at_the_meal_and_change_back_with_a_seek() {
    let text = r#"(version: 2, name: "", grid: ["S+1x1.b1", "c#####1."])"#;
    let level = sharkling::level::read(text.as_bytes())
        .unwrap()
        .into_levels()
        .remove(0);
    let hunt = Outcome::of(level.start());
    assert_eq!((hunt.meals().len(), hunt.end().shark().size), (2, 3));
    let mut app = hunting(hunt.start(), Speed::new(2));
    for second in (0..hunt.seconds()).rev() {
        load(&mut app, hunt.sea_at(second));
        assert_entities_are(app.world_mut(), &hunt.sea_at(second));
        app.update();
        assert_entities_are(app.world_mut(), &hunt.sea_at(second + 1));
    }
    let plain = Sea::new(Board::filled(2, 8, Tile::Water), hunt.start().shark());
    load(&mut app, plain.clone());
    assert_entities_are(app.world_mut(), &plain);
}

#[test]
fn the_sister_is_an_entity_that_comes_and_goes_with_the_level() {
    let text = r#"(version: 3, name: "", grid: ["S.x1#1..Z", "1.1+.2.11"])"#;
    let level = sharkling::level::read(text.as_bytes())
        .unwrap()
        .into_levels()
        .remove(0);
    let hunt = Outcome::of(level.start());
    let mut app = hunting(the_reef().start(), Speed::new(2));
    for second in (0..hunt.seconds()).rev() {
        load(&mut app, hunt.sea_at(second));
        app.update();
        assert_entities_are(app.world_mut(), &hunt.sea_at(second + 1));
    }
    load(&mut app, the_reef().start().clone());
    assert_entities_are(app.world_mut(), the_reef().start());
}

#[test]
fn entities_stay_distinct_when_many_cells_change_and_few_become_fish() {
    let sea = |tile| {
        let shark = sharkling::rules::Shark::new(default(), 2);
        Sea::new(
            Board::from_fn(40, 40, |cell| {
                if cell == shark.cell {
                    Tile::Water
                } else {
                    tile
                }
            }),
            shark,
        )
    };
    let mut app = hunting(&sea(Tile::Fish(3)), Speed::new(2));
    for tile in [
        Tile::Rock,
        Tile::Water,
        Tile::Fish(4),
        Tile::Deep,
        Tile::Fish(3),
    ] {
        load(&mut app, sea(tile));
        assert_entities_are(app.world_mut(), &sea(tile));
    }
}

#[test]
fn only_the_pieces_of_the_layout_that_was_loaded_last_are_placed() {
    let shark = sharkling::rules::Shark::new(default(), 2);
    let start = Sea::new(Board::filled(1, 4, Tile::Water), shark);
    let layout = Layout::from([
        (Cell::new(0, 1), Piece::Bait(3)),
        (Cell::new(0, 2), Piece::Rock),
    ]);
    let mut app = hunting(&start, Speed::new(0));
    let (sea, world) = (start.with_pieces(layout.clone()), app.world_mut());
    // The second time, the same rock and fish are the level's own.
    for (pieces, expected) in [
        (layout, vec![(1, true), (2, false)]),
        (Layout::new(), vec![]),
    ] {
        world.trigger(LoadSimulation(Simulation::still(&sea), pieces));
        world.flush();
        let mut placed = world.query_filtered::<(&Position, Has<Fish>), With<Placed>>();
        let mut placed: Vec<_> = placed
            .iter(world)
            .map(|(at, fish)| (at.0.col, fish))
            .collect();
        placed.sort();
        assert_eq!(placed, expected);
    }
}
