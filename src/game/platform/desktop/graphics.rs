//! Choosing a graphics back end, and opening its adapter.
//!
//! Left to itself Bevy tries only one adapter, panics if that fails, and does not give OpenGL the
//! display that it needs.

use std::env::consts::OS;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderResources;
use bevy::tasks::block_on;
use wgpu::{Adapter, Backend, DeviceType, Instance, InstanceFlags, PowerPreference};
use winit::event_loop::OwnedDisplayHandle;

use crate::phrase;
use crate::phrase::Phrase;

/// The environment variable that lists the back ends to try, in order.
pub const VARIABLE: &str = "WGPU_BACKEND";

/// Returns the back ends to try, the best first.
pub fn backends() -> Vec<Backend> {
    let usual = match OS {
        "macos" => "metal",
        "windows" => "dx12,vulkan,gl",
        _ => "vulkan,gl",
    };
    let names = std::env::var(VARIABLE).unwrap_or_else(|_| usual.into());
    let named = |name| {
        let set = wgpu::Backends::from_comma_list(name);
        Backend::ALL
            .into_iter()
            .find(|&backend| set.contains(backend.into()))
    };
    names.split(',').filter_map(named).collect()
}

/// Opens the best of `backends`. One whose driver has ever ended the process is a last resort.
///
/// `notes` is the folder where such drivers are remembered.
pub fn open(
    backends: &[Backend],
    display: &OwnedDisplayHandle,
    notes: &Path,
) -> Option<RenderResources> {
    let note = |backend: Backend| notes.join(format!("opening-{backend}"));
    // A graphics card comes before any back end that draws in software.
    let open_any = |backends: Vec<Backend>| {
        let mut software = Vec::new();
        let open = |(backend, found)| guarded(&note(backend), || connect(found));
        for backend in backends {
            let Some(found) = guarded(&note(backend), || find(backend, display)) else {
                continue;
            };
            if found.1.get_info().device_type == DeviceType::Cpu {
                software.push((backend, found));
            } else if let Some(resources) = open((backend, found)) {
                return Some(resources);
            }
        }
        software.into_iter().find_map(open)
    };
    let (crashed, others) = backends.iter().partition(|&&it| note(it).exists());
    open_any(others).or_else(|| open_any(crashed))
}

/// Calls into a driver, and leaves the file `note` behind only if that ends the process.
///
/// A panic counts as a refusal, since that is how some missing EGL displays are reported.
fn guarded<T>(note: &Path, call: impl FnOnce() -> Option<T>) -> Option<T> {
    // A note that cannot be written is no reason not to play.
    let _ = note.parent().map(fs::create_dir_all);
    let _ = fs::write(note, "");
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    let _ = fs::remove_file(note);
    result.ok()?
}

fn find(backend: Backend, display: &OwnedDisplayHandle) -> Option<(Instance, Adapter)> {
    let mut usual =
        wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()));
    // This one is part of Windows. Left to choose, wgpu loads any program's copy of DXC from the PATH.
    usual.backend_options.dx12.shader_compiler = wgpu::Dx12Compiler::Fxc.with_env();
    let instance = Instance::new(wgpu::InstanceDescriptor {
        backends: backend.into(),
        flags: flags_for(backend, usual.flags),
        ..usual
    });
    let wanted = wgpu::RequestAdapterOptions {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance),
        ..default()
    };
    let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
    Some((instance, adapter))
}

/// Drops OpenGL's check of indirect draws, as Bevy does. The check needs a compute shader, and
/// NVIDIA gives exactly the OpenGL 3.3 that is asked for, which has none, so no device would open.
fn flags_for(backend: Backend, usual: InstanceFlags) -> InstanceFlags {
    match backend {
        Backend::Gl => usual - InstanceFlags::VALIDATION_INDIRECT_CALL,
        _ => usual,
    }
}

fn connect((instance, adapter): (Instance, Adapter)) -> Option<RenderResources> {
    // No optional feature is asked for: given them, Bevy compiles its shaders for culling in 3D.
    let wanted = wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        // By default textures share huge blocks, which a new atlas or window size only adds to.
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..default()
    };
    let info = adapter.get_info();
    let (device, queue) = block_on(adapter.request_device(&wanted))
        .inspect_err(|error| warn!("{} on {}: {error}", info.name, info.backend))
        .ok()?;
    Some(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(info)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// Returns what a player on the system `os` can do about graphics that do not work.
pub fn advice(os: &str) -> Phrase {
    match os {
        "windows" => phrase!("launch-advice-windows"),
        "macos" => phrase!("launch-advice-macos"),
        _ => phrase!("launch-advice-linux"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn only_opengl_goes_without_the_check_that_needs_compute_shaders() {
        let check = InstanceFlags::VALIDATION_INDIRECT_CALL;
        let backends = Backend::ALL.into_iter();
        let without = backends.filter(|&it| !flags_for(it, InstanceFlags::all()).contains(check));
        assert_eq!(without.collect::<Vec<_>>(), [Backend::Gl]);
    }

    #[test]
    fn a_note_lasts_only_while_the_driver_is_called_and_a_panic_is_a_refusal() {
        let folder = tempfile::tempdir().unwrap();
        let note = &folder.path().join("new/note");
        assert_eq!(guarded(note, || Some(note.exists())), Some(true));
        assert_eq!(guarded::<()>(note, || panic!("no display")), None);
        assert!(!note.exists());
    }

    #[test]
    fn only_linux_is_told_to_install_mesa() {
        for language in Language::all() {
            let names_mesa = |os| language.say(&advice(os)).contains("mesa");
            assert_eq!(
                ["windows", "macos", "linux"].map(names_mesa),
                [false, false, true]
            );
        }
    }
}
