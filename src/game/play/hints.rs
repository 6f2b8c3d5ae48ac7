//! Hints, a step at a time.

use bevy::prelude::*;

use super::puzzle::{Attempt, draw_goals};
use super::session::{Open, Setup};
use crate::art::creatures::piece_to_be;
use crate::art::{Drawing, Icon, Stamp, palette};
use crate::game::Frame;
use crate::game::input::{Action, Context};
use crate::game::job::{self, Job};
use crate::game::rest::Waker;
use crate::game::screens::Screen;
use crate::game::simulation::Simulation;
use crate::game::ui::{Build, Panel, Style, Ui, theme};
use crate::game::view::{Overlays, Seen};
use crate::level::{Layout, Mode};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Cell, Piece};
use crate::solver::{self, Advice, Budget, Outlook};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    let reset = |mut hints: ResMut<Hints>| *hints = default();
    app.init_resource::<Hints>()
        .add_systems(OnEnter(Screen::Play), reset.in_set(Setup))
        .add_systems(OnExit(Screen::Play), reset)
        .add_systems(
            Update,
            (
                (think, show).chain().in_set(Frame::Interface),
                draw.in_set(Frame::Mark).after(draw_goals),
            )
                .run_if(resource_exists::<Open>),
        )
        .add_observer(ask.run_if(resource_exists::<Open>));
}

/// How much has been given away.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Step {
    #[default]
    Nothing,
    Idea,
    /// Whether the pieces so far can still work. In a race, the best next meal.
    Outlook,
    OnePiece,
    AllPieces,
}

#[derive(Resource, Default)]
struct Hints {
    step: Step,
    /// The layout or the moves that `answer` is for.
    asked_about: Option<(Layout, usize)>,
    job: Option<Job<Answer>>,
    answer: Option<Answer>,
    /// The one piece given away. It stays the same, or moving pieces about would give away all.
    piece: Option<(Cell, Piece)>,
}

enum Answer {
    Puzzle(Advice),
    Race {
        meal: Option<Cell>,
        total: usize,
        proven: bool,
    },
}

#[derive(Component)]
struct HintPanel;

pub(super) fn spawn(ui: &mut Ui) {
    ui.spawn((
        HintPanel,
        theme::boxed(theme::column(6.0), theme::MEDIUM, theme::WELL),
    ));
}

fn ask(action: On<Action>, open: Res<Open>, mut hints: ResMut<Hints>) {
    if *action == Action::Hint {
        hints.step = match (hints.step, open.mode()) {
            (Step::Nothing, _) if open.hint().is_some() => Step::Idea,
            (Step::Nothing | Step::Idea, _) | (_, Mode::Race) => Step::Outlook,
            (Step::Outlook, _) => Step::OnePiece,
            _ => Step::AllPieces,
        };
    }
}

fn think(
    (attempt, simulation, waker): (Option<Res<Attempt>>, Res<Simulation>, Res<Waker>),
    mut fish_left: Local<usize>,
    mut hints: ResMut<Hints>,
) {
    let ate = std::mem::replace(&mut *fish_left, simulation.fish_left()) > simulation.fish_left();
    if attempt.is_none() && ate {
        // A race's hint is for one meal.
        hints.step = hints.step.min(Step::Idea);
    }
    if hints.step < Step::Outlook {
        (hints.asked_about, hints.job, hints.answer) = default();
        return;
    }
    let about = attempt
        .as_ref()
        .map_or((Layout::new(), simulation.seconds()), |attempt| {
            (attempt.layout().clone(), 0)
        });
    if hints.asked_about.as_ref() != Some(&about) {
        hints.answer = None;
        hints.job = match (attempt.as_deref(), simulation.sea().cloned()) {
            (Some(Attempt { start, puzzle, .. }), _) => {
                let (start, puzzle, placed) = (start.clone(), puzzle.clone(), about.0.clone());
                Some(Job::start(&waker, move |control| {
                    Answer::Puzzle(solver::advise(
                        &start,
                        &puzzle,
                        &placed,
                        Budget::QUICK,
                        control,
                    ))
                }))
            }
            (None, sea) => sea.map(|sea| {
                Job::start(&waker, move |control| {
                    let report = solver::solve_race(&sea, Budget::QUICK, control);
                    Answer::Race {
                        meal: report.first_meal(&sea),
                        total: sea.seconds() + report.best,
                        proven: report.complete,
                    }
                })
            }),
        };
        hints.asked_about = Some(about.clone());
    }
    if let Some(answer) = job::finish(&mut hints.job) {
        hints.answer = Some(answer);
    }
    if hints.step == Step::OnePiece && hints.piece.is_none() {
        let mut pieces = hints
            .solution()
            .into_iter()
            .flatten()
            .map(|(&cell, &piece)| (cell, piece));
        hints.piece = pieces.find(|(cell, piece)| about.0.get(cell) != Some(piece));
    }
}

