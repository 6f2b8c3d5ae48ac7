//! Counts the ways to put pieces on cells, some of which take only some kinds.

use std::iter;

/// A set of kinds of obstacle, with one bit for each different obstacle in a subset of the pieces.
pub type KindSet = u16;

/// A count for each kind of obstacle.
pub type Counts = [usize; KindSet::BITS as usize];

#[inline]
pub fn each_kind(mut kinds: KindSet) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let kind = (kinds != 0).then(|| kinds.trailing_zeros() as usize);
        kinds &= kinds.wrapping_sub(1);
        kind
    })
}

/// Some of the pieces: which kinds they include, and the ways to put them on the cells seen so far.
struct HandPart {
    kinds: KindSet,
    ways: u64,
}

/// The ways to put `counts` pieces of each kind on the `touched` cells, which take only some kinds,
/// and on `untouched` cells, which take any.
pub fn arrangements(
    counts: &[usize],
    touched: impl Iterator<Item = KindSet>,
    untouched: usize,
    work: &mut u64,
) -> u64 {
    // Each part is numbered with one digit for each kind, which is how many of that kind it has.
    let mut strides: Counts = [0; _];
    let mut parts = vec![HandPart { kinds: 0, ways: 1 }];
    for (kind, &count) in counts.iter().enumerate() {
        strides[kind] = parts.len();
        for index in 0..count * parts.len() {
            parts.push(HandPart {
                kinds: parts[index].kinds | 1 << kind,
                ways: 0,
            });
        }
    }
    let cost = 4 * parts.len() as u64;
    for possible in touched.filter(|&possible| possible != 0) {
        *work += cost;
        for index in (1..parts.len()).rev() {
            for kind in each_kind(possible & parts[index].kinds) {
                parts[index].ways += parts[index - strides[kind]].ways;
            }
        }
    }
    *work += 100 + 5 * cost;
    let with_the_rest = |(index, part): (usize, &HandPart)| {
        let mut ways = part.ways;
        let mut cells = untouched;
        for (&count, stride) in counts.iter().zip(strides) {
            let rest = count - index / stride % (count + 1);
            ways *= choose(cells, rest);
            cells = cells.saturating_sub(rest);
        }
        ways
    };
    let placed = parts.iter().enumerate().filter(|(_, part)| part.ways > 0);
    placed.map(with_the_rest).sum()
}

/// The binomial coefficient. It fits, because a subset is searched only if its count of layouts
/// does.
#[inline]
pub fn choose(cells: usize, pieces: usize) -> u64 {
    if pieces == 1 {
        return cells as u64;
    }
    let grow = |ways: u128, nth| ways * cells.saturating_sub(nth) as u128 / (nth + 1) as u128;
    (0..pieces).fold(1, grow) as u64
}
