//! Memory for weights. All of them are read for every batch, and on huge pages that is about 8%
//! faster, because the CPU looks up far fewer addresses. Linux gives those only to a program that asks.

use super::buffer::Buffer;

const HUGE_PAGE: usize = 2 << 20;

/// The memory that so many `bytes` of weights take. A quarter of a huge page gets a whole one.
pub(crate) fn footprint(bytes: usize) -> usize {
    if bytes < HUGE_PAGE / 4 { bytes } else { bytes.max(HUGE_PAGE) }
}

pub(super) enum Pages {
    Small(Buffer<i32>),
    #[cfg(target_os = "linux")]
    Huge(memmap2::MmapMut, std::ops::Range<usize>),
}

impl Pages {
    pub(super) fn zeros(length: usize) -> Pages {
        #[cfg(target_os = "linux")]
        if let bytes @ HUGE_PAGE.. = footprint(4 * length)
            && let Ok(map) = memmap2::MmapMut::map_anon(bytes + HUGE_PAGE)
        {
            let start = map.as_ptr().align_offset(HUGE_PAGE);
            // A refusal leaves ordinary pages.
            _ = map.advise_range(memmap2::Advice::HugePage, start, bytes);
            return Pages::Huge(map, start..start + 4 * length);
        }
        Pages::Small(Buffer::zeros(length))
    }

    pub(super) fn numbers(&self) -> &[i32] {
        match self {
            Pages::Small(buffer) => buffer,
            #[cfg(target_os = "linux")]
            Pages::Huge(map, range) => bytemuck::cast_slice(&map[range.clone()]),
        }
    }

    pub(super) fn numbers_mut(&mut self) -> &mut [i32] {
        match self {
            Pages::Small(buffer) => buffer,
            #[cfg(target_os = "linux")]
            Pages::Huge(map, range) => bytemuck::cast_slice_mut(&mut map[range.clone()]),
        }
    }
}
