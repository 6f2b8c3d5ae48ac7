//! The log: warnings go to the terminal and to a file in the data folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use bevy::log::tracing_subscriber::{Layer, fmt};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

use super::file_dialog::MissingDialogLayer;

/// Bevy warns of what is normal here: no gamepads, and falling back to another font, file dialog,
/// title bar or graphics back end.
const QUIET: &str = "wgpu=error,wgpu_hal=off,naga=warn,bevy_gilrs=off,gilrs=error,winit=error,\
    bevy_render::renderer=error,arboard=off,usvg=error,sctk_adwaita=off,\
    rfd=error,rfd::backend::xdg_desktop_portal::portal=off";

/// A log that grows past this size is renamed, replacing the previous old log.
const MAX_BYTES: u64 = 1 << 20;

/// The path of the log file, which is created only when there is something to write.
#[derive(Resource, Clone)]
pub struct LogFile(pub PathBuf);

pub fn plugin(app: &mut App) {
    app.add_plugins(LogPlugin {
        level: Level::WARN,
        filter: QUIET.into(),
        custom_layer: |app| {
            let file = app.world().get_resource::<LogFile>()?.clone();
            let lines = fmt::layer().with_ansi(false);
            let lines = lines.with_writer(move || file.clone());
            Some(lines.and_then(MissingDialogLayer).boxed())
        },
        ..default()
    });
}

impl LogFile {
    fn append(&self, bytes: &[u8]) -> io::Result<()> {
        let Self(path) = self;
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        if fs::metadata(path).is_ok_and(|file| file.len() > MAX_BYTES) {
            fs::rename(path, path.with_extension("old.log"))?;
        }
        let mut file = File::options().create(true).append(true).open(path)?;
        file.write_all(bytes)
    }
}

impl Write for LogFile {
    /// Ignores failure, since a log that cannot be written has nowhere to report it.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _ = self.append(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_that_is_written_for_ever_keeps_its_end_and_stays_small() {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("new");
        let mut log = LogFile(data.join("game.log"));
        for _ in 0..50 {
            log.write_all(&[b'x'; 100_000]).unwrap();
        }
        log.write_all(b"the end").unwrap();
        let sizes = fs::read_dir(data)
            .unwrap()
            .flatten()
            .map(|file| file.metadata().unwrap());
        assert!(sizes.map(|file| file.len()).sum::<u64>() < 3 * MAX_BYTES);
        assert!(fs::read_to_string(log.0).unwrap().ends_with("the end"));
    }
}
