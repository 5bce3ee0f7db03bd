//! The tables of the text encodings are a tenth of the game, and only a player's own files need
//! them. So they are cut out, and no file reaches the game until they are back.

use anyhow::{Result, ensure};

use super::memory::Memory;

/// The starts of the linker's names for them. Zip's CRC table must stay: a challenge link needs
/// the same one.
const SECTIONS: [&str; 2] = [":(.rodata._ZN11encoding_rs4data", ":(.rodata._ZN9chardetng4data"];

pub(super) fn cut_out(memory: &mut Memory, link_map: &str) -> Result<Vec<u8>> {
    let mut cut = Vec::new();
    for (address, length) in link_map.lines().filter_map(table_on) {
        cut.extend(memory.cut(address, length, &[])?);
    }
    ensure!(!cut.is_empty(), "the linker's map names no encoding table");
    Ok(cut)
}

/// A line of the map has an address, a place in the file, a length and a name.
fn table_on(line: &str) -> Option<(usize, usize)> {
    SECTIONS.iter().find(|name| line.contains(*name))?;
    let mut numbers = line.split_whitespace().map(|hex| usize::from_str_radix(hex, 16).ok());
    numbers.next()?.zip(numbers.nth(1)?)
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
        let mut memory = Memory::of(&mut wasm).unwrap();
        assert_eq!(cut_out(&mut memory, map).unwrap(), b"\x12\0\0\0\x03\0\0\0cde");
        assert!(cut_out(&mut memory, "").is_err());
        assert_eq!(wasm, module(b"ab\0\0\0f"));
    }
}
