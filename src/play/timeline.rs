//! A hunt being watched: stepping and seeking in it, its goals, and a ghost beside it.

use std::sync::Arc;

use super::{Comparison, Finish, PlayCommand, PlayEffect, Scene};
use crate::art::act::Act;
use crate::job::{Job, Question};
use crate::judge::Mistake;
use crate::level::Layout;
use crate::rules::{Choice, Goal, Hunter, Leg, Outcome, Sea, Settled};
use crate::text::explain;

/// The hunt on the board, which is also run ahead to its end. The simulation finds its own way, so
/// a long hunt starts to play before that is done; until then only its start can be sought.
#[derive(Debug)]
pub struct Timeline {
    start: Sea,
    layout: Layout,
    goals: Vec<Goal>,
    mistake: Option<Mistake>,
    /// The second that the simulation has got to.
    second: usize,
    /// The latest second that has been on the board.
    furthest: usize,
    /// The leg that was last chosen, or that broke a goal.
    leg: Option<Leg>,
    /// The hunter and first second of the leg that broke a goal.
    pub(super) fault: Option<(Hunter, usize)>,
    has_shown_fault: bool,
    question: Question,
    /// What becomes of each goal.
    settled: Vec<Settled>,
    /// The second at which the goals were last checked.
    checked: Option<usize>,
    pub(super) finish: Option<Finish>,
    ghost: Option<WantedGhost>,
}

/// The ghost that the player has asked for.
#[derive(Debug, Default)]
struct WantedGhost {
    /// The hunt with the classic mistake, where no other is named.
    classic: Question,
    comparison: Option<Comparison>,
    /// Whether to seek the parting as soon as it is known.
    seeks_parting: bool,
}

impl Timeline {
    /// Sets the shark off from `start`, which has the pieces of `layout` on it.
    pub(super) fn new(
        start: Sea,
        layout: Layout,
        goals: Vec<Goal>,
        mistake: Option<Mistake>,
        effects: &mut Vec<PlayEffect>,
    ) -> Self {
        let scene = Scene::Hunt(start.clone(), layout.clone());
        effects.extend([PlayEffect::Show(scene), PlayEffect::Run]);
        let mut timeline = Self {
            question: Question::new(Job::Hunt(start.clone(), Choice::TopLeft)),
            start,
            layout,
            goals,
            mistake,
            second: 0,
            furthest: 0,
            leg: None,
            fault: None,
            has_shown_fault: false,
            settled: Vec::new(),
            checked: None,
            finish: None,
            ghost: mistake.map(|_| WantedGhost::default()),
        };
        timeline.take_in_hunt(effects);
        timeline.follow(effects);
        timeline
    }

    /// The whole hunt, once it has been run ahead.
    pub fn hunt(&self) -> Option<&Arc<Outcome>> {
        self.question.hunt()
    }

    pub fn second(&self) -> usize {
        self.second
    }

    pub fn furthest(&self) -> usize {
        self.furthest
    }

    /// The leg to explain, while the shark is at its start.
    pub fn leg(&self) -> Option<&Leg> {
        self.leg.as_ref().filter(|leg| leg.second() == self.second)
    }

    pub fn is_over(&self) -> bool {
        self.hunt()
            .is_some_and(|hunt| self.second >= hunt.seconds())
    }

    /// Whether the goal numbered `index` holds, if someone watching can tell yet.
    pub fn holds(&self, index: usize) -> Option<bool> {
        let settled = self.settled.get(index)?;
        // A goal stays broken while the choices that led there are looked at.
        let is_explained = !settled.holds && self.leg().is_some();
        let seen = if is_explained {
            self.furthest
        } else {
            self.second
        };
        (settled.second <= seen).then_some(settled.holds)
    }

    pub fn has_ghost(&self) -> bool {
        self.ghost.is_some()
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.ghost.as_ref()?.comparison.as_ref()
    }

    pub(super) fn jobs(&self) -> impl Iterator<Item = &Arc<Job>> {
        let classic = self
            .ghost
            .as_ref()
            .and_then(|ghost| ghost.classic.pending());
        self.question.pending().into_iter().chain(classic)
    }

