//! The boards found so far, and the account of every lone number round them.

use super::line::{Kind, Line};
use crate::level::error::{Fault, Span};
use crate::level::{Cause, Level, MAX_SIDE};
use crate::rules::Hunt;

/// A number on a line of its own.
pub(super) struct Lone<'a> {
    pub value: usize,
    pub span: Span,
    prefix: &'a str,
    called_n: bool,
    called_answer: bool,
    before_heading: bool,
}

impl Lone<'_> {
    pub fn is_in_range(&self) -> bool {
        (1..=MAX_SIDE).contains(&self.value)
    }

    /// Whether `row` is all the cells of a board with this N.
    pub fn is_filled_by(&self, row: &Line) -> bool {
        self.value.checked_pow(2) == Some(row.width)
    }

    /// Whether this is the N of a board that starts with these rows, one of which may be wrong.
    pub fn fits(&self, first: &Line, second: Option<&Line>) -> bool {
        self.value == first.width
            || second.map_or(self.is_filled_by(first), |second| {
                second.width == self.value
            })
    }

    /// What is wrong with this as the N of rows of `cells` cells.
    pub fn misfit(&self, cells: usize) -> Fault {
        self.blame(Cause::SideDiffers {
            side: self.value,
            cells,
        })
    }

    fn blame(&self, cause: Cause) -> Fault {
        let cause = if self.is_in_range() {
            cause
        } else {
            Cause::SideOutOfRange
        };
        cause.at(self.span.clone())
    }

    fn is_bare(&self) -> bool {
        self.prefix.is_empty()
    }
}

#[derive(Default)]
pub(super) struct Ledger<'a> {
    pub levels: Vec<Level>,
    /// Whether the last board had an N line.
    had_side: bool,
    answers: usize,
    count: Option<Lone<'a>>,
    /// The last lone number, which the next rows may show to be their N.
    held: Option<Lone<'a>>,
    held_in_comment: Option<Lone<'a>>,
}

impl<'a> Ledger<'a> {
    pub fn hold(
        &mut self,
        value: usize,
        line: &Line<'a>,
        above: Option<Line>,
    ) -> Result<(), Fault> {
        let lone = Lone {
            value,
            span: line.body.trim(|c| !c.is_numeric()).span(),
            prefix: line.prefix,
            called_n: line.kind == Kind::Side(value),
            called_answer: above.is_some_and(|above| above.announces_answer()),
            before_heading: false,
        };
        let earlier = self.slot(line.prefix).replace(lone);
        earlier.map_or(Ok(()), |earlier| self.account_for(earlier))
    }

    pub fn pass_heading(&mut self, line: &Line) {
        if let Some(held) = self.slot(line.prefix) {
            held.before_heading = true;
        }
    }

    /// The number just before `first`, with the same prefix.
    pub fn number_before(&self, first: &Line) -> Option<&Lone<'a>> {
        let mut held = self.held.iter().chain(&self.held_in_comment);
        held.find(|held| held.prefix == first.prefix && !held.before_heading)
    }

    /// The N of the board that starts with these rows, if it has one.
    pub fn take_side(
        &mut self,
        first: &Line,
        second: Option<&Line>,
    ) -> Result<Option<Lone<'a>>, Fault> {
        let belongs = |lone: &Lone| lone.is_bare() || lone.prefix == first.prefix;
        if self.levels.is_empty() {
            self.count.take_if(|count| !belongs(count));
        }
        let mut last = self.held.take();
        if let Some(inner) = self.held_in_comment.take().filter(belongs)
            && let Some(outer) = last.replace(inner)
        {
            self.account_for(outer)?;
        }
        let side = last.take_if(|lone| self.is_side(lone, first, second));
        self.had_side = side.is_some();
        last.map_or(Ok(()), |other| self.account_for(other))?;
        Ok(side)
    }

    fn is_side(&self, lone: &Lone, first: &Line, second: Option<&Line>) -> bool {
        let set_apart = lone.before_heading || (first.gap && second.is_none_or(|row| !row.gap));
        match self.levels.last() {
            _ if lone.called_n || lone.fits(first, second) => true,
            None => self.count.is_some(),
            Some(_) if set_apart => false,
            Some(_) if self.unanswered().is_empty() => true,
            // Boards seldom change style, so this is a wrong N unless it is the right answer.
            Some(last) => self.had_side && seconds(last) != lone.value,
        }
    }

    /// Takes `row` as the answers to all the boards that have none, if it can be that.
    ///
    /// Where it could also be a board or a row of one, only the right answers are taken for answers.
    pub fn take_answers(&mut self, row: &Line, could_be_board: bool) -> bool {
        let boards = self.unanswered();
        let is_answer = |(number, level): (Option<usize>, &Level)| {
            number.is_some_and(|number| !could_be_board || number == seconds(level))
        };
        let numbers = row.body.words().map(|word| word.number());
        let taken = boards.len() == row.width && numbers.zip(boards).all(is_answer);
        if taken {
            self.answers = self.levels.len();
        }
        taken
    }

    /// A huge number before a first board that fails was meant as its N, and not as a count.
    pub fn huge_side(&self) -> Option<Fault> {
        let count = self.count.as_ref().filter(|_| self.levels.is_empty())?;
        (count.value > MAX_SIDE).then(|| count.blame(Cause::SideOutOfRange))
    }

    pub fn finish(mut self) -> Result<Vec<Level>, Fault> {
        match (self.held.take(), self.levels.is_empty()) {
            (None, true) => return Err(Cause::NoBoard.into()),
            (Some(n), true) => {
                return Err(n.blame(Cause::MissingRows {
                    rows: 0,
                    side: n.value,
                }));
            }
            (Some(last), false) => self.account_for(last)?,
            (None, false) => {}
        }
        let boards = self.levels.len();
        match (
            self.count.filter(|count| count.value != boards),
            &self.levels[..],
        ) {
            (None, _) => Ok(self.levels),
            (Some(n), [only]) if !self.had_side => Err(n.misfit(only.board.cols())),
            (Some(count), _) => Err(Cause::CountDiffers {
                count: count.value,
                boards,
            }
            .at(count.span)),
        }
    }

    /// Takes a number that is no board's N as the count of boards or as an answer.
    fn account_for(&mut self, lone: Lone<'a>) -> Result<(), Fault> {
        let may_count = self.levels.is_empty() && !self.count.as_ref().is_some_and(Lone::is_bare);
        match lone {
            Lone { called_n: true, .. } => {}
            _ if may_count => self.count = Some(lone),
            _ if !lone.is_bare() => {}
            _ if !self.unanswered().is_empty() => self.answers += 1,
            // A post often gives the right answer and then its author's wrong one.
            _ if lone.called_answer && !self.levels.is_empty() => {}
            _ => return Err(Cause::LooseNumber.at(lone.span)),
        }
        Ok(())
    }

    fn unanswered(&self) -> &[Level] {
        &self.levels[self.answers..]
    }

    fn slot(&mut self, prefix: &str) -> &mut Option<Lone<'a>> {
        if prefix.is_empty() {
            &mut self.held
        } else {
            &mut self.held_in_comment
        }
    }
}

fn seconds(level: &Level) -> usize {
    Hunt::new(level.start().clone()).count()
}
