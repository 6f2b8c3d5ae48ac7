//! What the page's Web Worker, `web/src/worker.js`, calls. This build has no Bevy in it.

use wasm_bindgen::prelude::*;

use crate::art::lettering;
use crate::control::Control;
use crate::job::Job;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_percent(percent: u32);
}

/// Runs a job and returns its answer, both in postcard's format. It posts its progress as it goes.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &[u8]) -> Result<Vec<u8>, JsError> {
    let job: Job = postcard::from_bytes(job)?;
    let answer = job.run(&Control::reporting(post_percent));
    Ok(postcard::to_allocvec(&answer)?)
}

#[wasm_bindgen(js_name = addFont)]
pub fn add_font(file: Vec<u8>) {
    lettering::EXTRA_FONT.get_or_init(|| file);
}
