//! Safe calls to the page. `platforms/web/app/plugin.js` is the other side.

#![expect(unsafe_code, reason = "calls to JavaScript pass addresses")]

use crate::ui::node::{Node, TextField};

/// The length of the bytes that the page holds for `copy_reply`, or a negative number for none.
#[repr(transparent)]
struct Reply(i32);

#[link(wasm_import_module = "nazobako")]
unsafe extern "C" {
    pub safe fn now_ms() -> f64;
    pub safe fn random() -> f64;
    /// Counted from the first of January 1970.
    pub safe fn local_day() -> i32;
    /// miniquad reads the ratio only once, but zooming or another monitor changes it.
    pub safe fn density() -> f32;
    pub safe fn is_hidden() -> bool;
    pub safe fn is_worked_by_touch() -> bool;
    /// Sides count clockwise from the left.
    pub safe fn inset(side: u32) -> i32;
    pub safe fn has_storage() -> bool;
    pub safe fn take_save_failure() -> bool;
    pub safe fn has_other_tab_saved() -> bool;
    pub safe fn persist_storage();
    /// How often the browser's Back has been pressed since the last call.
    pub safe fn take_backs() -> u32;
    /// How many screens lie over the title.
    pub safe fn set_depth(depth: usize);
    pub safe fn request_paste();
    pub safe fn choose_files();
    pub safe fn start_music();
    pub safe fn stop_music();
    pub safe fn set_music_volume(volume: f32);

    safe fn ask_delivery_part() -> Reply;
    safe fn ask_gamepad_changes() -> Reply;
    safe fn ask_reaches() -> Reply;
    safe fn ask_home_server() -> Reply;
    safe fn ask_address() -> Reply;
    safe fn ask_language() -> Reply;
    safe fn ask_new_link() -> Reply;
    safe fn ask_reloaded_level() -> Reply;
    safe fn ask_record_names() -> Reply;
    safe fn ask_changed_record_names() -> Reply;
    safe fn hide_field();
    // These only copy from memory, which JavaScript does with a check of the bounds.
    safe fn ask_parameter(name: *const u8, name_length: usize) -> Reply;
    safe fn ask_record(name: *const u8, name_length: usize) -> Reply;
    safe fn put_field(json: *const u8, length: usize);
    safe fn put_outline(json: *const u8, length: usize);
    safe fn put_level(code: *const u8, length: usize);
    safe fn put_passage(wav: *const u8, length: usize, seconds: f64);
    safe fn put_language(tag: *const u8, length: usize);
    safe fn copy_text(id: u32, text: *const u8, length: usize);
    safe fn send_text(id: u32, text: *const u8, length: usize);
    safe fn download_file(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    safe fn start_fetch(
        id: u32,
        url: *const u8,
        url_length: usize,
        body: *const u8,
        length: usize,
        patience_ms: u32,
        most_bytes: usize,
    );
    safe fn put_record(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    safe fn delete_record(name: *const u8, name_length: usize);

    fn copy_reply(to: *mut u8);
}

impl Reply {
    fn bytes(self) -> Option<Vec<u8>> {
        let mut bytes = vec![0; usize::try_from(self.0).ok()?];
        // SAFETY: the page writes its latest reply, and each reply is fetched as soon as it is made.
        unsafe { copy_reply(bytes.as_mut_ptr()) };
        Some(bytes)
    }

    fn words(self) -> Vec<String> {
        self.text().unwrap_or_default().split_whitespace().map(str::to_owned).collect()
    }

    fn text(self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }
}

/// The browser's language, as a tag such as `ja-JP`.
pub fn language() -> Option<String> {
    ask_language().text()
}

pub fn set_language(tag: &str) {
    put_language(tag.as_ptr(), tag.len());
}

pub fn hand_over_passage(wav: &[u8], seconds: f64) {
    put_passage(wav.as_ptr(), wav.len(), seconds);
}

pub fn set_field(field: Option<(&Node, &TextField)>) {
    let Some((Node { place, label, .. }, TextField { text, when_empty, is_address })) = field
    else {
        return hide_field();
    };
    let json = serde_json::json!({
        "place": [place.x, place.y, place.w, place.h],
        "title": label,
        "text": text,
        "whenEmpty": when_empty,
        "isAddress": is_address,
    })
    .to_string();
    put_field(json.as_ptr(), json.len());
}

/// The page's own, with no query or code.
pub fn address() -> String {
    ask_address().text().unwrap_or_default()
}

/// What follows `#` in the address, once after each change.
pub fn new_link() -> Option<String> {
    ask_new_link().text()
}

/// Notes the level on show, for a reload to return to. An empty code stands for none.
pub fn set_level(code: &str) {
    put_level(code.as_ptr(), code.len());
}

/// Given once.
pub fn reloaded_level() -> Option<String> {
    ask_reloaded_level().text()
}

/// A value from the query of the address.
pub fn parameter(name: &str) -> Option<String> {
    ask_parameter(name.as_ptr(), name.len()).text()
}

pub fn record_names() -> Vec<String> {
    ask_record_names().words()
}

/// By other tabs, since the last call.
pub fn changed_record_names() -> Vec<String> {
    ask_changed_record_names().words()
}

pub fn record(name: &str) -> Option<Vec<u8>> {
    ask_record(name.as_ptr(), name.len()).bytes()
}

pub fn write_record(name: &str, bytes: &[u8]) {
    put_record(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}

pub fn remove_record(name: &str) {
    delete_record(name.as_ptr(), name.len());
}

pub fn delivery_part() -> Option<Vec<u8>> {
    ask_delivery_part().bytes()
}

/// Four bytes for each: the buttons, low byte first, and the stick's two axes.
pub fn gamepad_changes() -> Vec<u8> {
    ask_gamepad_changes().bytes().unwrap_or_default()
}

pub fn set_outline(json: &str) {
    put_outline(json.as_ptr(), json.len());
}

/// Three bytes for each: a letter, and then a button's id, low byte first, or a column and a row.
pub fn reaches() -> Vec<u8> {
    ask_reaches().bytes().unwrap_or_default()
}

pub fn copy(id: u32, text: &str) {
    copy_text(id, text.as_ptr(), text.len());
}

pub fn send(id: u32, text: &str) {
    send_text(id, text.as_ptr(), text.len());
}

/// The ranking server that served the page, if one did.
pub fn home_server() -> Option<String> {
    ask_home_server().text()
}

/// An empty body makes a GET.
pub fn fetch(id: u32, url: &str, body: &str, patience_ms: u32, most_bytes: usize) {
    start_fetch(id, url.as_ptr(), url.len(), body.as_ptr(), body.len(), patience_ms, most_bytes);
}

pub fn download(name: &str, bytes: &[u8]) {
    download_file(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}
