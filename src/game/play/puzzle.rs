//! A puzzle in hand: its layout, releasing the shark, and how the hunt turned out.

use std::sync::Arc;

use bevy::prelude::*;

use super::result::Finish;
use super::session::{Open, Setup, in_mode};
use super::timeline::{self, Timeline};
use crate::game::Frame;
use crate::game::audio::Sound;
use crate::game::input::{Action, Context};
use crate::game::kept::Kept;
use crate::game::screens::Screen;
use crate::game::settings::Prefs;
use crate::game::simulation::{Clock, Load, Pieces, Simulation, Speed};
use crate::game::view::{Burst, Overlays, Seen};
use crate::level::{Layout, Mode, Puzzle};
use crate::rules::{Goal, Outcome, Piece, Sea, Settled};
use crate::storage::Progress;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Play),
        begin.in_set(Setup).run_if(in_mode(Mode::Puzzle)),
    )
    .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
        commands.remove_resource::<Attempt>()
    })
    .add_systems(
        Update,
        (
            (show_layout, judge).chain().in_set(Frame::Play),
            draw_goals.in_set(Frame::Mark),
        )
            .run_if(resource_exists::<Attempt>),
    )
    .add_observer(obey.run_if(resource_exists::<Attempt>));
}

#[derive(Resource)]
pub(super) struct Attempt {
    pub puzzle: Puzzle,
    /// The board with no pieces.
    pub start: Sea,
    /// Every layout so far, of which `now` is on the board.
    history: Vec<Layout>,
    now: usize,
    /// The kind of piece that the next click places.
    pub held: Option<Piece>,
    run: Option<Run>,
    /// The hunt that was last released.
    pub last: Option<Arc<Outcome>>,
}

/// The shark has been released.
struct Run {
    /// What becomes of each goal.
    goals: Vec<Settled>,
    /// The second that has been judged, once one has.
    judged: Option<usize>,
}

impl Attempt {
    pub fn layout(&self) -> &Layout {
        &self.history[self.now]
    }

    pub fn sea(&self, layout: &Layout) -> Sea {
        self.start.with_pieces(layout.clone())
    }

    pub fn is_released(&self) -> bool {
        self.run.is_some()
    }

    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        (self.now > 0, self.now + 1 < self.history.len())
    }

    /// Makes `layout` the one on the board, as a step that can be undone.
    pub fn lay(&mut self, layout: Layout) {
        if layout != *self.layout() {
            self.history.truncate(self.now + 1);
            self.history.push(layout);
            self.go_to(self.now + 1);
        }
    }

    /// The layout that the one on the board replaced.
    pub fn previous(&self) -> Option<&Layout> {
        self.history.get(self.now.checked_sub(1)?)
    }

    fn go_to(&mut self, step: usize) {
        self.now = step.min(self.history.len() - 1);
        let tray = self.puzzle.unused(self.layout());
        self.held = self
            .held
            .filter(|held| tray.contains(held))
            .or(tray.first().copied());
    }

    /// Each goal, and whether it holds if that can be told at `second`.
    pub fn goals(&self, second: usize) -> impl Iterator<Item = (&Goal, Option<bool>)> {
        self.puzzle
            .goals
            .iter()
            .enumerate()
            .map(move |(index, goal)| {
                let settled = self.run.as_ref().map(|run| run.goals[index]);
                (
                    goal,
                    settled
                        .filter(|settled| settled.second <= second)
                        .map(|settled| settled.holds),
                )
            })
    }
}

fn begin(
    open: Res<Open>,
    progress: Res<Kept<Progress>>,
    prefs: Res<Prefs>,
    mut commands: Commands,
) {
    let Some(puzzle) = open.level.challenge.puzzle().cloned() else {
        return;
    };
    let start = open.level.start().clone();
    let saved = open.saved(&progress);
    let saved = saved
        .map(|record| record.layout())
        .filter(|layout| puzzle.allows(&start, layout));
    let mut attempt = Attempt {
        puzzle,
        start,
        history: vec![saved.unwrap_or_default()],
        now: 0,
        held: None,
        run: None,
        last: None,
    };
    attempt.go_to(0);
    commands.trigger(Load(Simulation::still(&attempt.sea(attempt.layout()))));
    commands.insert_resource(attempt);
    commands.insert_resource(Context::Place);
    commands.insert_resource(Clock {
        running: false,
        speed: Speed::new(prefs.speed),
    });
}

