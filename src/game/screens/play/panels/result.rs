//! The result, and the way on.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::share::ShareWin;
use crate::art::act::Act;
use crate::art::{Drawing, Icon, palette};
use crate::editing::{Destination, EditingCommand};
use crate::game::input::Action;
use crate::game::platform::is_embedded;
use crate::game::requests::{Browse, Generate, GoTo, OpenMenu, PlayLevel, StoryScene, Travel};
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, Reveal, TextStyle, Widget, WindowShape, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{Best, Finish, Next, Play, Session};
use crate::solver::Grade;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show, show_intro)
            .in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    );
}

/// Holds the news in an upright window, whose dock has room only for buttons.
#[derive(Component)]
pub struct News;

fn show(mut panel: Panel<News>, play: Res<CurrentPlay>, shape: Res<WindowShape>) {
    panel.show(|ui| {
        if let Some(report) = Report::of(&play).filter(|_| shape.is_upright()) {
            report.news(ui.column(0.0).once(Reveal), *shape);
        }
    });
}

/// Holds the level's intro, which gives up its room to a result.
#[derive(Component)]
pub struct Intro;

fn show_intro(mut panel: Panel<Intro>, play: Res<CurrentPlay>) {
    panel.show(|ui| {
        if let Some(intro) = play.session().intro().filter(|_| play.result().is_none()) {
            ui.caption(intro).colour(theme::DIM);
        }
    });
}

/// What is said of a finished challenge or hunt.
pub struct Report {
    act: Act,
    pub medal: Option<Drawing>,
    pub title: Phrase,
    detail: Phrase,
}

impl Report {
    pub fn of(play: &Play) -> Option<Self> {
        let (act, (medal, title, detail)) = match play.result() {
            Some(finish) => (finish.act(play.best()), summary(&finish, play.best())),
            None => {
                let seconds = play.timeline().filter(|it| it.is_over())?.second();
                let title = phrase!("stat-seconds", seconds);
                (Act::Call, (None, title, phrase!("result-watched")))
            }
        };
        Some(Self {
            act,
            medal,
            title,
            detail,
        })
    }

    pub fn news(&self, ui: &mut Widget, shape: WindowShape) {
        let row = ui.row(theme::MEDIUM);
        row.picture(Drawing::MotherPortrait(self.act.faces().1), 52.0)
            .background(palette::SHALLOWS)
            .rounded(26.0);
        let words = row.column(0.0).grow();
        if shape.is_small() || shape.is_upright() {
            words.heading(self.title.clone());
            words.small(self.detail.clone()).colour(theme::TEXT);
        } else {
            words.text(TextStyle::TITLE, self.title.clone());
        }
        if let Some(medal) = self.medal {
            row.picture(medal, 44.0);
        }
        if !shape.is_small() && !shape.is_upright() {
            ui.body(self.detail.clone())
                .margin(UiRect::all(px(theme::SMALL)));
        }
    }

    pub fn buttons(&self, ui: &mut Widget, play: &Play, shape: WindowShape) {
        let row = ui
            .row(theme::SMALL)
            .height(px(48))
            .align(AlignItems::Stretch);
        let again = ButtonSpec::iconic(Action::Restart, Icon::Restart);
        if let Some(next) = play.next().filter(|_| !is_embedded()) {
            row.button(again.label(phrase!("result-replay")).stacked());
            if self.act == Act::Cheer && !play.session().is_playtest() {
                row.button(ButtonSpec::new(ShareWin, Icon::Share, phrase!("win-share")).stacked());
            }
            let onward = row.button(onward(next).icon(Icon::Next).primary()).wide();
            if self.act == Act::Cheer {
                onward.once(AutoFocus);
            }
        } else {
            let again = again.label(phrase!("result-again")).primary();
            row.button(if shape.is_small() {
                again
            } else {
                again.keyed()
            })
            .wide();
        }
    }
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
        Finish::Raced { score, .. } if grade == Grade::Unsolved && score.is_duel() => {
            let (meals, hers) = (score.meals, score.sister_meals.unwrap_or(0));
            match best.score() {
                Some(best) if best.lead() <= 0 => phrase!("result-duel-hopeless", meals, hers),
                _ => phrase!("result-duel-lost", meals, hers),
            }
        }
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
            ButtonSpec::sends(Generate(recipe)).label(phrase!("result-another"))
        }
        Next::Calendar => ButtonSpec::sends(OpenMenu::Calendar).label(phrase!("daily-calendar")),
        Next::Editor => ButtonSpec::sends(EditingCommand::Go(Destination::Resume))
            .label(phrase!("result-to-editor")),
    }
}
