//! Exporting the hunt on screen as a picture.

use bevy::prelude::*;

use super::current::Current;
use super::puzzle::PuzzleState;
use super::timeline::Timeline;
use crate::art::Icon;
use crate::game::data::DataFolder;
use crate::game::input::Action;
use crate::game::platform::Locale;
use crate::game::simulation::Simulation;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Dialog};
use crate::game::widgets::{saved_to, with_progress};
use crate::phrase;
use crate::picture::{self, Format, Request, Subject};
use crate::store::create_new;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer.run_if(in_state(Screen::Play)))
        .add_observer(export);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct ExportAs {
    format: Format,
    search: bool,
}

fn offer(action: On<Action>, mut commands: Commands) {
    let kind = |format, search| ButtonSpec::sends(ExportAs { format, search });
    if *action == Action::Export {
        commands.trigger(Dialog::menu(phrase!("export-title")).choices([
            kind(Format::Gif, false).face(Icon::Play, phrase!("export-gif")),
            kind(Format::Gif, true).face(Icon::Search, phrase!("export-gif-search")),
            kind(Format::Png, false).face(Icon::Picture, phrase!("export-png")),
            kind(Format::Png, true).face(Icon::Search, phrase!("export-png-search")),
        ]));
    }
}

fn export(
    export: On<ExportAs>,
    (current, simulation): (Res<Current>, Res<Simulation>),
    (timeline, puzzle): (Option<Res<Timeline>>, Option<Res<PuzzleState>>),
    (home, locale): (Res<DataFolder>, Res<Locale>),
    mut commands: Commands,
) {
    let ExportAs { format, search } = *export;
    // The search on screen is the one made when the shark last set out.
    let second = timeline.map(|hunt| hunt.sets_out(hunt.meals_by(simulation.seconds())));
    let request = Request {
        format,
        search,
        second: second.filter(|_| search),
        language: locale.0,
    };
    let subject = match (&*simulation, puzzle) {
        // Until the player has eaten, the ghost's hunt is all there is to see.
        (Simulation::Race(race), _) if race.score().meals > 0 && !search => {
            Subject::race(&current.level, race.moves())
        }
        (_, Some(puzzle)) => Subject::hunt(&current.level, puzzle.layout()),
        (_, None) => Subject::hunt(&current.level, &default()),
    };
    let (folder, name) = (home.exports(), locale.say(&current.name()));
    commands.queue(with_progress(phrase!("export-working"), move |control| {
        let bytes = picture::draw(subject, request, control).map_err(|error| error.phrase())?;
        let path = create_new(&folder, &name, format.extension(), &bytes);
        Ok(saved_to(&path.map_err(|error| error.phrase())?))
    }));
}
