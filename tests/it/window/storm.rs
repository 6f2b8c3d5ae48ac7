//! Seeded random input in a real window, where the renderer can complain too.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::desk::Desk;

/// These reach the desktop or the way out, or could bind a key to something that does.
const SPARED: [&str; 6] = [
    "open",
    "folder-open",
    "save-elsewhere",
    "title-quit",
    "key-",
    "pad-",
];

const KEYS: &str = "Up Down Left Right space Return Escape Tab Delete Home End Next F1 F2 equal minus \
    1 3 9 e f g h k n p r t v y ctrl+z ctrl+c ctrl+v ctrl+s ctrl+a";

const SIZES: [[u32; 2]; 5] = [[1, 1], [320, 700], [1000, 200], [800, 600], [1000, 700]];

/// `WINDOW_STORM_STEPS=2000` makes it a long one.
#[test]
fn a_storm_of_random_input_leaves_no_warning_and_a_way_back() {
    let steps = std::env::var("WINDOW_STORM_STEPS").map_or(60, |steps| steps.parse().unwrap());
    let is_spared = |name: &str| SPARED.iter().any(|spared| name.starts_with(spared));
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let (mut desk, mut rng) = (Desk::new(), ChaCha8Rng::seed_from_u64(16236));
    desk.start(&[]);
    for _ in 0..steps {
        let mut seen = desk.sees();
        seen.widgets.retain(|(name, _)| !is_spared(name));
        match rng.random_range(0..12) {
            0 => {
                desk.resize(*SIZES.choose(&mut rng).unwrap());
                desk.resize(*SIZES[3..].choose(&mut rng).unwrap());
            }
            1..=2 if let Some(middle) = seen.widget("board") => {
                desk.click(middle.map(|at| at + rng.random_range(-120.0..120.0)));
            }
            1..=6 if let Some((_, at)) = seen.widgets.choose(&mut rng) => desk.click(*at),
            _ if seen.focus.as_deref().is_some_and(is_spared) => desk.keys(&["Tab"]),
            _ => desk.keys(&[keys.choose(&mut rng).unwrap()]),
        }
    }

    go_back_to_the_title(&desk);
    // Work left unsaved in the editor would be asked about on quitting.
    desk.presses("title-editor");
    go_back_to_the_title(&desk);
    desk.quit();
}

fn go_back_to_the_title(desk: &Desk) {
    for _ in 0..20 {
        match desk.sees() {
            seen if seen.widget("title-play").is_some() => return,
            seen if seen.widget("unsaved-discard").is_some() => desk.presses("unsaved-discard"),
            _ => desk.keys(&["Escape"]),
        }
    }
    panic!("stuck at {:#?}", desk.sees());
}
