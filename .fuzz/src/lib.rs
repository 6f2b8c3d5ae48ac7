//! What every fuzz target asks of the readers.

use sharkling::level::{self, Contents, Draft, Level, ReadError, is_one_code, survives_rewriting};
use sharkling::rules::Outcome;
use sharkling::text::Language;

/// Any bytes give levels that can be used, or an error that can be shown.
pub fn check_reading(bytes: &[u8]) {
    let _ = (
        Draft::read(bytes),
        level::Manifest::read(bytes),
        is_one_code(bytes),
        survives_rewriting(bytes),
    );
    match level::read(bytes) {
        Ok(contents) => {
            if let Contents::Pack(pack) = &contents {
                assert_eq!(
                    level::read(pack.to_ron().as_bytes()).as_ref(),
                    Ok(&contents)
                );
            }
            let levels = contents.into_levels();
            assert!(!levels.is_empty());
            levels.iter().for_each(check_level);
        }
        Err(error) => check_error(&error),
    }
}

/// A level that validated can be hunted, and comes back the same from every form.
pub fn check_level(level: &Level) {
    let hunt = Outcome::of(level.start());
    if let Some(puzzle) = level.challenge.puzzle() {
        puzzle.is_won_by(&hunt);
    }
    for text in [level.to_ron(), level.to_code()] {
        assert_eq!(
            level::read(text.as_bytes()),
            Ok(Contents::Levels(vec![level.clone()]))
        );
    }
    if let Ok(text) = level.to_boj() {
        let levels = level::read(text.as_bytes())
            .expect("BOJ text as written")
            .into_levels();
        let again = Outcome::of(levels[0].start());
        assert!(again.moves_from(0).eq(hunt.moves_from(0)));
    }
}

fn check_error(error: &ReadError) {
    assert!(Language::english().try_say(&error.phrase()).is_some());
    if let Some(place) = error.location() {
        assert!(place.text.get(place.pointer.clone()).is_some());
    }
}
