//! The page's script, `web/src/host.js`, which says what each of these does.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub type PageEvent;
    #[wasm_bindgen(method, getter)]
    pub fn kind(this: &PageEvent) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &PageEvent) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &PageEvent) -> Vec<u8>;

    #[wasm_bindgen(js_name = nextEvent)]
    pub fn next_event() -> Option<PageEvent>;
    #[wasm_bindgen(js_name = onEvent)]
    pub fn on_event(wake: JsValue);

    #[wasm_bindgen(js_name = hideLoading)]
    pub fn hide_loading();
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(kind: &str, details: &str);

    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
    #[wasm_bindgen(js_name = hasParameter)]
    pub fn has_parameter(name: &str) -> bool;
    #[wasm_bindgen(js_name = showFragment)]
    pub fn show_fragment(fragment: &str);

    #[wasm_bindgen(js_name = runJob, catch)]
    pub async fn run_job(job: Vec<u8>, go_on: JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = playEffect)]
    pub fn play_effect(name: &str, volume: f32, speed: f32);
    #[wasm_bindgen(js_name = playMusic)]
    pub fn play_music(name: &str, volume: f32);
    #[wasm_bindgen(js_name = stopEffects)]
    pub fn stop_effects();

    #[wasm_bindgen(js_name = readClipboard)]
    pub async fn read_clipboard() -> JsValue;
    #[wasm_bindgen(js_name = writeClipboard)]
    pub async fn write_clipboard(text: String) -> JsValue;

    #[wasm_bindgen(js_name = openShareSheet)]
    pub fn open_share_sheet(text: &str, png: &[u8]) -> bool;

    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = fetchFonts)]
    pub fn fetch_fonts();

    #[wasm_bindgen(js_name = showInput)]
    pub fn show_input(text: &str, is_multiline: bool);
    #[wasm_bindgen(js_name = placeInput)]
    pub fn place_input(left: f32, top: f32, width: f32, height: f32);
    #[wasm_bindgen(js_name = hideInput)]
    pub fn hide_input();

    pub fn inspect(json: &str);
}
