//! The pack that the level belongs to, and stepping through its levels.

use std::sync::Arc;

use crate::art::Icon;
use crate::editing::{Destination, Document, EditingCommand, Neighbour};
use crate::game::ui::{ButtonSpec, Widget};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::Catalogue;
use crate::store::{LevelFile, Origin, Pack};

fn pack_of<'a>(document: &Document, catalogue: &'a Catalogue) -> Option<&'a Arc<Pack>> {
    catalogue.pack(&document.pack()?)
}

/// The level's pack, if it is one of the player's own.
pub(super) fn own_pack<'a>(document: &Document, catalogue: &'a Catalogue) -> Option<&'a Arc<Pack>> {
    pack_of(document, catalogue).filter(|pack| pack.origin == Origin::Mine)
}

/// After the last level of the player's own pack comes a new one.
pub(super) fn describe(ui: &mut Widget, document: &Document, catalogue: &Catalogue) {
    let Some(pack) = pack_of(document, catalogue) else {
        return;
    };
    let (id, count) = (document.file().map(LevelFile::id), pack.entries.len());
    // A level with no file yet is past the end.
    let index = pack
        .entries
        .iter()
        .position(|entry| entry.id.as_ref() == id)
        .unwrap_or(count);
    let go = |to| ButtonSpec::sends(EditingCommand::Go(to));
    let step = |is_later| {
        go(Destination::Neighbour(Neighbour {
            pack: pack.clone(),
            index,
            is_later,
        }))
    };

    let earlier = step(false)
        .icon(Icon::Up)
        .tip(phrase!("editor-previous-level"));
    let later = if pack.origin == Origin::Mine && index + 1 >= count {
        go(Destination::New(Some(pack.id.clone())))
            .icon(Icon::Plus)
            .tip(phrase!("editor-new-in-pack"))
    } else {
        step(true)
            .icon(Icon::Down)
            .tip(phrase!("editor-next-level"))
            .enabled(index + 1 < count)
    };
    let steps = ui.column(2.0).rigid();
    for button in [earlier.enabled(index > 0), later] {
        steps.button(button).min_height(20.0).rounded(6.0);
    }
    let place = format!("{}/{}", index + 1, count.max(index + 1));
    ui.label(Phrase::verbatim(place)).rigid();
}
