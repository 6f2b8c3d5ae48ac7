//! The hunt and the solver's verdict, worked out in the background after every edit.

use std::sync::Arc;

use bevy::prelude::*;

use super::document::Document;
use crate::game::platform::{BackgroundTask, Tasks};
use crate::game::schedule::GameSystems;
use crate::game::state::{Screen, reset};
use crate::level::{Challenge, Layout, Problem};
use crate::rules::{Dir, Outcome, Sea};
use crate::solver::{self, Budget, Verdict};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .init_resource::<Pending>()
        .add_systems(OnExit(Screen::Editor), reset::<Pending>)
        .add_systems(
            Update,
            (start, collect)
                .chain()
                .in_set(GameSystems::Logic)
                .run_if(in_state(Screen::Editor)),
        )
        .add_observer(show_solution);
}

#[derive(Resource, Default)]
pub(super) struct Analysis {
    pub problems: Vec<Problem>,
    /// The unaided hunt. It may be an edit or two behind.
    pub hunt: Option<Outcome>,
    /// None while the solver is at work, or the level is not valid.
    pub verdict: Option<Verdict>,
    pub shown: Option<Shown>,
    pub hide_route: bool,
}

/// A solution that is drawn on the board in place of the unaided hunt.
pub(super) enum Shown {
    Layout {
        index: usize,
        layout: Layout,
        hunt: Box<Outcome>,
    },
    Race(Vec<Dir>),
}

/// Shows the solution with this number, or with none the unaided hunt.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct ShowSolution(pub Option<usize>);

#[derive(Resource, Default)]
struct Pending {
    /// What the solver was last asked about. Typing a name does not change it.
    about: Option<(Option<Sea>, Challenge)>,
    /// Waits its turn, since a hunt cannot be cancelled and a stroke would start dozens.
    next_hunt: Option<Sea>,
    hunting: BackgroundTask<Outcome>,
    solving: BackgroundTask<Verdict>,
}

fn start(
    document: Res<Document>,
    tasks: Res<Tasks>,
    mut pending: ResMut<Pending>,
    mut analysis: ResMut<Analysis>,
) {
    if !document.is_changed() {
        return;
    }
    let about = (document.draft().sea(), document.draft().challenge.clone());
    if pending.about.as_ref() == Some(&about) {
        return;
    }
    (analysis.problems, analysis.verdict, analysis.shown) =
        (document.draft().problems(), None, None);
    if about.0.is_none() {
        (analysis.hunt, pending.hunting) = default();
    }
    pending.next_hunt.clone_from(&about.0);
    pending.about = Some(about);
    let solve =
        |level: Arc<_>| tasks.spawn(move |control| solver::solve(&level, Budget::QUICK, control));
    pending.solving = document.level().map(solve).unwrap_or_default();
}

fn collect(tasks: Res<Tasks>, mut pending: ResMut<Pending>, mut analysis: ResMut<Analysis>) {
    if let Some(hunt) = pending.hunting.poll() {
        analysis.hunt = Some(hunt);
    }
    if !pending.hunting.is_pending()
        && let Some(sea) = pending.next_hunt.take()
    {
        pending.hunting = tasks.spawn(move |_| Outcome::of(&sea));
    }
    if let Some(verdict) = pending.solving.poll() {
        analysis.verdict = Some(verdict);
    }
}

fn show_solution(show: On<ShowSolution>, document: Res<Document>, mut analysis: ResMut<Analysis>) {
    analysis.hide_route = false;
    analysis.shown = match (show.0, &analysis.verdict, document.draft().sea()) {
        (Some(index), Some(Verdict::Puzzle(report)), Some(sea)) => {
            report.examples.get(index).map(|solution| {
                let hunt = Box::new(Outcome::of(&sea.with_pieces(solution.layout.clone())));
                Shown::Layout {
                    index,
                    layout: solution.layout.clone(),
                    hunt,
                }
            })
        }
        (Some(_), Some(Verdict::Race(report)), _) => Some(Shown::Race(report.route.clone())),
        _ => None,
    };
}
