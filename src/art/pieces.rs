//! The player's pieces: in the tray, in the hand, and told from the level's own things.

use super::fish::FishPose;
use super::passages::PassagePose;
use super::{Drawing, Mood, Sight, Stamp};
use crate::rules::{Cell, Piece, Shark};

/// What a piece looks like on a button. A size is left to the button's label.
pub fn piece_drawing(piece: Piece) -> Drawing {
    match piece {
        Piece::Rock => Drawing::Rock,
        Piece::Bait(size) => Drawing::Fish(size, Mood::Calm),
        Piece::Current(dir) => Drawing::Current(dir),
        Piece::Gap(_) => Drawing::Gap,
        Piece::Gate(gate) => Drawing::Gate(gate),
    }
}

/// A piece where it might go, as a shark of `shark_size` would find it at the start.
pub fn piece_to_be(piece: Piece, cell: Cell, shark_size: u32, sight: &Sight) -> Vec<Stamp> {
    let mut stamps = Vec::new();
    match piece {
        Piece::Rock => stamps.push(boulder(cell).scaled(0.87)),
        Piece::Bait(size) => FishPose::new(cell, size, shark_size).draw(sight, &mut stamps),
        Piece::Current(_) | Piece::Gap(_) | Piece::Gate(_) => {
            let shark = Shark::new(cell, shark_size);
            PassagePose::new(cell, piece.tile(), &shark).draw(sight, &mut stamps);
        }
    }
    stamps.into_iter().map(|stamp| stamp.faded(0.75)).collect()
}

/// A rock that the player placed, which is no part of a reef.
pub fn boulder(cell: Cell) -> Stamp {
    Stamp::on(Drawing::Rock, cell).scaled(0.92)
}

/// The float that tells the player's other pieces from the level's own fish and passages.
pub fn float(cell: Cell) -> Stamp {
    Stamp::on(Drawing::Float, cell)
        .scaled(0.38)
        .shifted(0.3, -0.3)
}
