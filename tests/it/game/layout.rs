//! Nothing is cut off or lies over anything else, on any screen, in any language.

use bevy::prelude::*;
use bevy::ui::CalculatedClip;
use bevy::ui_widgets::Button;
use sharkling::game::{Inspection, Opening};
use sharkling::text::Language;

use super::player::{Player, home_speaking};

/// Text and buttons that leave their parent or the window. Flex layout keeps the rest apart.
///
/// Outside the editor, a button that is too small for a finger is a fault as well.
fn faults(world: &mut World) -> Vec<String> {
    let is_for_fingers = Inspection::of(world).screen != "Editor";
    let window = Rect::from_corners(
        Vec2::ZERO,
        world.query::<&Window>().single(world).unwrap().size(),
    );
    let mut nodes = world.query::<(
        Entity,
        &Node,
        &ComputedNode,
        &UiGlobalTransform,
        &InheritedVisibility,
    )>();
    let rect = |entity: Entity| {
        let (node, at) = (
            world.get::<ComputedNode>(entity)?,
            world.get::<UiGlobalTransform>(entity)?,
        );
        Some(Rect::from_center_size(at.translation, node.size()))
    };
    let within = |inner: Rect, outer: Rect| outer.inflate(1.5).union(inner) == outer.inflate(1.5);

    let mut faults = Vec::new();
    for (entity, node, computed, _, visible) in nodes.iter(world) {
        let name = world
            .get::<Text>(entity)
            .map(|text| text.0.clone())
            .or_else(|| world.get::<Name>(entity).map(Name::to_string));
        let (Some(own), Some(parent)) = (
            rect(entity),
            world.get::<ChildOf>(entity).map(ChildOf::parent),
        ) else {
            continue;
        };
        let side = own.size().min_element() * computed.inverse_scale_factor();
        let is_button = world.get::<Button>(entity).is_some() && !computed.is_empty();
        if is_button && is_for_fingers && side < 43.5 {
            faults.push(format!("{name:?} is only {side} pixels across"));
        }
        let floats = node.position_type == PositionType::Absolute || node.margin.left == px(-4);
        if !visible.get() || computed.is_empty() || floats {
            continue;
        }
        let scrolls = world
            .get::<Node>(parent)
            .is_some_and(|parent| parent.overflow.y == OverflowAxis::Scroll);
        let in_scroll = world.get::<CalculatedClip>(entity).is_some();
        if !scrolls && rect(parent).is_some_and(|parent| !within(own, parent)) {
            faults.push(format!(
                "{name:?} at {own:?} leaves its parent at {:?}",
                rect(parent)
            ));
        } else if !in_scroll && !within(own, window) {
            faults.push(format!("{name:?} at {own:?} leaves the window"));
        }
        if let Some(text) = world
            .get::<bevy::text::TextLayoutInfo>(entity)
            .filter(|_| world.get::<Text>(entity).is_some())
            && text.size.y > own.height() + 2.0
        {
            faults.push(format!(
                "{name:?} needs {} pixels and has {}",
                text.size.y,
                own.height()
            ));
        }
    }
    faults
}

fn tour(language: &str, width: f32, height: f32) {
    use KeyCode::*;
    let mut player = Player::at_home(home_speaking(language), Opening::Title);
    player.resize(width, height);
    let mut found = Vec::new();
    let stops: &[(&[&str], &[KeyCode])] = &[
        (&[], &[]),
        (&["settings-title"], &[]),
        (&["close", "title-more"], &[]),
        (&["how-title"], &[]),
        (&["how-passages"], &[]),
        (&["how-challenges"], &[]),
        (&["goals-title"], &[]),
        (&["close", "title-more", "endless-title"], &[]),
        (&["close", "title-more", "looks-title"], &[]),
        (&["close", "daily-calendar"], &[]),
        (&["close", "map-title"], &[]),
        (&["stop-0"], &[]),
        (&[], &[Enter, Enter]),
        (&["back"], &[KeyN]),
        (&[], &[Space, End]),
        (&[], &[KeyR, KeyT]),
        (&["study", "back", "back", "mode-watch", "card-4"], &[]),
        (&[], &[End, KeyT]),
        (&["study", "back", "back", "title-more", "levels-mine"], &[]),
        (&["pack-chapter-5"], &[]),
        (&["card-2"], &[KeyH]),
        (&[], &[Space, End, KeyY, KeyG]),
        (&[], &[F2]),
        (&[], &[Escape, F1]),
        (&[], &[Escape, Escape, Escape]),
        (&["card-4"], &[KeyH]),
        (&["back", "pack-wrong-answers", "card-0"], &[KeyJ]),
        (&[], &[End]),
    ];
    let editing: &[(&[&str], &[KeyCode])] = &[
        (&["back", "pack-chapter-5", "card-2"], &[KeyE]),
        (&["tab-challenge"], &[]),
        (&["tab-design"], &[KeyO, KeyY]),
        (&["tab-text"], &[KeyT, Escape]),
    ];
    let editing = editing.iter().filter(|_| width.min(height) >= 600.0);
    for (stop, (buttons, keys)) in stops.iter().chain(editing).enumerate() {
        for name in *buttons {
            if player.sees().widget(name).is_some() {
                player.presses(name)
            } else {
                player.tabs_to(name)
            }
        }
        player.keys(keys);
        found.extend(
            faults(player.app.world_mut())
                .into_iter()
                .map(|fault| format!("stop {stop}: {fault}")),
        );
    }
    assert!(
        found.is_empty(),
        "in {language} at {width}×{height}: {found:#?}"
    );
}

