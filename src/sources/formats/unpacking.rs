//! Decompression that stops once it gives far more than any data would.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::domain::limits::check_growth;

/// Counts the compressed bytes that the decoders have read.
pub struct Packed<R> {
    inner: R,
    taken: Arc<AtomicUsize>,
}

/// Counts the decompressed bytes, and fails once they exceed the limit on growth.
pub struct Unpacked<R> {
    inner: R,
    taken: Arc<AtomicUsize>,
    given: usize,
}

pub fn guarded<P, U>(packed: P, unpack: impl FnOnce(Packed<P>) -> io::Result<U>) -> io::Result<Unpacked<U>> {
    let taken = Arc::new(AtomicUsize::new(0));
    Ok(Unpacked { inner: unpack(Packed { inner: packed, taken: taken.clone() })?, taken, given: 0 })
}

impl<R: BufRead> Read for Packed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner.read(buffer).inspect(|&length| _ = self.taken.fetch_add(length, Relaxed))
    }
}

impl<R: BufRead> BufRead for Packed<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.inner.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        self.taken.fetch_add(length, Relaxed);
        self.inner.consume(length);
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        self.given += length;
        check_growth("the unpacked file", self.taken.load(Relaxed), self.given).map_err(io::Error::other)?;
        Ok(length)
    }
}
