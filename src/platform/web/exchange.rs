//! The clipboard, files and network in a browser. `platforms/web/app/exchange.js` is the other side.

use super::page;
use crate::exchange::{Delivery, Fetch, File, FileError, Reply, Request, RequestId, Response};
use crate::profile::Export;

pub fn ask(RequestId(id): RequestId, request: Request) {
    match request {
        Request::Copy(text) => page::copy(id, &text),
        Request::Fetch(Fetch { url, body }) => {
            page::fetch(id, &url, &body.unwrap_or_default(), Fetch::PATIENCE_MS, Fetch::MAX_BYTES);
        }
        Request::Share(code) => page::copy(id, &format!("{}#{code}", page::address())),
        Request::Send(post) => page::send(id, &post.text(Some(&page::address()))),
        Request::Paste => page::request_paste(),
        Request::OpenFiles => page::choose_files(),
        Request::Export { name, text } => page::download(&name, text.as_bytes()),
    }
}

pub fn deliveries() -> Vec<Delivery> {
    let bytes = || page::delivery_part().unwrap_or_default();
    let text = || String::from_utf8(bytes()).unwrap_or_default();
    let id = || RequestId(text().parse().unwrap_or_default());
    let (mut deliveries, mut files) = (Vec::new(), Vec::new());
    while let Some(name) = page::delivery_part() {
        match &name[..] {
            b"done" => deliveries.push(Delivery::Reply(id(), Reply::Done)),
            b"failed" => deliveries.push(Delivery::Reply(id(), Reply::Failed)),
            b"fetched" => {
                let (id, status, body) = (id(), text().parse().unwrap_or_default(), bytes());
                deliveries.push(Delivery::Reply(id, Reply::Fetched(Response { status, body })));
            }
            b"pasted" => deliveries.push(Delivery::Pasted(text())),
            b"typed" => deliveries.push(Delivery::Typed(text())),
            b"file" => files.push(File { name: text(), bytes: Ok(bytes()) }),
            _ => files.push(File { name: text(), bytes: Err(FileError::FolderOrGone) }),
        }
    }
    deliveries.extend((!files.is_empty()).then_some(Delivery::Files(files)));
    deliveries
}

/// One byte past the limit shows that it was passed, however long the file.
#[expect(unsafe_code, reason = "the page finds the function by its name")]
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn most_file_bytes(is_profile: bool) -> usize {
    1 + if is_profile { Export::MAX_BYTES } else { File::MAX_BYTES }
}
