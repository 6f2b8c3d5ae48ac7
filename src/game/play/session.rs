//! The level that is open, where it came from, and where leaving it leads.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::puzzle::Attempt;
use crate::game::editor::OpenEditor;
use crate::game::input::Action;
use crate::game::kept::Kept;
use crate::game::lookout::{FileChanged, Lookout};
use crate::game::screens::{Browse, Screen};
use crate::game::shelves::Place;
use crate::game::ui::Notice;
use crate::level::{Challenge, Draft, Level, Mode};
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::Recipe;
use crate::storage::{LevelFile, Progress, Record, StorageError};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(OnEnter(Screen::Play), Setup.after(begin))
        .add_systems(OnEnter(Screen::Play), begin)
        .add_observer(open)
        .add_observer(leave.run_if(in_state(Screen::Play)))
        .add_observer(reload.run_if(in_state(Screen::Play)));
}

/// Systems that start a level, and can rely on [`Open`] being the new one.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Setup;

/// Opens a level.
#[derive(Event, Clone)]
pub struct Session {
    /// The level as it is being played: any board can be watched or raced.
    pub level: Arc<Level>,
    /// The level as it was written.
    pub original: Arc<Level>,
    pub source: Source,
}

#[derive(Clone)]
pub enum Source {
    Pack(Place),
    File(PathBuf),
    /// Pasted or piped in, and saved nowhere.
    Loose,
    Endless(Recipe),
    Playtest,
}

/// The session on screen.
#[derive(Resource, Deref)]
pub(super) struct Open(Session);

/// Held back until the old screen has gone, so that its systems never see the new level.
#[derive(Resource)]
struct Upcoming(Session);

impl Session {
    pub fn new(level: Arc<Level>, source: Source) -> Self {
        Self {
            original: level.clone(),
            level,
            source,
        }
    }

    pub fn at(place: Place) -> Option<Self> {
        Some(Self::new(place.level()?.clone(), Source::Pack(place)))
    }

    /// The same board watched or raced, or with `Mode::Puzzle` as it was written.
    pub fn in_mode(mut self, mode: Mode) -> Self {
        let challenge = match mode {
            Mode::Watch => Challenge::Watch,
            Mode::Race => Challenge::Race,
            Mode::Puzzle => self.original.challenge.clone(),
        };
        if let Ok(level) = Level::new(Draft {
            challenge,
            ..self.original.draft().clone()
        }) {
            self.level = Arc::new(level);
        }
        self
    }

    pub fn mode(&self) -> Mode {
        self.level.challenge.mode()
    }

    /// Whether it is being played the way its intro and hint were written for.
    pub fn is_as_written(&self) -> bool {
        self.mode() == self.original.challenge.mode()
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::Pack(place) => place.path(),
            Source::File(path) => Some(path),
            _ => None,
        }
    }

    pub fn name(&self) -> Phrase {
        let file_name = self.path().and_then(Path::file_name);
        match (&self.source, self.level.name.as_str(), file_name) {
            (Source::Pack(place), ..) => place.name(),
            (Source::Endless(recipe), ..) => recipe.title(),
            (_, "", Some(file_name)) => Phrase::verbatim(file_name.to_string_lossy()),
            (_, "", None) => phrase!("level-untitled"),
            (_, name, _) => Phrase::verbatim(name),
        }
    }

    pub fn intro(&self) -> Option<Phrase> {
        self.text("intro", &self.level.intro)
    }

    pub fn hint(&self) -> Option<Phrase> {
        self.text("hint", &self.level.hint)
    }

    fn text(&self, field: &str, text: &str) -> Option<Phrase> {
        (!text.is_empty() && self.is_as_written()).then(|| match &self.source {
            Source::Pack(place) => place.text(field, text),
            _ => Phrase::verbatim(text),
        })
    }

    /// What the player has done here before. A playtest always starts afresh.
    pub(super) fn saved<'a>(&self, progress: &'a Progress) -> Option<&'a Record> {
        progress
            .record(&self.level)
            .filter(|_| !matches!(self.source, Source::Playtest))
    }

    /// Notes something in the player's progress, unless this is only a playtest.
    pub(super) fn record(
        &self,
        progress: &mut Kept<Progress>,
        note: impl Fn(&mut Progress, &Level) + Send + 'static,
    ) {
        if !matches!(self.source, Source::Playtest) {
            let level = self.level.clone();
            progress.change(move |progress| note(progress, &level));
        }
    }
}

/// Whether the level is open in `mode`.
pub(super) fn in_mode(mode: Mode) -> impl Fn(Option<Res<Open>>) -> bool + Clone {
    move |open| open.is_some_and(|open| open.mode() == mode)
}

fn open(session: On<Session>, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    commands.insert_resource(Upcoming(session.clone()));
    next.set(Screen::Play);
}

fn begin(
    upcoming: Res<Upcoming>,
    lookout: Res<Lookout>,
    mut progress: ResMut<Kept<Progress>>,
    mut commands: Commands,
) {
    let Upcoming(session) = &*upcoming;
    if matches!(session.source, Source::Pack(_))
        && session.is_as_written()
        && session.mode() != Mode::Watch
    {
        session.record(&mut progress, Progress::set_last_played);
    }
    lookout.watch(session.path());
    commands.insert_resource(Open(session.clone()));
}

fn leave(
    action: On<Action>,
    (open, attempt): (Res<Open>, Option<Res<Attempt>>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    match (*action, &open.source) {
        // Going back from a released shark goes only as far as the layout.
        (Action::Back, _) if attempt.is_some_and(|attempt| attempt.is_released()) => {
            commands.trigger(Action::Restart)
        }
        (Action::Back | Action::Edit, Source::Playtest) => commands.trigger(OpenEditor::Resume),
        (Action::Back, Source::Pack(place)) => commands.trigger(Browse::to(&place.pack)),
        (Action::Back, _) => next.set(Screen::Title),
        (Action::Edit, _) => commands.trigger(match open.path() {
            Some(path) => OpenEditor::File(path.to_owned()).or_copy_of(&open.original),
            None => OpenEditor::Copy(Box::new(open.original.draft().clone())),
        }),
        _ => {}
    }
}

/// A level that is changed in another program starts again as it now is.
fn reload(_: On<FileChanged>, open: Res<Open>, mut commands: Commands) {
    let Some(path) = open.path() else {
        return;
    };
    match LevelFile::open(path).map(|(_, draft)| Level::new(draft)) {
        Ok(Ok(level)) if level != *open.original => {
            let (level, mut source) = (Arc::new(level), open.source.clone());
            if let Source::Pack(place) = &mut source {
                Arc::make_mut(&mut place.pack).entries[place.index].level = Ok(level.clone());
            }
            let session = Session::new(level, source);
            commands.trigger(if open.is_as_written() {
                session
            } else {
                session.in_mode(open.mode())
            });
            commands.trigger(Notice::Brief(phrase!("file-reloaded")));
        }
        Ok(Err(problem)) => commands.trigger(Notice::Brief(phrase!(
            "verdict-problem",
            problem = problem.phrase()
        ))),
        Err(error @ StorageError::Invalid { .. }) => {
            commands.trigger(Notice::Brief(error.phrase()))
        }
        // A file that has gone, or holds several levels, leaves the one on screen as it is.
        _ => {}
    }
}
