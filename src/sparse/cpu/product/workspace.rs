//! One thread's accumulators.
//!
//! A column is known here by its offset from the start of the piece, so that a band uses the same few cache lines row
//! after row. Between pieces all sums are zero. Memory is cleared only as far as pieces have reached, so a
//! window that is wider than the matrix needs costs nothing.

use crate::cpu::arrays::{Array, Index, Value};
use crate::problem::{Carver, Csr, Parts};
use invar_base::Addr;
use invar_host::hints::opaque_integer;

/// The largest hash table. A larger one would leave the cache, and then a window is better.
const MAX_TABLE: usize = 1 << 14;

/// A wider window misses the cache so often that sweeping several is faster, unless each sweep is a long one.
pub const USUAL_WINDOW: usize = 1 << 19;

/// A sweep is long if each piece of it must go through this many entries.
pub const LONG_SWEEP: i64 = 1 << 14;

/// Lists may be read and written this far outside their entries.
pub const SLACK: usize = 64;

/// Where a workspace's arrays are.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    window: usize,
    sums: Addr,
    stamps: Addr,
    block_stamps: Addr,
    links: Addr,
    list: Addr,
    keys: Addr,
    spare: Addr,
}

/// One array for each thread.
#[derive(Clone, Copy)]
struct Arrays {
    first: Addr,
    pitch: usize,
}

/// The workspaces of all the threads.
///
/// The arrays of one kind lie together. Most products use only some kinds, and fresh memory comes a huge page at a time,
/// so this keeps the others from being paid for.
pub struct Layouts {
    threads: usize,
    window: usize,
    sums: Arrays,
    stamps: Arrays,
    block_stamps: Arrays,
    links: Arrays,
    list: Arrays,
    keys: Arrays,
    spare: Arrays,
}

impl Layouts {
    /// `window` is a multiple of 64. The types are those of `like`; a pattern has no sums.
    #[inline]
    pub fn carve(carver: &mut Carver, threads: usize, window: usize, like: &Csr, parts: Parts) -> Self {
        let index = like.index_type.size();
        let table = table_limit(window);
        // The gap keeps neighbouring threads off each other's cache lines.
        let gap = if threads > 1 { 128 } else { 0 };
        let mut take = |len: usize, size: usize| {
            let pitch = (len * size + gap).next_multiple_of(Carver::ALIGN);
            Arrays { first: carver.take(threads, pitch), pitch }
        };
        // The sums come last, so that a pass over the pattern touches the same memory as the one that follows it.
        Self {
            threads,
            window,
            block_stamps: take(blocks(window), 1),
            links: take(window, index),
            stamps: take(window, 1),
            keys: take(table + SLACK, index),
            spare: take(table + 2 * SLACK, index),
            list: take(window + SLACK, index),
            sums: take(if parts == Parts::Pattern { 0 } else { window }, like.value_type.size()),
        }
    }

    /// The links of all the threads, with their length in bytes.
    pub fn links(&self) -> (Addr, usize) {
        (self.links.first, self.threads * self.links.pitch)
    }

    #[inline]
    pub fn each(&self) -> impl ExactSizeIterator<Item = Layout> {
        (0..self.threads).map(|thread| {
            let own = |arrays: Arrays| arrays.first.plus(thread * arrays.pitch);
            Layout {
                window: self.window,
                sums: own(self.sums),
                stamps: own(self.stamps),
                block_stamps: own(self.block_stamps),
                links: own(self.links),
                list: own(self.list),
                keys: own(self.keys),
                spare: own(self.spare),
            }
        })
    }
}

/// The stamps of blocks are read 64 at a time.
fn blocks(window: usize) -> usize {
    (window / 64).next_multiple_of(64)
}

fn table_limit(window: usize) -> usize {
    1 << window.min(MAX_TABLE).ilog2()
}

pub struct Workspace<I, V> {
    /// The widest piece that the sums and stamps can hold.
    pub window: i64,
    /// The most slots in a hash table: a power of two, at most `window`.
    pub table: i64,
    /// By offset, or by slot.
    pub sums: Array<V>,
    /// An offset has been seen in this piece if its stamp is the current one.
    pub stamps: Array<u8>,
    /// The same for each block of 64 offsets, in pieces so sparse that empty blocks are worth skipping.
    pub block_stamps: Array<u8>,
    /// An item for each column, for `short`. They start at zero.
    pub links: Array<I>,
    /// The distinct offsets of a piece.
    pub list: Array<I>,
    /// The offset in each slot of the hash table.
    pub keys: Array<I>,
    /// For sorting: `table` items, with slack on both sides.
    pub spare: Array<I>,
    stamp: u8,
    /// The widest piece since the stamps were last cleared.
    stamped: i64,
    cleared: i64,
    /// The columns that have links, and a number above all of those links.
    linked: i64,
    next_link: i64,
}

