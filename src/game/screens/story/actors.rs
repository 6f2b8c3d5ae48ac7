//! The characters of a scene, and how they move. Places are in stage heights from its middle.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::playback::Story;
use super::script::{
    CROWNING, Character, KING_ESCAPES, MOTHER_COMES, REUNION, SWIM_HOME, sisters_entrance,
};
use crate::art::shark::{SharkPose, dimensions};
use crate::art::{
    Drawing, Habitat, Look, Mood, MotherFace, Prop, Ribbon, SharkFace, Stamp, mother, palette,
};
use crate::game::board::{Boardless, Depth, Figure, StampMesh};
use crate::game::data::{LevelLibrary, Persistent, Settings, WornLook};
use crate::game::requests::StoryScene;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::play::{PackEntry, habitat_of};
use crate::rules::{Dir, Hunter};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Story), spawn).add_systems(
        Update,
        (draw_actors, draw_confetti)
            .in_set(GameSystems::Annotations)
            .run_if(in_state(Screen::Story)),
    );
}

#[derive(Component, Clone, Copy)]
enum Actor {
    /// A hunter, and its size.
    Hunter(Hunter, u32),
    Host(Habitat),
    Crown,
}

#[derive(Component)]
struct Confetti;

/// The size that the last level leaves the shark at.
const GROWN: u32 = 9;
/// Seconds that the crown is in the air.
const TOSS: f32 = 1.3;
/// Where the grown shark's head is.
const HEAD: Vec2 = Vec2::new(0.1, 0.0);
const THRONE: Vec2 = Vec2::new(0.5, -0.04);

fn spawn(story: Res<Story>, library: Res<LevelLibrary>, mut commands: Commands) {
    let is_ending = story.scene == StoryScene::Ending;
    let is_here = |it: &PackEntry| story.scene == StoryScene::Opening(habitat_of(&it.pack));
    let first = library.campaign().find(is_here);
    let size = first.map_or(GROWN, |first| library.size_at(&first));
    // She stays the bigger of the two until the very end.
    let sister = Actor::Hunter(Hunter::Sister, (size + 1).min(GROWN - 1));
    let hosts = Habitat::ALL
        .iter()
        .filter(|&&habitat| is_ending || habitat == story.habitat());
    let cast = hosts
        .map(|&habitat| Actor::Host(habitat))
        .chain([sister, Actor::Hunter(Hunter::Shark, size)]);
    for (nth, actor) in cast.chain(is_ending.then_some(Actor::Crown)).enumerate() {
        let depth = Transform::from_xyz(0.0, 0.0, Depth::Shark.z() + nth as f32 * 0.01);
        commands.spawn((
            actor,
            Figure::default(),
            depth,
            DespawnOnExit(Screen::Story),
        ));
    }
    let mesh = (
        StampMesh::default(),
        Boardless,
        Depth::Particles.transform(),
    );
    commands.spawn((Confetti, mesh, DespawnOnExit(Screen::Story)));
}

struct Stage<'a> {
    story: &'a Story,
    middle: Vec2,
    /// The stage's height in pixels. The stage is about one and a half times as wide.
    height: f32,
    now: f32,
    look: Look,
}

impl<'a> Stage<'a> {
    fn new(story: &'a Story, window: &Window, look: Look) -> Self {
        Self {
            story,
            middle: window.size() * Vec2::new(0.5, 0.44),
            height: window.height().min(window.width() / 1.55),
            now: story.since(0).unwrap_or(0.0),
            look,
        }
    }

    /// Returns the progress, from 0 to 1, of something that begins with `line` and takes `seconds`.
    fn part(&self, line: usize, seconds: f32) -> f32 {
        self.story
            .since(line)
            .map_or(0.0, |since| (since / seconds).min(1.0))
    }

    /// Returns the position of an actor `part` of the way to `at` from the offset `from`, bobbing.
    fn enter(&self, at: Vec2, from: Vec2, part: f32) -> [f32; 2] {
        let bob = Vec2::Y * (self.now * 1.6 + at.x * 7.0).sin() * 0.008;
        let at = (at + from).lerp(at, EaseFunction::CubicOut.sample_clamped(part)) + bob;
        (self.middle + at * self.height).into()
    }

    /// Returns whether `character` has its mouth open, in the first moments of its line.
    fn has_mouth_open(&self, character: Character) -> bool {
        let (line, story) = (self.story.line(), self.story);
        let since = story.since(line).unwrap_or(0.0);
        story.lines.get(line).is_some_and(|it| it.0 == character)
            && since < 2.4
            && (since * 3.2).fract() > 0.5
    }

    /// Returns how hard the family is swimming home, from 0 to 1.
    fn pace(&self) -> f32 {
        match self.story.scene {
            StoryScene::Ending => self.part(SWIM_HOME, 0.8) - self.part(SWIM_HOME + 1, 0.8),
            StoryScene::Opening(_) => 0.0,
        }
    }

