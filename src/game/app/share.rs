//! A level copied to the clipboard, or kept in My levels.

use bevy::prelude::*;

use crate::game::platform::site;
use crate::game::requests::{CopyText, Notice, Share, ShareAs};
use crate::game::ui::WaitCommands;
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

fn share(share: On<Share>, mut commands: Commands) {
    let Share(level, form) = share.clone();
    let copy = |text, done| CopyText {
        text,
        done: Some(done),
    };
    match (form, site()) {
        (ShareAs::Code, Some(site)) => {
            commands.trigger(copy(level.to_link(&site), phrase!("shared-link")))
        }
        (ShareAs::Embed, Some(site)) => {
            commands.trigger(copy(level.to_iframe(&site), phrase!("shared-embed")))
        }
        (ShareAs::Code | ShareAs::Embed, None) => {
            commands.trigger(copy(level.to_code(), phrase!("shared-code")))
        }
        (ShareAs::Ron, _) => commands.trigger(copy(level.to_ron(), phrase!("shared-ron"))),
        (ShareAs::Boj, _) => match level.to_boj() {
            Ok(text) => commands.trigger(copy(text, phrase!("shared-judge"))),
            Err(refusal) => commands.trigger(Notice::Problem(refusal.phrase())),
        },
        (ShareAs::OwnLevel, _) => commands.wait_for_store(
            move |store| store.create(&store.my_levels(), &level),
            |_, commands| commands.trigger(Notice::Brief(phrase!("shared-kept"))),
        ),
    }
}
