//! The tables of the text encodings are a tenth of the game, and only a player's own files need them.
//! So they are cut out, and the page puts them back after the title screen (`app/download.js`).

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use wasmparser::{DataKind, Operator, Parser, Payload};

/// The starts of the linker's names for them.
const SECTIONS: [&str; 2] = [":(.rodata._ZN11encoding_rs4data", ":(.rodata._ZN9chardetng4data"];

/// Zeroes the tables in `wasm`, and returns each one's address, length and bytes. The numbers are
/// 32 bits, little-endian.
pub(super) fn cut_out(wasm: &mut [u8], link_map: &str) -> Result<Vec<u8>> {
    let segments = segments(wasm)?;
    let mut cut = Vec::new();
    for (address, length) in link_map.lines().filter_map(table_on) {
        let place = segments.iter().find_map(|(first, segment)| {
            let start = segment.start + address.checked_sub(*first)? as usize;
            Some(start..start + length as usize).filter(|place| place.end <= segment.end)
        });
        let table = &mut wasm[place.context("a table lies outside the data")?];
        cut.extend([address, length].map(u32::to_le_bytes).as_flattened());
        cut.extend(&*table);
        table.fill(0);
    }
    ensure!(!cut.is_empty(), "the linker's map names no encoding table");
    Ok(cut)
}

/// A line of the map has an address, a place in the file, a length and a name.
fn table_on(line: &str) -> Option<(u32, u32)> {
    SECTIONS.iter().find(|name| line.contains(*name))?;
    let mut numbers = line.split_whitespace().map(|hex| u32::from_str_radix(hex, 16).ok());
    numbers.next()?.zip(numbers.nth(1)?)
}

/// Each data segment's address in memory, and its place in the file.
fn segments(wasm: &[u8]) -> Result<Vec<(u32, Range<usize>)>> {
    let mut segments = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(section) = payload? else { continue };
        for segment in section {
            let segment = segment?;
            if let DataKind::Active { offset_expr, .. } = segment.kind
                && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
            {
                let end = usize::try_from(segment.range.end)?;
                segments.push((value.cast_unsigned(), end - segment.data.len()..end));
            }
        }
    }
    Ok(segments)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_tables_are_cut_out() {
        let module =
            |data: &[u8]| [b"\0asm\x01\0\0\0\x0b\x0c\x01\0\x41\x10\x0b\x06", data].concat();
        let map = "10 f 2 a.o:(.rodata.other)\n12 11 3 a.o:(.rodata._ZN9chardetng4data1X)";
        let mut wasm = module(b"abcdef");
        assert_eq!(cut_out(&mut wasm, map).unwrap(), b"\x12\0\0\0\x03\0\0\0cde");
        assert_eq!(wasm, module(b"ab\0\0\0f"));
        assert!(cut_out(&mut wasm, "").is_err());
    }
}
