//! Saving, and asking whether to before unsaved work would be lost.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::document::Document;
use super::leaving::Destination;
use super::pack_steps::LevelPlace;
use crate::art::Icon;
use crate::editing::{Edit, Field};
use crate::game::data::{DataFolder, ReloadLibrary, title_of};
use crate::game::input::Action;
use crate::game::platform::clipboard::copy;
use crate::game::requests::{Notice, OpenEditor, PickFile, SaveTo};
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Dialog, PromptText};
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{LevelFile, StoreError, Written};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AfterSaving>()
        .add_observer(ask_before_opening)
        .add_observer(ask_to_save)
        .add_observer(save_by_key.run_if(in_state(Screen::Editor)))
        .add_observer(|discard: On<Discard>, mut commands: Commands| {
            commands.trigger(discard.0.clone())
        })
        .add_observer(save)
        .add_observer(save_to)
        .add_observer(report);
}

/// Goes to a destination, after asking about unsaved work if there is any.
#[derive(Event)]
pub struct AskToSave(pub Destination);

/// Where the player was going when they were asked, for once a save succeeds.
#[derive(Resource, Default)]
struct AfterSaving(Option<Destination>);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Save {
    /// In its file, if it has one.
    InPlace,
    /// In its file, though another program has changed that.
    Overwrite,
    AskName,
    /// Under the name that was typed.
    InMyLevels,
    Elsewhere,
    /// With a full disk and no file dialog, this is the one place left.
    ToClipboard,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Discard(Destination);

#[derive(Event)]
struct Saved(Result<(LevelFile, Written), StoreError>);

fn ask_before_opening(open: On<OpenEditor>, mut commands: Commands) {
    match open.clone() {
        OpenEditor::Resume => commands.trigger(Destination::Open(OpenEditor::Resume)),
        other => commands.trigger(AskToSave(Destination::Open(other))),
    }
}

fn ask_to_save(
    ask: On<AskToSave>,
    document: Res<Document>,
    mut after: ResMut<AfterSaving>,
    mut commands: Commands,
) {
    if !document.is_unsaved() {
        return commands.trigger(ask.0.clone());
    }
    after.0 = Some(ask.0.clone());
    let save = ButtonSpec::new(Save::InPlace, Icon::Save, phrase!("action-save"));
    let discard = ButtonSpec::sends(Discard(ask.0.clone()));
    commands.trigger(
        Dialog::new(phrase!("unsaved-title"))
            .says(phrase!("unsaved-ask"))
            .choices([
                save.primary(),
                discard.face(Icon::Trash, phrase!("unsaved-discard")),
            ])
            .dismiss(phrase!("button-cancel")),
    );
}

fn save_by_key(action: On<Action>, mut after: ResMut<AfterSaving>, mut commands: Commands) {
    commands.trigger(match *action {
        Action::Save => Save::InPlace,
        Action::SaveAs => Save::AskName,
        _ => return,
    });
    after.0 = None;
}

fn save(
    save: On<Save>,
    (home, name, place): (Res<DataFolder>, Res<PromptText>, LevelPlace),
    (mut document, mut clipboard): (ResMut<Document>, ResMut<Clipboard>),
    mut commands: Commands,
) {
    if let Save::InMyLevels | Save::Elsewhere = *save {
        document.apply(Edit::SetText(Field::Name, name.to_string()));
    }
    let (draft, pack) = (document.draft(), place.own_pack(&document));
    let saved = match (*save, document.file.clone()) {
        (Save::InPlace, Some(file)) if document.file_in_doubt => {
            LevelFile::save_as(file.path(), draft)
        }
        (Save::InPlace, Some(mut file)) => file.save(draft).map(|written| (file, written)),
        (Save::Overwrite, Some(mut file)) => file.overwrite(draft).map(|written| (file, written)),
        (Save::InMyLevels, _) => {
            let (changed, backup) = (true, None);
            let folder = pack
                .and_then(|pack| pack.folder.clone())
                .unwrap_or(home.levels());
            LevelFile::create(&folder, draft).map(|file| (file, Written { changed, backup }))
        }
        (Save::AskName | Save::InPlace | Save::Overwrite, _) => {
            let pack = pack.map_or(phrase!("levels-mine"), |pack| title_of(pack, &home));
            return commands.trigger(name_prompt(&draft.name, pack));
        }
        (Save::Elsewhere, _) => return commands.trigger(PickFile::Save),
        (Save::ToClipboard, _) => {
            return commands.trigger(copy(&mut clipboard, draft.to_ron(), phrase!("shared-ron")));
        }
    };
    commands.trigger(Saved(saved));
}

fn name_prompt(name: &str, pack: Phrase) -> Dialog {
    let confirm = ButtonSpec::sends(Save::InMyLevels);
    let elsewhere = ButtonSpec::new(Save::Elsewhere, Icon::Folder, phrase!("save-elsewhere"));
    let prompt = Dialog::prompt(phrase!("save-as-title"), name, confirm);
    prompt.says(phrase!("save-as-name", pack)).choice(elsewhere)
}

fn save_to(path: On<SaveTo>, document: Res<Document>, mut commands: Commands) {
    commands.trigger(Saved(LevelFile::save_as(&path.0, document.draft())));
}

fn report(
    saved: On<Saved>,
    mut document: ResMut<Document>,
    mut after: ResMut<AfterSaving>,
    mut commands: Commands,
) {
    let (file, written) = match &saved.0 {
        Ok(saved) => saved,
        Err(error) => return commands.trigger(failure(error)),
    };
    let name = file.path().file_name().unwrap_or_default();
    let name = name.display().to_string();
    commands.trigger(Notice::Brief(match &written.backup {
        Some(backup) => phrase!("saved-with-backup", backup = backup.display().to_string()),
        None if written.changed => phrase!("saved-as", file = name),
        None => phrase!("editor-saved"),
    }));
    document.set_file(Some(file.clone()));
    commands.trigger(ReloadLibrary);
    if let Some(destination) = after.0.take() {
        commands.trigger(destination);
    }
}

fn failure(error: &StoreError) -> Dialog {
    let overwrite = ButtonSpec::sends(Save::Overwrite).label(phrase!("save-overwrite"));
    let save_as = ButtonSpec::sends(Save::AskName).label(phrase!("action-save-as"));
    Dialog::new(phrase!("save-failed"))
        .says(error.phrase())
        .choice(save_as.primary())
        .choices(matches!(error, StoreError::ChangedOutside { .. }).then_some(overwrite))
        .choice(ButtonSpec::sends(Save::ToClipboard).label(phrase!("share-ron")))
}
