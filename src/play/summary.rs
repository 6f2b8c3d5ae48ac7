//! A win in a few lines that give nothing away.

use chrono::NaiveDate;

use super::{Finish, Play, Streak};
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::Grade;
use crate::store::{Effort, Progress};
use crate::text::{Language, explain};

/// The row of squares shows no more failed tries than this.
const MOST_SQUARES: u32 = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct WinSummary {
    pub title: Phrase,
    /// What the win took, and then the streak if this is a daily puzzle.
    pub details: Vec<Phrase>,
    pub is_perfect: bool,
    effort: Effort,
}

impl WinSummary {
    /// Gives `None` unless `play` shows a win.
    pub fn of(play: &Play, progress: &Progress, today: NaiveDate) -> Option<Self> {
        let (session, finish) = (play.session(), play.result()?);
        let grade = Some(finish.grade(play.best())).filter(|&grade| grade > Grade::Unsolved)?;
        let result = match finish {
            Finish::Met { seconds } => phrase!("stat-seconds", seconds),
            Finish::Raced { score, .. } => explain::score(score),
            Finish::Broke { .. } => return None,
        };
        let effort = progress.record(&session.level).map(|record| record.effort);
        let effort @ Effort { tries, hints } = effort.unwrap_or_default();
        let mut details = vec![match tries {
            0 => result,
            _ => phrase!("win-effort", tries, hints, result),
        }];
        let (day, streak) = (session.day(), Streak::of(progress.days(), today).current);
        details
            .extend((day.is_some() && streak > 1).then(|| phrase!("daily-streak", days = streak)));
        Some(Self {
            title: day.map_or(session.name(), |day| {
                phrase!("win-daily", date = day.to_string())
            }),
            details,
            is_perfect: grade == Grade::Perfect,
            effort,
        })
    }

    /// The text to post, which ends with the level's `link` or share code.
    pub fn to_text(&self, language: &Language, link: &str) -> String {
        let failed = self.effort.tries.saturating_sub(1).min(MOST_SQUARES);
        let medal = if self.is_perfect { "⭐" } else { "🏅" };
        let title: String = language.say(&self.title).lines().collect();
        let mut lines = vec![
            format!("Sharkling · {title}"),
            format!("{}🦈{medal}", "🟦".repeat(failed as usize)),
        ];
        lines.extend(self.details.iter().map(|line| language.say(line)));
        lines.push(link.into());
        lines.join("\n")
    }
}
