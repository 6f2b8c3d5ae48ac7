//! Hints, a stage at a time, worked out in the background.

use bevy::prelude::*;

use super::current::Current;
use super::puzzle::PuzzleState;
use crate::game::input::Action;
use crate::game::platform::{BackgroundTask, Tasks};
use crate::game::schedule::GameSystems;
use crate::game::simulation::{Ate, Simulation};
use crate::game::state::{PlayMode, Screen, reset};
use crate::level::{Layout, Mode};
use crate::rules::{Cell, Piece, Score};
use crate::solver::{self, Advice, Budget};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hints>()
        .add_systems(OnExit(Screen::Play), reset::<Hints>)
        .add_systems(
            Update,
            (
                advise_puzzle.run_if(in_state(PlayMode::Puzzle)),
                advise_race.run_if(in_state(PlayMode::Race)),
            )
                .in_set(GameSystems::Logic),
        )
        .add_observer(ask.run_if(in_state(Screen::Play)));
}

/// How much has been given away.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum HintStage {
    #[default]
    Nothing,
    Idea,
    /// Whether the pieces so far can still work. In a race, the best next meal.
    Outlook,
    OnePiece,
    AllPieces,
}

#[derive(Resource, Default)]
pub(super) struct Hints {
    pub stage: HintStage,
    pub answer: Option<Answer>,
    /// The one piece given away. It stays the same, or moving pieces about would give away all.
    pub piece: Option<(Cell, Piece)>,
    /// The layout that was asked about, which in a race is empty.
    asked: Option<Layout>,
    task: BackgroundTask<Answer>,
}

pub(super) enum Answer {
    Puzzle(Advice),
    Race {
        meal: Option<Cell>,
        /// The whole race's, from its start.
        total: Score,
        proven: bool,
    },
}

impl Hints {
    pub fn is_thinking(&self) -> bool {
        self.task.is_pending()
    }

    pub fn solution(&self) -> Option<&Layout> {
        match self.answer.as_ref()? {
            Answer::Puzzle(advice) => advice.solution.as_ref(),
            Answer::Race { .. } => None,
        }
    }

    /// Keeps `answer` up to date for `layout`, once the player has asked for that much.
    fn think(&mut self, layout: &Layout, start: impl FnOnce() -> BackgroundTask<Answer>) {
        if self.stage < HintStage::Outlook {
            (self.asked, self.task, self.answer) = default();
        } else if self.asked.as_ref() != Some(layout) {
            (self.asked, self.task, self.answer) = (Some(layout.clone()), start(), None);
        } else if let Some(answer) = self.task.poll() {
            self.answer = Some(answer);
        }
    }
}

fn ask(action: On<Action>, current: Res<Current>, mut hints: ResMut<Hints>) {
    if *action == Action::Hint {
        hints.stage = match (hints.stage, current.mode()) {
            (HintStage::Nothing, _) if current.hint().is_some() => HintStage::Idea,
            (HintStage::Nothing | HintStage::Idea, _) | (_, Mode::Race) => HintStage::Outlook,
            (HintStage::Outlook, _) => HintStage::OnePiece,
            _ => HintStage::AllPieces,
        };
    }
}

fn advise_puzzle(state: Res<PuzzleState>, tasks: Res<Tasks>, mut hints: ResMut<Hints>) {
    let placed = state.layout();
    hints.think(placed, || {
        let (start, puzzle, placed) = (state.start.clone(), state.puzzle.clone(), placed.clone());
        tasks.spawn(move |control| {
            let advice = solver::advise(&start, &puzzle, &placed, Budget::QUICK, control);
            Answer::Puzzle(advice)
        })
    });
    if hints.stage == HintStage::OnePiece && hints.piece.is_none() {
        let mut pieces = hints.solution().cloned().into_iter().flatten();
        hints.piece = pieces.find(|(cell, piece)| placed.get(cell) != Some(piece));
    }
}

fn advise_race(
    simulation: Res<Simulation>,
    tasks: Res<Tasks>,
    mut meals: MessageReader<Ate>,
    mut hints: ResMut<Hints>,
) {
    // A race's hint is for one meal.
    if meals.read().count() > 0 && hints.stage > HintStage::Idea {
        hints.stage = HintStage::Idea;
    }
    hints.asked.take_if(|_| simulation.is_changed());
    if let Simulation::Race(race) = &*simulation {
        hints.think(&Layout::new(), || {
            let (sea, meals) = (race.sea().clone(), race.score().meals);
            tasks.spawn(move |control| {
                let report = solver::solve_race(&sea, Budget::QUICK, control);
                Answer::Race {
                    meal: report.first_meal(&sea),
                    total: Score {
                        meals: meals + report.best.meals,
                        moves: sea.seconds() + report.best.moves,
                    },
                    proven: report.complete,
                }
            })
        });
    }
}
