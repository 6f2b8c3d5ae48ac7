//! Keeping a folder's `pack.ron` in step with its files.
//!
//! One that cannot be read is never written over: its pack plays in file-name order until mended.

use std::path::Path;

use super::level_file::within_limit;
use super::names::{MANIFEST, file_name, folder_of};
use super::pack::{children, is_level_file, manifest_in};
use super::safely::{read_if_present, write_with_backup};
use super::{Operation, Result, write_safely};
use crate::level::{MAX_FILE_BYTES, Manifest, has_comments, is_plain_file_name};

/// A `pack.ron` as it was found.
struct Found {
    manifest: Manifest,
    bytes: Vec<u8>,
}

/// Lists a file at `position`, or last, if its folder has a list.
///
/// This cannot fail, because a file that is not listed still shows.
pub(super) fn list(path: &Path, position: Option<usize>) {
    let Some(name) = listable_name(path).map(str::to_owned) else {
        return;
    };
    let _ = change_list(folder_of(path), |names| {
        if !names.contains(&name) {
            names.insert(position.unwrap_or(usize::MAX).min(names.len()), name);
        }
    });
}

/// Takes a file off its folder's list, or puts `successor` in its place.
pub(super) fn unlist(path: &Path, successor: Option<&Path>) -> Result<()> {
    let (name, successor) = (file_name(path), successor.map(file_name));
    change_list(folder_of(path), |names| {
        if names.contains(&name) {
            // A file that has gone missing may still be listed under the successor's name.
            names.retain(|other| Some(other) != successor.as_ref());
        }
        let position = names.iter().position(|other| *other == name);
        names.retain(|other| *other != name);
        if let Some((position, successor)) = position.zip(successor) {
            names.insert(position, successor);
        }
    })
}

pub(super) fn position(path: &Path) -> Option<usize> {
    let (found, name) = (find(folder_of(path)).ok()??, file_name(path));
    found
        .manifest
        .levels
        .iter()
        .position(|other| *other == name)
}

/// Changes the manifest, after making one if need be and listing every level in it.
pub(super) fn rewrite(folder: &Path, change: impl FnOnce(&mut Manifest)) -> Result<()> {
    let found = find(folder)?;
    let old = found.as_ref().map(|found| found.manifest.clone());
    let mut manifest = old.unwrap_or_default();
    for path in children(folder).map_err(Operation::Read.on(folder))? {
        if let Some(name) = listable_name(&path).filter(|_| is_level_file(&path) && !path.is_dir())
            && !manifest.levels.iter().any(|listed| listed == name)
        {
            manifest.levels.push(name.to_owned());
        }
    }
    change(&mut manifest);
    write(folder, &manifest, found)
}

/// The file's name, unless writing it in a manifest would break that.
pub(super) fn listable_name(path: &Path) -> Option<&str> {
    (path.file_name()?.to_str()).filter(|name| is_plain_file_name(name))
}

fn change_list(folder: &Path, change: impl FnOnce(&mut Vec<String>)) -> Result<()> {
    let Ok(Some(found)) = find(folder) else {
        return Ok(());
    };
    let mut manifest = found.manifest.clone();
    change(&mut manifest.levels);
    write(folder, &manifest, Some(found))
}

fn find(folder: &Path) -> Result<Option<Found>> {
    let path = folder.join(MANIFEST);
    let found = read_if_present(&path, MAX_FILE_BYTES)?.map(|bytes| {
        let manifest = manifest_in(&path, &bytes)?;
        Ok(Found { manifest, bytes })
    });
    found.transpose()
}

fn write(folder: &Path, manifest: &Manifest, old: Option<Found>) -> Result<()> {
    let path = folder.join(MANIFEST);
    let bytes = within_limit(&path, manifest.to_ron())?;
    match old {
        Some(old) if old.manifest == *manifest => Ok(()),
        Some(old) if str::from_utf8(&old.bytes).map_or(true, has_comments) => {
            write_with_backup(&path, &bytes, &old.bytes).map(drop)
        }
        _ => write_safely(&path, &bytes),
    }
}
