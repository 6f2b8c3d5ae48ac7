//! What the solver makes of the level, worked out in the background after every edit.

use bevy::prelude::*;

use super::document::Document;
use crate::control::Control;
use crate::game::platform::{BackgroundTask, Tasks};
use crate::game::schedule::GameSystems;
use crate::game::state::{Screen, reset};
use crate::level::{Challenge, Layout, Problem, Puzzle};
use crate::rules::Sea;
use crate::solver::{self, Budget, PuzzleReport, RaceReport};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .init_resource::<Pending>()
        .add_systems(
            OnExit(Screen::Editor),
            (reset::<Analysis>, reset::<Pending>),
        )
        .add_systems(
            Update,
            (start.run_if(resource_changed::<Document>), collect)
                .chain()
                .in_set(GameSystems::Logic)
                .run_if(in_state(Screen::Editor)),
        )
        .add_observer(toggle);
}

/// The findings arrive one by one, in the order of these fields.
#[derive(Resource, Default)]
pub(super) struct Analysis {
    pub problems: Vec<Problem>,
    /// What the findings are about. Typing a name does not change it.
    pub subject: Option<Subject>,
    pub race: Option<RaceReport>,
    pub report: Option<PuzzleReport>,
    //MORE
    /// Whether the author has cancelled the rest.
    pub is_stopped: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum Subject {
    Puzzle(Sea, Puzzle),
    Race(Sea),
}

enum Finding {
    Race(RaceReport),
    Report(PuzzleReport),
    //KINDS
}

#[derive(Resource, Default)]
pub(super) struct Pending(BackgroundTask<Finding>);

/// Stops the solver, or lets it go on.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct ToggleSolver;

impl Pending {
    /// How far the finding in hand has got, if there is one.
    pub fn progress(&self) -> Option<f32> {
        self.0.is_pending().then(|| self.0.progress())
    }
}

impl Analysis {
    pub fn puzzle(&self) -> Option<(&Sea, &Puzzle)> {
        match self.subject.as_ref()? {
            Subject::Puzzle(start, puzzle) => Some((start, puzzle)),
            Subject::Race(_) => None,
        }
    }

    /// Starts on the first finding that is missing.
    fn go_on(&self, tasks: &Tasks) -> BackgroundTask<Finding> {
        const BUDGET: Budget = Budget::QUICK;
        let find: fn(&Sea, &Puzzle, &Control) -> Finding = match self.subject.clone() {
            Some(Subject::Race(start)) if self.race.is_none() => {
                return tasks.spawn(move |control| {
                    Finding::Race(solver::solve_race(&start, BUDGET, control))
                });
            }
            _ if self.report.is_none() => |start, puzzle, control| {
                Finding::Report(solver::solve_puzzle(
                    start,
                    puzzle,
                    &Layout::new(),
                    BUDGET,
                    control,
                ))
            },
            //ARMS
            _ => return default(),
        };
        let Some(Subject::Puzzle(start, puzzle)) = self.subject.clone() else {
            return default();
        };
        tasks.spawn(move |control| find(&start, &puzzle, control))
    }
}

fn start(
    (document, tasks): (Res<Document>, Res<Tasks>),
    (mut pending, mut analysis): (ResMut<Pending>, ResMut<Analysis>),
) {
    let (draft, problems) = (document.draft(), document.draft().problems());
    let subject = match draft.challenge {
        Challenge::Puzzle(_) => document
            .puzzle()
            .map(|(start, puzzle)| Subject::Puzzle(start, puzzle)),
        Challenge::Race => draft
            .sea()
            .filter(|_| problems.is_empty())
            .map(Subject::Race),
        Challenge::Watch => None,
    };
    if (&subject, &problems) != (&analysis.subject, &analysis.problems) {
        *analysis = Analysis {
            problems,
            subject,
            ..default()
        };
        pending.0 = analysis.go_on(&tasks);
    }
}

fn collect(tasks: Res<Tasks>, mut pending: ResMut<Pending>, mut analysis: ResMut<Analysis>) {
    match pending.0.poll() {
        None => return,
        Some(Finding::Race(report)) => analysis.race = Some(report),
        Some(Finding::Report(report)) => analysis.report = Some(report),
        //COLLECT
    }
    pending.0 = analysis.go_on(&tasks);
}

fn toggle(
    _: On<ToggleSolver>,
    tasks: Res<Tasks>,
    mut pending: ResMut<Pending>,
    mut analysis: ResMut<Analysis>,
) {
    analysis.is_stopped ^= true;
    pending.0 = match analysis.is_stopped {
        true => default(),
        false => analysis.go_on(&tasks),
    };
}
