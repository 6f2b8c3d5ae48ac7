//! The editor: its level, what is in the author's hand, and what the solver has found.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::edits::{Area, DesignAids, Edit, Field};
use super::{Analysis, Carried, Destination, Document, Tighten, Toolbox, Trial, Unsaved, goals};
use super::{AuthorData, EditingCommand, EditingEffect, places};
use crate::job::{Job, Question};
use crate::level::{Challenge, Draft, Level, MAX_SIDE, Problem};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Cell, GoalKind, Grid, Symbol, Tile};
use crate::solver::{Limits, PassageKind, remarks};

#[derive(Debug)]
pub struct Editing {
    document: Document,
    tools: Toolbox,
    analysis: Analysis,
    trial: Trial,
    tighten: Tighten,
    /// Where the goal in hand could be met.
    places: Question,
    /// The kinds of passage that Surprise me may add, if the author has chosen.
    passages: Option<Vec<PassageKind>>,
    rng: ChaCha8Rng,
    /// The field that was last typed in, and the level's revision after that.
    typing: Option<(Field, u64)>,
    /// The work that the analysis and the trial were last brought up to date with.
    analysed: Option<(Draft, DesignAids)>,
    /// The work that was last kept against a crash.
    kept: Option<Unsaved>,
    /// The last [`EditingEffect::KeepNotes`].
    noted: Option<EditingEffect>,
}

