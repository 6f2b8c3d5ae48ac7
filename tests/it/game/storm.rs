//! Seeded random input through every screen. A panic or a failed command fails the test.

use std::collections::BTreeSet;

use bevy::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sharkling::game::Opening;

use super::player::{Player, home_speaking};

/// These reach outside the game: the clipboard, the desktop, or the way out. Exports are just slow.
const SPARED: &str = "share-code share-ron share-judge mine-copy-pack send-copy-anyway copy paste folder-open \
    title-quit export- generate-easy-mode-puzzle generate-medium-mode-puzzle generate-hard-mode-puzzle";

const KEYS: &[KeyCode] = {
    use KeyCode::*;
    &[
        ArrowUp,
        ArrowDown,
        ArrowLeft,
        ArrowRight,
        Space,
        Enter,
        Escape,
        Tab,
        Delete,
        Home,
        End,
        PageUp,
        PageDown,
        BracketLeft,
        BracketRight,
        Equal,
        Minus,
        F1,
        F2,
        Digit0,
        Digit1,
        Digit3,
        Digit9,
        KeyC,
        KeyE,
        KeyF,
        KeyG,
        KeyH,
        KeyI,
        KeyJ,
        KeyK,
        KeyL,
        KeyN,
        KeyP,
        KeyQ,
        KeyR,
        KeyT,
        KeyU,
        KeyV,
        KeyY,
        KeyZ,
    ]
};

fn storm(seed: u64, steps: usize, contexts: &mut BTreeSet<String>) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut player = Player::new(Opening::Title);
    let mut size = [1280.0, 720.0];
    let is_spared = |name: &str| {
        SPARED
            .split_whitespace()
            .any(|spared| name.starts_with(spared))
    };
    for _ in 0..steps {
        let seen = player.sees();
        contexts.insert(seen.context.clone());
        let near_spared = |at: [f32; 2]| {
            seen.widgets.iter().any(|(name, middle)| {
                is_spared(name) && Vec2::from(at).distance((*middle).into()) < 260.0
            })
        };
        let [from, to] = [(); 2].map(|()| size.map(|side: f32| rng.random::<f32>() * side));
        match rng.random_range(0..20) {
            0 => {
                size = *[[800.0, 600.0], [1280.0, 720.0], [1920.0, 1080.0]]
                    .choose(&mut rng)
                    .unwrap();
                player.resize(1.0, 1.0);
                player.resize(size[0], size[1]);
            }
            1 => player.ctrl(["z", "y", "s", "n", "a", "e"].choose(&mut rng).unwrap()),
            2..=5 if !near_spared(from) => {
                let button = *[
                    MouseButton::Left,
                    MouseButton::Left,
                    MouseButton::Right,
                    MouseButton::Middle,
                ]
                .choose(&mut rng)
                .unwrap();
                player.drag(button, from, if rng.random() { to } else { from });
            }
            6..=11 => {
                if let Some((_, at)) = seen
                    .widgets
                    .choose(&mut rng)
                    .filter(|(name, _)| !is_spared(name))
                {
                    player.click(*at);
                }
            }
            _ if seen.focus.as_deref().is_some_and(is_spared) => player.keys(&[KeyCode::Tab]),
            _ => player.keys(&[*KEYS.choose(&mut rng).unwrap()]),
        }
    }

    // No dead end: going back, and giving up unsaved work when asked, reaches the title.
    for _ in 0..20 {
        match player.sees() {
            seen if seen.widget("title-play").is_some() => return,
            seen if seen.widget("unsaved-discard").is_some() => player.presses("unsaved-discard"),
            _ => player.keys(&[KeyCode::Escape]),
        }
    }
    panic!("seed {seed} is stuck at {:#?}", player.sees());
}

/// `STORM_SEEDS=200` makes it a long one.
#[test]
fn a_storm_of_random_input_breaks_nothing_and_leaves_a_way_back() {
    let seeds = std::env::var("STORM_SEEDS").map_or(4, |seeds| seeds.parse().unwrap());
    let mut contexts = BTreeSet::new();
    (0..seeds).for_each(|seed| storm(seed, 250, &mut contexts));
    assert!(contexts.len() >= 4, "the storm only reached {contexts:?}");
}

#[test]
fn changing_levels_leaves_no_entity_or_asset_behind() {
    // Korean is drawn in a font of the system's, which is loaded in another way.
    for language in ["en", "ko"] {
        let mut player = Player::at_home(home_speaking(language), Opening::Title);
        player.presses("title-more");
        player.presses("levels-title");
        let mut round = || {
            for level in [0, 3, 7] {
                player.presses(&format!("card-{level}"));
                player.keys(&[KeyCode::Escape]);
            }
            // Thumbnails are drawn in the background, and a shark's face is kept for some seconds.
            (0..140).for_each(|_| player.app.update());
            player.until_drawn();
            player.sees().counts
        };
        round();
        assert_eq!(round(), round(), "in {language}");
    }
}
