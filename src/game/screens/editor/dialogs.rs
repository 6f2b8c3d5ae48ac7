//! The editor's menu, and the questions that it asks about saving.

use super::pack_steps::own_pack;
use crate::art::Icon;
use crate::editing::{Destination, Document, EditingCommand};
use crate::game::input::Action;
use crate::game::platform::IN_BROWSER;
use crate::game::requests::{CopyText, OpenMenu};
use crate::game::ui::{ButtonSpec, Dialog};
use crate::game::widgets::{COPIES, menu_button, share_button};
use crate::level::Draft;
use crate::phrase;
use crate::play::Catalogue;
use crate::store::{LevelFile, StoreError};

pub(super) fn menu(document: &Document) -> Dialog {
    let item = |action, icon| ButtonSpec::labelled(action, icon).keyed();
    let copies = document
        .level()
        .into_iter()
        .flat_map(|level| COPIES.map(|form| share_button(&level, form)));
    Dialog::menu(phrase!("title-editor"))
        .choice(item(Action::New, Icon::FileNew))
        .choice(item(Action::Open, Icon::Folder))
        .choice(item(Action::SaveAs, Icon::Save))
        .choices(copies)
        .choice(item(Action::Controls, Icon::Keyboard))
        .choice(menu_button(OpenMenu::Settings))
}

pub(super) fn unsaved(to: Destination) -> Dialog {
    let save = ButtonSpec::new(
        EditingCommand::Save(Some(to.clone())),
        Icon::Save,
        phrase!("action-save"),
    );
    let discard = ButtonSpec::new(
        EditingCommand::Discard(to),
        Icon::Trash,
        phrase!("unsaved-discard"),
    );
    Dialog::new(phrase!("unsaved-title"))
        .says(phrase!("unsaved-ask"))
        .choices([save.primary(), discard])
        .dismiss(phrase!("button-cancel"))
}

/// A new file goes in the level's pack if that is the player's own, and otherwise in My levels.
pub(super) fn name(document: &Document, catalogue: &Catalogue) -> Dialog {
    let own = own_pack(document, catalogue);
    let title = own.map_or(phrase!("levels-mine"), |pack| catalogue.title(pack));
    let pack = own.map_or(catalogue.my_levels(), |pack| &pack.id).clone();
    let save = move |name| EditingCommand::SaveNew {
        name,
        pack: pack.clone(),
    };
    let elsewhere = ButtonSpec::default().face(Icon::Folder, phrase!("save-elsewhere"));
    let dialog = Dialog::prompt(phrase!("save-as-title"), &document.draft().name, save)
        .says(phrase!("save-as-name", pack = title));
    if IN_BROWSER {
        return dialog;
    }
    dialog.text_choice(elsewhere, |name| EditingCommand::SaveElsewhere { name })
}

pub(super) fn conflict(theirs: LevelFile) -> Dialog {
    Dialog::new(phrase!("conflict-title"))
        .says(phrase!("conflict-ask"))
        .dismiss(phrase!("conflict-mine"))
        .choice(
            ButtonSpec::sends(EditingCommand::TakeTheirs(theirs)).label(phrase!("conflict-theirs")),
        )
}

pub(super) fn save_failed(error: &StoreError, draft: &Draft) -> Dialog {
    let save_as = ButtonSpec::sends(EditingCommand::SaveInstead).label(phrase!("action-save-as"));
    let overwrite = ButtonSpec::sends(EditingCommand::Overwrite).label(phrase!("save-overwrite"));
    // With a full disk and no file dialog, the clipboard is the one place left.
    let copy = CopyText {
        text: draft.to_ron(),
        done: Some(phrase!("shared-ron")),
    };
    Dialog::new(phrase!("save-failed"))
        .says(error.phrase())
        .choice(save_as.primary())
        .choices(matches!(error, StoreError::ChangedOutside { .. }).then_some(overwrite))
        .choice(ButtonSpec::sends(copy).label(phrase!("share-ron")))
}
