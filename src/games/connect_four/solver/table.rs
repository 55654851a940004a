//! What the search has proved so far: a lower and an upper bound for each position it keeps.

use memmap2::MmapMut;

/// The score of a position lies in `lower..=upper`.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

/// A position's key, scrambled without loss. Its high bits choose a bucket and its low 48 are
/// stored there, so that between them no two positions are ever confused.
#[derive(Clone, Copy, Default)]
pub struct Hash(u64);

impl Hash {
    #[inline(always)]
    pub fn of(key: u64) -> Self {
        Self(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) & KEY_MASK)
    }

    #[inline(always)]
    fn tag(self) -> u64 {
        self.0 << 16
    }
}

const KEY_BITS: u32 = 56;
const KEY_MASK: u64 = (1 << KEY_BITS) - 1;
const BIAS: i32 = 32;

// An entry is, from its high bits: the tag (48), the effort that it cost (4), and two bounds (6 each).
const TAG_MASK: u64 = !0xffff;
const EFFORT_MASK: u64 = 0xf000;

/// The entry that cost the most to prove, then the newest of the rest.
type Bucket = [u64; 2];

/// From this many discs on, a position is late.
const LATE_DISCS: i32 = 22;

/// Most of the positions searched are late ones, which are cheap to prove again. So they have a
/// table small enough to stay in the processor's cache, and only early ones wait for main memory.
pub struct Tables {
    early: Table,
    late: Table,
}

impl Tables {
    /// A table of `bits` takes `16 << bits` bytes.
    pub fn new(early_bits: u32, late_bits: u32) -> Self {
        Self { early: Table::new(early_bits), late: Table::new(late_bits) }
    }

    pub fn clear(&mut self) {
        self.early.memory.fill(0);
        self.late.memory.fill(0);
    }

    /// The table for positions with this many discs.
    #[inline(always)]
    pub fn at(&mut self, discs: i32) -> &mut Table {
        if discs < LATE_DISCS { &mut self.early } else { &mut self.late }
    }
}

/// Mapped rather than allocated, so that dropping it gives the memory back at once.
pub struct Table {
    memory: MmapMut,
    shift: u32,
}

impl Table {
    fn new(bucket_bits: u32) -> Self {
        assert!(bucket_bits + 48 >= KEY_BITS, "the bucket and the tag must cover the key");
        let memory = MmapMut::map_anon(size_of::<Bucket>() << bucket_bits)
            .expect("memory for the solver's table");
        // Probes land anywhere, so with small pages most of their time goes on address translation.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Self { memory, shift: KEY_BITS - bucket_bits }
    }

    #[inline(always)]
    fn buckets(&self) -> &[Bucket] {
        bytemuck::cast_slice(&self.memory)
    }

    #[inline(always)]
    fn index(&self, hash: Hash) -> usize {
        (hash.0 >> self.shift) as usize
    }

    /// Starts fetching a bucket from memory while the search does something else.
    #[inline(always)]
    pub fn prefetch(&self, hash: Hash) {
        let bucket = self.buckets().as_ptr().wrapping_add(self.index(hash));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch is only a hint: it cannot fault.
        unsafe {
            std::arch::x86_64::_mm_prefetch(bucket.cast(), std::arch::x86_64::_MM_HINT_T0);
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = bucket;
    }

    #[inline(always)]
    pub fn get(&self, hash: Hash) -> Bounds {
        let [costly, newest] = self.buckets()[self.index(hash)];
        let matching = |entry: u64| if entry & TAG_MASK == hash.tag() { entry } else { 0 };
        let entry = matching(costly) | matching(newest);
        // Stored so that an empty entry reads as the widest bounds.
        Bounds { lower: (entry >> 6 & 63) as i32 - BIAS, upper: BIAS - 1 - (entry & 63) as i32 }
    }

    #[inline(always)]
    pub fn put(&mut self, hash: Hash, bounds: Bounds, nodes: u64) {
        let effort = u64::from((nodes | 1).ilog2() / 2).min(15);
        let entry = hash.tag()
            | effort << 12
            | ((bounds.lower + BIAS) as u64) << 6
            | (BIAS - 1 - bounds.upper) as u64;
        let index = self.index(hash);
        let [costly, newest] = &mut bytemuck::cast_slice_mut::<u8, Bucket>(&mut self.memory)[index];
        if *costly & TAG_MASK == hash.tag() {
            *costly = entry & !EFFORT_MASK | (entry & EFFORT_MASK).max(*costly & EFFORT_MASK);
        } else if entry & EFFORT_MASK >= *costly & EFFORT_MASK {
            *newest = std::mem::replace(costly, entry);
        } else {
            *newest = entry;
        }
    }
}
