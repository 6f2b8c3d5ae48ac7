//! The boards found so far, and what each lone number round them turns out to be.

use super::board::is_whole_board;
use super::line::{LineKind, TextLine};
use crate::level::error::{Span, SpanError};
use crate::level::{Cause, Level, MAX_SIDE};
use crate::rules::Hunt;

/// A number on a line of its own.
pub(super) struct LoneNumber<'a> {
    pub value: usize,
    pub span: Span,
    line: TextLine<'a>,
    /// Whether words lead up to the number, so that it may be theirs and no board's.
    after_words: bool,
}

impl LoneNumber<'_> {
    /// Says what is wrong with this number as the N of rows of `cells` cells, or of no rows if that is 0.
    pub fn misfit(&self, cells: usize) -> SpanError {
        let cause = match (self.value, cells) {
            (side @ 1..=MAX_SIDE, 0) => Cause::MissingRows { rows: 0, side },
            (side @ 1..=MAX_SIDE, _) => Cause::SideDiffers { side, cells },
            _ => Cause::SideOutOfRange,
        };
        cause.at(self.span.clone())
    }
}

/// Whether `n` is the N of a board that starts with these rows, one of which may be wrong.
pub(super) fn fits(n: usize, first: &TextLine, second: Option<&TextLine>) -> bool {
    let is_whole = n.checked_pow(2) == Some(first.width);
    n == first.width || second.map_or(is_whole, |second| second.width == n)
}

#[derive(Default)]
pub(super) struct FoundBoards<'a> {
    pub levels: Vec<Level>,
    /// Where numbers start that are no part of a board.
    pub passed_over: Vec<usize>,
    /// Whether every number must belong to a board, because the text has no sound one.
    pub strict: bool,
    /// Whether the last board had an N line.
    had_side: bool,
    answers: usize,
    count: Option<LoneNumber<'a>>,
    /// The last lone number, and the last in a comment. The next rows may show one to be their N.
    held: [Option<LoneNumber<'a>>; 2],
}

impl<'a> FoundBoards<'a> {
    pub fn hold(
        &mut self,
        value: usize,
        line: TextLine<'a>,
        above: Option<TextLine>,
    ) -> Result<(), SpanError> {
        let lone = LoneNumber {
            value,
            span: line.body.trim(|c| !c.is_numeric()).span(),
            line,
            after_words: above.is_some_and(|above| above.kind == LineKind::Words),
        };
        let earlier = self.held[usize::from(!line.prefix.is_empty())].replace(lone);
        earlier.map_or(Ok(()), |earlier| self.account_for(earlier, false))
    }

    /// The N of the board that starts with these rows, if it has one.
    pub fn take_side(
        &mut self,
        above: Option<TextLine>,
        first: &TextLine,
        second: Option<&TextLine>,
    ) -> Result<Option<LoneNumber<'a>>, SpanError> {
        let [mut last, in_comment] = std::mem::take(&mut self.held);
        if let Some(inner) = in_comment.filter(|lone| lone.line.prefix == first.prefix)
            && let Some(outer) = last.replace(inner)
        {
            self.account_for(outer, false)?;
        }
        let set_apart = first.gap && second.is_none_or(|row| !row.gap);
        let touches = |lone: &LoneNumber| {
            !set_apart && above.is_some_and(|above| above.body.at == lone.line.body.at)
        };
        let side = last.take_if(|lone| {
            fits(lone.value, first, second) || (touches(lone) && self.is_wrong_side(lone))
        });
        self.had_side = side.is_some();
        if let Some(other) = last {
            let touches = touches(&other);
            self.account_for(other, touches)?;
        }
        Ok(side)
    }

    /// Whether a number just above rows that it does not fit can only have been meant as their N.
    fn is_wrong_side(&self, lone: &LoneNumber) -> bool {
        match self.levels.last() {
            _ if lone.line.kind == LineKind::Side(lone.value) => true,
            None => self.count.is_some(),
            // Boards seldom change style, so this is a wrong N unless it is the right answer.
            Some(last) => {
                self.unanswered().is_empty() || (self.had_side && seconds(last) != lone.value)
            }
        }
    }

    /// Takes `row` as the answers to all the boards that have none, if it can be that.
    ///
    /// Where it could also be cells, only the right answers are taken for answers.
    pub fn take_answers(&mut self, row: &TextLine) -> bool {
        let could_be_cells = row.body.words().all(|word| word.digit().is_some());
        let must_be_right = could_be_cells || is_whole_board(row);
        let mut pairs = row.body.words().zip(self.unanswered());
        let taken = self.unanswered().len() == row.width
            && pairs.all(|(word, level)| {
                word.number()
                    .is_some_and(|n| !must_be_right || n == seconds(level))
            });
        self.answers += if taken { row.width } else { 0 };
        taken
    }

    /// Accounts for the numbers that no more rows will follow.
    pub fn finish(&mut self) -> Result<(), SpanError> {
        match (self.held[0].take(), self.levels.is_empty()) {
            (None, true) => return Err(Cause::NoBoard.into()),
            (Some(n), true) => return Err(n.misfit(0)),
            (Some(last), false) => self.account_for(last, false)?,
            (None, false) => {}
        }
        let boards = self.levels.len();
        let cells = self.levels[0].board.cols();
        match self.count.take().filter(|count| count.value != boards) {
            None => {}
            Some(number) if number.after_words => self.passed_over.push(number.span.start),
            Some(n) if boards == 1 && !self.had_side => return Err(n.misfit(cells)),
            Some(lone) => {
                let count = lone.value;
                return Err(Cause::CountDiffers { count, boards }.at(lone.span));
            }
        }
        Ok(())
    }

    /// Takes a number that is no board's N as the count of boards or an answer, or passes over it.
    fn account_for(
        &mut self,
        mut lone: LoneNumber<'a>,
        touches_rows: bool,
    ) -> Result<(), SpanError> {
        lone.after_words &= !touches_rows;
        let in_comment = !lone.line.prefix.is_empty() && !touches_rows;
        let may_be_cells = !lone.after_words && lone.line.body.text.contains('9');
        match lone.line.kind {
            LineKind::Side(_) => {}
            _ if in_comment => {}
            _ if self.levels.is_empty() && self.count.is_none() => self.count = Some(lone),
            _ if !self.unanswered().is_empty() => self.answers += 1,
            _ if self.strict || may_be_cells => return Err(Cause::LooseNumber.at(lone.span)),
            _ => self.passed_over.push(lone.span.start),
        }
        Ok(())
    }

    fn unanswered(&self) -> &[Level] {
        &self.levels[self.answers..]
    }
}

fn seconds(level: &Level) -> usize {
    Hunt::new(level.start().clone()).count()
}
