//! Code packs a tenth smaller when its operations and each kind of operand lie apart. Splitting and
//! joining are one walk, steered only by the bytes already passed, so an instruction that it
//! misreads costs size and never a byte.

const WASM_HEADER: &[u8] = b"\0asm\x01\0\0\0";
const CODE_SECTION: u8 = 10;

#[derive(Clone, Copy)]
enum Stream {
    Rest,
    Sizes,
    Operations,
    Labels,
    Callees,
    Reads,
    Writes,
    Offsets,
    Constants,
}

const STREAMS: usize = Stream::Constants as usize + 1;

/// Gives each stream after its length, which is 32 bits, little-endian.
pub fn split(whole: &[u8]) -> Vec<u8> {
    let (mut whole, mut streams) = (whole.iter(), [const { Vec::new() }; STREAMS]);
    Walk::run(|stream| whole.next().copied().inspect(|&byte| streams[stream as usize].push(byte)));
    let headed = |stream: &Vec<u8>| [&(stream.len() as u32).to_le_bytes(), &stream[..]].concat();
    streams.iter().flat_map(headed).collect()
}

pub fn join(mut split: &[u8]) -> Option<Vec<u8>> {
    let mut whole = Vec::with_capacity(split.len());
    let mut streams = [&[][..]; STREAMS];
    for stream in &mut streams {
        let (length, rest) = split.split_first_chunk()?;
        (*stream, split) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    }
    Walk::run(|stream| {
        streams[stream as usize].split_off_first().copied().inspect(|&byte| whole.push(byte))
    });
    streams.iter().all(|stream| stream.is_empty()).then_some(whole)
}

struct Walk<F> {
    /// Moves the next byte to or from a stream, and gives it.
    pass: F,
    passed: u64,
}

impl<F: FnMut(Stream) -> Option<u8>> Walk<F> {
    fn run(pass: F) {
        Self { pass, passed: 0 }.file();
    }

    /// Goes on until the bytes run out.
    fn file(&mut self) -> Option<()> {
        for &expected in WASM_HEADER {
            if self.byte(Stream::Rest)? != expected {
                return self.bytes(Stream::Rest, u64::MAX);
            }
        }
        loop {
            match (self.byte(Stream::Rest)?, self.number(Stream::Rest)?) {
                (CODE_SECTION, _) => {
                    (0..self.number(Stream::Rest)?).try_for_each(|_| self.body())?
                }
                (_, length) => self.bytes(Stream::Rest, length)?,
            }
        }
    }

    fn body(&mut self) -> Option<()> {
        let end = self.number(Stream::Sizes)?.saturating_add(self.passed);
        let kinds_of_local = self.number(Stream::Operations)?;
        self.numbers(Stream::Operations, kinds_of_local.saturating_mul(2))?;
        while self.passed < end {
            self.instruction()?;
        }
        Some(())
    }

    fn instruction(&mut self) -> Option<()> {
        match self.byte(Stream::Operations)? {
            // Blocks, globals, memory.size, memory.grow, i64.const, and the prefix of bulk memory.
            0x02..=0x04 | 0x23 | 0x24 | 0x3f | 0x40 | 0x42 | 0xfc => {
                self.numbers(Stream::Operations, 1)
            }
            // br, br_if and br_table.
            0x0c | 0x0d => self.numbers(Stream::Labels, 1),
            0x0e => {
                let cases = self.number(Stream::Labels)?;
                self.numbers(Stream::Labels, cases.saturating_add(1))
            }
            // call and call_indirect.
            0x10 => self.numbers(Stream::Callees, 1),
            0x11 => self.numbers(Stream::Operations, 2),
            // local.get, local.set and local.tee.
            0x20 => self.numbers(Stream::Reads, 1),
            0x21 | 0x22 => self.numbers(Stream::Writes, 1),
            // Loads and stores have an alignment and an offset.
            0x28..=0x3e => {
                self.number(Stream::Operations)?;
                self.numbers(Stream::Offsets, 1)
            }
            // i32.const, f32.const and f64.const.
            0x41 => self.numbers(Stream::Constants, 1),
            0x43 => self.bytes(Stream::Operations, 4),
            0x44 => self.bytes(Stream::Operations, 8),
            _ => Some(()),
        }
    }

    fn numbers(&mut self, stream: Stream, count: u64) -> Option<()> {
        (0..count).try_for_each(|_| self.number(stream).map(drop))
    }

    /// LEB128.
    fn number(&mut self, stream: Stream) -> Option<u64> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte(stream)?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                break;
            }
        }
        Some(number)
    }

    fn bytes(&mut self, stream: Stream, count: u64) -> Option<()> {
        (0..count).try_for_each(|_| self.byte(stream).map(drop))
    }

    fn byte(&mut self, stream: Stream) -> Option<u8> {
        self.passed += 1;
        (self.pass)(stream)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One function: `local.get 7, i32.const 300, call 9, end`.
    const MODULE: &[u8] = b"\0asm\x01\0\0\0\x0a\x0b\x01\x09\0\x20\x07\x41\xac\x02\x10\x09\x0b";

    #[test]
    fn operands_leave_their_operations() {
        let split = split(MODULE);
        assert!(split.windows(5).any(|bytes| bytes == b"\0\x20\x41\x10\x0b"));
        assert!(split.ends_with(b"\x02\0\0\0\xac\x02"));
    }

    #[test]
    fn any_bytes_come_back_whether_they_are_a_module_or_not() {
        for at in 0..MODULE.len() {
            for byte in 0..=u8::MAX {
                let whole = [&MODULE[..at], &[byte], &MODULE[at..]].concat();
                assert_eq!(join(&split(&whole)), Some(whole));
            }
        }
    }

    #[test]
    fn streams_that_are_cut_short_are_refused() {
        let split = split(MODULE);
        assert!((0..split.len()).all(|length| join(&split[..length]).is_none()));
    }
}
