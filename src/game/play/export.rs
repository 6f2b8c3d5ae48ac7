//! Exporting the hunt on screen as a picture.

use bevy::prelude::*;

use super::session::Open;
use super::timeline::Timeline;
use crate::art::Icon;
use crate::game::chore::Chore;
use crate::game::exchange::saved_to;
use crate::game::input::Action;
use crate::game::kept::Folders;
use crate::game::simulation::{Pieces, Simulation};
use crate::game::ui::{Control, Dialog, Notice, Speech};
use crate::phrase;
use crate::picture::{self, Format, Request};
use crate::storage::create_new;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer.run_if(resource_exists::<Open>))
        .add_observer(export.run_if(resource_exists::<Open>));
}

#[derive(Event, Clone, Copy, Debug)]
struct Export {
    format: Format,
    search: bool,
}

fn offer(action: On<Action>, mut commands: Commands) {
    if *action == Action::Export {
        let kind = |format, search, icon, label| {
            Control::sends(Export { format, search })
                .icon(icon)
                .label(label)
        };
        commands.trigger(
            Dialog::menu(phrase!("export-title"))
                .choice(kind(Format::Gif, false, Icon::Play, phrase!("export-gif")))
                .choice(kind(
                    Format::Gif,
                    true,
                    Icon::Search,
                    phrase!("export-gif-search"),
                ))
                .choice(kind(
                    Format::Png,
                    false,
                    Icon::Picture,
                    phrase!("export-png"),
                ))
                .choice(kind(
                    Format::Png,
                    true,
                    Icon::Search,
                    phrase!("export-png-search"),
                )),
        );
    }
}

fn export(
    export: On<Export>,
    (open, pieces, simulation): (Res<Open>, Res<Pieces>, Res<Simulation>),
    timeline: Option<Res<Timeline>>,
    (home, speech): (Res<Folders>, Res<Speech>),
    mut commands: Commands,
) {
    let Export { format, search } = *export;
    // The search on screen is the one made when the shark last set out.
    let second = timeline.map(|hunt| hunt.sets_out(hunt.meals_by(simulation.seconds())));
    let request = Request {
        format,
        search,
        second: second.filter(|_| search),
        language: speech.0,
    };
    let start = open.level.start().with_pieces(pieces.0.clone());
    let (folder, name) = (home.exports(), speech.say(&open.name()));
    commands.queue(Chore::new(
        phrase!("export-working"),
        move |control| {
            let bytes = picture::draw(&start, request, control).map_err(|error| error.phrase())?;
            create_new(&folder, &name, format.extension(), &bytes).map_err(|error| error.phrase())
        },
        |world, saved| match saved {
            Ok(path) => world.trigger(saved_to(path)),
            Err(problem) => world.trigger(Notice::Problem(problem)),
        },
    ));
}
