//! How a challenge turned out: the marks it earns, and the way on.

use bevy::prelude::*;

use super::session::{Open, Session, Setup, Source};
use super::timeline::Timeline;
use crate::art::{Drawing, Icon, SharkFace};
use crate::game::Frame;
use crate::game::audio::Sound;
use crate::game::input::Action;
use crate::game::job::{self, Job};
use crate::game::kept::Kept;
use crate::game::rest::Waker;
use crate::game::screens::{Browse, Ending, Generate, Screen};
use crate::game::shelves::{Shelves, is_chapter};
use crate::game::simulation::Simulation;
use crate::game::ui::{Build, Control, Look, Panel, Style, TakesFocus, Ui, theme};
use crate::game::view::Burst;
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::{self, Budget, Grade};
use crate::storage::Progress;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Par>()
        .add_systems(OnEnter(Screen::Play), find_par.in_set(Setup))
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Finish>();
            commands.insert_resource(Par::default());
        })
        .add_systems(
            Update,
            (award, show)
                .chain()
                .in_set(Frame::Interface)
                .run_if(resource_exists::<Open>),
        );
}

/// The challenge is over, well or badly.
#[derive(Resource, Clone, Hash)]
pub(super) enum Finish {
    /// Every goal of the puzzle held, in this many seconds.
    Met(usize),
    Broke(Phrase),
    Raced {
        moves: usize,
        hunt: usize,
    },
}

/// The best time there is, which the solver looks for while the level is played.
#[derive(Resource, Default)]
struct Par {
    job: Option<Job<Option<usize>>>,
    proven_best: Option<usize>,
}

impl Finish {
    fn grade(&self, par: &Par) -> (Grade, usize) {
        match *self {
            Finish::Met(seconds) => (Grade::of_solution(seconds, par.proven_best), seconds),
            Finish::Broke(_) => (Grade::Unsolved, 0),
            Finish::Raced { moves, hunt } => (Grade::of_race(moves, hunt, par.proven_best), moves),
        }
    }
}

#[derive(Component)]
struct ResultPanel;

pub(super) fn spawn(ui: &mut Ui) {
    ui.spawn((
        ResultPanel,
        theme::boxed(theme::column(theme::MEDIUM), theme::MEDIUM, theme::WELL),
    ));
}

fn find_par(open: Res<Open>, waker: Res<Waker>, mut par: ResMut<Par>) {
    let level = open.level.clone();
    par.job = Some(Job::start(&waker, move |control| {
        solver::solve(&level, Budget::FULL, control).proven_best()
    }));
}

fn award(
    (finish, open): (Option<Res<Finish>>, Res<Open>),
    (mut par, mut progress): (ResMut<Par>, ResMut<Kept<Progress>>),
    mut awarded: Local<Option<Grade>>,
    mut commands: Commands,
) {
    if let Some(proven_best) = job::finish(&mut par.job) {
        par.proven_best = proven_best;
        // The level may have been left, last time, before the proof that its time was perfect.
        let earlier = progress
            .record(&open.level)
            .filter(|record| !record.perfect)
            .and_then(|record| record.best);
        if let Some(best) =
            earlier.filter(|&best| Grade::of_solution(best, proven_best) == Grade::Perfect)
        {
            open.record(&mut progress, move |progress, level| {
                progress.note_win(level, best, true)
            });
        }
    }
    let Some(finish) = finish else {
        return;
    };
    let (grade, seconds) = finish.grade(&par);
    // The proof may arrive after the finish, and raise its grade.
    let before = awarded.replace(grade).filter(|_| !finish.is_added());
    if before == Some(grade) {
        return;
    }
    if grade == Grade::Unsolved {
        return commands.trigger(Sound::Fail);
    }
    open.record(&mut progress, move |progress, level| {
        progress.note_win(level, seconds, grade == Grade::Perfect)
    });
    if before.is_none_or(|before| before == Grade::Unsolved) {
        commands.trigger(Sound::Win);
        commands.trigger(Burst::Confetti);
    }
}

