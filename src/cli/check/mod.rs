//! `check`: validates and solves levels and packs.

mod design;
mod summary;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use self::design::DesignNotes;
use self::summary::LevelSummary;
use super::input::Input;
use super::output::Output;
use super::progress::with_progress;
use super::report::{self, Failure};
use crate::level::Level;
use crate::phrase;
use crate::solver::{Budget, solve};
use crate::store::{LevelId, Pack, is_manifest, walk};

const EXAMPLES: &str = "\
A puzzle fails if it has no solution, or is solved with no pieces. A duel fails if it cannot be won.

Examples:
  sharkling check reef.ron
  sharkling check --json levels";

/// Validate and solve levels and packs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Level files, folders (searched recursively), share codes, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one line of JSON for each valid level
    #[arg(long)]
    json: bool,
}

/// A run of the command. A bad file is reported and counted; only failing to print stops the run.
struct Check<'a> {
    output: &'a mut Output,
    json: bool,
    passed: usize,
    failed: usize,
    /// `check pack/*` names each level twice: by itself, and through `pack.ron`.
    seen: HashSet<PathBuf>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    Output::with(|output| {
        let mut check = Check {
            output,
            json: args.json,
            passed: 0,
            failed: 0,
            seen: HashSet::new(),
        };
        for path in &args.paths {
            check.argument(path)?;
        }
        let Check { passed, failed, .. } = check;
        if !args.json && passed + failed > 1 {
            output.phrase(&phrase!("check-totals", passed = passed, failed = failed))?;
        }
        if failed == 0 {
            Ok(())
        } else {
            Err(Failure::Reported)
        }
    })
}

impl Check<'_> {
    fn argument(&mut self, path: &Path) -> Result<(), Failure> {
        let packs = if path.is_dir() && path != "-" {
            walk(path)
                .iter()
                .map(|folder| Pack::read_folder(folder))
                .collect()
        } else {
            match Input::load(path) {
                Ok(input) if self.is_new(path) => {
                    let levels = input.contents.into_levels();
                    return levels
                        .iter()
                        .try_for_each(|level| self.level(&input.name, level));
                }
                Ok(_) => return Ok(()),
                // It holds no level of its own, but stands for its folder.
                Err(Failure::Unreadable { .. }) if is_manifest(path) => {
                    let folder = path.parent().filter(|&folder| folder != "");
                    vec![Pack::read_folder(folder.unwrap_or(Path::new(".")))]
                }
                Err(failure) => {
                    if self.is_new(path) {
                        self.fail(failure);
                    }
                    return Ok(());
                }
            }
        };
        if packs
            .iter()
            .all(|pack| pack.entries.is_empty() && pack.error.is_none())
        {
            self.fail(phrase!("check-no-levels", file = path.display().to_string()).into());
        }
        packs.iter().try_for_each(|pack| self.pack(pack))
    }

    fn pack(&mut self, pack: &Pack) -> Result<(), Failure> {
        if let Some(error) = &pack.error {
            self.fail(error.clone().into());
        }
        for entries in pack.entries.chunk_by(|a, b| a.id == b.id) {
            let location = entries[0].id.as_ref().map(LevelId::location);
            let Some(location) = location.filter(|it| self.is_new(it.as_ref())) else {
                continue;
            };
            let file = location.to_string();
            if !entries[0].listed {
                report::warning(&phrase!("check-unlisted", file = file.as_str()));
            }
            for entry in entries {
                match &entry.level {
                    Ok(level) => self.level(&file, level)?,
                    Err(error) => self.fail(error.clone().into()),
                }
            }
        }
        Ok(())
    }

    fn level(&mut self, file: &str, level: &Level) -> Result<(), Failure> {
        let (verdict, notes) = with_progress(file, |control| {
            let verdict = solve(level, Budget::FULL, &control.stage(0.0..0.9));
            let notes = DesignNotes::of(level, &verdict, &control.stage(0.9..1.0));
            (verdict, notes)
        });
        let summary = LevelSummary::new(file, level, &verdict, &notes);
        if self.json {
            self.output.json(&summary.json())?;
        } else {
            self.output.phrase(&summary.line())?;
        }
        self.output.flush()?;
        match summary.failure() {
            Some(failure) => self.fail(failure.into()),
            None => self.passed += 1,
        }
        if let Some(spare) = summary.spare_pieces() {
            report::warning(&spare);
        }
        if !self.json {
            summary.remarks().for_each(|remark| report::remark(&remark));
        }
        Ok(())
    }

    fn fail(&mut self, failure: Failure) {
        self.failed += 1;
        // The status is the same for every failure, and is given when the run ends.
        let _ = failure.exit();
    }

    fn is_new(&mut self, path: &Path) -> bool {
        path.canonicalize()
            .ok()
            .is_none_or(|file| self.seen.insert(file))
    }
}
