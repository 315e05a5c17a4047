//! Scans long regular lists sixteen bytes at a time.
//!
//! A stretch is a run of plain names with the very same separator between each two, such as
//! `ada","bram","cleo`. A plain name is an ASCII letter, then letters, digits or underscores.
//! The lexer passes a stretch as one token, so a million items cost the later stages nothing,
//! whatever surrounds them.

use std::ops::{ControlFlow, Range};

use wide::u8x16;

/// How many items are lexed one by one before a stretch is tried. Labels and titles are shorter.
pub const AFTER_ITEMS: usize = 16;

const LANES: usize = 16;
const BLOCK: usize = 64;
const LONGEST_SEPARATOR: usize = 30;

/// The length of the stretch that `bytes` begins with. The separator and a name follow it.
pub fn measure(bytes: &[u8], separator: &[u8]) -> Option<usize> {
    let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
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

#[expect(
    clippy::inline_always,
    reason = "each caller needs its own unrolled copy"
)]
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
    let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let last =
        (bytes.get(..=at)?.windows(2)).rposition(|two| is_name(&two[0]) && !is_name(&two[1]));
    last.map(|last| last + 1)
}

/// The number of names in a stretch.
pub fn count(stretch: &[u8]) -> usize {
    let edges = edges(stretch).map(|(_, edges)| edges.count_ones() as usize);
    edges.sum::<usize>() / 2
}

/// Visits the span of each name in a stretch.
#[expect(
    clippy::inline_always,
    reason = "`visit` must be compiled into the loop"
)]
#[inline(always)]
pub fn each<B>(
    stretch: &[u8],
    mut visit: impl FnMut(Range<usize>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut start = None;
    for (base, mut edges) in edges(stretch) {
        while edges != 0 {
            let edge = base + edges.trailing_zeros() as usize;
            edges &= edges - 1;
            match start.take() {
                Some(start) => visit(start..edge)?,
                None => start = Some(edge),
            }
        }
    }
    ControlFlow::Continue(())
}

/// For each block, its offset and a bit wherever a name starts or has just ended.
fn edges(stretch: &[u8]) -> impl Iterator<Item = (usize, u64)> {
    let (blocks, rest) = stretch.as_chunks::<BLOCK>();
    let mut last = [0; BLOCK];
    last[..rest.len()].copy_from_slice(rest);
    let mut carry = 0;
    let masks = blocks.iter().map(name_mask).chain([name_mask(&last)]);
    masks.enumerate().map(move |(index, names)| {
        let edges = names ^ (names << 1 | carry);
        carry = names >> 63;
        (index * BLOCK, edges)
    })
}

#[inline]
fn name_mask(block: &[u8; BLOCK]) -> u64 {
    let part = |at| u64::from(name_bytes(load(block, at)).to_bitmask()) << at;
    part(0) | part(16) | part(32) | part(48)
}

#[inline]
fn load(bytes: &[u8], at: usize) -> u8x16 {
    u8x16::from_array(bytes[at..].first_chunk().copied().unwrap_or_default())
}

#[inline]
fn letters(bytes: u8x16) -> u8x16 {
    within(bytes | u8x16::splat(0x20), b'a', b'z')
}

#[inline]
fn name_bytes(bytes: u8x16) -> u8x16 {
    letters(bytes) | within(bytes, b'0', b'9') | bytes.simd_eq(u8x16::splat(b'_'))
}

#[inline]
fn within(bytes: u8x16, first: u8, last: u8) -> u8x16 {
    let offsets = bytes - u8x16::splat(first);
    offsets.min(u8x16::splat(last - first)).simd_eq(offsets)
}
