//! The result in words, and the way on.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::best_time::BestTime;
use super::current::Current;
use super::finish::Finish;
use crate::art::{Drawing, Icon, SharkFace};
use crate::game::data::{LevelLibrary, is_chapter};
use crate::game::input::Action;
use crate::game::requests::{Browse, Generate, OpenEditor, OpenMenu, PlayLevel};
use crate::game::schedule::GameSystems;
use crate::game::session::{Session, Source};
use crate::game::simulation::Simulation;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, theme};
use crate::game::widgets::menu_button;
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::Grade;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    )
    .add_observer(play_next);
}

#[derive(Component)]
pub(super) struct ResultPanel;

#[derive(Event, Clone, Debug, PartialEq)]
struct NextLevel;

fn show(
    mut panel: Panel<ResultPanel>,
    (finish, best, simulation): (Option<Res<Finish>>, Res<BestTime>, Res<Simulation>),
    (current, library): (Res<Current>, Res<LevelLibrary>),
) {
    panel.show(|ui| {
        let (picture, title, detail) = match &finish {
            Some(finish) => summary(finish, &best),
            None if current.mode() == Mode::Watch && simulation.is_over() => {
                let seconds = phrase!("stat-seconds", seconds = simulation.seconds());
                (Drawing::WholeMother, seconds, phrase!("result-watched"))
            }
            None => return,
        };
        let top = ui.row(theme::MEDIUM);
        top.picture(picture, 48.0);
        let words = top.column(0.0).grow();
        words.heading(title);
        words.small(detail).colour(theme::TEXT);

        let (buttons, grade) = (ui.row(theme::SMALL), finish.map(|it| it.grade(&best)));
        let again = ButtonSpec::iconic(Action::Restart, Icon::Restart);
        if grade == Some(Grade::Unsolved) {
            buttons.wide_buttons([again.label(phrase!("result-again")).keyed().primary()]);
        } else {
            buttons.button(again);
            let onward = onward(&current, &library).icon(Icon::Next);
            let onward = buttons.button(onward.primary()).wide();
            if grade.is_some() {
                onward.once(AutoFocus);
            }
        }
    });
}

fn summary(finish: &Finish, best: &BestTime) -> (Drawing, Phrase, Phrase) {
    let grade = finish.grade(best);
    let time = |seconds: usize| phrase!("stat-seconds", seconds);
    let against_best = |result: Phrase, proven: Option<Phrase>| match proven {
        _ if grade == Grade::Perfect => phrase!("result-best", result),
        Some(best) => phrase!("result-can-improve", result, best),
        None if best.is_settled => phrase!("result-unproven", result),
        None => phrase!("result-checking", result),
    };
    let detail = match *finish {
        Finish::Met(seconds) => against_best(time(seconds), best.seconds.map(time)),
        Finish::Broke(ref how) => how.clone(),
        Finish::Raced { score, hunt } if grade == Grade::Unsolved => {
            let [result, hunt] = [score, hunt].map(explain::score);
            phrase!("result-beaten", result, hunt)
        }
        Finish::Raced { score, .. } => {
            against_best(explain::score(score), best.score.map(explain::score))
        }
    };
    match grade {
        Grade::Perfect => (Drawing::Star, phrase!("result-perfect"), detail),
        Grade::Solved => (Drawing::Medal, phrase!("result-solved"), detail),
        Grade::Unsolved => (
            Drawing::WholeShark(1, SharkFace::Call),
            phrase!("result-unsolved"),
            detail,
        ),
    }
}

/// The button that leads on from a level that is done.
fn onward(current: &Current, library: &LevelLibrary) -> ButtonSpec {
    let levels = |browse: Browse| ButtonSpec::sends(browse).label(phrase!("levels-title"));
    match &current.source {
        Source::Pack(entry) => match library.after(entry).next() {
            Some(next) if next.pack.key == entry.pack.key => {
                ButtonSpec::sends(NextLevel).label(phrase!("result-next"))
            }
            Some(_) => ButtonSpec::sends(NextLevel).label(phrase!("result-next-chapter")),
            None if is_chapter(&entry.pack) => menu_button(OpenMenu::Ending),
            None => levels(Browse::to(&entry.pack)),
        },
        Source::Endless(recipe) => ButtonSpec::sends(Generate(recipe.mode, recipe.difficulty))
            .label(phrase!("result-another")),
        Source::Playtest(_) => {
            ButtonSpec::sends(OpenEditor::Resume).label(phrase!("result-to-editor"))
        }
        Source::File(_) | Source::Loose => levels(Browse::Last),
    }
}

fn play_next(
    _: On<NextLevel>,
    current: Res<Current>,
    library: Res<LevelLibrary>,
    mut commands: Commands,
) {
    if let Source::Pack(entry) = &current.source
        && let Some(next) = library.after(entry).next().and_then(Session::at)
    {
        commands.trigger(PlayLevel(next));
    }
}
