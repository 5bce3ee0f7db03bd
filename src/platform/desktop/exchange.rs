//! The clipboard, file dialogs and network of a desktop.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use arboard::Clipboard;
use macroquad::input::get_dropped_files;
use rfd::FileDialog;

use super::{Errand, Windowing};
use crate::exchange::{Delivery, File, FileError, Reply, Request, RequestId};
use crate::platform::window::inbox::{self, INBOX};
use crate::platform::{http, storage};

/// rfd reports a missing dialog as a cancelled one, but nobody cancels so soon.
const QUICKEST_ANSWER: Duration = Duration::from_millis(300);

/// Kept, because on X11 copied text lasts only as long as its owner.
static CLIPBOARD: Mutex<Option<Clipboard>> = Mutex::new(None);
static IS_DIALOG_OPEN: AtomicBool = AtomicBool::new(false);

pub(super) fn ask<W: Windowing>(id: RequestId, request: Request) {
    let reply =
        move |is_done| Delivery::Reply(id, if is_done { Reply::Done } else { Reply::Failed });
    match request {
        Request::Copy(text) | Request::Share(text) => {
            INBOX.post(reply(with_clipboard(|clipboard| clipboard.set_text(text)).is_some()));
        }
        Request::Send(post) => ask::<W>(id, Request::Copy(post.text(None))),
        Request::Fetch(fetch) => {
            thread::spawn(move || {
                INBOX.reply(id, http::fetch(&fetch).map_or(Reply::Failed, Reply::Fetched))
            });
        }
        Request::Paste => {
            W::aside(Box::new(move || INBOX.post(W::paste().unwrap_or(reply(false)))))
        }
        Request::OpenFiles => {
            show_dialog(W::aside, id, || FileDialog::new().pick_files(), |paths| files(&paths));
        }
        Request::Export { name, text } => {
            let choose = || FileDialog::new().set_file_name(name).save_file();
            show_dialog(W::aside, id, choose, move |path| {
                reply(storage::replace(&path, text.as_bytes()).is_ok())
            });
        }
    }
}

/// Posts the files that miniquad has taken in. Windows and most of X11 go their own ways.
pub(in crate::platform) fn collect_drops() {
    let paths: Vec<_> = get_dropped_files().into_iter().filter_map(|file| file.path).collect();
    if !paths.is_empty() {
        INBOX.post(files(&paths));
    }
}

/// Text, or the files that a file manager has copied.
pub(super) fn paste() -> Option<Delivery> {
    let paths = with_clipboard(|clipboard| clipboard.get().file_list());
    match paths.filter(|paths| !paths.is_empty()) {
        Some(paths) => Some(files(&paths)),
        None => with_clipboard(Clipboard::get_text).map(Delivery::Pasted),
    }
}

fn with_clipboard<T>(call: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>) -> Option<T> {
    let mut clipboard = CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner);
    if clipboard.is_none() {
        *clipboard = Clipboard::new().ok();
    }
    call(clipboard.as_mut()?).ok()
}

fn show_dialog<T>(
    aside: fn(Errand),
    id: RequestId,
    choose: impl FnOnce() -> Option<T> + Send + 'static,
    then: impl FnOnce(T) -> Delivery + Send + 'static,
) {
    if IS_DIALOG_OPEN.swap(true, Ordering::Relaxed) {
        return;
    }
    aside(Box::new(move || {
        let opened = Instant::now();
        let choice = choose();
        IS_DIALOG_OPEN.store(false, Ordering::Relaxed);
        match choice {
            Some(choice) => INBOX.post(then(choice)),
            None if opened.elapsed() < QUICKEST_ANSWER => INBOX.reply(id, Reply::NoFileDialog),
            None => {}
        }
    }));
}

pub(in crate::platform) fn files(paths: &[PathBuf]) -> Delivery {
    Delivery::Files(paths.iter().map(|path| file(path)).collect())
}

fn file(path: &Path) -> File {
    // Opening a pipe would wait for its writer.
    let bytes = match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(FileError::NotAFile),
        _ => inbox::read_file(fs::File::open(path)),
    };
    File { name: path.file_name().unwrap_or(path.as_os_str()).display().to_string(), bytes }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_or_a_missing_file_is_named_and_does_not_spoil_the_rest() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["倉庫.xsb", "inner", "gone.non"].map(|name| folder.path().join(name));
        fs::write(&paths[0], "#@$.#").unwrap();
        fs::create_dir(&paths[1]).unwrap();
        let Delivery::Files(read) = files(&paths) else { panic!("no files") };
        assert_eq!(read[0], File { name: "倉庫.xsb".into(), bytes: Ok(b"#@$.#".to_vec()) });
        assert_eq!(read[1].bytes, Err(FileError::NotAFile));
        assert_eq!((read[2].name.as_str(), read[2].bytes.is_err()), ("gone.non", true));
    }

    /// On macOS a dialog that opened within a frame would draw another frame within that one.
    #[test]
    fn a_dialog_opens_only_when_the_system_runs_it_and_only_one_at_a_time() {
        static ERRANDS: Mutex<Vec<Errand>> = Mutex::new(Vec::new());
        let ask = || {
            let later = |errand| ERRANDS.lock().unwrap().push(errand);
            show_dialog(later, RequestId(1), || Some(()), |()| Delivery::LostExport);
        };
        ask();
        ask();
        assert_eq!(INBOX.take_deliveries(), []);
        ERRANDS.lock().unwrap().drain(..).for_each(|errand| errand());
        assert_eq!(INBOX.take_deliveries(), [Delivery::LostExport]);
        ask();
        assert_eq!(ERRANDS.lock().unwrap().len(), 1);
    }
}
