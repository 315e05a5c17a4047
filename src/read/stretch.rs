//! Scans long regular lists sixteen bytes at a time.
//!
//! A stretch is a run of plain names with the very same separator between each two, such as
//! `ada","bram","cleo`. A plain name is an ASCII letter, then letters, digits or underscores.
//! The lexer passes a stretch as one token, so a million items cost the later stages nothing,
//! whatever surrounds them.

#![expect(
    clippy::inline_always,
    reason = "the build optimises for size, and these loops need speed"
)]

use std::ops::Range;

use wide::u8x16;

/// How many items are lexed one by one before a stretch is tried. Labels and titles are shorter.
pub const AFTER_ITEMS: usize = 16;

const LANES: usize = 16;
const BLOCK: usize = 64;
const BATCH: usize = 512;
const LONGEST_SEPARATOR: usize = 30;

/// The length of the stretch that `bytes` begins with. The separator and a name follow it.
pub fn measure(bytes: &[u8], separator: &[u8]) -> Option<usize> {
    if !bytes.first()?.is_ascii_alphabetic() || separator.iter().any(is_name) {
        return None;
    }
    // Unrolling the comparison for the usual lengths halves the time.
    match *separator {
        [a] => regular_length(bytes, &[a]),
        [a, b] => regular_length(bytes, &[a, b]),
        [a, b, c] => regular_length(bytes, &[a, b, c]),
        [a, b, c, d] => regular_length(bytes, &[a, b, c, d]),
        _ if (1..=LONGEST_SEPARATOR).contains(&separator.len()) => regular_length(bytes, separator),
        _ => None,
    }
}

#[inline(always)]
fn regular_length(bytes: &[u8], separator: &[u8]) -> Option<usize> {
    const WINDOW: usize = LANES + LONGEST_SEPARATOR + 2;
    let mut at = 0;
    while let Some(window) = bytes[at..].first_chunk::<WINDOW>() {
        let name_ends = name_bytes(load(window, 0)) & !name_bytes(load(window, 1));
        let mut goes_on = letters(load(window, 1 + separator.len()));
        for (offset, &byte) in separator.iter().enumerate() {
            goes_on &= load(window, 1 + offset).simd_eq(u8x16::splat(byte));
        }
        if (name_ends & !goes_on).any() {
            break;
        }
        at += LANES;
    }
    // Every name that ends before `at` is followed by the separator and another name.
    let last =
        (bytes.get(..=at)?.windows(2)).rposition(|two| is_name(&two[0]) && !is_name(&two[1]));
    last.map(|last| last + 1)
}

/// The number of names in a stretch.
pub fn count(stretch: &[u8]) -> usize {
    let (blocks, rest) = stretch.as_chunks();
    let mut carry = 0;
    let last = padded(rest);
    let starts = blocks
        .iter()
        .chain([&last])
        .map(|block| starts(block, &mut carry));
    starts.map(|starts| starts.count_ones() as usize).sum()
}

/// The names of a stretch, a batch at a time, so that the loops over them are short and simple.
pub struct Names<'a> {
    stretch: &'a [u8],
    separator: u32,
    /// How many bytes have been scanned, and whether the last of them is in a name.
    scanned: usize,
    carry: u64,
    starts: [u32; BATCH + BLOCK],
    /// How many `starts` the last batch had. The last of them begins the next batch.
    filled: usize,
}

impl<'a> Names<'a> {
    pub fn new(stretch: &'a [u8]) -> Self {
        let after_name = stretch.iter().skip_while(|byte| is_name(byte));
        Self {
            stretch,
            separator: after_name.take_while(|byte| !is_name(byte)).count() as u32,
            scanned: 0,
            carry: 0,
            starts: [0; BATCH + BLOCK],
            filled: 0,
        }
    }

    /// The spans of the next few hundred names.
    pub fn batch(&mut self) -> Option<impl ExactSizeIterator<Item = Range<usize>> + Clone> {
        if self.scanned > self.stretch.len() {
            return None;
        }
        self.starts[0] = self.starts[self.filled.saturating_sub(1)];
        let mut filled = self.filled.min(1);
        while filled < BATCH && self.scanned <= self.stretch.len() {
            let rest = &self.stretch[self.scanned..];
            let bits = match rest.first_chunk() {
                Some(block) => starts(block, &mut self.carry),
                None => starts(&padded(rest), &mut self.carry),
            };
            write_offsets(bits, self.scanned as u32, &mut self.starts[filled..]);
            filled += bits.count_ones() as usize;
            self.scanned += BLOCK;
        }
        if self.scanned > self.stretch.len() {
            self.starts[filled] = self.stretch.len() as u32 + self.separator;
            filled += 1;
        }
        self.filled = filled;
        let (starts, separator) = (&self.starts[..filled], self.separator);
        let spans = starts.iter().zip(&starts[1..]);
        Some(spans.map(move |(&start, &next)| start as usize..(next - separator) as usize))
    }
}

/// Writes the offset of each set bit. Writing a fixed number, needed or not, spares a branch that
/// could not be predicted.
#[inline(always)]
fn write_offsets(mut bits: u64, base: u32, offsets: &mut [u32]) {
    for group in offsets.as_chunks_mut::<10>().0 {
        let mut next = || {
            let offset = base + bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
            offset
        };
        *group = [
            next(),
            next(),
            next(),
            next(),
            next(),
            next(),
            next(),
            next(),
            next(),
            next(),
        ];
        if bits == 0 {
            return;
        }
    }
}

/// A bit wherever a name starts. `carry` tells whether the block before ended inside one.
#[inline(always)]
fn starts(block: &[u8; BLOCK], carry: &mut u64) -> u64 {
    let names =
        name_bits(block, 0) | name_bits(block, 16) | name_bits(block, 32) | name_bits(block, 48);
    let starts = names & !(names << 1 | *carry);
    *carry = names >> 63;
    starts
}

#[inline(always)]
fn name_bits(block: &[u8; BLOCK], at: usize) -> u64 {
    u64::from(name_bytes(load(block, at)).to_bitmask()) << at
}

fn padded(rest: &[u8]) -> [u8; BLOCK] {
    let mut block = [0; BLOCK];
    block[..rest.len()].copy_from_slice(rest);
    block
}

#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "it is a predicate for iterators"
)]
fn is_name(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

#[inline(always)]
fn load(bytes: &[u8], at: usize) -> u8x16 {
    u8x16::from_array(bytes[at..].first_chunk().copied().unwrap_or_default())
}

#[inline(always)]
fn letters(bytes: u8x16) -> u8x16 {
    within(bytes | u8x16::splat(0x20), b'a', b'z')
}

#[inline(always)]
fn name_bytes(bytes: u8x16) -> u8x16 {
    letters(bytes) | within(bytes, b'0', b'9') | bytes.simd_eq(u8x16::splat(b'_'))
}

#[inline(always)]
fn within(bytes: u8x16, first: u8, last: u8) -> u8x16 {
    let offsets = bytes - u8x16::splat(first);
    offsets.min(u8x16::splat(last - first)).simd_eq(offsets)
}