impl Hints {
    fn solution(&self) -> Option<&Layout> {
        match &self.answer {
            Some(Answer::Puzzle(advice)) => advice.solution.as_ref(),
            _ => None,
        }
    }

    fn sentences(&self, placed: bool) -> Vec<Phrase> {
        let outlook = match &self.answer {
            None => phrase!("hint-thinking"),
            Some(Answer::Race { meal: None, .. }) => phrase!("caption-race-over"),
            Some(Answer::Race {
                total,
                proven: true,
                ..
            }) => phrase!("hint-race", seconds = *total),
            Some(Answer::Race { total, .. }) => phrase!("hint-race-unproven", seconds = *total),
            Some(Answer::Puzzle(advice)) => match (advice.outlook, placed) {
                (Outlook::Unknown, _) => phrase!("hint-unknown"),
                (Outlook::CanWork, true) => phrase!("hint-can-work"),
                (Outlook::CanWork, false) => phrase!("hint-place-first"),
                (Outlook::CannotWork, true) if advice.solution.is_some() => {
                    phrase!("hint-cannot-work")
                }
                (Outlook::CannotWork, _) => phrase!("hint-no-solution"),
            },
        };
        let given = match (self.step, self.piece) {
            (Step::OnePiece, Some((cell, piece))) => Some(phrase!(
                "hint-piece",
                piece = explain::piece(piece),
                cell = explain::cell(cell)
            )),
            (Step::AllPieces, _) => self.solution().map(|_| phrase!("hint-all")),
            _ => None,
        };
        // With a piece given away, there is no need to ask for one to be placed.
        Some(outlook)
            .filter(|_| placed || given.is_none())
            .into_iter()
            .chain(given)
            .filter(|_| self.step >= Step::Outlook)
            .collect()
    }
}

fn show(
    mut panel: Panel<HintPanel>,
    (hints, open, context): (Res<Hints>, Res<Open>, Res<Context>),
    attempt: Option<Res<Attempt>>,
) {
    if panel
        .only_with((hints.step > Step::Nothing && *context != Context::Watch).then_some(()))
        .is_none()
    {
        return;
    }
    let placed = attempt.is_some_and(|attempt| !attempt.layout().is_empty());
    let sentences: Vec<Phrase> = open
        .hint()
        .into_iter()
        .chain(hints.sentences(placed))
        .collect();
    let rebuilt = panel.show(&sentences, |ui| {
        for sentence in &sentences {
            ui.remark(Icon::Hint, theme::ACCENT, Style::BODY, sentence.clone());
        }
    });
    if rebuilt {
        panel.scroll_into_view();
    }
}

fn draw(
    (hints, open, seen, context): (Res<Hints>, Res<Open>, Res<Seen>, Res<Context>),
    mut overlays: ResMut<Overlays>,
) {
    let mut mark = |cell: Cell, piece: Option<Piece>| {
        overlays.under.push(
            Stamp::on(Drawing::Bracket, cell)
                .scaled(seen.at_least(1.0, 12.0))
                .tinted(palette::VIOLET),
        );
        if let Some(piece) = piece {
            overlays
                .under
                .extend(piece_to_be(piece, cell, open.level.shark_size, &seen));
        }
        overlays.over.push(
            Stamp::on(Drawing::Star, cell)
                .scaled(seen.at_least(0.36, 14.0))
                .shifted(-0.3, -0.3),
        );
    };
    match (&hints.answer, hints.step) {
        _ if *context == Context::Watch => {}
        (
            Some(Answer::Race {
                meal: Some(cell), ..
            }),
            _,
        ) => mark(*cell, None),
        (_, Step::OnePiece) => hints
            .piece
            .into_iter()
            .for_each(|(cell, piece)| mark(cell, Some(piece))),
        (_, Step::AllPieces) => hints
            .solution()
            .into_iter()
            .flatten()
            .for_each(|(&cell, &piece)| mark(cell, Some(piece))),
        _ => {}
    }
}
