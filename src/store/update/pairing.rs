//! Pairing the levels of two versions of a pack. Levels carry no identity, so it goes by content.

use std::collections::{HashMap, VecDeque};

use crate::level::Draft;
use crate::store::pack_version::PackLevel;

/// These are what two versions of a level may have in common, surest first.
const PAIRING_KEYS: [fn(&PackLevel) -> Option<String>; 5] = [
    |level| Some(level.file.clone()).filter(|file| !file.is_empty()),
    |level| level.draft.as_ref().map(Draft::to_ron),
    |level| Some(board_key(level)? + &level.draft.as_ref()?.name),
    board_key,
    |level| Some(level.draft.as_ref()?.name.clone()).filter(|name| !name.is_empty()),
];

/// Finds the index of the counterpart among `those` of each of `these`. `None` takes no part.
pub(super) fn pair(
    these: &[Option<&PackLevel>],
    those: &[Option<&PackLevel>],
) -> Vec<Option<usize>> {
    let mut pairs = vec![None; these.len()];
    let mut free = those.to_vec();
    for key_of in PAIRING_KEYS {
        let mut waiting = HashMap::<String, VecDeque<usize>>::new();
        for (index, level) in free.iter().enumerate() {
            if let Some(key) = level.and_then(key_of) {
                waiting.entry(key).or_default().push_back(index);
            }
        }
        for (level, pair) in these.iter().zip(&mut pairs) {
            if pair.is_none()
                && let Some(key) = level.and_then(key_of)
                && let Some(index) = waiting.get_mut(&key).and_then(VecDeque::pop_front)
            {
                *pair = Some(index);
                free[index] = None;
            }
        }
    }
    pairs
}

pub(super) fn all(levels: &[PackLevel]) -> Vec<Option<&PackLevel>> {
    levels.iter().map(Some).collect()
}

pub(super) fn board_key(level: &PackLevel) -> Option<String> {
    Some(level.draft.as_ref()?.without_text().to_ron())
}
