//! Hints, given a stage at a time.

use super::Placement;
use crate::job::{Job, Question};
use crate::level::Layout;
use crate::rules::{Cell, Move, Piece, Race, Score};
use crate::solver::{Advice, Budget};

/// How much has been given away.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum HintStage {
    #[default]
    Nothing,
    /// The level's own hint.
    Idea,
    /// Whether the pieces so far can still work. In a race, the best way on.
    Outlook,
    OnePiece,
    AllPieces,
}

#[derive(Debug, Default)]
pub struct Hints {
    pub stage: HintStage,
    /// The one piece given away. It stays the same, or moving pieces about would give away all.
    pub piece: Option<(Cell, Piece)>,
    pub(super) question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RaceHint {
    /// Where to go next, unless the race is over: to a fish, or in a duel to the cell of one move.
    pub cell: Option<Cell>,
    /// The score of the whole race, if it is finished in the best way known.
    pub total: Score,
    pub proven: bool,
}

impl Hints {
    pub fn is_thinking(&self) -> bool {
        self.question.pending().is_some()
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.question.answer()?.try_as_advice_ref()
    }

    /// A solution that keeps as many of the placed pieces as can be kept.
    pub fn solution(&self) -> Option<&Layout> {
        self.advice()?.solution.as_ref()
    }

    pub fn for_race(&self, race: &Race) -> Option<RaceHint> {
        let report = self.question.answer()?.try_as_race_ref()?;
        let so_far = Score {
            moves: race.moves().len(),
            ..race.score()
        };
        let total = so_far.then(report.best);
        let from = race.sea().shark().cell;
        let cell = if race.is_duel() {
            let after = |first: Move| first.dir().map_or(from, |dir| from.step(dir));
            report.first_move().map(after)
        } else {
            report.first_meal(race.sea())
        };
        Some(RaceHint {
            cell,
            total,
            proven: report.complete,
        })
    }

    /// Gives away one stage more, as far as `last`.
    pub(super) fn advance(&mut self, has_idea: bool, last: HintStage) {
        self.stage = match self.stage {
            HintStage::Nothing if has_idea => HintStage::Idea,
            HintStage::Nothing | HintStage::Idea => HintStage::Outlook,
            stage if stage == last => last,
            HintStage::Outlook => HintStage::OnePiece,
            HintStage::OnePiece | HintStage::AllPieces => HintStage::AllPieces,
        };
    }

    pub(super) fn follow_puzzle(&mut self, placement: &Placement) {
        let placed = placement.layout();
        self.ask(|| {
            Job::Advise(
                placement.start.clone(),
                placement.puzzle.clone(),
                placed.clone(),
            )
        });
        if self.stage == HintStage::OnePiece && self.piece.is_none() {
            let mut pieces = self.solution().cloned().into_iter().flatten();
            self.piece = pieces.find(|(cell, piece)| placed.get(cell) != Some(piece));
        }
    }

    /// A race's hint is for one meal.
    pub(super) fn follow_race(&mut self, race: &Race, has_eaten: bool) {
        if has_eaten && self.stage > HintStage::Idea {
            self.stage = HintStage::Idea;
        }
        self.ask(|| Job::SolveRace(race.sea().clone(), Budget::QUICK));
    }

    fn ask(&mut self, job: impl FnOnce() -> Job) {
        self.question
            .ask((self.stage >= HintStage::Outlook).then(job));
    }
}
