//! A race: the player steers, and the greedy shark's ghost takes a step for each of theirs. In a duel
//! the sister does so in its place.

use std::sync::Arc;

use super::{Finish, GhostPath, PlayCommand, PlayEffect, Scene};
use crate::history::{History, Step};
use crate::job::{Job, Question};
use crate::rules::{Choice, Move, Outcome, Race, Sea};

#[derive(Debug)]
pub struct Steering {
    /// Whether the board has passages, so that another order of meals might eat more.
    pub can_eat_more: bool,
    start: Sea,
    race: Race,
    pub(super) history: History<Splice>,
    pub(super) question: Question,
}

/// A step that keeps the first moves, and puts others in place of the rest.
#[derive(Debug)]
pub(super) struct Splice {
    keep: usize,
    rest: Vec<Move>,
}

impl Step for Splice {
    type State = Vec<Move>;

    fn take(self, moves: &mut Vec<Move>) -> Self {
        let rest = moves.splice(self.keep.., self.rest).collect();
        Self {
            keep: self.keep,
            rest,
        }
    }
}

impl Steering {
    /// Goes on from the `saved` moves. A race that was finished starts afresh.
    pub(super) fn new(start: Sea, saved: &[Move], effects: &mut Vec<PlayEffect>) -> Self {
        let mut steering = Self {
            can_eat_more: start.board().has_passages(),
            race: Race::new(start.clone()),
            history: History::default(),
            question: Question::new(Job::Hunt(start.clone(), Choice::TopLeft)),
            start,
        };
        if !Race::resumed(steering.start.clone(), saved).is_over() {
            steering.record(saved);
        }
        effects.extend([steering.show(), steering.show_ghost()]);
        steering
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    /// The hunt to beat, once it has been run.
    pub fn hunt(&self) -> Option<&Arc<Outcome>> {
        self.question.hunt()
    }

    pub(super) fn finish(&self) -> Option<Finish> {
        let hunt = self.hunt().filter(|_| self.race.is_over())?.score();
        let score = self.race.score();
        Some(Finish::Raced { score, hunt })
    }

    /// Returns whether the moves changed.
    pub(super) fn apply(&mut self, command: &PlayCommand, effects: &mut Vec<PlayEffect>) -> bool {
        let before = self.race.moves().len();
        match command {
            &PlayCommand::Steer(dir) => {
                effects.extend([PlayEffect::Swim(vec![Move::Step(dir)]), PlayEffect::Tick]);
                let (sea, from) = (self.race.sea(), self.race.sea().shark().cell);
                if !sea.step(from, dir).is_passable() {
                    let barrier = sea.barrier(from, dir);
                    let is_on_board = sea.board().contains(barrier);
                    effects.push(PlayEffect::Refused(if is_on_board {
                        barrier
                    } else {
                        from
                    }));
                }
            }
            PlayCommand::Wait => {
                effects.extend([PlayEffect::Swim(vec![Move::Wait]), PlayEffect::Tick])
            }
            &PlayCommand::Press(cell) => match self.race.moves_to(cell) {
                Some(route) => effects.extend([PlayEffect::Swim(route), PlayEffect::Run]),
                None => effects.push(PlayEffect::Refused(cell)),
            },
            PlayCommand::Swam(moves) => self.record(moves),
            PlayCommand::Undo => self.replay(effects, |history, moves| _ = history.undo(moves)),
            PlayCommand::Redo => self.replay(effects, |history, moves| _ = history.redo(moves)),
            PlayCommand::Restart => self.replay(effects, |history, moves| {
                if !moves.is_empty() {
                    let rest = std::mem::take(moves);
                    history.record(Splice { keep: 0, rest });
                }
            }),
            PlayCommand::Answer(job, answer) => {
                let is_hunt = self.question.accept(job, answer);
                effects.extend(is_hunt.then(|| self.show_ghost()));
            }
            _ => {}
        }
        // Every step of the history changes the number of moves.
        self.race.moves().len() != before
    }

    fn record(&mut self, moves: &[Move]) {
        for &chosen in moves {
            let keep = self.race.moves().len();
            if self.race.steer(chosen).is_some() {
                self.history.record(Splice {
                    keep,
                    rest: Vec::new(),
                });
            }
        }
    }

    fn replay(
        &mut self,
        effects: &mut Vec<PlayEffect>,
        change: impl FnOnce(&mut History<Splice>, &mut Vec<Move>),
    ) {
        let mut moves = self.race.moves().to_vec();
        change(&mut self.history, &mut moves);
        self.race = Race::resumed(self.start.clone(), &moves);
        effects.push(self.show());
    }

    fn show(&self) -> PlayEffect {
        PlayEffect::Show(Scene::Race(self.start.clone(), self.race.moves().to_vec()))
    }

    fn show_ghost(&self) -> PlayEffect {
        let hunt = self.hunt().filter(|_| !self.race.is_duel());
        PlayEffect::SetGhost(hunt.cloned().map(GhostPath::Hunt))
    }
}
