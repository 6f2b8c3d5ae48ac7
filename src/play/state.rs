//! A level in play.

use std::sync::Arc;

use super::command::Win;
use super::{Best, Finish, HintStage, Hints, Journey, Next, Placement, Session, Source};
use super::{MealStrip, PlayCommand, PlayEffect, ProgressChange, Steering, Timeline};
use crate::art::act::Act;
use crate::job::{Job, Question};
use crate::level::{Challenge, Layout, Level, Mode};
use crate::phrase;
use crate::solver::Grade;
use crate::store::{Effort, LevelFile, Record, StoreError};

#[derive(Debug)]
pub struct Play {
    session: Session,
    activity: Activity,
    hints: Hints,
    best: Best,
    best_search: Question,
    /// The grade that has been saved for the finish in hand.
    awarded: Grade,
    next: Option<Next>,
}

#[derive(Debug)]
enum Activity {
    Watching(Box<Timeline>),
    /// A puzzle has a timeline once the shark has been released.
    Solving(Box<Placement>, Option<Box<Timeline>>),
    Racing(Box<Steering>),
}

impl Play {
    /// Opens a level as the player last left it.
    pub fn new(session: Session, journey: Journey) -> (Self, Vec<PlayEffect>) {
        let mut effects = Vec::new();
        let (level, start) = (&session.level, session.level.start().clone());
        let record = saved_record(&session, journey);
        let activity = match &level.challenge {
            Challenge::Watch => {
                let timeline = Timeline::new(
                    start,
                    Layout::new(),
                    Vec::new(),
                    session.mistake,
                    &mut effects,
                );
                Activity::Watching(Box::new(timeline))
            }
            Challenge::Puzzle(puzzle) => {
                let saved = match &session.source {
                    Source::Playtest(trial) => trial.clone(),
                    // When the list repeats, a day's puzzle does not open with last time's answer.
                    Source::Daily(day)
                        if record.is_some_and(|it| it.solved)
                            && !journey.progress.days().contains(day) =>
                    {
                        Layout::new()
                    }
                    _ => record.map(Record::layout).unwrap_or_default(),
                };
                let placement = Placement::new(puzzle.clone(), start, saved);
                effects.push(PlayEffect::Show(placement.scene()));
                Activity::Solving(Box::new(placement), None)
            }
            Challenge::Race => {
                let saved = record.map(Record::moves).unwrap_or_default();
                Activity::Racing(Box::new(Steering::new(start, &saved, &mut effects)))
            }
        };
        let best = Best::of(level);
        let mut best_search = Question::default();
        best_search.ask((best == Best::Searching).then(|| Best::job(level)));
        let mut play = Self {
            session,
            activity,
            hints: Hints::default(),
            best,
            best_search,
            awarded: Grade::Unsolved,
            next: None,
        };
        let session = &play.session;
        if session.entry().is_some() && session.is_as_written() && session.mode() != Mode::Watch {
            play.save(ProgressChange::Opened, &mut effects);
        }
        play.award_late_star(journey, &mut effects);
        play.follow(journey, &mut effects);
        (play, effects)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The puzzle's pieces, whether or not the shark has been released.
    pub fn placement(&self) -> Option<&Placement> {
        match &self.activity {
            Activity::Solving(placement, _) => Some(placement),
            _ => None,
        }
    }

    /// The puzzle's pieces, while they can be moved.
    pub fn placing(&self) -> Option<&Placement> {
        self.placement().filter(|_| self.timeline().is_none())
    }

    /// The hunt that runs by itself, a released puzzle's included.
    pub fn timeline(&self) -> Option<&Timeline> {
        match &self.activity {
            Activity::Watching(timeline) | Activity::Solving(_, Some(timeline)) => Some(timeline),
            _ => None,
        }
    }

    pub fn steering(&self) -> Option<&Steering> {
        match &self.activity {
            Activity::Racing(steering) => Some(steering),
            _ => None,
        }
    }

    pub fn hints(&self) -> &Hints {
        &self.hints
    }

    pub fn best(&self) -> Best {
        self.best
    }

    pub fn can_undo(&self) -> bool {
        self.placing()
            .is_some_and(|placement| placement.history.can_undo())
            || self
                .steering()
                .is_some_and(|steering| steering.history.can_undo())
    }

    pub fn can_redo(&self) -> bool {
        self.placing()
            .is_some_and(|placement| placement.history.can_redo())
            || self
                .steering()
                .is_some_and(|steering| steering.history.can_redo())
    }

    /// The hunt's meals, once there are any to show.
    pub fn meal_strip(&self) -> Option<MealStrip<'_>> {
        MealStrip::of(self.placement(), self.timeline())
    }

