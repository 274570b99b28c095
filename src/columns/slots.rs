//! The places of articles in a block.

/// Part of the stored format. It is small, so that a small load rewrites little, and a slot in it fits a byte.
pub const BLOCK_KEYS: usize = 256;
const WORD_BITS: usize = usize::BITS as usize;
pub(super) const BLOCK_WORDS: usize = BLOCK_KEYS / WORD_BITS;

/// Some articles of a block.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Slots(pub(super) [usize; BLOCK_WORDS]);

impl Slots {
    #[inline]
    pub fn has(&self, slot: u8) -> bool {
        self.0[usize::from(slot) / WORD_BITS] >> (usize::from(slot) % WORD_BITS) & 1 == 1
    }

    #[inline]
    pub(super) fn add(&mut self, slot: u8) {
        self.0[usize::from(slot) / WORD_BITS] |= 1 << (usize::from(slot) % WORD_BITS);
    }

    pub fn iter(&self) -> impl Iterator<Item = u8> + use<> {
        let (mut words, mut at) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(at)? == 0 {
                at += 1;
            }
            let slot = at * WORD_BITS + words[at].trailing_zeros() as usize;
            words[at] &= words[at] - 1;
            Some(slot as u8)
        })
    }

    pub fn shared_with(&self, other: &Self) -> u32 {
        self.0.iter().zip(other.0).map(|(one, other)| (one & other).count_ones()).sum()
    }
}
