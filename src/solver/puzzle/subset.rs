//! The choices of which pieces to use, before any is given a cell.

use num_bigint::BigUint;

use crate::rules::Piece;

/// Some of a tray's pieces, sorted: rocks first, and identical pieces together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PieceSubset {
    pieces: Vec<Piece>,
}

impl PieceSubset {
    /// Lists every different subset of `tray`: the smallest first, then those with most rocks.
    pub fn all(tray: &[Piece]) -> Vec<Self> {
        let mut tray = tray.to_vec();
        tray.sort();
        let mut all = vec![Vec::new()];
        for kind in tray.chunk_by(Piece::eq) {
            let with_some = |fewer: &Vec<Piece>| {
                let counts = 0..=kind.len();
                counts
                    .map(|count| [fewer, &kind[..count]].concat())
                    .collect::<Vec<_>>()
            };
            all = all.iter().flat_map(with_some).collect();
        }
        all.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        all.into_iter().map(|pieces| Self { pieces }).collect()
    }

    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    pub fn count(&self, kind: Piece) -> usize {
        self.pieces.iter().filter(|&&piece| piece == kind).count()
    }

    /// Splits the pieces into those that are tried on every cell, which are bait and the sister,
    /// and obstacles. An obstacle can only take steps away.
    pub fn split(&self) -> (Vec<Piece>, Vec<Piece>) {
        self.pieces
            .iter()
            .partition(|piece| matches!(piece, Piece::Bait(_) | Piece::Sister))
    }

    pub fn contains(&self, other: &Self) -> bool {
        let mut kinds = other.pieces.iter();
        kinds.all(|&kind| self.count(kind) >= other.count(kind))
    }

    /// The number of ways to put all of these pieces on `cells` cells.
    pub fn layouts(&self, mut cells: usize) -> BigUint {
        let mut ways = BigUint::from(1u8);
        for kind in self.pieces.chunk_by(Piece::eq) {
            for nth in 1..=kind.len() {
                ways = ways * cells / nth;
                cells = cells.saturating_sub(1);
            }
        }
        ways
    }
}

/// The pieces of `tray` that are in none of the minimal `winning` subsets.
pub fn spare(tray: &[Piece], winning: &[PieceSubset]) -> Vec<Piece> {
    let is_least = |subset: &&PieceSubset| {
        let mut others = winning.iter().filter(|other| other != subset);
        !others.any(|other| subset.contains(other))
    };
    let least: Vec<&PieceSubset> = winning.iter().filter(is_least).collect();
    let is_spare = |&(index, &kind): &(usize, &Piece)| {
        let earlier = tray[..index].iter().filter(|&&piece| piece == kind).count();
        let needed = least.iter().map(|subset| subset.count(kind)).max();
        needed.is_some_and(|needed| earlier >= needed)
    };
    let pieces = tray.iter().enumerate();
    pieces.filter(is_spare).map(|(_, &piece)| piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Piece::{Bait, Rock};

    #[test]
    fn identical_pieces_are_interchangeable() {
        let all = PieceSubset::all(&[Rock, Bait(1), Rock]);
        let layouts = all.iter().map(|subset| subset.layouts(4));
        assert_eq!(
            layouts.collect::<Vec<_>>(),
            [1u8, 4, 4, 6, 12, 12].map(BigUint::from)
        );
        assert_eq!(all[5].layouts(2), BigUint::ZERO);
    }

    #[test]
    fn a_piece_is_spare_if_every_win_can_do_without_it() {
        let tray = [Rock, Bait(1), Rock, Bait(2)];
        let winning = [vec![Rock], vec![Bait(2)], vec![Rock, Rock, Bait(1)]]
            .map(|pieces| PieceSubset { pieces });
        assert_eq!(spare(&tray, &winning), [Bait(1), Rock]);
        assert_eq!(spare(&tray, &[]), []);
    }
}