impl Editing {
    /// Starts with a blank level. `seed` decides what Scatter and Surprise me come up with.
    pub fn new(seed: u64) -> Self {
        Self {
            document: Document::default(),
            tools: Toolbox::default(),
            analysis: Analysis::default(),
            trial: Trial::default(),
            tighten: Tighten::default(),
            places: Question::default(),
            passages: None,
            rng: ChaCha8Rng::seed_from_u64(seed),
            typing: None,
            analysed: None,
            kept: None,
            noted: None,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn tools(&self) -> &Toolbox {
        &self.tools
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn trial(&self) -> &Trial {
        &self.trial
    }

    pub fn tighten(&self) -> &Tighten {
        &self.tighten
    }

    /// For each cell, how many different hunts would win with the goal in hand there.
    pub fn places(&self) -> Option<&Grid<u64>> {
        self.places.answer()?.try_as_places_ref()
    }

    /// The kinds of passage that Surprise me may add. Until the author chooses, they are those that
    /// the level has, or all of them if it has none.
    pub fn surprise_passages(&self) -> Vec<PassageKind> {
        self.passages.clone().unwrap_or_else(|| {
            let draft = self.document.draft();
            let pieces = draft
                .challenge
                .pieces()
                .iter()
                .filter_map(|piece| piece.tile());
            let tiles = draft.board.iter().map(|(_, &tile)| tile).chain(pieces);
            let used: Vec<_> = tiles.filter_map(PassageKind::of).collect();
            let kinds = PassageKind::ALL.into_iter();
            kinds
                .filter(|kind| used.is_empty() || used.contains(kind))
                .collect()
        })
    }

    /// The jobs whose answers are being waited for.
    pub fn jobs(&self) -> impl Iterator<Item = &Arc<Job>> {
        self.trial
            .jobs()
            .chain(self.analysis.job())
            .chain(self.tighten.question.pending())
            .chain(self.places.pending())
    }

    /// The level, or else why it is not one yet.
    pub fn level(&self) -> Result<Arc<Level>, Phrase> {
        self.document.level().map_err(not_valid)
    }

    /// How a board's size is to be typed.
    pub fn size_rule() -> Phrase {
        phrase!("board-resize-rule", max = MAX_SIDE)
    }

    pub fn apply(&mut self, command: &EditingCommand, author: AuthorData) -> Vec<EditingEffect> {
        let mut effects = Vec::new();
        let made = self.tools.handle(command, &mut self.document, &mut effects);
        if let Some(edit) = made.or_else(|| self.edit_for(command, &mut effects)) {
            self.make(edit, &mut effects);
        }
        self.handle(command, author, &mut effects);
        self.follow(&mut effects);
        effects
    }

    /// The edit that `command` asks for, if it is one that does.
    fn edit_for(
        &mut self,
        command: &EditingCommand,
        effects: &mut Vec<EditingEffect>,
    ) -> Option<Edit> {
        let (draft, selection) = (self.document.draft(), self.document.selection());
        let mut refuse = |problem| effects.push(EditingEffect::Problem(problem));
        match command {
            EditingCommand::Edit(edit) => Some(edit.clone()),
            &EditingCommand::Flip(axis) => Some(Edit::Flip(axis, selection)),
            EditingCommand::Rotate => Some(Edit::Rotate(selection)),
            EditingCommand::Scatter => {
                let area = selection.unwrap_or(Area::of(&draft.board));
                Some(Edit::Scatter {
                    area,
                    seed: self.rng.next_u64(),
                })
            }
            EditingCommand::Erase(cell) => selection
                .map(Edit::Erase)
                .or(cell.map(|cell| erasing(draft, cell))),
            EditingCommand::Resize(text) => {
                let size = parse_size(text).ok_or_else(|| refuse(Self::size_rule()));
                size.ok().map(|(rows, cols)| Edit::Resize { rows, cols })
            }
            EditingCommand::SetGoalNumber(index, text) => {
                let (_, goal_with) = goals::number(draft.challenge.goals().get(*index)?)?;
                let number = text
                    .parse()
                    .map_err(|_| refuse(phrase!("challenge-not-a-number", text = text.as_str())));
                Some(Edit::SetGoal(*index, goal_with(number.ok()?)))
            }
            &EditingCommand::AddGoal(kind) => self.add_goal(kind),
            &EditingCommand::ApplyTweak(index) => self.tighten.edit(index, &self.document),
            EditingCommand::Adopt(level) => {
                let cells = self.document.aids().locked.iter().copied().collect();
                Some(Edit::all([
                    Edit::Replace(level.draft().clone()),
                    Edit::Lock {
                        cells,
                        locked: true,
                    },
                ]))
            }
            _ => None,
        }
    }

    /// A goal that needs a cell is carried until a click on the board, or a second one on its button.
    fn add_goal(&mut self, kind: GoalKind) -> Option<Edit> {
        let was_carried = self.tools.carried_goal() == Some(kind);
        self.tools.put_down();
        let goal = goals::without_cell(kind, self.trial.hunt.as_deref());
        if goal.is_none() && !was_carried {
            self.tools.carrying = Some(Carried::Goal(kind));
        }
        goal.map(Edit::AddGoal)
    }

    /// Makes an edit, and tells of any goals that it cuts off the board.
    fn make(&mut self, edit: Edit, effects: &mut Vec<EditingEffect>) {
        let named_cells = |draft: &Draft| -> usize {
            draft
                .challenge
                .goals()
                .iter()
                .map(|goal| goal.cells().len())
                .sum()
        };
        let can_crop = matches!(
            edit,
            Edit::Shrink(_) | Edit::Resize { .. } | Edit::Move { .. }
        );
        let before = named_cells(self.document.draft());
        self.tools.gesture = None;
        self.document.apply(edit);
        if can_crop && let count @ 1.. = before.saturating_sub(named_cells(self.document.draft())) {
            effects.push(EditingEffect::Say(phrase!("editor-goals-cropped", count)));
        }
    }

    fn handle(
        &mut self,
        command: &EditingCommand,
        author: AuthorData,
        effects: &mut Vec<EditingEffect>,
    ) {
        let document = &mut self.document;
        match command {
            EditingCommand::Undo => _ = document.undo(),
            EditingCommand::Redo => _ = document.redo(),
            EditingCommand::Type(field, text) => {
                let edit = Edit::SetText(*field, text.clone());
                if self.typing == Some((*field, document.revision())) {
                    document.amend(edit);
                } else {
                    document.apply(edit);
                }
                self.typing = Some((*field, document.revision()));
                effects.extend(
                    (*field == Field::Author).then(|| EditingEffect::RememberAuthor(text.clone())),
                );
            }
            &EditingCommand::TogglePause(index) => document.toggle_pause(index),
            EditingCommand::Try(layout) => document.try_out(layout.clone()),
            EditingCommand::ToggleSolver => self.analysis.is_stopped ^= true,
            EditingCommand::ToggleTighten => {
                self.tighten.toggle(document, &self.analysis, &self.trial)
            }
            EditingCommand::Hide => self.tighten.is_on = false,
            EditingCommand::TogglePassage(kind) => {
                let allowed = self.surprise_passages();
                let kinds = PassageKind::ALL.into_iter();
                self.passages = Some(
                    kinds
                        .filter(|it| allowed.contains(it) != (it == kind))
                        .collect(),
                );
            }
            EditingCommand::Surprise => effects.push(self.surprise()),
            EditingCommand::Answer(job, answer) => {
                self.analysis.accept(job, answer);
                self.trial.accept(job, answer);
                self.analysis.compare_routes(self.trial.hunt.as_deref());
                self.tighten.question.accept(job, answer);
                self.places.accept(job, answer);
            }
            EditingCommand::Copy if document.selection().is_none() => {
                effects.push(
                    self.level()
                        .map_or_else(EditingEffect::Say, EditingEffect::CopyCode),
                );
            }
            EditingCommand::Playtest => effects.push(match self.level() {
                Ok(level) => EditingEffect::Playtest(level, self.document.trial()),
                Err(problem) => EditingEffect::Say(problem),
            }),
            EditingCommand::Back if self.tools.put_down() => {}
            EditingCommand::Back if document.selection().is_some() => document.select(None),
            EditingCommand::Back => {
                document.handle(&EditingCommand::Go(Destination::Back), author, effects)
            }
            _ => document.handle(command, author, effects),
        }
    }

    /// The search for puzzles like this one, which ignores paused goals as every search does.
    fn surprise(&mut self) -> EditingEffect {
        let mut draft = self.document.draft().clone();
        if draft.sea().is_none() {
            return EditingEffect::Say(not_valid(Problem::NoShark));
        }
        if let Challenge::Puzzle(puzzle) = &mut draft.challenge {
            let active = self.document.active_goals();
            puzzle.goals = active.map(|index| puzzle.goals[index].clone()).collect();
        }
        let limits = Limits {
            locked: self.document.aids().locked.clone(),
            passages: self.surprise_passages(),
        };
        let known = self.analysis.puzzle().zip(self.analysis.census());
        let obstacle = known.and_then(|((_, puzzle), census)| remarks::obstacle(puzzle, census));
        let excuse = obstacle.map_or(phrase!("surprise-nothing"), |obstacle| {
            phrase!("surprise-blocked", obstacle)
        });
        let seed = self.rng.next_u64();
        EditingEffect::Surprise(
            Job::Surprise {
                draft,
                limits,
                seed,
            },
            excuse,
        )
    }

    /// Brings everything that depends on the level up to date.
    fn follow(&mut self, effects: &mut Vec<EditingEffect>) {
        let (draft, aids) = (self.document.draft(), self.document.aids());
        if self
            .analysed
            .as_ref()
            .is_none_or(|old| (&old.0, &old.1) != (draft, aids))
        {
            self.analysed = Some((draft.clone(), aids.clone()));
            self.analysis.follow(&self.document);
            self.trial.follow(&self.document);
            effects.push(EditingEffect::Redraw);
        }
        self.tighten.follow(&self.document, &self.analysis);
        self.places
            .ask(places::job(&self.document, self.tools.carrying.as_ref()));
        let unsaved = self.document.unsaved();
        let noted = self
            .document
            .file()
            .filter(|_| unsaved.is_none())
            .map(|file| {
                EditingEffect::KeepNotes(file.id().clone(), draft.clone(), aids.to_notes())
            });
        if self.noted != noted {
            effects.extend(noted.clone());
            self.noted = noted;
        }
        if self.kept != unsaved {
            self.kept.clone_from(&unsaved);
            effects.push(EditingEffect::Keep(unsaved));
        }
    }
}

/// A goal comes off a cell before what is under it.
fn erasing(draft: &Draft, cell: Cell) -> Edit {
    if goals::naming(draft, cell).next().is_some() {
        Edit::MoveGoals {
            from: cell,
            to: None,
        }
    } else {
        Edit::Paint {
            cells: vec![cell],
            symbol: Symbol::Tile(Tile::Water),
        }
    }
}

fn not_valid(problem: Problem) -> Phrase {
    phrase!("editor-not-valid", problem = problem.phrase())
}

/// Reads rows and columns, or one number for a square.
fn parse_size(text: &str) -> Option<(usize, usize)> {
    let is_separator = |c: char| c.is_whitespace() || "xX×*,".contains(c);
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let sides = words.map(|word| {
        word.parse()
            .ok()
            .filter(|side| (1..=MAX_SIDE).contains(side))
    });
    match sides.collect::<Option<Vec<usize>>>()?[..] {
        [side] => Some((side, side)),
        [rows, cols] => Some((rows, cols)),
        _ => None,
    }
}