impl<I: Index, V: Value> Workspace<I, V> {
    /// # Safety
    /// The layout was carved from host memory for these types, and nothing else uses it while the workspace lives.
    pub unsafe fn new(layout: &Layout) -> Self {
        let block_stamps = Array::new(layout.block_stamps);
        // SAFETY: the layout has this many.
        unsafe { block_stamps.slice_mut(0..blocks(layout.window) as i64).fill(0) };
        Self {
            window: layout.window as i64,
            table: table_limit(layout.window) as i64,
            sums: Array::new(layout.sums),
            stamps: Array::new(layout.stamps),
            block_stamps,
            links: Array::new(layout.links),
            list: Array::new(layout.list),
            keys: Array::new(layout.keys),
            spare: Array::new(layout.spare).numbered_from(-(SLACK as i64)),
            stamp: 0,
            stamped: 0,
            cleared: 0,
            linked: 0,
            next_link: 1,
        }
    }

    /// Makes the first `len` sums and stamps ready, where `len <= window`.
    #[inline(always)]
    pub fn reach(&mut self, len: i64) {
        if len > self.cleared {
            self.clear_to(len);
        }
    }

    /// Gives all `cols` columns links for `short`, where `cols <= window`.
    pub fn link(&mut self, cols: i64) {
        if self.linked < cols {
            self.linked = cols;
            self.clear_links();
        }
    }

    #[cold]
    fn clear_links(&mut self) {
        // SAFETY: the range is within the window.
        unsafe { self.links.slice_mut(0..self.linked).fill(I::new(0)) };
        self.next_link = 1;
    }

    /// The first of `count` numbers that are above all links.
    #[inline(always)]
    pub fn take_links(&mut self, count: i64) -> i64 {
        if self.next_link > I::MAX.get() - count {
            self.clear_links();
        }
        self.next_link += count;
        self.next_link - count
    }

    #[cold]
    fn clear_to(&mut self, len: i64) {
        let fresh = self.cleared..((len + 63) & !63).min(self.window);
        // SAFETY: the range is within the window.
        unsafe {
            self.sums.slice_mut(fresh.clone()).fill(V::ZERO);
            self.stamps.slice_mut(fresh.clone()).fill(0);
        }
        self.cleared = fresh.end;
    }

    /// A stamp that no offset has, for a piece of this width, which the workspace then reaches.
    #[inline(always)]
    pub fn next_stamp(&mut self, width: i64) -> u8 {
        self.reach(width);
        if self.stamp == u8::MAX {
            // SAFETY: the ranges are within the window.
            unsafe {
                self.stamps.slice_mut(0..self.stamped).fill(0);
                self.block_stamps.slice_mut(0..(self.stamped + 63) / 64).fill(0);
            }
            self.stamp = 0;
            self.stamped = 0;
        }
        self.stamp += 1;
        self.stamped = self.stamped.max(width);
        self.stamp
    }

    /// An empty hash table that is roomy, if it can be, for `entries`.
    #[inline(always)]
    pub fn hash_table(&mut self, entries: i64) -> HashTable<I> {
        // Few collisions mean few mispredicted branches.
        const SLOTS_PER_ENTRY: i64 = 8;
        let slots =
            ((entries.clamp(4, self.table) * SLOTS_PER_ENTRY) as u64).next_power_of_two().min(self.table as u64);
        self.reach(slots as i64);
        // SAFETY: there are `table` keys.
        unsafe { self.keys.slice_mut(0..slots as i64).fill(I::MAX) };
        HashTable { keys: self.keys, slots: slots as i64, shift: 64 - slots.ilog2() }
    }
}

/// Open addressing with linear probing. `I::MAX` marks a free slot.
#[derive(Clone, Copy)]
pub struct HashTable<I> {
    keys: Array<I>,
    pub slots: i64,
    shift: u32,
}

impl<I: Index> HashTable<I> {
    /// # Safety
    /// The table is not full.
    #[inline(always)]
    pub unsafe fn slot_of(&self, offset: I) -> i64 {
        // SAFETY: the probes end at the offset, or at a free slot.
        let (slot, _) = unsafe { self.insert(offset) };
        slot
    }

    /// The slot of `offset`, and whether it had to be added.
    ///
    /// # Safety
    /// The table is not full.
    #[inline(always)]
    pub unsafe fn insert(&self, offset: I) -> (i64, bool) {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mut slot = ((offset.get() as u64).wrapping_mul(GOLDEN_RATIO) >> self.shift) as i64;
        loop {
            // SAFETY: the slot is below `slots`.
            let key = unsafe { self.keys.get(slot) };
            let free = key == I::MAX;
            // One branch for both outcomes: which of them it is cannot be predicted.
            if opaque_integer(std::hint::select_unpredictable(free, offset, key).get()) == offset.get() {
                // SAFETY: the slot is below `slots`.
                unsafe { self.keys.set(slot, offset) };
                return (slot, free);
            }
            slot = (slot + 1) & (self.slots - 1);
        }
    }
}
