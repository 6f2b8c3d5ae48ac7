//! Counts the ways to put pieces on cells, some of which take only some kinds.

use std::iter;

/// One bit for each different obstacle of a handful.
pub type KindSet = u16;

/// A number for each kind.
pub type Counts = [usize; KindSet::BITS as usize];

#[inline]
pub fn each_kind(mut kinds: KindSet) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let kind = (kinds != 0).then(|| kinds.trailing_zeros() as usize);
        kinds &= kinds.wrapping_sub(1);
        kind
    })
}

/// The ways to put `counts` pieces of each kind on the `touched` cells, which take only some kinds,
/// and on `untouched` cells, which take any.
pub fn arrangements(
    counts: &[usize],
    touched: impl Iterator<Item = KindSet>,
    untouched: usize,
    work: &mut u64,
) -> u64 {
    // Each part of the hand is numbered with one digit a kind, and knows which kinds it has.
    let (mut strides, mut parts): (Counts, Vec<(KindSet, u64)>) = ([0; _], vec![(0, 1)]);
    for (kind, &count) in counts.iter().enumerate() {
        strides[kind] = parts.len();
        for index in 0..count * parts.len() {
            parts.push((parts[index].0 | 1 << kind, 0));
        }
    }
    let cost = 4 * parts.len() as u64;
    for possible in touched.filter(|&possible| possible != 0) {
        *work += cost;
        for index in (1..parts.len()).rev() {
            for kind in each_kind(possible & parts[index].0) {
                parts[index].1 += parts[index - strides[kind]].1;
            }
        }
    }
    *work += 100 + 5 * cost;
    let with_the_rest = |(index, &(_, mut ways)): (usize, &(KindSet, u64))| {
        let mut cells = untouched;
        for (&count, stride) in counts.iter().zip(strides) {
            let rest = count - index / stride % (count + 1);
            ways *= choose(cells, rest);
            cells = cells.saturating_sub(rest);
        }
        ways
    };
    let placed = parts.iter().enumerate().filter(|(_, part)| part.1 > 0);
    placed.map(with_the_rest).sum()
}

/// The binomial coefficient. It fits, because a handful is searched only if its layouts do.
#[inline]
pub fn choose(cells: usize, pieces: usize) -> u64 {
    if pieces == 1 {
        return cells as u64;
    }
    let grow = |ways: u128, nth| ways * cells.saturating_sub(nth) as u128 / (nth + 1) as u128;
    (0..pieces).fold(1, grow) as u64
}
