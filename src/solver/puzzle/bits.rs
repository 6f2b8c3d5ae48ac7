//! Sets of cells, one bit a cell.

use crate::solver::position::FlatPos;
use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A set of cells, which can be shifted by 1 to 63 bits.
pub trait Bits:
    Copy
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const WORDS: usize;
    const EMPTY: Self;

    fn only(pos: FlatPos) -> Self;
    fn is_empty(self) -> bool;
    /// The topmost cell, then the leftmost, of a set that is not empty.
    fn first(self) -> FlatPos;
}

impl Bits for u64 {
    const WORDS: usize = 1;
    const EMPTY: Self = 0;

    #[inline]
    fn only(pos: FlatPos) -> Self {
        1 << pos
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == 0
    }

    #[inline]
    fn first(self) -> FlatPos {
        self.trailing_zeros() as FlatPos
    }
}

/// Several words used as one, the lowest first.
#[derive(Clone, Copy)]
pub struct Wide<const N: usize>([u64; N]);

impl<const N: usize> Bits for Wide<N> {
    const WORDS: usize = N;
    const EMPTY: Self = Self([0; N]);

    #[inline]
    fn only(pos: FlatPos) -> Self {
        Self(array::from_fn(|i| u64::from(i == pos / 64) << (pos % 64)))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    fn first(self) -> FlatPos {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        word * 64 + self.0[word].first()
    }
}

impl<const N: usize> BitAnd for Wide<N> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const N: usize> BitOr for Wide<N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const N: usize> BitXor for Wide<N> {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] ^ other.0[i]))
    }
}

impl<const N: usize> Not for Wide<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}

impl<const N: usize> Shl<usize> for Wide<N> {
    type Output = Self;

    #[inline]
    fn shl(self, by: usize) -> Self {
        let below = |i: usize| if i == 0 { 0 } else { self.0[i - 1] };
        Self(array::from_fn(|i| self.0[i] << by | below(i) >> (64 - by)))
    }
}

impl<const N: usize> Shr<usize> for Wide<N> {
    type Output = Self;

    #[inline]
    fn shr(self, by: usize) -> Self {
        let above = |i: usize| if i + 1 == N { 0 } else { self.0[i + 1] };
        Self(array::from_fn(|i| self.0[i] >> by | above(i) << (64 - by)))
    }
}
