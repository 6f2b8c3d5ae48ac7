//! The result, on a card at the foot of the side panel, and the way on.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use crate::art::act::Act;
use crate::art::{Drawing, Icon, palette};
use crate::editing::{Destination, EditingCommand};
use crate::game::input::Action;
use crate::game::requests::{Browse, Generate, GoTo, PlayLevel, StoryScene, Travel};
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::screens::play::view::View;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, TextStyle, Widget, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{Best, Finish, Next, Session};
use crate::solver::Grade;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
struct ResultPanel;

pub fn spawn(ui: &mut Widget) {
    let card = ui.section(theme::MEDIUM, theme::WELL).rigid();
    card.border(3.0, theme::ACCENT).once(ResultPanel);
}

fn show(mut panel: Panel<ResultPanel>, play: Res<CurrentPlay>, view: Res<View>) {
    panel.show(|ui| {
        let (act, medal, title, detail) = match (play.result(), play.timeline()) {
            (Some(finish), _) => {
                let (medal, title, detail) = summary(&finish, play.best());
                (finish.act(play.best()), medal, title, detail)
            }
            (None, Some(timeline)) if timeline.is_over() && !view.cinema => {
                let seconds = phrase!("stat-seconds", seconds = timeline.second());
                (Act::Call, None, seconds, phrase!("result-watched"))
            }
            (None, _) => return,
        };
        let news = ui.row(theme::MEDIUM);
        news.picture(Drawing::MotherPortrait(act.faces().1), 52.0)
            .background(palette::SHALLOWS)
            .rounded(26.0);
        news.text(TextStyle::TITLE, title).rest_of_row();
        if let Some(medal) = medal {
            news.picture(medal, 44.0);
        }
        ui.body(detail);

        let buttons = ui.row(theme::MEDIUM);
        let again = ButtonSpec::iconic(Action::Restart, Icon::Restart);
        if let Some(next) = play.next() {
            buttons.button(again.quiet());
            let onward = onward(next).icon(Icon::Next).primary();
            let onward = buttons.button(onward).wide().min_height(46.0);
            if act == Act::Cheer {
                onward.once(AutoFocus);
            }
        } else {
            let again = again.label(phrase!("result-again")).keyed().primary();
            buttons.button(again).wide().min_height(46.0);
        }
    });
}

fn summary(finish: &Finish, best: Best) -> (Option<Drawing>, Phrase, Phrase) {
    let grade = finish.grade(best);
    let time = |seconds: usize| phrase!("stat-seconds", seconds);
    let against_best = |result: Phrase, proven: Option<Phrase>| match proven {
        _ if grade == Grade::Perfect => phrase!("result-best", result),
        Some(best) => phrase!("result-can-improve", result, best),
        None if best != Best::Searching => phrase!("result-unproven", result),
        None => phrase!("result-checking", result),
    };
    let detail = match *finish {
        Finish::Met { seconds } => against_best(time(seconds), best.seconds().map(time)),
        Finish::Broke { ref how, .. } => how.clone(),
        Finish::Raced { score, hunt } if grade == Grade::Unsolved => {
            let [result, hunt] = [score, hunt].map(explain::score);
            phrase!("result-beaten", result, hunt)
        }
        Finish::Raced { score, .. } => {
            against_best(explain::score(score), best.score().map(explain::score))
        }
    };
    match grade {
        Grade::Perfect => (Some(Drawing::Star), phrase!("result-perfect"), detail),
        Grade::Solved => (Some(Drawing::Medal), phrase!("result-solved"), detail),
        Grade::Unsolved => (None, phrase!("result-unsolved"), detail),
    }
}

/// The button that leads on from a level that is done.
fn onward(next: &Next) -> ButtonSpec {
    let map = ButtonSpec::sends(GoTo(Screen::Map));
    match next.clone() {
        Next::Level(entry) => {
            let play = Session::at(entry).map(|session| ButtonSpec::sends(PlayLevel(session)));
            play.unwrap_or_default().label(phrase!("result-next"))
        }
        Next::Chapter => map.label(phrase!("result-next-chapter")),
        Next::Map => map.label(phrase!("map-title")),
        Next::Ending => {
            ButtonSpec::sends(Travel::Scene(StoryScene::Ending)).label(phrase!("result-ending"))
        }
        Next::List(pack) => ButtonSpec::sends(pack.map_or(Browse::Last, Browse::Pack))
            .label(phrase!("levels-title")),
        Next::Another(recipe) => {
            ButtonSpec::sends(Generate::Random(recipe.mode, recipe.difficulty))
                .label(phrase!("result-another"))
        }
        Next::Editor => ButtonSpec::sends(EditingCommand::Go(Destination::Resume))
            .label(phrase!("result-to-editor")),
    }
}
