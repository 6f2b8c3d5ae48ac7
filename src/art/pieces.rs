//! Drawings of the player's pieces: in the tray, as a preview, and once placed.

use super::fish::FishPose;
use super::passages::PassagePose;
use super::{Drawing, Mood, Sight, Stamp};
use crate::rules::{Cell, Gate, Hunter, Piece, Shark};

/// Returns a piece's drawing for a button. Any size is left to the button's label.
pub fn piece_drawing(piece: Piece) -> Drawing {
    match piece {
        Piece::Rock => Drawing::Rock,
        Piece::Bait(size) => Drawing::Fish(size, Mood::Calm),
        Piece::Current(dir) => Drawing::Current(dir),
        Piece::Gap(_) => Drawing::Gap,
        Piece::Gate(Gate::Open) => Drawing::GateFrame(Gate::Open),
        Piece::Gate(Gate::Shut) => Drawing::ShutGate,
        Piece::Sister => Drawing::pup(Hunter::Sister),
    }
}

/// Returns a faded preview of a piece in `cell`, as a shark of `shark_size` would first find it.
pub fn piece_preview(piece: Piece, cell: Cell, shark_size: u32, sight: &Sight) -> Vec<Stamp> {
    let mut stamps = Vec::new();
    match piece {
        Piece::Rock => stamps.push(boulder(cell).scaled(0.87)),
        Piece::Bait(size) => FishPose::new(cell, size, shark_size).draw(sight, &mut stamps),
        Piece::Current(_) | Piece::Gap(_) | Piece::Gate(_) => {
            let shark = Shark::new(cell, shark_size);
            PassagePose::new(cell, piece.tile().unwrap_or_default(), &shark)
                .draw(sight, &mut stamps);
        }
        Piece::Sister => stamps.push(Stamp::on(piece_drawing(piece), cell)),
    }
    stamps.into_iter().map(|stamp| stamp.faded(0.6)).collect()
}

/// Returns the stamp of a rock that the player placed, which is no part of a reef.
pub fn boulder(cell: Cell) -> Stamp {
    Stamp::on(Drawing::Rock, cell).scaled(0.92)
}

/// Returns the frame that tells a placed piece from the level's own rocks, fish and passages.
pub fn frame(cell: Cell) -> Stamp {
    Stamp::on(Drawing::PieceFrame, cell)
}
