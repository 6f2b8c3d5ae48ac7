//! The result, on a card over the foot of the board, and the way on.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::best_time::BestTime;
use super::current::Current;
use super::finish::Finish;
use super::view::View;
use crate::art::act::Act;
use crate::art::{Drawing, Icon, palette};
use crate::game::board::BoardStyle;
use crate::game::data::{LevelLibrary, is_chapter};
use crate::game::input::Action;
use crate::game::requests::{Browse, Generate, GoTo, OpenEditor, PlayLevel, TellStory};
use crate::game::schedule::GameSystems;
use crate::game::session::{Session, Source};
use crate::game::simulation::Simulation;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, TextStyle, Widget, theme};
use crate::game::widgets::CAPTION_HEIGHT;
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::Grade;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show, make_room)
            .in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    )
    .add_observer(play_next);
}

#[derive(Component)]
struct ResultPanel;

#[derive(Event, Clone, Debug, PartialEq)]
struct NextLevel;

pub(super) fn spawn(ui: &mut Widget) {
    let foot = ui.row(0.0).absolute().justify(JustifyContent::Center);
    foot.style(|node| {
        (node.left, node.right, node.bottom) = (px(8), px(8), px(CAPTION_HEIGHT + 6.0))
    });
    let card = foot
        .wrapping(theme::MEDIUM)
        .width(px(680))
        .align(AlignItems::Center);
    card.style(|node| node.flex_shrink = 1.0).pickable();
    card.boxed(theme::MEDIUM, theme::PANEL)
        .border(3.0, theme::TEXT)
        .once(ResultPanel);
}

fn show(
    mut panel: Panel<ResultPanel>,
    (finish, best, simulation): (Option<Res<Finish>>, Res<BestTime>, Res<Simulation>),
    (current, library, view): (Res<Current>, Res<LevelLibrary>, Res<View>),
) {
    panel.show(|ui| {
        let (act, mark, title, detail) = match finish.filter(|it| it.is_on_screen(&simulation)) {
            Some(finish) => {
                let (mark, title, detail) = summary(&finish, &best);
                (finish.act(&best), mark, title, detail)
            }
            None if current.mode() == Mode::Watch && simulation.is_over() && !view.cinema => {
                let seconds = phrase!("stat-seconds", seconds = simulation.seconds());
                (Act::Call, None, seconds, phrase!("result-watched"))
            }
            None => return,
        };
        let news = ui.row(theme::MEDIUM).wide().width(px(270));
        news.picture(Drawing::MotherPortrait(act.faces().1), 64.0)
            .background(palette::SHALLOWS)
            .rounded(32.0);
        let words = news.column(0.0).grow();
        let headline = words.row(6.0);
        if let Some(mark) = mark {
            headline.picture(mark, 32.0);
        }
        headline.text(TextStyle::TITLE, title).rest_of_row();
        words.body(detail);

        let buttons = ui.row(theme::MEDIUM).margin(UiRect::left(Val::Auto));
        let again = ButtonSpec::iconic(Action::Restart, Icon::Restart);
        if matches!(act, Act::Call | Act::Cheer) {
            buttons.button(again.quiet());
            let onward = onward(&current, &library).icon(Icon::Next).primary();
            let onward = buttons.button(onward).min_height(46.0);
            if act == Act::Cheer {
                onward.once(AutoFocus);
            }
        } else {
            let again = again.label(phrase!("result-again")).keyed().primary();
            buttons.button(again).min_height(46.0);
        }
    });
}

/// The board shrinks from the card, which so hides nothing of it.
fn make_room(
    card: Single<&ComputedNode, With<ResultPanel>>,
    scale: Res<UiScale>,
    mut style: ResMut<BoardStyle>,
) {
    let height = card.size().y * card.inverse_scale_factor();
    let covered = height * scale.0;
    style
        .reborrow()
        .map_unchanged(|style| &mut style.covered)
        .set_if_neq(covered);
}

fn summary(finish: &Finish, best: &BestTime) -> (Option<Drawing>, Phrase, Phrase) {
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
        Finish::Broke { ref how, .. } => how.clone(),
        Finish::Raced { score, hunt } if grade == Grade::Unsolved => {
            let [result, hunt] = [score, hunt].map(explain::score);
            phrase!("result-beaten", result, hunt)
        }
        Finish::Raced { score, .. } => {
            against_best(explain::score(score), best.score.map(explain::score))
        }
    };
    match grade {
        Grade::Perfect => (Some(Drawing::Star), phrase!("result-perfect"), detail),
        Grade::Solved => (Some(Drawing::Medal), phrase!("result-solved"), detail),
        Grade::Unsolved => (None, phrase!("result-unsolved"), detail),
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
            Some(_) => ButtonSpec::sends(GoTo(Screen::Map)).label(phrase!("result-next-chapter")),
            None if is_chapter(&entry.pack) => {
                ButtonSpec::sends(TellStory::Ending).label(phrase!("result-ending"))
            }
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
