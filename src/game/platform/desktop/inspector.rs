//! The file through which a test watches the real window.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;

const VARIABLE: &str = "SHARKLING_INSPECT";

/// Returns a function that keeps its text in the file that the environment names, if it names one.
pub fn inspector() -> Option<impl Fn(&World, &str) + Send + Sync> {
    let path = PathBuf::from(std::env::var_os(VARIABLE)?);
    Some(move |_world: &World, text: &str| {
        #[cfg(debug_assertions)]
        inject_fault(_world, &path.with_extension("fault"));
        let partial = path.with_extension("partial");
        if let Err(error) = fs::write(&partial, text).and_then(|()| fs::rename(&partial, &path)) {
            warn_once!("{VARIABLE}: {error}");
        }
    })
}

/// Does what a test asks for in the file at `path`, and nothing else can bring about.
#[cfg(debug_assertions)]
fn inject_fault(world: &World, path: &std::path::Path) {
    use bevy::render::renderer::RenderDevice;

    if let Ok(fault) = fs::read_to_string(path)
        && fs::remove_file(path).is_ok()
    {
        match fault.as_str() {
            "lose the device" => world.resource::<RenderDevice>().wgpu_device().destroy(),
            _ => panic!("{fault}"),
        }
    }
}
