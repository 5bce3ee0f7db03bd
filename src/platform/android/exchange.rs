//! Answers the game's requests, on the main thread. The clipboard and the share sheet are here.

use jni::Env;
use jni::objects::JObject;

use super::activity::this;
use super::java::{self, Result};
use super::{files, network};
use crate::exchange::{Delivery, Reply, Request, RequestId};
use crate::platform::window::inbox::INBOX;

pub(super) fn ask(env: &mut Env, id: RequestId, request: Request) -> Result<()> {
    let reply = match request {
        Request::Copy(text) | Request::Share(text) => {
            Some(java::attempt(env, |env| copy(env, &text)).map_or(Reply::Failed, |()| Reply::Done))
        }
        Request::Send(post) => {
            let text = post.text(None);
            if java::attempt(env, |env| show_share_sheet(env, &text)).is_none() {
                return ask(env, id, Request::Copy(text));
            }
            None
        }
        Request::Paste => java::attempt(env, paste).is_none().then_some(Reply::Failed),
        Request::OpenFiles => {
            java::attempt(env, files::choose).is_none().then_some(Reply::NoFileDialog)
        }
        Request::Export { name, text } => {
            let shown = java::attempt(env, |env| files::export(env, id, &name, text));
            shown.is_none().then_some(Reply::NoFileDialog)
        }
        Request::Fetch(fetch) => {
            network::start(id, fetch);
            None
        }
    };
    reply.into_iter().for_each(|reply| INBOX.reply(id, reply));
    Ok(())
}

fn show_share_sheet(env: &mut Env, text: &str) -> Result<()> {
    let extra = Some(("android.intent.extra.TEXT", text));
    let intent = java::intent(env, "android.intent.action.SEND", "text/plain", extra)?;
    let chooser = call_static!(
        env,
        "android/content/Intent",
        "createChooser",
        "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
        &intent,
        &JObject::null()
    )?
    .l()?;
    call!(env, this(), "startActivity", "(Landroid/content/Intent;)V", &chooser)?.v()
}

fn clipboard<'local>(env: &mut Env<'local>) -> Result<JObject<'local>> {
    let name = env.new_string("clipboard")?;
    call!(env, this(), "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name)?.l()
}

/// Fails for about a megabyte or more.
fn copy(env: &mut Env, text: &str) -> Result<()> {
    let (clipboard, text) = (clipboard(env)?, env.new_string(text)?);
    let clip = call_static!(
        env,
        "android/content/ClipData",
        "newPlainText",
        "(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Landroid/content/ClipData;",
        &JObject::null(),
        &text
    )?
    .l()?;
    call!(env, &clipboard, "setPrimaryClip", "(Landroid/content/ClipData;)V", &clip)?.v()
}

/// Fails if the clipboard is empty.
fn paste(env: &mut Env) -> Result<()> {
    let clipboard = clipboard(env)?;
    let clip = call!(env, &clipboard, "getPrimaryClip", "()Landroid/content/ClipData;")?.l()?;
    let item = call!(env, &clip, "getItemAt", "(I)Landroid/content/ClipData$Item;", 0)?.l()?;
    let text = call!(
        env,
        &item,
        "coerceToText",
        "(Landroid/content/Context;)Ljava/lang/CharSequence;",
        this()
    )?
    .l()?;
    INBOX.post(Delivery::Pasted(java::text(env, &text)?));
    Ok(())
}