    /// Returns the pose of one who swims in from the left during `line`, and stops at `at`.
    fn swimmer(&self, line: usize, at: Vec2, size: u32) -> SharkPose {
        let (arrived, pace) = (self.part(line, 1.4), self.pace());
        // On the way home they rise and dive together, each a moment after the one in front.
        let (rise, climb) = (self.now * 1.7 + at.x * 2.5).sin_cos();
        let at = at + Vec2::new(0.22 + 0.03 * climb, -0.06 * rise) * pace;
        let mut pose = SharkPose::adrift(self.enter(at, Vec2::NEG_X, arrived), size, Dir::Right);
        let hurry = self.story.since(SWIM_HOME).unwrap_or(0.0) * 5.0 * pace.ceil();
        pose.wag = [self.now * 3.5 + arrived * 12.0 + hurry, 0.35 + 0.2 * pace];
        pose.head = pose.head.raised(0.16 * climb * pace);
        pose
    }

    fn sister(&self, size: u32, at: Vec2, unit: f32) -> Option<Ribbon> {
        let entrance = sisters_entrance(self.story.scene)?;
        self.story.since(entrance)?;
        let mut pose = self.swimmer(entrance, at, size);
        pose.by = Hunter::Sister;
        pose.face = match self.story.lines.get(self.story.line()) {
            Some((Character::Sister, _)) => SharkFace::Proud,
            Some((_, SharkFace::Happy)) | None => SharkFace::Happy,
            Some(_) => SharkFace::Calm,
        };
        if self.has_mouth_open(Character::Sister) {
            pose.head = pose.head.raised(0.07);
        }
        Some(pose.body_at(unit * self.height))
    }

    fn shark(&self, size: u32, at: Vec2, unit: f32) -> Ribbon {
        let mut pose = self.swimmer(0, at, size);
        pose.face = self
            .story
            .lines
            .get(self.story.line())
            .map_or(SharkFace::Proud, |line| line.1);
        pose.look = self.look;
        if self.has_mouth_open(Character::Shark) {
            pose.head = pose.head.raised(0.07);
        }
        if self.story.scene == StoryScene::Ending {
            let hiccup = self.part(KING_ESCAPES, 0.6);
            if hiccup > 0.0 && hiccup < 1.0 {
                (pose.face, pose.swell[1]) = (SharkFace::Bite, 1.0 + 0.2 * (hiccup * PI).sin());
            }
            if self.part(CROWNING, TOSS) == 1.0 {
                pose.look = Look::Crown;
            }
        }
        pose.body_at(unit * self.height)
    }

    fn host(&self, habitat: Habitat, at: [f32; 2], side: f32) -> Stamp {
        let (drawing, [width, height]) =
            Drawing::host(habitat, self.has_mouth_open(Character::Host(habitat)));
        let host = Stamp::new(drawing, at)
            .stretched(width, height)
            .scaled(side * self.height);
        host.turned((self.now * 1.3 + at[0] * 0.001).sin() * 0.04)
    }

    fn opening(&self, actor: Actor) -> Option<Ribbon> {
        match actor {
            Actor::Hunter(by, size) => {
                let length = dimensions(size)[0];
                let (x, unit) = (0.04 * length, 0.27 / length.powf(0.3));
                match by {
                    Hunter::Shark => Some(self.shark(size, Vec2::new(x - 0.22, 0.08), unit)),
                    Hunter::Sister => self.sister(size, Vec2::new(x - 0.48, -0.15), unit * 0.88),
                }
            }
            Actor::Host(habitat) => {
                let at = self.enter(Vec2::new(0.33, 0.02), Vec2::X, self.part(0, 0.9));
                Some(self.host(habitat, at, 0.42).into())
            }
            Actor::Crown => None,
        }
    }

