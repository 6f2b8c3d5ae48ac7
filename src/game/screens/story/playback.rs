//! Starting a scene, going through its lines, and leaving it.

use bevy::prelude::*;

use super::script::{self, CROWNING, SWIM_HOME, StoryLine};
use crate::art::Habitat;
use crate::game::board::BoardStyle;
use crate::game::data::{Persistent, PlayerJourney, Settings};
use crate::game::input::Action;
use crate::game::requests::{GoTo, PlayLevel, PlaySound, StoryScene, Travel};
use crate::game::schedule::GameSystems;
use crate::game::state::{Screen, remove};
use crate::play::{PackEntry, Session, habitat_of, is_chapter};

pub(super) fn plugin(app: &mut App) {
    let in_story = || in_state(Screen::Story);
    app.add_systems(OnEnter(Screen::Story), set_habitat)
        .add_systems(OnExit(Screen::Story), remove::<Story>)
        .add_systems(
            Update,
            (advance_time, set_habitat)
                .in_set(GameSystems::Logic)
                .run_if(in_story()),
        )
        .add_observer(travel)
        .add_observer(handle_action.run_if(in_story()));
}

#[derive(Resource)]
pub(super) struct Story {
    pub scene: StoryScene,
    pub lines: Vec<StoryLine>,
    /// The seconds since each line so far began. The last is the one being said.
    began: Vec<f32>,
    /// The level that follows the scene. With `None`, the map follows.
    level: Option<PackEntry>,
}

/// A time in seconds that is longer than any animation in a scene.
const LONG_AGO: f32 = 60.0;

impl Story {
    pub fn habitat(&self) -> Habitat {
        match self.scene {
            StoryScene::Opening(habitat) => habitat,
            StoryScene::Ending if self.line() < SWIM_HOME => Habitat::Palace,
            StoryScene::Ending => Habitat::Lagoon,
        }
    }

    /// Returns the number of the line being said. The ending has one extra, for the bows.
    pub fn line(&self) -> usize {
        self.began.len() - 1
    }

    /// Returns the seconds since a line began, if it has.
    pub fn since(&self, line: usize) -> Option<f32> {
        self.began.get(line).copied()
    }
}

fn begin(scene: StoryScene, level: Option<PackEntry>, commands: &mut Commands) {
    commands.insert_resource(Story {
        scene,
        lines: script::lines(scene),
        began: vec![0.0],
        level,
    });
    commands.set_state(Screen::Story);
}

fn travel(request: On<Travel>, journey: PlayerJourney, mut commands: Commands) {
    let journey = journey.get();
    let entry = match request.clone() {
        Travel::Scene(scene) => {
            begin(scene, None, &mut commands);
            return;
        }
        Travel::To(entry) => Some(entry),
        Travel::Resume => journey.resume(),
    };
    match entry {
        Some(entry) if is_chapter(&entry.pack) && journey.is_new(&entry.pack) => {
            begin(
                StoryScene::Opening(habitat_of(&entry.pack)),
                Some(entry),
                &mut commands,
            );
        }
        entry => play_or_show_map(entry, &mut commands),
    }
}

fn play_or_show_map(entry: Option<PackEntry>, commands: &mut Commands) {
    match entry.and_then(Session::at) {
        Some(session) => commands.trigger(PlayLevel(session)),
        None => commands.trigger(GoTo(Screen::Map)),
    }
}

fn set_habitat(story: Res<Story>, mut style: ResMut<BoardStyle>) {
    style.set_if_neq(BoardStyle::of(story.habitat()));
}

/// Advances each line's time. With reduced motion, every animation is already over.
fn advance_time(mut story: ResMut<Story>, settings: Res<Persistent<Settings>>, time: Res<Time>) {
    for since in &mut story.began {
        *since = if settings.reduced_motion {
            LONG_AGO
        } else {
            *since + time.delta_secs()
        };
    }
}

fn next_line(story: &mut Story, commands: &mut Commands) {
    let (next, is_ending) = (story.line() + 1, story.scene == StoryScene::Ending);
    if next < story.lines.len() + usize::from(is_ending) {
        story.began.push(0.0);
        let is_grand = is_ending && [CROWNING, story.lines.len()].contains(&next);
        commands.trigger(if is_grand {
            PlaySound::Fanfare
        } else {
            PlaySound::Talk
        });
    } else if !is_ending {
        play_or_show_map(story.level.clone(), commands);
    }
}

/// Handles Confirm and Back. Back skips an opening whole, and the ending as far as the bows.
fn handle_action(action: On<Action>, mut story: ResMut<Story>, mut commands: Commands) {
    let bows = story.lines.len();
    match *action {
        Action::Back if story.scene == StoryScene::Ending && story.line() < bows => {
            story.began = [vec![LONG_AGO; bows], vec![0.0]].concat();
        }
        Action::Back => play_or_show_map(story.level.clone(), &mut commands),
        Action::Confirm => next_line(&mut story, &mut commands),
        _ => {}
    }
}