    /// How the challenge ended, while the board shows that moment or explains a leg.
    pub fn result(&self) -> Option<Finish> {
        let is_explaining = self.timeline().and_then(Timeline::leg).is_some();
        self.finish()
            .filter(|finish| is_explaining || self.is_at(finish))
    }

    /// How the shark takes the result, while the board shows that moment.
    pub fn act(&self) -> Option<Act> {
        let finish = self.finish().filter(|finish| self.is_at(finish))?;
        Some(finish.act(self.best))
    }

    fn is_at(&self, finish: &Finish) -> bool {
        match (finish, self.timeline()) {
            (&Finish::Broke { second, .. }, Some(timeline)) if second == timeline.second() => true,
            (_, timeline) => timeline.is_none_or(Timeline::is_over),
        }
    }

    /// Where to go on to, once the level has been won or watched to its end.
    pub fn next(&self) -> Option<&Next> {
        self.next.as_ref()
    }

    /// The jobs whose answers are being waited for.
    pub fn jobs(&self) -> impl Iterator<Item = &Arc<Job>> {
        let hint = self.hints.question.pending();
        // The search for the best result takes every core, so it gives way to a hint.
        let search = hint.or(self.best_search.pending());
        let ghost = self
            .steering()
            .and_then(|steering| steering.question.pending());
        let hunts = self.timeline().into_iter().flat_map(Timeline::jobs);
        let forecast = self.placing().and_then(|it| it.forecast.pending());
        hunts.chain(forecast).chain(ghost).chain(search)
    }

    pub fn apply(&mut self, command: &PlayCommand, journey: Journey) -> Vec<PlayEffect> {
        let mut effects = Vec::new();
        match command {
            PlayCommand::Hint => {
                let last = match self.activity {
                    Activity::Racing(_) => HintStage::Outlook,
                    _ => HintStage::AllPieces,
                };
                let before = self.hints.stage;
                self.hints.advance(self.session.hint().is_some(), last);
                if self.hints.stage > before && self.session.mode() != Mode::Watch {
                    self.save_effort(0, 1, &mut effects);
                }
            }
            &PlayCommand::Switch(mode) => {
                effects.push(PlayEffect::Open(self.session.clone().in_mode(mode)))
            }
            // The file may have been read for the level before this one.
            PlayCommand::FileChanged(Ok(file)) if Some(file.id()) != self.session.id() => {}
            PlayCommand::FileChanged(file) => self.reload(file, &mut effects),
            PlayCommand::Answer(job, answer) => {
                self.hints.question.accept(job, answer);
                if self.best_search.accept(job, answer) {
                    self.best = Best::found(answer);
                    self.award_late_star(journey, &mut effects);
                }
            }
            _ => {}
        }
        self.apply_to_activity(command, &mut effects);
        self.follow(journey, &mut effects);
        effects
    }

    fn apply_to_activity(&mut self, command: &PlayCommand, effects: &mut Vec<PlayEffect>) {
        let is_won = matches!(self.finish(), Some(Finish::Met { .. }));
        // A hunt that is given up after a meal counts as lost, so nobody need watch one to its end.
        let is_begun = self
            .meal_strip()
            .is_some_and(|strip| !strip.meals.is_empty());
        let is_lost = !is_won && (is_begun || self.finish().is_some());
        let goes_back = *command == PlayCommand::Back;
        let mut has_eaten = false;
        match &mut self.activity {
            Activity::Solving(placement, timeline @ Some(_))
                if *command == PlayCommand::Restart || (goes_back && !is_won) =>
            {
                placement.has_failed |= is_lost;
                placement.foretell();
                *timeline = None;
                let show = PlayEffect::Show(placement.scene());
                effects.extend([show, PlayEffect::StopAt(None), PlayEffect::SetGhost(None)]);
            }
            Activity::Solving(placement, None) if goes_back && placement.leg().is_some() => {
                placement.apply(command, effects);
            }
            _ if goes_back || *command == PlayCommand::Leave => effects.push(PlayEffect::Leave),
            Activity::Watching(timeline) | Activity::Solving(_, Some(timeline)) => {
                timeline.apply(command, effects)
            }
            Activity::Solving(placement, timeline) => {
                let is_changed = placement.apply(command, effects);
                let layout = placement.layout().clone();
                if *command == PlayCommand::Release {
                    let (start, goals) = (placement.sea(&layout), placement.puzzle.goals.clone());
                    *timeline = Some(Box::new(Timeline::new(
                        start,
                        layout,
                        goals,
                        self.session.mistake,
                        effects,
                    )));
                    self.save_effort(1, 0, effects);
                } else if is_changed && self.session.is_playtest() {
                    effects.push(PlayEffect::TryInEditor(layout));
                } else if is_changed {
                    self.save(|level| ProgressChange::Layout(level, layout), effects);
                }
            }
            Activity::Racing(steering) => {
                let meals = steering.race().score().meals;
                let sets_off =
                    steering.race().moves().is_empty() && matches!(command, PlayCommand::Swam(_));
                if steering.apply(command, effects) {
                    let race = steering.race();
                    has_eaten = race.score().meals > meals;
                    effects.push(PlayEffect::Reveal(race.sea().shark().cell));
                    let moves = race.moves().to_vec();
                    self.save(|level| ProgressChange::Moves(level, moves), effects);
                    if sets_off {
                        self.save_effort(1, 0, effects);
                    }
                }
            }
        }
        match &self.activity {
            Activity::Watching(_) => {}
            Activity::Solving(placement, _) => self.hints.follow_puzzle(placement),
            Activity::Racing(steering) => self.hints.follow_race(steering.race(), has_eaten),
        }
    }

