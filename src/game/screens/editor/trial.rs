//! The hunts that the editor follows: the one with the trial pieces, and the pinned one.

use bevy::prelude::*;

use super::document::Document;
use crate::game::platform::{BackgroundTask, Tasks};
use crate::game::schedule::GameSystems;
use crate::game::state::{Screen, reset};
use crate::level::{Layout, Puzzle};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Outcome, Sea};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trial>()
        .init_resource::<Pending>()
        .add_systems(OnExit(Screen::Editor), (reset::<Pending>, reset::<Trial>))
        .add_systems(
            Update,
            (ask.run_if(resource_changed::<Document>), collect)
                .chain()
                .in_set(GameSystems::Logic)
                .run_if(in_state(Screen::Editor)),
        );
}

/// It may be an edit or two behind.
#[derive(Resource, Default)]
pub(super) struct Trial {
    /// With no trial pieces, the unaided hunt.
    pub hunt: Option<Outcome>,
    /// Whether the trial pieces win, or why not. None with no pieces, or an invalid puzzle.
    pub result: Option<Result<(), Phrase>>,
    /// The same of the pinned solution.
    pub pinned: Option<Result<(), Phrase>>,
}

#[derive(Clone, PartialEq)]
struct Question {
    start: Sea,
    puzzle: Option<Puzzle>,
    trial: Layout,
    pinned: Option<Layout>,
}

#[derive(Resource, Default)]
struct Pending {
    asked: Option<Question>,
    /// Waits its turn, since a hunt cannot be cancelled and a stroke would start dozens.
    next: Option<Question>,
    task: BackgroundTask<Trial>,
}

impl Question {
    fn of(document: &Document) -> Option<Self> {
        let (start, puzzle) = match document.puzzle() {
            Some((start, puzzle)) => (start, Some(puzzle)),
            None => (document.draft().sea()?, None),
        };
        Some(Self {
            start,
            puzzle,
            trial: document.trial(),
            pinned: document.workings().pinned.clone(),
        })
    }

    fn answer(self) -> Trial {
        let hunt = |layout: &Layout| Outcome::of(&self.start.with_pieces(layout.clone()));
        let (tried, puzzle) = (hunt(&self.trial), self.puzzle.as_ref());
        let pinned = puzzle.zip(self.pinned.as_ref()).map(|(puzzle, layout)| {
            match puzzle.allows(&self.start, layout) {
                true => result(puzzle, &hunt(layout)),
                false => Err(phrase!("pinned-displaced")),
            }
        });
        Trial {
            result: (puzzle.filter(|_| !self.trial.is_empty()))
                .map(|puzzle| result(puzzle, &tried)),
            hunt: Some(tried),
            pinned,
        }
    }
}

fn result(puzzle: &Puzzle, hunt: &Outcome) -> Result<(), Phrase> {
    let broken = puzzle.goals.iter().filter(|goal| !goal.settle(hunt).holds);
    let first = broken.min_by_key(|goal| goal.settle(hunt).second);
    first.map_or(Ok(()), |goal| Err(explain::failure(goal, hunt)))
}

fn ask(document: Res<Document>, mut pending: ResMut<Pending>, mut trial: ResMut<Trial>) {
    let question = Question::of(&document);
    if question == pending.asked {
        return;
    }
    // The hunt of a board of another shape would be drawn off this one.
    let shape = |it: &Question| (it.start.board().rows(), it.start.board().cols());
    if question.as_ref().map(shape) != pending.asked.as_ref().map(shape) {
        (*trial, pending.task) = default();
    }
    pending.next.clone_from(&question);
    pending.asked = question;
}

fn collect(tasks: Res<Tasks>, mut pending: ResMut<Pending>, mut trial: ResMut<Trial>) {
    if let Some(answer) = pending.task.poll() {
        *trial = answer;
    }
    if !pending.task.is_pending()
        && let Some(question) = pending.next.take()
    {
        pending.task = tasks.spawn(move |_| question.answer());
    }
}
