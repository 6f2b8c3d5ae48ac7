//! Which level of one edition is which of another. Levels carry no identity, so it goes by likeness.

use std::collections::{HashMap, VecDeque};

use crate::level::Draft;
use crate::store::pack_version::PackLevel;

/// What two items may have in common, surest first.
const PAIRING_KEYS: [fn(&PackLevel) -> Option<String>; 5] = [
    |item| Some(item.file.clone()).filter(|file| !file.is_empty()),
    |item| item.draft.as_ref().map(Draft::to_ron),
    |item| Some(board_key(item)? + &item.draft.as_ref()?.name),
    board_key,
    |item| Some(item.draft.as_ref()?.name.clone()).filter(|name| !name.is_empty()),
];

/// For each of `these`, the index of its counterpart among `those`. `None` takes no part.
pub(super) fn pair(
    these: &[Option<&PackLevel>],
    those: &[Option<&PackLevel>],
) -> Vec<Option<usize>> {
    let (mut pairs, mut free) = (vec![None; these.len()], those.to_vec());
    for key_of in PAIRING_KEYS {
        let mut waiting = HashMap::<String, VecDeque<usize>>::new();
        for (index, item) in free.iter().enumerate() {
            if let Some(key) = item.and_then(key_of) {
                waiting.entry(key).or_default().push_back(index);
            }
        }
        for (item, pair) in these
            .iter()
            .zip(&mut pairs)
            .filter(|(_, pair)| pair.is_none())
        {
            *pair = (item.and_then(key_of)).and_then(|key| waiting.get_mut(&key)?.pop_front());
            if let Some(index) = *pair {
                free[index] = None;
            }
        }
    }
    pairs
}

pub(super) fn all(items: &[PackLevel]) -> Vec<Option<&PackLevel>> {
    items.iter().map(Some).collect()
}

/// The level without its words.
pub(super) fn without_text(draft: &Draft) -> Draft {
    Draft {
        shark_size: draft.shark_size,
        challenge: draft.challenge.clone(),
        ..Draft::new(draft.board.clone(), draft.shark)
    }
}

pub(super) fn board_key(item: &PackLevel) -> Option<String> {
    Some(without_text(item.draft.as_ref()?).to_ron())
}
