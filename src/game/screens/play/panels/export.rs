//! Exporting the hunt on screen as a picture.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::data::WornLook;
use crate::game::platform::Locale;
use crate::game::requests::{Export, Notice};
use crate::game::screens::play::current::CurrentPlay;
use crate::game::simulation::Simulation;
use crate::game::ui::{ButtonSpec, Dialog, WaitCommands};
use crate::job::Job;
use crate::phrase;
use crate::picture::{Format, Request, Subject};
use crate::play::Steering;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct ExportAs {
    format: Format,
    search: bool,
}

pub fn dialog() -> Dialog {
    let kind = |format, search| ButtonSpec::sends(ExportAs { format, search });
    Dialog::menu(phrase!("export-title")).choices([
        kind(Format::Gif, false).face(Icon::Play, phrase!("export-gif")),
        kind(Format::Gif, true).face(Icon::Search, phrase!("export-gif-search")),
        kind(Format::Png, false).face(Icon::Picture, phrase!("export-png")),
        kind(Format::Png, true).face(Icon::Search, phrase!("export-png-search")),
    ])
}

fn export(
    export: On<ExportAs>,
    play: Res<CurrentPlay>,
    simulation: Res<Simulation>,
    look: WornLook,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let ExportAs { format, search } = *export;
    // The search on screen is the one made when the shark last set out.
    let second = play
        .hunt()
        .map(|hunt| hunt.route_start(hunt.meals_by(simulation.seconds())));
    let request = Request {
        format,
        search,
        second: second.filter(|_| search),
        language: locale.0,
    };
    let level = &play.session().level;
    let subject = match (play.steering().map(Steering::race), play.placement()) {
        // Until the player's moves count, the unaided hunt is all there is to see.
        (Some(race), _) if race.score().moves > 0 && !search => Subject::race(level, race.moves()),
        (_, Some(placement)) => Subject::hunt(level, placement.layout()),
        (_, None) => Subject::hunt(level, &default()),
    };
    let subject = subject.wearing(look.get());
    let name = locale.say(&play.session().name());
    commands.wait_for_job(
        phrase!("export-working"),
        Job::Draw(subject, request),
        move |answer, commands| match answer.try_as_picture() {
            Some(Ok(bytes)) => commands.trigger(Export {
                name,
                extension: format.extension(),
                bytes,
            }),
            Some(Err(error)) => commands.trigger(Notice::Problem(error.phrase())),
            None => {}
        },
    );
}
