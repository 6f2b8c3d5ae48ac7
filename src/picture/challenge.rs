//! What a picture adds for a challenge: goals, the floats on placed pieces, and a race's score.

use resvg::tiny_skia::Pixmap;

use super::subject::Subject;
use crate::art::act::Act;
use crate::art::overlay::{Overlay, goal_drawing};
use crate::art::{Canvas, Detail, Drawing, Sight, Stamp, lettering, palette, pieces};
use crate::phrase::Phrase;
use crate::rules::{Goal, Outcome, Piece, Sea, Settled};
use crate::text::{Language, explain};

/// With more goals than this, the list leaves out those that have a badge on the board.
const MOST_LISTED: usize = 6;
/// The height of a line of the list, in pixels.
const LINE: f32 = 28.0;
const TEXT: f32 = 15.0;
const ICON: f32 = 22.0;

pub struct ChallengePainter<'a> {
    subject: &'a Subject,
    /// The result of each goal.
    settled: Vec<Settled>,
    listed: Vec<Listed>,
    /// A canvas whose unit is one pixel.
    canvas: Canvas,
    /// The summary of the whole hunt or race.
    pub total: Phrase,
    /// The shark's act for the first goal that broke, and what went wrong.
    pub setback: Option<(Act, Phrase)>,
}

struct Listed {
    goal: usize,
    text: String,
    width: f32,
}

impl<'a> ChallengePainter<'a> {
    pub fn new(subject: &'a Subject, outcome: &Outcome, language: &Language) -> Self {
        let goals = &subject.goals;
        let is_listed =
            |&(_, goal): &(usize, &Goal)| goals.len() <= MOST_LISTED || goal.cells().is_empty();
        let listed = |(index, goal)| {
            let text = language.say(&explain::goal(goal));
            Listed {
                goal: index,
                width: lettering::width(&text, TEXT),
                text,
            }
        };
        let settled: Vec<_> = goals.iter().map(|goal| goal.settle(outcome)).collect();
        let broken = goals.iter().zip(&settled).filter(|(_, it)| !it.holds);
        Self {
            subject,
            setback: broken.min_by_key(|(_, it)| it.second).map(|(goal, _)| {
                (
                    Act::after_breaking(goal, outcome),
                    explain::failure(goal, outcome),
                )
            }),
            settled,
            listed: goals
                .iter()
                .enumerate()
                .filter(is_listed)
                .map(listed)
                .collect(),
            canvas: Canvas::new(1.0, [0.0; 2]),
            total: match subject.route {
                Some(_) => explain::score(outcome.score()),
                None => explain::total(outcome),
            },
        }
    }

    /// Returns whether the goal numbered `index` holds, if that is known by `second`.
    fn holds(&self, index: usize, second: usize) -> Option<bool> {
        let settled = self.settled[index];
        (settled.second <= second).then_some(settled.holds)
    }

    /// Adds the goals and the pieces, as they are in `sea`, to `overlay`.
    pub fn annotate(&self, sight: &Sight, sea: &Sea, mut overlay: Overlay) -> Overlay {
        for (index, goal) in self.subject.goals.iter().enumerate() {
            overlay.goal_so_far(sight, sea.board(), goal, self.holds(index, sea.seconds()));
        }
        let layout = self.subject.layout.iter();
        let is_there =
            |cell, piece: Piece| piece.tile().is_none_or(|it| sea.tile(cell) == Some(it));
        for (&cell, &piece) in layout.filter(|&(&cell, &piece)| is_there(cell, piece)) {
            if sight.detail() == Detail::Map {
                overlay.brackets(sight, cell, palette::CRIMSON);
            } else {
                overlay.under.push(pieces::frame(cell));
                overlay
                    .under
                    .extend((piece == Piece::Rock).then(|| pieces::boulder(cell)));
            }
        }
        overlay
    }

    /// Returns an empty overlay, whose numbers will keep clear of goals and pieces.
    pub fn overlay(&self) -> Overlay {
        let mut overlay = Overlay::default();
        overlay.leave_room_for(&self.subject.goals);
        overlay
    }

    /// Returns the height of the list of goals.
    pub fn height(&self) -> f32 {
        self.listed.len() as f32 * LINE
    }

    /// Lists the goals from `top` down, each with how it stands at `second`.
    pub fn list(&mut self, pixmap: &mut Pixmap, top: f32, second: usize) {
        let room = pixmap.width() as f32 - 5.0 * ICON;
        let widest = self
            .listed
            .iter()
            .map(|line| line.width)
            .fold(0.0, f32::max)
            .min(room);
        let left = ((pixmap.width() as f32 - widest) / 2.0).round();
        let mut stamps = Vec::new();
        for (nth, line) in self.listed.iter().enumerate() {
            let (y, width) = (top + (nth as f32 + 0.5) * LINE, line.width.min(room));
            lettering::paint(
                pixmap,
                &line.text,
                [left + width / 2.0, y],
                TEXT,
                room,
                palette::CREAM,
            );
            let icon = goal_drawing(self.subject.goals[line.goal].kind());
            stamps.push(Stamp::new(icon, [left - ICON, y]).scaled(ICON));
            let result_badge =
                |drawing| Stamp::new(drawing, [left + widest + ICON, y]).scaled(ICON);
            stamps.push(match self.holds(line.goal, second) {
                Some(true) => result_badge(Drawing::Medal),
                Some(false) => result_badge(Drawing::Cross)
                    .scaled(0.8)
                    .tinted(palette::CORAL),
                None => result_badge(Drawing::Ring).tinted(palette::CREAM.faded(0.35)),
            });
        }
        self.canvas.paint(pixmap, stamps);
    }
}
