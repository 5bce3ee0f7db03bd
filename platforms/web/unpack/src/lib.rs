//! The site ships the game as LZMA, which is a fifth smaller than gzip and needs nothing of the
//! host. No browser reads LZMA, so this does. `../app/download.js` is the other side.

#![expect(unsafe_code, reason = "the page finds these functions by names that nothing else has")]

pub mod streams;

use std::cell::RefCell;
use std::io::Read;

use lzma_rust2::LzmaReader;

const MOST_MEMORY_KB: u32 = 64 << 10;

thread_local! {
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the address of the bytes, once there are so many of them.
#[unsafe(no_mangle)]
extern "C" fn resize(length: usize) -> *mut u8 {
    BYTES.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Replaces the bytes with what they hold, and gives its length: 0 if they are damaged.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    BYTES.with_borrow_mut(|bytes| {
        *bytes = unpacked(bytes).unwrap_or_default();
        bytes.len()
    })
}

fn unpacked(packed: &[u8]) -> Option<Vec<u8>> {
    let mut split = Vec::new();
    LzmaReader::new_mem_limit(packed, MOST_MEMORY_KB, None).ok()?.read_to_end(&mut split).ok()?;
    streams::join(&split)
}