    fn ending(&self, actor: Actor) -> Option<Ribbon> {
        const UNIT: f32 = 0.19;
        match actor {
            Actor::Hunter(Hunter::Shark, size) => Some(self.shark(size, HEAD, UNIT)),
            Actor::Hunter(Hunter::Sister, size) => {
                // She makes way for those who drop in for the bows.
                let aside = self.part(self.story.lines.len(), 0.8);
                let at = Vec2::new(-0.3, -0.17).lerp(Vec2::new(-0.47, -0.02), aside);
                self.sister(size, at, UNIT * 0.72)
            }
            // The king tumbles out of the shark's mouth.
            Actor::Host(Habitat::Palace) => {
                self.story.since(KING_ESCAPES)?;
                let part = EaseFunction::CubicOut.sample_clamped(self.part(KING_ESCAPES, 1.1));
                let at = (HEAD + Vec2::new(0.08, 0.04)).lerp(THRONE, part)
                    - Vec2::Y * 0.16 * (part * PI).sin()
                    + Vec2::X * self.pace();
                let king = self.host(Habitat::Palace, self.enter(at, Vec2::ZERO, 1.0), 0.3);
                let size = king.size.map(f32::abs);
                Some(Ribbon {
                    size,
                    ..king
                        .scaled(0.2 + 0.8 * part)
                        .turned(part * 2.0 * TAU)
                        .into()
                })
            }
            Actor::Host(Habitat::Lagoon) => {
                self.story.since(MOTHER_COMES)?;
                let close = self.part(REUNION, 1.0);
                let at = Vec2::new(-0.42, 0.2).lerp(
                    Vec2::new(-0.24, 0.17),
                    EaseFunction::SmoothStep.sample_clamped(close),
                );
                let pose = self.swimmer(MOTHER_COMES, at, GROWN);
                let is_cheering = self.has_mouth_open(Character::Host(Habitat::Lagoon));
                let face = if is_cheering {
                    MotherFace::Proud
                } else {
                    MotherFace::Happy
                };
                Some(pose.ribbon(
                    Drawing::Mother(face),
                    mother::DIMENSIONS,
                    UNIT * 0.85 * self.height,
                ))
            }
            // The others drop in for the bows, one after another, in an arch.
            Actor::Host(habitat) => {
                let (since, nth) = (
                    self.story.since(self.story.lines.len())?,
                    habitat as usize as f32,
                );
                let at = Vec2::new((nth - 4.0) * 0.21, -0.32 + (nth - 4.0).powi(2) * 0.008);
                let dance = Vec2::Y * (self.now * 4.0 + nth * PI).sin() * 0.012;
                let at = self.enter(at + dance, Vec2::NEG_Y * 0.5, since - nth * 0.14);
                Some(self.host(habitat, at, 0.19).into())
            }
            Actor::Crown => {
                let part = self.part(CROWNING, TOSS);
                let at = (THRONE - Vec2::Y * 0.1).lerp(HEAD - Vec2::Y * 0.11, part)
                    - Vec2::Y * 0.2 * (part * PI).sin();
                let crown = Stamp::new(Drawing::Prop(Prop::Crown), self.enter(at, Vec2::ZERO, 1.0));
                (part > 0.0 && part < 1.0)
                    .then(|| crown.scaled(0.13 * self.height).turned(-part * TAU).into())
            }
        }
    }
}

fn draw_actors(
    mut actors: Query<(&Actor, &mut Figure)>,
    story: Res<Story>,
    look: WornLook,
    window: Single<&Window>,
) {
    let stage = Stage::new(&story, &window, look.get());
    for (&actor, mut figure) in &mut actors {
        figure.set_if_neq(Figure(match story.scene {
            StoryScene::Opening(_) => stage.opening(actor),
            StoryScene::Ending => stage.ending(actor),
        }));
    }
}

/// Draws hearts that rise at the reunion, what streams past on the way home, and stars
/// that fall on the bows.
fn draw_confetti(
    mut mesh: Single<&mut StampMesh, With<Confetti>>,
    story: Res<Story>,
    look: WornLook,
    settings: Res<Persistent<Settings>>,
    window: Single<&Window>,
) {
    let stage = Stage::new(&story, &window, look.get());
    let mut stamps = Vec::new();
    if story.scene == StoryScene::Ending && !settings.reduced_motion {
        let scatter = |nth: u8, salt: f32| (f32::from(nth) * salt).fract();
        if let Some(since) = story.since(REUNION).filter(|_| story.line() == REUNION) {
            stamps.extend((0..5).map(|nth| {
                let part = (since * 0.4 - f32::from(nth) * 0.2).max(0.0).fract();
                let at = Vec2::new(0.02 + scatter(nth, 0.618) * 0.2, 0.14 - part * 0.45);
                let heart = Stamp::new(Drawing::Heart, stage.enter(at, Vec2::ZERO, 1.0));
                heart
                    .scaled(0.06 * stage.height)
                    .faded((part * PI).sin() * 2.0)
            }));
        }
        if let Some(since) = story.since(SWIM_HOME).filter(|_| stage.pace() > 0.0) {
            stamps.extend((0..30).map(|nth| {
                let passed =
                    (since * (0.2 + scatter(nth, 0.31) * 0.25) + scatter(nth, 0.755)).fract();
                let at = window.size() * Vec2::new(1.1 - passed * 1.2, scatter(nth, 0.618));
                let (drawing, side) = match nth % 5 {
                    0 => (Drawing::Fish(nth / 5 % 3 + 1, Mood::Calm), 0.08),
                    _ => (Drawing::Bubble, 0.015 + 0.025 * scatter(nth, 0.31)),
                };
                let stamp = Stamp::new(drawing, at.into());
                stamp.scaled(side * stage.height).faded(stage.pace())
            }));
        }
        if let Some(since) = story.since(story.lines.len()) {
            stamps.extend((0..36).map(|nth| {
                let fallen = (since * (0.1 + scatter(nth, 0.31) * 0.1) - scatter(nth, 0.755))
                    .max(0.0)
                    .fract();
                let at = window.size() * Vec2::new(scatter(nth, 0.618), fallen * 1.2 - 0.1);
                let (drawing, tint) = match nth % 3 {
                    0 => (Drawing::Star, palette::WHITE),
                    1 => (Drawing::Sparkle, palette::MINT),
                    _ => (Drawing::Sparkle, palette::CORAL),
                };
                Stamp::new(drawing, at.into())
                    .scaled(0.04 * stage.height)
                    .turned(fallen * 9.0)
                    .tinted(tint)
            }));
        }
    }
    mesh.set_if_neq(StampMesh(stamps));
}
