//! Which level of one edition is which of another. Levels carry no identity, so it goes by likeness.

use std::collections::{HashMap, VecDeque};

use crate::level::Draft;
use crate::store::edition::Item;

/// What two items may have in common, surest first.
const LIKENESSES: [fn(&Item) -> Option<String>; 5] = [
    |item| Some(item.file.clone()).filter(|file| !file.is_empty()),
    |item| item.draft.as_ref().map(Draft::to_ron),
    |item| Some(play_of(item)? + &item.draft.as_ref()?.name),
    play_of,
    |item| Some(item.draft.as_ref()?.name.clone()).filter(|name| !name.is_empty()),
];

/// For each of `these`, the index of its counterpart among `those`. `None` takes no part.
pub(super) fn pair(these: &[Option<&Item>], those: &[Option<&Item>]) -> Vec<Option<usize>> {
    let (mut pairs, mut free) = (vec![None; these.len()], those.to_vec());
    for likeness in LIKENESSES {
        let mut waiting = HashMap::<String, VecDeque<usize>>::new();
        for (index, item) in free.iter().enumerate() {
            if let Some(key) = item.and_then(likeness) {
                waiting.entry(key).or_default().push_back(index);
            }
        }
        for (item, pair) in these
            .iter()
            .zip(&mut pairs)
            .filter(|(_, pair)| pair.is_none())
        {
            *pair = (item.and_then(likeness)).and_then(|key| waiting.get_mut(&key)?.pop_front());
            if let Some(index) = *pair {
                free[index] = None;
            }
        }
    }
    pairs
}

pub(super) fn all(items: &[Item]) -> Vec<Option<&Item>> {
    items.iter().map(Some).collect()
}

/// The level without its words.
pub(super) fn play(draft: &Draft) -> Draft {
    Draft {
        shark_size: draft.shark_size,
        challenge: draft.challenge.clone(),
        ..Draft::new(draft.board.clone(), draft.shark)
    }
}

pub(super) fn play_of(item: &Item) -> Option<String> {
    Some(play(item.draft.as_ref()?).to_ron())
}