fn obey(
    action: On<Action>,
    mut attempt: ResMut<Attempt>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let now = attempt.now;
    match (*action, attempt.is_released()) {
        (Action::Undo, false) => attempt.go_to(now.saturating_sub(1)),
        (Action::Redo, false) => attempt.go_to(now + 1),
        (Action::ClearPieces, false) => attempt.lay(Layout::new()),
        (Action::Release, false) => {
            let hunt = Arc::new(Outcome::of(&attempt.sea(attempt.layout())));
            let goals = attempt
                .puzzle
                .goals
                .iter()
                .map(|goal| goal.settle(&hunt))
                .collect();
            (attempt.run, attempt.last) = (
                Some(Run {
                    goals,
                    judged: None,
                }),
                Some(hunt.clone()),
            );
            timeline::start(&mut commands, hunt, clock.speed);
        }
        (Action::Restart, true) => {
            (attempt.run, clock.running) = (None, false);
            timeline::stop(&mut commands);
            commands.remove_resource::<Finish>();
            commands.insert_resource(Context::Place);
            commands.trigger(Load(Simulation::still(&attempt.sea(attempt.layout()))));
        }
        _ => {}
    }
}

/// Carries a changed layout to the board and to the saved progress.
fn show_layout(
    (attempt, open): (Res<Attempt>, Res<Open>),
    (mut pieces, mut progress): (ResMut<Pieces>, ResMut<Kept<Progress>>),
    mut commands: Commands,
) {
    let layout = attempt.layout();
    if pieces.0 == *layout {
        return;
    }
    if !attempt.is_added() {
        let added = layout
            .iter()
            .find(|(cell, piece)| pieces.get(cell) != Some(piece));
        let removed = pieces.iter().find(|(cell, _)| !layout.contains_key(cell));
        commands.trigger(if added.is_some() {
            Sound::Place
        } else {
            Sound::Lift
        });
        added
            .or(removed)
            .into_iter()
            .for_each(|(&cell, _)| commands.trigger(Burst::Splash(cell)));
        let kept = layout.clone();
        open.record(&mut progress, move |progress, level| {
            progress.keep_layout(level, &kept)
        });
    }
    pieces.0 = layout.clone();
    if !attempt.is_released() {
        commands.trigger(Load(Simulation::still(&attempt.sea(layout))));
    }
}

/// Ticks goals off as the hunt reaches them, and stops it at the first that breaks.
fn judge(
    (timeline, simulation, finish): (If<Res<Timeline>>, Res<Simulation>, Option<Res<Finish>>),
    (mut attempt, mut clock): (ResMut<Attempt>, ResMut<Clock>),
    mut commands: Commands,
) {
    let Attempt {
        run: Some(run),
        puzzle,
        ..
    } = attempt.bypass_change_detection()
    else {
        return;
    };
    let now = simulation.seconds();
    let before = run.judged.replace(now);
    let just_settled =
        |(_, settled): &(&Goal, &Settled)| Some(settled.second) > before && settled.second <= now;
    let mut settled: Vec<_> = puzzle
        .goals
        .iter()
        .zip(&run.goals)
        .filter(just_settled)
        .collect();
    settled.sort_by_key(|(_, settled)| settled.second);

    if let Some((goal, _)) = settled
        .iter()
        .find(|(_, settled)| !settled.holds)
        .filter(|_| finish.is_none())
    {
        clock.running = false;
        commands.insert_resource(Finish::Broke(explain::failure(goal, &timeline)));
    } else if simulation.is_over() && finish.is_none() {
        commands.insert_resource(Finish::Met(now));
    } else {
        for (goal, _) in settled.iter().filter(|(_, settled)| settled.holds) {
            commands.trigger(Sound::Goal);
            goal.cells()
                .last()
                .into_iter()
                .for_each(|&cell| commands.trigger(Burst::Glint(cell)));
        }
    }
}

pub(super) fn draw_goals(
    attempt: Res<Attempt>,
    (simulation, seen): (Res<Simulation>, Res<Seen>),
    mut overlays: ResMut<Overlays>,
) {
    for (goal, holds) in attempt.goals(simulation.seconds()) {
        if let Some(met) = holds {
            goal.cells()
                .iter()
                .for_each(|&cell| overlays.verdict(&seen, cell, met));
        }
        // The shark takes a pearl with it.
        if !(matches!(goal, Goal::Visit(_)) && holds == Some(true)) {
            overlays.goal(&seen, goal);
        }
    }
}