    fn finish(&self) -> Option<Finish> {
        match self.steering() {
            Some(steering) => steering.finish(),
            None => self.timeline()?.finish.clone(),
        }
    }

    /// Saves a win, and works out what comes next. A proof that arrives later may raise the grade.
    fn follow(&mut self, journey: Journey, effects: &mut Vec<PlayEffect>) {
        let finish = self.finish();
        let grade = finish
            .as_ref()
            .map_or(Grade::Unsolved, |finish| finish.grade(self.best));
        let win = match finish.filter(|_| grade > self.awarded) {
            Some(Finish::Met { seconds }) => Some(Win::Puzzle { seconds }),
            Some(Finish::Raced { score, .. }) => Some(Win::Race(score)),
            Some(Finish::Broke { .. }) | None => None,
        };
        if let Some(win) = win {
            self.save_win(win, grade == Grade::Perfect, effects);
        }
        self.awarded = grade;

        let is_won = grade > Grade::Unsolved;
        let is_watched =
            matches!(&self.activity, Activity::Watching(timeline) if timeline.is_over());
        if !is_won && !is_watched {
            self.next = None;
        } else if self.next.is_none() {
            self.next = Some(journey.next(&self.session, is_won));
        }
    }

    /// The level may have been left, last time, before the proof that its result was perfect.
    fn award_late_star(&self, journey: Journey, effects: &mut Vec<PlayEffect>) {
        let Some(record) = saved_record(&self.session, journey).filter(|record| !record.perfect)
        else {
            return;
        };
        let win = match self.best {
            Best::Puzzle { seconds } if record.best == Some(seconds) => Win::Puzzle { seconds },
            Best::Race(score) if record.has_score(score) => Win::Race(score),
            _ => return,
        };
        self.save_win(win, true, effects);
    }

    fn save_effort(&self, tries: u32, hints: u32, effects: &mut Vec<PlayEffect>) {
        let more = Effort { tries, hints };
        self.save(|level| ProgressChange::Effort(level, more), effects);
    }

    fn save_win(&self, win: Win, perfect: bool, effects: &mut Vec<PlayEffect>) {
        self.save(
            |level| ProgressChange::Won {
                level,
                win,
                perfect,
            },
            effects,
        );
    }

    /// A level that is changed in another program starts again as it now is.
    fn reload(&self, file: &Result<LevelFile, StoreError>, effects: &mut Vec<PlayEffect>) {
        let notice = match file.as_ref().map(|file| Level::new(file.saved().clone())) {
            Ok(Ok(level)) if level != *self.session.original => {
                effects.push(PlayEffect::Open(self.session.with_level(Arc::new(level))));
                phrase!("file-reloaded")
            }
            Ok(Err(problem)) => phrase!("verdict-problem", problem = problem.phrase()),
            Err(error @ StoreError::Invalid { .. }) => error.phrase(),
            // A file that has gone, or holds several levels, leaves the one on screen as it is.
            _ => return,
        };
        effects.push(PlayEffect::Say(notice));
    }

    /// A playtest leaves no progress.
    fn save(
        &self,
        change: impl FnOnce(Arc<Level>) -> ProgressChange,
        effects: &mut Vec<PlayEffect>,
    ) {
        if !self.session.is_playtest() {
            effects.push(PlayEffect::Save(change(self.session.level.clone())));
        }
    }
}

fn saved_record<'a>(session: &Session, journey: Journey<'a>) -> Option<&'a Record> {
    journey
        .progress
        .record(&session.level)
        .filter(|_| !session.is_playtest())
}