fn show(
    mut panel: Panel<ResultPanel>,
    (finish, par, open, shelves): (Option<Res<Finish>>, Res<Par>, Res<Open>, Res<Shelves>),
    (timeline, simulation): (Option<Res<Timeline>>, Res<Simulation>),
) {
    let watched = timeline.filter(|_| open.mode() == Mode::Watch && simulation.is_over());
    if panel
        .only_with((finish.is_some() || watched.is_some()).then_some(()))
        .is_none()
    {
        return;
    }
    panel.show(
        (finish.as_deref(), par.proven_best, par.job.is_some()),
        |ui| {
            let (picture, title, detail, grade) = match (&finish, &watched) {
                (Some(finish), _) => summary(finish, &par),
                (None, hunt) => {
                    let seconds = hunt.as_ref().map_or(0, |hunt| hunt.seconds());
                    (
                        Drawing::WholeMother,
                        phrase!("stat-seconds", seconds = seconds),
                        phrase!("result-watched"),
                        None,
                    )
                }
            };
            ui.group(theme::row(theme::MEDIUM), |ui| {
                ui.picture(picture, 48.0);
                ui.group(theme::growing(theme::column(0.0)), |ui| {
                    ui.words(Style::HEADING, title);
                    ui.words(Style::SMALL.coloured(theme::TEXT), detail);
                });
            });
            let again = Control::action(Action::Restart).icon(Icon::Restart);
            ui.group(theme::row(theme::SMALL), |ui| match grade {
                Some(Grade::Unsolved) => {
                    _ = ui.control(
                        again
                            .label(phrase!("result-again"))
                            .keyed()
                            .look(Look::Primary)
                            .wide(),
                    )
                }
                _ => {
                    ui.control(again);
                    let onward = onward(&open, &shelves)
                        .icon(Icon::Next)
                        .look(Look::Primary)
                        .wide();
                    ui.control(onward).insert_if(TakesFocus, || grade.is_some());
                }
            });
        },
    );
}

fn summary(finish: &Finish, par: &Par) -> (Drawing, Phrase, Phrase, Option<Grade>) {
    let (grade, seconds) = finish.grade(par);
    let (picture, title) = match grade {
        Grade::Perfect => (Drawing::Star, phrase!("result-perfect")),
        Grade::Solved => (Drawing::Medal, phrase!("result-solved")),
        Grade::Unsolved => (
            Drawing::WholeShark(1, SharkFace::Call),
            phrase!("result-unsolved"),
        ),
    };
    let detail = match (finish, grade, par.proven_best) {
        (Finish::Broke(how), ..) => how.clone(),
        (&Finish::Raced { hunt, .. }, Grade::Unsolved, _) => {
            phrase!("result-too-slow", seconds = seconds, hunt = hunt)
        }
        (_, Grade::Perfect, _) => phrase!("result-best", seconds = seconds),
        (.., Some(best)) => phrase!("result-can-improve", seconds = seconds, best = best),
        _ if par.job.is_some() => phrase!("result-checking", seconds = seconds),
        _ => phrase!("result-unproven", seconds = seconds),
    };
    (picture, title, detail, Some(grade))
}

/// The button that leads on from a level that is done.
fn onward(open: &Open, shelves: &Shelves) -> Control {
    let named = |effect: Control, label| effect.named("Onward").label(label);
    match &open.source {
        Source::Pack(place) => match shelves.after(place).next().and_then(Session::at) {
            Some(next) => {
                let label = match &next.source {
                    Source::Pack(there) if there.pack.key != place.pack.key => {
                        phrase!("result-next-chapter")
                    }
                    _ => phrase!("result-next"),
                };
                Control::new("Onward", move |world| world.trigger(next.clone())).label(label)
            }
            None if is_chapter(&place.pack) => {
                named(Control::sends(Ending), phrase!("result-ending"))
            }
            None => named(
                Control::sends(Browse::to(&place.pack)),
                phrase!("levels-title"),
            ),
        },
        Source::Endless(recipe) => named(
            Control::sends(Generate(recipe.mode, recipe.difficulty)),
            phrase!("result-another"),
        ),
        Source::Playtest => named(Control::sends(Action::Edit), phrase!("result-to-editor")),
        Source::File(_) | Source::Loose => {
            named(Control::sends(Browse::Last), phrase!("levels-title"))
        }
    }
}
