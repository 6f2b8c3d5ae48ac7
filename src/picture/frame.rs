//! A subject's board, challenge and captions, put together in one frame.

use resvg::tiny_skia::Pixmap;

use super::challenge::ChallengePainter;
use super::painter::{BoardPainter, CAPTION, Sharks};
use super::subject::Subject;
use crate::art::Look;
use crate::art::overlay::Overlay;
use crate::phrase::Phrase;
use crate::rules::{Outcome, Sea};
use crate::text::Language;

pub struct FramePainter<'a> {
    pub board: BoardPainter,
    pub challenge: ChallengePainter<'a>,
    language: &'a Language,
    look: Look,
}

/// What is said under the board.
pub struct FrameCaption {
    /// The second at which the list of goals shows their results.
    pub second: usize,
    pub status: Phrase,
    pub sentence: Option<Phrase>,
}

impl<'a> FramePainter<'a> {
    pub fn new(subject: &'a Subject, outcome: &Outcome, language: &'a Language) -> Option<Self> {
        let challenge = ChallengePainter::new(subject, outcome, language);
        Some(Self {
            // A placed rock is no part of a reef.
            board: BoardPainter::captioned(&subject.bare, subject.habitat, challenge.height())?,
            challenge,
            language,
            look: subject.look,
        })
    }

    pub fn paint(
        &mut self,
        sea: &Sea,
        overlay: Overlay,
        mut sharks: Sharks,
        caption: FrameCaption,
    ) -> Pixmap {
        let overlay = self.challenge.annotate(self.board.sight(), sea, overlay);
        for pose in &mut sharks.poses {
            pose.look = self.look;
        }
        let mut pixmap = self.board.scene(sea, &overlay, &sharks);
        let top = pixmap.height() as f32 - CAPTION - self.challenge.height();
        self.challenge.list(&mut pixmap, top, caption.second);
        let sentence = caption.sentence.as_ref();
        self.board
            .caption(&mut pixmap, self.language, &caption.status, sentence);
        pixmap
    }
}
