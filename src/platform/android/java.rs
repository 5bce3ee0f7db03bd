//! Short ways to call Java. The stand-in has each method that is named with them.

use std::io::{self, Read};

use jni::objects::{JByteArray, JObject, JString};
use jni::{Env, JavaVM};

pub(super) use jni::errors::Result;

macro_rules! call {
    ($env:expr, $object:expr, $name:tt, $signature:tt $(, $argument:expr)*) => {
        $env.call_method($object, jni::jni_str!($name), jni::jni_sig!($signature), &[$($argument.into()),*])
    };
}

macro_rules! call_static {
    ($env:expr, $class:tt, $name:tt, $signature:tt $(, $argument:expr)*) => {
        $env.call_static_method(
            jni::jni_str!($class),
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$($argument.into()),*],
        )
    };
}

macro_rules! new {
    ($env:expr, $class:tt, $signature:tt $(, $argument:expr)*) => {
        $env.new_object(jni::jni_str!($class), jni::jni_sig!($signature), &[$($argument.into()),*])
    };
}

/// Exports functions as the Activity's native methods of the same names, in camel case.
macro_rules! natives {
    ($(fn $name:ident $arguments:tt -> $result:ident;)*) => {
        $(const _: jni::NativeMethod = jni::native_method! {
            java_type = "app.nazobako.MainActivity",
            extern fn $name $arguments -> $result,
        };)*
    };
}

/// For work that another app, the network or the player may make fail. What it throws is logged.
pub(super) fn attempt<T>(env: &mut Env, work: impl FnOnce(&mut Env) -> Result<T>) -> Option<T> {
    let result = work(env);
    if env.exception_check() {
        env.exception_describe();
    }
    result.ok()
}

/// [`attempt`], from a thread of our own.
pub(super) fn attempt_attached<T>(work: impl FnOnce(&mut Env) -> Result<T>) -> Option<T> {
    JavaVM::singleton().ok()?.attach_current_thread(|env| Result::Ok(attempt(env, work))).ok()?
}

/// What `toString` gives, or nothing for null.
pub(super) fn text(env: &mut Env, object: &JObject) -> Result<String> {
    if object.is_null() {
        return Ok(String::new());
    }
    let string = call!(env, object, "toString", "()Ljava/lang/String;")?.l()?;
    env.cast_local::<JString>(string)?.try_to_string(env)
}

/// An `Intent` for content of a MIME type, with any text under its key.
pub(super) fn intent<'local>(
    env: &mut Env<'local>,
    action: &str,
    content: &str,
    extra: Option<(&str, &str)>,
) -> Result<JObject<'local>> {
    let (action, content) = (env.new_string(action)?, env.new_string(content)?);
    let intent = new!(env, "android/content/Intent", "(Ljava/lang/String;)V", &action)?;
    call!(env, &intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &content)?;
    if let Some((key, text)) = extra {
        let (key, text) = (env.new_string(key)?, env.new_string(text)?);
        call!(
            env,
            &intent,
            "putExtra",
            "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
            &key,
            &text
        )?;
    }
    Ok(intent)
}

/// Writes all of `bytes` to an `OutputStream`, and closes it.
pub(super) fn write(env: &mut Env, stream: &JObject, bytes: &[u8]) -> Result<()> {
    let bytes = env.byte_array_from_slice(bytes)?;
    call!(env, stream, "write", "([B)V", &bytes)?;
    call!(env, stream, "close", "()V")?.v()
}

/// An `InputStream`, which is closed when this is dropped.
pub(super) struct Stream<'a, 'local> {
    pub(super) env: &'a mut Env<'local>,
    pub(super) source: JObject<'local>,
}

impl Read for Stream<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let part = attempt(self.env, |env| {
            env.with_local_frame(2, |env| {
                let array = JByteArray::new(env, buffer.len().min(1 << 16))?;
                let length = call!(env, &self.source, "read", "([B)I", &array)?.i()?;
                // The end is -1.
                Ok((env.convert_byte_array(&array)?, length.max(0) as usize))
            })
        });
        let (bytes, length) = part.ok_or_else(|| io::Error::other("it cannot be read"))?;
        buffer[..length].copy_from_slice(&bytes[..length]);
        Ok(length)
    }
}

impl Drop for Stream<'_, '_> {
    fn drop(&mut self) {
        attempt(self.env, |env| call!(env, &self.source, "close", "()V")?.v());
    }
}
