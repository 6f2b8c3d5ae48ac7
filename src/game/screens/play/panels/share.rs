//! Sharing a win: a few lines and a picture, neither of which gives the answer away.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::data::{Persistent, Today, WornLook};
use crate::game::input::Action;
use crate::game::platform::{Locale, open_share_sheet, site};
use crate::game::requests::{CopyText, Export};
use crate::game::screens::play::current::CurrentPlay;
use crate::game::ui::{ButtonSpec, Dialog, WaitCommands};
use crate::play::WinSummary;
use crate::store::Progress;
use crate::{phrase, picture};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

#[derive(Event, Clone, PartialEq)]
pub struct ShareWin;

fn share(
    _: On<ShareWin>,
    play: Res<CurrentPlay>,
    progress: Res<Persistent<Progress>>,
    today: Res<Today>,
    locale: Res<Locale>,
    look: WornLook,
    mut commands: Commands,
) {
    let Some(summary) = WinSummary::of(&play, &progress, today.0) else {
        return;
    };
    let (level, look) = (play.session().level.clone(), look.get());
    let link = site().map_or_else(|| level.to_code(), |site| level.to_link(&site));
    let text = summary.to_text(&locale, &link);
    let phrases = [&summary.title].into_iter().chain(&summary.details);
    let lines: Vec<_> = phrases.map(|line| locale.say(line)).collect();
    let (name, is_perfect) = (format!("Sharkling {}", lines[0]), summary.is_perfect);
    commands.wait_for(
        phrase!("export-working"),
        move |_, _| picture::card(&level, look, is_perfect, &lines).map_err(|error| error.phrase()),
        move |bytes, commands| {
            let mut dialog = Dialog::new(summary.title);
            dialog = summary.details.into_iter().fold(dialog, Dialog::says);
            if !open_share_sheet(&text, &bytes) {
                commands.trigger(CopyText { text, done: None });
                dialog = dialog.says(phrase!("win-copied"));
            }
            let picture = Export {
                name,
                extension: "png",
                bytes,
            };
            let solution =
                ButtonSpec::action(Action::Export).face(Icon::Eye, phrase!("win-solution"));
            let picture = ButtonSpec::new(picture, Icon::Picture, phrase!("win-picture"));
            commands.trigger(
                dialog
                    .dismiss(phrase!("button-ok"))
                    .choices([picture, solution]),
            );
        },
    );
}
