//! How a race stands against the ghost, or a duel against the sister.

use bevy::prelude::*;

use crate::art::{Drawing, Icon};
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::state::PlayPhase;
use crate::game::ui::{Panel, TextStyle, Widget, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Hunter, Score};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(PlayPhase::Racing)),
    );
}

#[derive(Component)]
pub struct Standings;

fn show(mut panel: Panel<Standings>, play: Res<CurrentPlay>) {
    panel.show(|ui| {
        let Some((steering, hunt)) = play.steering().and_then(|it| Some((it, it.hunt()?))) else {
            return;
        };
        if steering.race().is_duel() {
            return tallies(ui, steering.race().score());
        }
        let moves = steering.race().moves().len();
        let yours = Score {
            moves,
            ..steering.race().score()
        };
        let ghosts = Score::alone(hunt.meals_by(moves), moves.min(hunt.seconds()));
        let goal = phrase!("race-goal", score = explain::score(hunt.score()));
        ui.captioned(Drawing::Icon(Icon::Flag), 26.0, TextStyle::STRONG, goal);
        if steering.can_eat_more {
            ui.small(phrase!("race-meals-first"));
        }
        let yours = phrase!("race-yours", score = explain::score(yours));
        ui.captioned(Drawing::Bones, 26.0, TextStyle::BODY, yours);
        let ghosts = phrase!("race-ghosts", score = explain::score(ghosts));
        ui.captioned(Drawing::Icon(Icon::Ghost), 26.0, TextStyle::BODY, ghosts);
    });
}

fn tallies(ui: &mut Widget, score: Score) {
    let tally = format!("{} – {}", score.meals, score.sister_meals.unwrap_or(0));
    let row = ui.row(theme::LARGE).justify(JustifyContent::Center);
    row.picture(Drawing::pup(Hunter::Shark), 36.0);
    row.text(TextStyle::TITLE, Phrase::verbatim(tally));
    row.picture(Drawing::pup(Hunter::Sister), 36.0);
    ui.strong(phrase!("duel-goal")).centred();
}
