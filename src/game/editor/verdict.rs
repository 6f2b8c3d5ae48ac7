//! The hunt and the solver's verdict, worked out in the background after every edit.

use bevy::prelude::*;

use super::workbench::Workbench;
use crate::game::Frame;
use crate::game::job::{self, Job};
use crate::game::rest::Waker;
use crate::game::screens::Screen;
use crate::level::{Challenge, Layout, Problem};
use crate::rules::{Dir, Outcome, Sea};
use crate::solver::{self, Budget, Verdict};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Findings>()
        .init_resource::<Inquiry>()
        .add_systems(OnExit(Screen::Editor), |mut inquiry: ResMut<Inquiry>| {
            *inquiry = default()
        })
        .add_systems(
            Update,
            (ask, listen)
                .chain()
                .in_set(Frame::Play)
                .run_if(in_state(Screen::Editor)),
        )
        .add_observer(show_solution);
}

#[derive(Resource, Default)]
pub(super) struct Findings {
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
#[derive(Event, Clone, Debug)]
pub(super) struct ShowSolution(pub Option<usize>);

#[derive(Resource, Default)]
struct Inquiry {
    /// What the solver was last asked about. Typing a name does not change it.
    about: Option<(Option<Sea>, Challenge)>,
    /// Waits its turn, since a hunt cannot be cancelled and a stroke would start dozens.
    next_hunt: Option<Sea>,
    hunting: Option<Job<Outcome>>,
    solving: Option<Job<Verdict>>,
}

fn ask(
    bench: Res<Workbench>,
    waker: Res<Waker>,
    mut inquiry: ResMut<Inquiry>,
    mut findings: ResMut<Findings>,
) {
    if !bench.is_changed() {
        return;
    }
    let about = (bench.draft().sea(), bench.draft().challenge.clone());
    if inquiry.about.as_ref() == Some(&about) {
        return;
    }
    (findings.problems, findings.verdict, findings.shown) = (bench.draft().problems(), None, None);
    if about.0.is_none() {
        (findings.hunt, inquiry.hunting) = (None, None);
    }
    inquiry.next_hunt.clone_from(&about.0);
    inquiry.about = Some(about);
    inquiry.solving = (bench.level().ok()).map(|level| {
        Job::start(&waker, move |control| {
            solver::solve(&level, Budget::QUICK, control)
        })
    });
}

fn listen(waker: Res<Waker>, mut inquiry: ResMut<Inquiry>, mut findings: ResMut<Findings>) {
    if let Some(hunt) = job::finish(&mut inquiry.hunting) {
        findings.hunt = Some(hunt);
    }
    if inquiry.hunting.is_none() {
        inquiry.hunting = inquiry
            .next_hunt
            .take()
            .map(|sea| Job::start(&waker, move |_| Outcome::of(&sea)));
    }
    if let Some(verdict) = job::finish(&mut inquiry.solving) {
        findings.verdict = Some(verdict);
    }
}

fn show_solution(show: On<ShowSolution>, bench: Res<Workbench>, mut findings: ResMut<Findings>) {
    findings.hide_route = false;
    findings.shown = match (show.0, &findings.verdict, bench.draft().sea()) {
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
