//! What a player does, as lists of commands.

mod hunts;
mod journeys;
mod marks;
mod meals;
mod puzzles;
mod races;
mod sister;
mod wins;

use std::sync::Arc;

use super::*;
use crate::control::Control;
use crate::job::Job;
use crate::level::{self, Level};
use crate::phrase::Phrase;
use crate::rules::Cell;
use crate::solver::Grade;
use crate::store::{Progress, Record, Store};
use crate::text::Language;

/// Won only by a rock at (0, 1), which sends the shark right first.
const PUZZLE: &str = r#"(version: 1, name: "Dessert", hint: "Block the short way.",
    grid: ["1.S..1", "......"], challenge: Puzzle(pieces: [Rock], goals: [LastMeal(0, 0)]))"#;
/// The hunt takes 13 seconds, and going left first takes 11.
const RACE: &str = r#"(version: 1, name: "Dash", grid: ["1..S.1..1"], challenge: Race)"#;

const END: PlayCommand = PlayCommand::Seek(usize::MAX);

const fn at(row: usize, col: usize) -> Cell {
    Cell::new(row, col)
}

fn level(text: &str) -> Arc<Level> {
    Arc::new(
        level::read(text.as_bytes())
            .unwrap()
            .into_levels()
            .remove(0),
    )
}

fn loose(text: &str) -> Session {
    Session::new(level(text), Source::Loose)
}

fn english(phrase: &Phrase) -> String {
    Language::english().say(phrase)
}

/// Stands in for the window: it keeps the progress, and makes a racing shark's moves at once.
struct Player {
    catalogue: Catalogue,
    progress: Progress,
    play: Play,
    /// The effects since the last call of [`Player::does`] or [`Player::opens`] began.
    effects: Vec<PlayEffect>,
}

impl Player {
    fn new(session: Session) -> Self {
        Self::with_store(&Store::in_memory(), session)
    }

    fn with_store(store: &Store, session: Session) -> Self {
        let catalogue = Catalogue::new(store.library(), store.my_levels());
        let progress = Progress::default();
        let (play, effects) = Play::new(
            session,
            Journey {
                catalogue: &catalogue,
                progress: &progress,
            },
        );
        let mut player = Self {
            catalogue,
            progress,
            play,
            effects: Vec::new(),
        };
        player.carry_out(effects);
        player
    }

    fn journey(&self) -> Journey<'_> {
        Journey {
            catalogue: &self.catalogue,
            progress: &self.progress,
        }
    }

    fn opens(&mut self, session: Session) -> &mut Self {
        let (play, effects) = Play::new(session, self.journey());
        self.play = play;
        self.effects.clear();
        self.carry_out(effects);
        self
    }

    fn does(&mut self, commands: impl IntoIterator<Item = PlayCommand>) -> &mut Self {
        self.effects.clear();
        commands.into_iter().for_each(|command| self.send(&command));
        self
    }

    /// Runs every job that is waited for.
    fn waits(&mut self) -> &mut Self {
        while let Some(job) = self.first_job() {
            let answer = job.run(&Control::default());
            self.send(&PlayCommand::Answer(job, answer));
        }
        self
    }

    fn first_job(&self) -> Option<Arc<Job>> {
        self.play.jobs().next().cloned()
    }

    fn send(&mut self, command: &PlayCommand) {
        let journey = Journey {
            catalogue: &self.catalogue,
            progress: &self.progress,
        };
        let effects = self.play.apply(command, journey);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<PlayEffect>) {
        for effect in effects {
            self.effects.push(effect.clone());
            match effect {
                PlayEffect::Save(change) => change.apply(&mut self.progress),
                PlayEffect::Swim(moves) => self.send(&PlayCommand::Swam(moves)),
                PlayEffect::Open(session) => _ = self.opens(session),
                _ => {}
            }
        }
    }

    /// The board's rows, as the level in play has them now.
    fn rows(&self) -> Vec<String> {
        let sea = match (self.play.timeline(), self.play.placement()) {
            (Some(timeline), _) => timeline.hunt().unwrap().sea_at(timeline.second()),
            (None, Some(placement)) => match placement.scene() {
                Scene::Still(sea, _) | Scene::Hunt(sea, _) | Scene::Race(sea, _) => sea,
            },
            (None, None) => self.play.steering().unwrap().race().sea().clone(),
        };
        sea.board().symbols(sea.cells()).written()
    }

    fn second(&self) -> usize {
        self.play.timeline().unwrap().second()
    }

    fn grade(&self) -> Option<Grade> {
        Some(self.play.result()?.grade(self.play.best()))
    }

    fn record(&self) -> Record {
        self.progress
            .record(&self.play.session().level)
            .cloned()
            .unwrap_or_default()
    }
}
