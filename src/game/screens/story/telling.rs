//! Starting a scene, going through its lines, and leaving it.

use bevy::prelude::*;

use super::script::{self, CROWNING, Line};
use crate::art::Habitat;
use crate::game::board::BoardStyle;
use crate::game::data::{Persistent, Settings, habitat_of, is_chapter};
use crate::game::input::Action;
use crate::game::requests::{GoTo, PlayLevel, PlaySound, SetOut, TellStory};
use crate::game::schedule::GameSystems;
use crate::game::session::{PackEntry, Session};
use crate::game::state::{Screen, remove};
use crate::store::Progress;

pub(super) fn plugin(app: &mut App) {
    let telling = || in_state(Screen::Story);
    app.add_systems(
        OnEnter(Screen::Story),
        |story: Res<Story>, mut style: ResMut<BoardStyle>| {
            *style = BoardStyle::of(story.habitat());
        },
    )
    .add_systems(OnExit(Screen::Story), remove::<Story>)
    .add_systems(
        Update,
        keep_time.in_set(GameSystems::Logic).run_if(telling()),
    )
    .add_observer(|scene: On<TellStory>, mut commands: Commands| begin(*scene, None, &mut commands))
    .add_observer(set_out)
    .add_observer(next_line.run_if(telling()))
    .add_observer(skip.run_if(telling()));
}

#[derive(Resource)]
pub(super) struct Story {
    pub scene: TellStory,
    pub lines: Vec<Line>,
    /// Seconds since each line so far began. The last is the one being said.
    began: Vec<f32>,
    /// The level that follows. With none, the map does.
    level: Option<PackEntry>,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct NextLine;

/// Longer than anything takes to happen.
const LONG_AGO: f32 = 60.0;

impl Story {
    pub fn habitat(&self) -> Habitat {
        match self.scene {
            TellStory::Opening(habitat) => habitat,
            TellStory::Ending => Habitat::Palace,
        }
    }

    /// The number of the line being said. The ending has one more than its lines, for the bows.
    pub fn line(&self) -> usize {
        self.began.len() - 1
    }

    /// Seconds since a line began, if it has.
    pub fn since(&self, line: usize) -> Option<f32> {
        self.began.get(line).copied()
    }

    fn leave(&self, commands: &mut Commands) {
        match self.level.clone().and_then(Session::at) {
            Some(session) => commands.trigger(PlayLevel(session)),
            None => commands.trigger(GoTo(Screen::Map)),
        }
    }
}

fn begin(scene: TellStory, level: Option<PackEntry>, commands: &mut Commands) {
    commands.insert_resource(Story {
        scene,
        lines: script::lines(scene),
        began: vec![0.0],
        level,
    });
    commands.set_state(Screen::Story);
}

fn set_out(request: On<SetOut>, progress: Res<Persistent<Progress>>, mut commands: Commands) {
    let entry = request.0.clone();
    let is_known = |level| {
        progress.record(level).is_some() || progress.last_played() == Some(&level.fingerprint())
    };
    if is_chapter(&entry.pack) && !entry.pack.levels().any(is_known) {
        begin(
            TellStory::Opening(habitat_of(&entry.pack)),
            Some(entry.clone()),
            &mut commands,
        );
    } else if let Some(session) = Session::at(entry.clone()) {
        commands.trigger(PlayLevel(session));
    }
}

/// With reduced motion everything is already where it is going.
fn keep_time(mut story: ResMut<Story>, settings: Res<Persistent<Settings>>, time: Res<Time>) {
    for since in &mut story.began {
        *since = if settings.reduced_motion {
            LONG_AGO
        } else {
            *since + time.delta_secs()
        };
    }
}

fn next_line(_: On<NextLine>, mut story: ResMut<Story>, mut commands: Commands) {
    let (next, is_ending) = (story.line() + 1, story.scene == TellStory::Ending);
    if next < story.lines.len() + usize::from(is_ending) {
        story.began.push(0.0);
        let is_grand = is_ending && [CROWNING, story.lines.len()].contains(&next);
        commands.trigger(if is_grand {
            PlaySound::Fanfare
        } else {
            PlaySound::Talk
        });
    } else if !is_ending {
        story.leave(&mut commands);
    }
}

/// An opening is skipped whole, and the ending as far as the bows.
fn skip(action: On<Action>, mut story: ResMut<Story>, mut commands: Commands) {
    let bows = story.lines.len();
    match *action {
        Action::Back if story.scene == TellStory::Ending && story.line() < bows => {
            story.began = [vec![LONG_AGO; bows], vec![0.0]].concat();
        }
        Action::Back => story.leave(&mut commands),
        _ => {}
    }
}