/// The languages that this machine has fonts for. `scripts/test` sees to it that Korean is one.
fn languages() -> impl Iterator<Item = &'static str> {
    let drawable = Language::all()
        .iter()
        .filter(|language| sharkling::picture::has_fonts_for(language));
    drawable.map(Language::code)
}

#[test]
fn every_screen_fits_a_small_window() {
    assert!(languages().count() > 1, "no font for a second language");
    languages().for_each(|language| tour(language, 800.0, 600.0));
}

#[test]
fn every_playing_screen_fits_a_phone_held_upright() {
    languages().for_each(|language| tour(language, 360.0, 640.0));
}

#[test]
fn every_playing_screen_fits_a_phone_on_its_side() {
    languages().for_each(|language| tour(language, 640.0, 360.0));
}

#[test]
fn every_screen_fits_a_tablet() {
    tour("en", 768.0, 1024.0);
}

#[test]
fn the_board_stays_put_from_placing_to_the_result_in_a_window_of_any_shape() {
    use KeyCode::*;
    let trays = [
        "Rock",
        "Rock, Bait(1), Bait(2), Bait(3), Gap(2), Gate(Open), Current(Up)",
    ];
    for (pieces, [width, height]) in trays.into_iter().flat_map(|pieces| {
        [
            [360.0, 640.0],
            [640.0, 360.0],
            [768.0, 1024.0],
            [1280.0, 720.0],
        ]
        .map(|size| (pieces, size))
    }) {
        let mut player = Player::playing(&format!(
            r#"(version: 2, name: "", intro: "An introduction.", grid: ["1.S..1", "......", "......",
            "......", "......", "......", "......"], challenge: Puzzle(pieces: [{pieces}], goals: [LastMeal(0, 0)]))"#
        ));
        player.resize(width, height);
        let board = player.sees().board;
        for keys in [&[KeyH][..], &[Space], &[End], &[KeyR], &[PageDown]] {
            player.keys(keys);
            assert_eq!(player.sees().board, board, "{keys:?} at {width}×{height}");
            assert_eq!(
                faults(player.app.world_mut()),
                [""; 0],
                "{keys:?} at {width}×{height}"
            );
        }
    }
}

#[test]
fn every_screen_fits_a_4k_window() {
    tour("en", 3840.0, 2160.0);
}

#[test]
fn the_ring_counter_of_a_long_corridor_fits_between_its_buttons() {
    let mut grid = vec!["#".repeat(255) + "."; 256];
    (grid[0], grid[255]) = (format!("S{:.<255}", ""), format!("1{:.<255}", ""));
    let mut player = Player::playing(&format!(r#"(version: 1, name: "", grid: {grid:?})"#));
    player.keys(&[KeyCode::Home, KeyCode::KeyY]);
    player.reads("765 / 765");
    assert_eq!(faults(player.app.world_mut()), [""; 0]);
}

#[test]
fn a_hint_under_a_long_list_of_goals_is_scrolled_to_whole() {
    let goals = (0..12)
        .map(|col| format!("Avoid(1, {col})"))
        .collect::<Vec<_>>()
        .join(",");
    let mut player = Player::playing(&format!(
        r#"(version: 1, name: "", grid: ["1.S.1.......", "............"],
        challenge: Puzzle(pieces: [Bait(1)], goals: [{goals}, LastMeal(0, 0)]))"#
    ));
    player.keys(&[KeyCode::KeyT]);
    for hint in ["Place a piece and", "Bait of size 1: try"] {
        player.keys(&[KeyCode::KeyH]);
        player.reads(hint);
        player.settle();
        let world = player.app.world_mut();
        let mut texts =
            world.query::<(&Text, &ComputedNode, &UiGlobalTransform, &CalculatedClip)>();
        let (_, node, at, shown) = texts
            .iter(world)
            .find(|(text, ..)| text.starts_with(hint))
            .unwrap();
        assert!(at.translation.y + node.size().y / 2.0 <= shown.clip.max.y);
    }
}

#[test]
fn the_check_notices_text_that_does_not_fit() {
    let mut player = Player::new(Opening::Title);
    let cramped = Node {
        width: px(40),
        height: px(10),
        ..default()
    };
    player
        .app
        .world_mut()
        .spawn((cramped, children![Text::new("Too long for its box")]));
    player.settle();
    assert!(faults(player.app.world_mut())[0].contains("Too long"));
}