    pub(super) fn apply(&mut self, command: &PlayCommand, effects: &mut Vec<PlayEffect>) {
        let (now, hunt) = (self.second, self.hunt().cloned());
        match (command, hunt) {
            (&PlayCommand::Reached(second), _) => self.second = second,
            (PlayCommand::Resume, _) if !self.is_over() => {
                effects.extend([PlayEffect::Run, PlayEffect::Tick])
            }
            (PlayCommand::Resume | PlayCommand::Restart, _) => {
                self.seek(0, effects);
                effects.push(PlayEffect::Run);
            }
            (&PlayCommand::Seek(second), _) => self.seek(second, effects),
            (PlayCommand::StepForward, _) => effects.extend([PlayEffect::Pause, PlayEffect::Tick]),
            (PlayCommand::StepBack, _) => self.seek(now.saturating_sub(1), effects),
            (PlayCommand::NextMeal, Some(hunt)) => {
                // The last step is swum and not skipped, so that the bite is seen.
                let meal = hunt.next_meal(now);
                self.seek(meal.saturating_sub(1).max(now), effects);
                effects.push(PlayEffect::Tick);
            }
            (PlayCommand::PreviousMeal, Some(hunt)) => {
                self.seek(
                    hunt.route_start(hunt.meals_by(now.saturating_sub(1))),
                    effects,
                );
            }
            (&PlayCommand::ChooseMeal(index), Some(hunt)) => {
                self.seek(hunt.route_start(index), effects);
                // The leg that broke a goal is kept, since its rival is the fish that the goal names.
                let is_shown = |leg: &Leg| hunt.meal_after(leg.by, leg.second()) == index;
                if !self.leg().is_some_and(is_shown) {
                    self.leg = Some(Leg::to_meal(&hunt, index));
                }
            }
            (PlayCommand::ShowFault, _) => {
                if let Some((_, second)) = self.fault.filter(|_| !self.has_shown_fault) {
                    self.has_shown_fault = true;
                    self.seek(second, effects);
                }
            }
            // The known mistakes are those of programs for a lone shark.
            (PlayCommand::ToggleGhost | PlayCommand::SeekParting, _)
                if self.start.sister().is_some() => {}
            (PlayCommand::ToggleGhost, _) if self.has_ghost() => {
                self.ghost = None;
                effects.push(PlayEffect::SetGhost(None));
            }
            (PlayCommand::ToggleGhost, _) => self.ghost = Some(WantedGhost::default()),
            (PlayCommand::SeekParting, _) => {
                self.ghost.get_or_insert_default().seeks_parting = true
            }
            (PlayCommand::Answer(job, answer), _) => {
                if self.question.accept(job, answer) {
                    self.take_in_hunt(effects);
                } else if let Some(ghost) = &mut self.ghost {
                    ghost.classic.accept(job, answer);
                }
            }
            _ => {}
        }
        self.follow(effects);
    }

    fn seek(&mut self, second: usize, effects: &mut Vec<PlayEffect>) {
        effects.push(PlayEffect::Pause);
        let sea = match self.hunt() {
            Some(hunt) => hunt.sea_at(second),
            None if second == 0 => self.start.clone(),
            None => return,
        };
        if sea.seconds() != self.second {
            self.second = sea.seconds();
            effects.push(PlayEffect::Show(Scene::Hunt(sea, self.layout.clone())));
        }
    }

    /// Works out what becomes of the goals, and has the shark stop where the first one breaks.
    fn take_in_hunt(&mut self, effects: &mut Vec<PlayEffect>) {
        let Some(hunt) = self.hunt().cloned() else {
            return;
        };
        self.settled = self.goals.iter().map(|goal| goal.settle(&hunt)).collect();
        let broken = self.settled.iter().filter(|settled| !settled.holds);
        let stop = broken.map(|settled| settled.second).min();
        effects.extend([PlayEffect::HuntKnown(hunt), PlayEffect::StopAt(stop)]);
        if let Some(passed) = stop.filter(|&stop| stop <= self.second) {
            self.seek(passed, effects);
        }
    }

    fn follow(&mut self, effects: &mut Vec<PlayEffect>) {
        self.furthest = self.furthest.max(self.second);
        if let Some(hunt) = self.hunt().cloned() {
            self.follow_ghost(&hunt, effects);
            self.check_goals(&hunt, effects);
        }
    }

    fn follow_ghost(&mut self, hunt: &Outcome, effects: &mut Vec<PlayEffect>) {
        let Some(ghost) = &mut self.ghost else {
            return;
        };
        if ghost.comparison.is_none() {
            let named = self
                .mistake
                .and_then(|mistake| Comparison::with_mistake(hunt, mistake));
            ghost.comparison = named.or_else(|| {
                ghost
                    .classic
                    .ask(Some(Job::Hunt(self.start.clone(), Choice::FirstFound)));
                Some(Comparison::with_classic(hunt, ghost.classic.hunt()?))
            });
            let path = ghost
                .comparison
                .as_ref()
                .map(|comparison| comparison.path.clone());
            effects.push(PlayEffect::SetGhost(path));
        }
        if let Some(comparison) = &ghost.comparison
            && std::mem::take(&mut ghost.seeks_parting)
            && let Some(second) = comparison.parting(hunt)
        {
            self.seek(second, effects);
            effects.push(PlayEffect::Reveal(hunt.cell_at(second)));
        }
    }

    fn check_goals(&mut self, hunt: &Outcome, effects: &mut Vec<PlayEffect>) {
        let (before, now) = (self.checked.replace(self.second), self.second);
        let is_new = |settled: &Settled| Some(settled.second) > before && settled.second <= now;
        let goals = self.goals.iter().zip(&self.settled);
        let (met, broken): (Vec<_>, Vec<_>) = goals
            .filter(|(_, settled)| is_new(settled))
            .partition(|(_, settled)| settled.holds);
        let first_broken = broken.iter().min_by_key(|(_, settled)| settled.second);
        match (&self.finish, first_broken) {
            (None, Some((goal, _))) => {
                // The player may watch on, or again, without being stopped.
                effects.push(PlayEffect::StopAt(None));
                self.leg = Leg::breaking(goal, hunt);
                self.fault = self.leg.as_ref().map(|leg| (leg.by, leg.second()));
                self.finish = Some(Finish::Broke {
                    second: now,
                    how: explain::failure(goal, hunt),
                    act: Act::after_breaking(goal, hunt),
                });
            }
            (None, None) if self.is_over() && !self.goals.is_empty() => {
                self.finish = Some(Finish::Met { seconds: now });
            }
            _ => {
                let last_cells = met.iter().map(|(goal, _)| goal.cells().last().copied());
                effects.extend(last_cells.map(PlayEffect::GoalMet));
            }
        }
    }
}
