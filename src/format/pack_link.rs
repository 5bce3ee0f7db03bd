//! A pack as one code for a link: `pack:`, then a pack of codes in zlib, in base64url.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::pace::Pace;
use super::write::Output;
use super::{Collection, Entry, SourceError, code_pack};

const PREFIX: &str = "pack:";
/// Of the whole code. Longer addresses are cut by many programs that carry them.
pub const MAX_CHARS: usize = 8_000;
pub const MAX_UNPACKED_BYTES: usize = 256 << 10;

/// `None` if it would pass either limit.
pub fn write(title: &str, entries: &[Entry]) -> Option<String> {
    let mut text = Output::default();
    code_pack::write(&mut text, title, entries);
    let fits = text.0.len() <= MAX_UNPACKED_BYTES;
    fits.then(|| packed(text.0.as_bytes()))?.filter(|code| code.len() <= MAX_CHARS)
}

fn packed(bytes: &[u8]) -> Option<String> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes).ok()?;
    let mut code = PREFIX.to_owned() + &URL_SAFE_NO_PAD.encode(packer.finish().ok()?);
    // A chat program leaves a last `-` or `_` out of a link. What follows the stream is ignored.
    code.extend(code.ends_with(['-', '_']).then_some('A'));
    Some(code)
}

/// Whether a text claims to be such a code, or to have a link to one, sound or not.
pub fn is_in(text: &str) -> bool {
    find(text).is_some()
}

/// All that follows the prefix, which may stand in a message and be escaped.
pub(super) fn find(text: &str) -> Option<&str> {
    let after = |mark| Some(text.split_once(mark)?.1);
    // Every stream that `write` makes opens with `eN`, which tells a bare code from prose.
    let in_prose = || Some(&text[text.find("pack:eN")? + PREFIX.len()..]);
    let linked = || ["#pack:", "#pack%3A", "#pack%3a"].into_iter().find_map(after);
    text.trim_start().strip_prefix(PREFIX).or_else(linked).or_else(in_prose)
}

pub(super) async fn read(rest: &str, pace: Pace<'_>) -> Result<Collection, SourceError> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    if rest.bytes().take_while(is_digit).nth(MAX_CHARS - PREFIX.len()).is_some() {
        return Err(SourceError::LinkTooLarge);
    }
    // A mail program may have broken it into lines. The stream marks its own end.
    let unbroken = rest.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut digits: Vec<_> = unbroken.take_while(is_digit).take(MAX_CHARS).collect();
    digits.resize(digits.len().next_multiple_of(4), b'A');
    let stream = URL_SAFE_NO_PAD.decode(digits).map_err(|_| SourceError::DamagedLink)?;
    let mut bytes = Vec::new();
    let mut unpacker = ZlibDecoder::new(&stream[..]).take(MAX_UNPACKED_BYTES as u64 + 1);
    unpacker.read_to_end(&mut bytes).map_err(|_| SourceError::DamagedLink)?;
    if bytes.len() > MAX_UNPACKED_BYTES {
        return Err(SourceError::LinkTooLarge);
    }
    let text = String::from_utf8(bytes).map_err(|_| SourceError::DamagedLink)?;
    let pack = code_pack::read(&text, pace).await.ok_or(SourceError::DamagedLink)?;
    pack.into_pack().within_limits()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{code, read_text};

    fn sample() -> (String, Collection) {
        let codes = ["stamp:SSSSTSTTMMPMPPPP", "nonogram:11.3:2.1.2", "sokoban:5w.wpbow.5w"];
        let link = write("Mixed", &codes.map(|it| code::read(it).unwrap().into())).unwrap();
        let pack = read_text(&link).unwrap();
        assert_eq!((pack.title.as_deref(), pack.levels.len()), (Some("Mixed"), 3));
        (link, pack)
    }

    #[test]
    fn it_is_found_in_a_message_escaped_or_broken_into_lines() {
        let (link, pack) = sample();
        for text in [
            format!("Try these (https://example.org/#{link}), and tell me."),
            format!("https://example.org/#{}", link.replace(':', "%3A")),
            format!("My pack: {link} Have fun"),
            format!("{}\r\n{}\r\n", &link[..40], &link[40..]),
        ] {
            assert_eq!(read_text(&text).as_ref(), Ok(&pack), "{text}");
        }
    }

    #[test]
    fn no_cut_or_changed_digit_gives_another_pack() {
        let (link, pack) = sample();
        for at in PREFIX.len()..link.len() {
            let other = if &link[at..=at] == "k" { "J" } else { "k" };
            for text in [link[..at].to_owned(), [&link[..at], other, &link[at + 1..]].concat()] {
                match read_text(&text) {
                    Ok(read) => assert_eq!(read, pack, "{text}"),
                    Err(error) => assert_eq!(error, SourceError::DamagedLink, "{text}"),
                }
            }
        }
        assert_eq!(read_text(&link[..link.len() - 4]), Err(SourceError::DamagedLink));
    }

    #[test]
    fn one_that_is_too_long_or_unpacks_too_far_is_refused() {
        let line = "sokoban:pbo\n";
        let swollen = packed(line.repeat(MAX_UNPACKED_BYTES / line.len() + 1).as_bytes()).unwrap();
        assert!(swollen.len() < MAX_CHARS);
        for text in [swollen, PREFIX.to_owned() + &"A".repeat(MAX_CHARS)] {
            assert_eq!(read_text(&text), Err(SourceError::LinkTooLarge));
        }
    }
}
