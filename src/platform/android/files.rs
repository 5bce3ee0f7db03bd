//! Files by the system's chooser, and what other apps send. Neither needs a permission.

use std::cell::RefCell;
use std::thread;

use jni::Env;
use jni::objects::JObject;
use jni::sys::jint;

use super::activity::this;
use super::java::{self, Result, Stream};
use crate::exchange::{Delivery, File, FileError, Reply, RequestId};
use crate::platform::window::inbox::{self, INBOX};

/// Our own codes for the chooser's answers.
const TO_READ: jint = 0;
const TO_WRITE: jint = 1;
const RESULT_OK: jint = -1;
const FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY: jint = 0x0010_0000;

natives! {
    fn on_activity_result(purpose: jint, result: jint, answer: android.content.Intent) -> void;
    fn on_new_intent(intent: android.content.Intent) -> void;
}

thread_local! {
    /// What to write once the player has chosen where.
    static EXPORT: RefCell<Option<(RequestId, String)>> = RefCell::default();
}

pub(super) fn choose(env: &mut Env) -> Result<()> {
    show_chooser(env, "android.intent.action.OPEN_DOCUMENT", None, TO_READ)
}

pub(super) fn export(env: &mut Env, id: RequestId, name: &str, text: String) -> Result<()> {
    EXPORT.set(Some((id, text)));
    show_chooser(env, "android.intent.action.CREATE_DOCUMENT", Some(name), TO_WRITE)
}

fn show_chooser(env: &mut Env, action: &str, name: Option<&str>, purpose: jint) -> Result<()> {
    let extra = name.map(|name| ("android.intent.extra.TITLE", name));
    let intent = java::intent(env, action, "*/*", extra)?;
    let openable = env.new_string("android.intent.category.OPENABLE")?;
    call!(env, &intent, "addCategory", "(Ljava/lang/String;)Landroid/content/Intent;", &openable)?;
    call!(env, this(), "startActivityForResult", "(Landroid/content/Intent;I)V", &intent, purpose)?
        .v()
}

fn on_activity_result(
    env: &mut Env,
    _: JObject,
    purpose: jint,
    result: jint,
    answer: JObject,
) -> Result<()> {
    let export = EXPORT.take();
    if result != RESULT_OK || answer.is_null() {
        return Ok(());
    }
    let address = address_in(env, &answer)?;
    if purpose == TO_READ {
        open(address);
    } else if let Some((id, text)) = export {
        thread::spawn(move || {
            let written = java::attempt_attached(|env| write(env, &address, &text));
            INBOX.reply(id, written.map_or(Reply::Failed, |()| Reply::Done));
        });
    } else {
        // Android ended the process while the chooser was up, and the text with it.
        INBOX.post(Delivery::LostExport);
    }
    Ok(())
}

fn on_new_intent(env: &mut Env, _: JObject, intent: JObject) -> Result<()> {
    receive(env, &intent);
    Ok(())
}

/// Opens what Open with or Share has sent: a file, a link, a level code or a level's text.
pub(super) fn receive(env: &mut Env, intent: &JObject) {
    java::attempt(env, |env| {
        // The list of recent apps sends again whatever started the game.
        if call!(env, intent, "getFlags", "()I")?.i()? & FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0 {
            return Ok(());
        }
        let key = env.new_string("android.intent.extra.STREAM")?;
        let stream = call!(
            env,
            intent,
            "getParcelableExtra",
            "(Ljava/lang/String;)Landroid/os/Parcelable;",
            &key
        )?
        .l()?;
        let key = env.new_string("android.intent.extra.TEXT")?;
        let text = call!(
            env,
            intent,
            "getCharSequenceExtra",
            "(Ljava/lang/String;)Ljava/lang/CharSequence;",
            &key
        )?
        .l()?;
        let sent = [address_in(env, intent)?, java::text(env, &stream)?, java::text(env, &text)?];
        match sent.into_iter().find(|sent| !sent.is_empty()) {
            Some(address) if address.starts_with("content:") => open(address),
            Some(text) => INBOX.post(Delivery::Shared(text)),
            None => {}
        }
        Ok(())
    });
}

fn address_in(env: &mut Env, intent: &JObject) -> Result<String> {
    let address = call!(env, intent, "getDataString", "()Ljava/lang/String;")?.l()?;
    java::text(env, &address)
}

/// On a thread of its own, since the file may be coming over a network.
fn open(address: String) {
    thread::spawn(move || {
        let name = java::attempt_attached(|env| name_of(env, &address)).unwrap_or("file".into());
        let bytes = java::attempt_attached(|env| read(env, &address));
        INBOX.post(Delivery::Files(vec![File {
            name,
            bytes: bytes.unwrap_or(Err(FileError::Unopenable)),
        }]));
    });
}

/// The `ContentResolver`, and the address as a `Uri`.
fn locate<'local>(env: &mut Env<'local>, address: &str) -> Result<[JObject<'local>; 2]> {
    let address = env.new_string(address)?;
    Ok([
        call!(env, this(), "getContentResolver", "()Landroid/content/ContentResolver;")?.l()?,
        call_static!(
            env,
            "android/net/Uri",
            "parse",
            "(Ljava/lang/String;)Landroid/net/Uri;",
            &address
        )?
        .l()?,
    ])
}

fn name_of(env: &mut Env, address: &str) -> Result<String> {
    let ([resolver, uri], none) = (locate(env, address)?, &JObject::null());
    let row = call!(env, &resolver, "query", "(Landroid/net/Uri;[Ljava/lang/String;Ljava/lang/String;[Ljava/lang/String;Ljava/lang/String;)Landroid/database/Cursor;", &uri, none, none, none, none)?.l()?;
    call!(env, &row, "moveToFirst", "()Z")?;
    let column = env.new_string("_display_name")?;
    let column =
        call!(env, &row, "getColumnIndexOrThrow", "(Ljava/lang/String;)I", &column)?.i()?;
    let name = call!(env, &row, "getString", "(I)Ljava/lang/String;", column)?.l()?;
    call!(env, &row, "close", "()V")?;
    java::text(env, &name)
}

fn read(env: &mut Env, address: &str) -> Result<std::result::Result<Vec<u8>, FileError>> {
    let [resolver, uri] = locate(env, address)?;
    let source =
        call!(env, &resolver, "openInputStream", "(Landroid/net/Uri;)Ljava/io/InputStream;", &uri)?
            .l()?;
    Ok(inbox::read_file(Ok(Stream { env, source })))
}

fn write(env: &mut Env, address: &str, text: &str) -> Result<()> {
    // Without the `t`, some providers leave the tail of a longer file.
    let ([resolver, uri], mode) = (locate(env, address)?, env.new_string("wt")?);
    let stream = call!(
        env,
        &resolver,
        "openOutputStream",
        "(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;",
        &uri,
        &mode
    )?
    .l()?;
    java::write(env, &stream, text.as_bytes())
}
