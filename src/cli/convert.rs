//! `convert`: a level or a pack, printed in another form.

use std::path::PathBuf;

use super::input::Input;
use super::output::Output;
use super::report::{self, Failure};
use crate::level::{Bundle, Contents, Level};
use crate::phrase;
use crate::phrase::Phrase;

const EXAMPLES: &str = "\
Examples:
  sharkling convert input.txt --to ron > reef.ron
  sharkling convert reef.ron --to code";

/// Print a level as RON, judge text or a share code
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of RON or judge text, a share code, or - for standard input
    level: PathBuf,
    /// The form to print it in
    #[arg(long, value_name = "FORM")]
    to: Form,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Form {
    /// A level file, or one pack file for several levels
    Ron,
    /// The problem's own input; refused where the hunt would change
    Judge,
    /// A share code, one line a level
    Code,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let contents = Input::load(&args.level)?.contents;
    let drops_pack = args.to != Form::Ron && matches!(contents, Contents::Pack(_));
    let text = match args.to {
        Form::Ron => ron(contents),
        Form::Judge => judge(&contents.into_levels())?,
        Form::Code => contents
            .into_levels()
            .iter()
            .map(|level| level.to_code() + "\n")
            .collect(),
    };
    if drops_pack {
        report::warning(&phrase!("convert-drops-pack"));
    }
    Output::with(|output| output.text(&text))
}

fn ron(contents: Contents) -> String {
    match contents {
        Contents::Levels(levels) if levels.len() == 1 => levels[0].to_ron(),
        Contents::Levels(levels) => Bundle {
            title: String::new(),
            author: String::new(),
            levels,
        }
        .to_ron(),
        Contents::Pack(bundle) => bundle.to_ron(),
    }
}

fn judge(levels: &[Level]) -> Result<String, Failure> {
    let about = |index: usize, message: Phrase| match levels {
        [_] => message,
        _ => phrase!("cli-in-level", number = index + 1, message = message),
    };
    let mut boards = Vec::new();
    for (index, level) in levels.iter().enumerate() {
        if levels.len() > 1 && level.board.cells().count() == 1 {
            return Err(about(index, phrase!("convert-single-cell")).into());
        }
        boards.push(
            level
                .to_judge()
                .map_err(|refusal| about(index, refusal.phrase()))?,
        );
    }
    for (index, level) in levels.iter().enumerate() {
        for loss in level.dropped_by_judge() {
            report::warning(&about(index, loss));
        }
    }
    Ok(boards.join("\n"))
}
