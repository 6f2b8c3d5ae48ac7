//! `convert`: a level or a pack, printed in another form.

use std::path::{Path, PathBuf};

use super::input::Input;
use super::output::Output;
use super::progress::with_progress;
use super::report::{self, Failure};
use crate::level::{Bundle, Contents, Level, MAX_FILE_BYTES};
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{Pack, PackId, Store};

const EXAMPLES: &str = "\
Examples:
  sharkling convert input.txt --to ron > reef.ron
  sharkling convert reef.ron --to code
  sharkling convert my-pack/ --to ron > my-pack.ron
  sharkling convert my-pack.ron --import";

/// Print a level or a pack as RON, judge text or share codes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of RON or judge text, a share code, a pack's folder, or - for standard input
    level: PathBuf,
    /// The form to print it in
    #[arg(long, value_name = "FORM", required_unless_present = "import")]
    to: Option<Form>,
    /// Add it to My levels instead, and print where it was put
    #[arg(long, conflicts_with = "to")]
    import: bool,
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
    let contents = if args.level.is_dir() {
        Contents::Pack(whole_pack(&args.level)?)
    } else {
        Input::load(&args.level)?.contents
    };
    match args.to {
        Some(form) => print(contents, form),
        None => import(contents),
    }
}

/// A pack with a level left out would pass for the whole, so any broken file fails it.
fn whole_pack(folder: &Path) -> Result<Bundle, Failure> {
    let pack = Pack::read_folder(folder);
    let broken = pack.entries.iter().flat_map(|it| it.level.as_ref().err());
    let mut errors = pack.error.iter().chain(broken);
    match errors.next() {
        Some(error) => Err(error.clone().into()),
        None if pack.entries.is_empty() => Err(phrase!("ron-empty-pack").into()),
        None => Ok(pack.bundle()),
    }
}

fn print(contents: Contents, form: Form) -> Result<(), Failure> {
    let mut losses = Vec::new();
    if let (Form::Judge | Form::Code, Contents::Pack(pack)) = (form, &contents) {
        losses.push(phrase!("convert-drops-pack"));
        losses.extend((!pack.side.is_empty()).then(|| phrase!("convert-drops-side")));
    }
    let text = match form {
        Form::Ron => ron(contents),
        Form::Judge => boj_text(&contents.into_levels())?,
        Form::Code => contents
            .into_levels()
            .iter()
            .map(|level| level.to_code() + "\n")
            .collect(),
    };
    if text.len() > MAX_FILE_BYTES {
        return Err(phrase!("convert-too-large", max = MAX_FILE_BYTES >> 20).into());
    }
    losses.iter().for_each(report::warning);
    Output::with(|output| output.text(&text))
}

fn import(contents: Contents) -> Result<(), Failure> {
    let store = Store::of_user()?;
    let location = match contents {
        Contents::Levels(levels) if levels.len() == 1 => {
            let written = store.create(&store.my_levels(), &levels[0])?;
            written.file.id().location()
        }
        several => {
            let pack = import_pack(&store, &bundle(several))?;
            pack.location().expect("an imported pack has a folder")
        }
    };
    Output::with(|output| output.line(&location.to_string()))
}

fn import_pack(store: &Store, pack: &Bundle) -> Result<PackId, Failure> {
    let imported = with_progress(&pack.title, |control| store.import(pack, control))?;
    let imported = imported.expect("a command never cancels its own job");
    if imported.already_there {
        report::note(&phrase!("pack-already-there"));
    }
    Ok(imported.pack)
}

fn ron(contents: Contents) -> String {
    match contents {
        Contents::Levels(levels) if levels.len() == 1 => levels[0].to_ron(),
        several => bundle(several).to_ron(),
    }
}

fn bundle(contents: Contents) -> Bundle {
    match contents {
        Contents::Levels(levels) => Bundle {
            levels,
            ..Bundle::default()
        },
        Contents::Pack(bundle) => bundle,
    }
}

fn boj_text(levels: &[Level]) -> Result<String, Failure> {
    let about = |index: usize, message: Phrase| match levels {
        [_] => message,
        _ => phrase!("cli-in-level", number = index + 1, message = message),
    };
    let mut boards = Vec::new();
    for (index, level) in levels.iter().enumerate() {
        if levels.len() > 1 && level.board.cells().count() == 1 {
            return Err(about(index, phrase!("convert-single-cell")).into());
        }
        let board = level.to_boj();
        boards.push(board.map_err(|refusal| about(index, refusal.phrase()))?);
    }
    for (index, level) in levels.iter().enumerate() {
        for loss in level.dropped_by_boj() {
            report::warning(&about(index, loss));
        }
    }
    Ok(boards.join("\n"))
}
