//! A budget of memory, of which work reserves its part before it starts.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// What one permit stands for.
const KILOBYTE: usize = 1000;

#[derive(Clone)]
pub struct Memory {
    free: Arc<Semaphore>,
    kilobytes: u32,
}

/// Memory that no other work may take until this is dropped.
pub struct Reservation(Mutex<OwnedSemaphorePermit>);

impl Memory {
    pub fn new(bytes: u64) -> Self {
        let kilobytes = (bytes / KILOBYTE as u64).clamp(1, u32::MAX.into()) as u32;
        Self { free: Arc::new(Semaphore::new(kilobytes as usize)), kilobytes }
    }

    /// Work that needs more than there is runs alone.
    fn permits(&self, bytes: usize) -> u32 {
        bytes.div_ceil(KILOBYTE).min(self.kilobytes as usize) as u32
    }

    pub(super) fn try_reserve(&self, bytes: usize) -> Option<Reservation> {
        Some(Reservation(Mutex::new(self.free.clone().try_acquire_many_owned(self.permits(bytes)).ok()?)))
    }

    pub(super) async fn reserve(&self, bytes: usize) -> Reservation {
        Reservation(Mutex::new(
            self.free.clone().acquire_many_owned(self.permits(bytes)).await.expect("it is never closed"),
        ))
    }

    pub fn reserved_bytes(&self) -> u64 {
        ((self.kilobytes as usize - self.free.available_permits()) * KILOBYTE) as u64
    }
}

impl Reservation {
    fn permit(&self) -> MutexGuard<'_, OwnedSemaphorePermit> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn bytes(&self) -> usize {
        self.permit().num_permits() * KILOBYTE
    }

    pub fn shrink_to(&self, bytes: usize) {
        let mut permit = self.permit();
        let spare = permit.num_permits().saturating_sub(bytes.div_ceil(KILOBYTE));
        drop(permit.split(spare));
    }

    pub(super) fn replace(&self, other: Self) {
        std::mem::swap(&mut *self.permit(), &mut *other.permit());
    }
}
