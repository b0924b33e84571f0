//! A buffer that starts on a cache line, so that no whole vector in it straddles two.

use std::ops::{Deref, DerefMut};

const LINE: usize = 64;

#[derive(Default)]
pub(super) struct Aligned<T> {
    items: Vec<T>,
    start: usize,
}

impl<T: Copy + Default> Aligned<T> {
    /// Sets the length. The items that it had stay, and new ones are zero.
    pub(super) fn resize(&mut self, len: usize) {
        if self.start + len > self.items.capacity() {
            let mut items: Vec<T> = Vec::with_capacity(len.max(2 * self.len()) + LINE);
            let start = items.as_ptr().align_offset(LINE).min(LINE);
            items.resize(start, T::default());
            items.extend_from_slice(self);
            *self = Self { items, start };
        }
        self.items.resize(self.start + len, T::default());
    }
}

impl<T> Deref for Aligned<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[self.start..]
    }
}

impl<T> DerefMut for Aligned<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[self.start..]
    }
}
