//! Ways to steer the optimiser and the caches in the kernels. None of them changes a result.

use invar_base::Addr;

pub const CACHE_LINE: usize = 64;

/// Asks for the line at any address, valid or not: into the L1 cache if it is needed `SOON`, or else the L2.
#[inline(always)]
pub fn prefetch<const SOON: bool>(addr: Addr) {
    let line = addr.as_ptr::<i8>();
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};
        if SOON { _mm_prefetch::<_MM_HINT_T0>(line) } else { _mm_prefetch::<_MM_HINT_T1>(line) }
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        if SOON {
            std::arch::asm!("prfm pldl1keep, [{}]", in(reg) line, options(readonly, nostack, preserves_flags));
        } else {
            std::arch::asm!("prfm pldl2keep, [{}]", in(reg) line, options(readonly, nostack, preserves_flags));
        }
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = line;
}

/// The same for a line in every [`CACHE_LINE`] of these bytes.
#[inline(always)]
pub fn prefetch_bytes<const SOON: bool>(start: Addr, bytes: usize) {
    let mut offset = 0;
    while offset < bytes {
        prefetch::<SOON>(start.plus(offset));
        offset += CACHE_LINE;
    }
}

/// The same value, of which the compiler then knows nothing: it cannot make a branch of it, or count a loop by it.
#[inline(always)]
pub fn opaque_integer(mut value: i64) -> i64 {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    // SAFETY: it has no instructions.
    unsafe {
        std::arch::asm!("/* {0} */", inout(reg) value, options(pure, nomem, nostack, preserves_flags));
    }
    value
}

/// The same address, which the optimiser cannot relate to any other.
#[inline(always)]
pub fn opaque(address: *const u8) -> *const u8 {
    #[cfg(target_arch = "x86_64")]
    let address = {
        let mut bits = address.expose_provenance();
        // SAFETY: there is no instruction.
        unsafe { std::arch::asm!("/* {} */", inout(reg) bits, options(nomem, nostack, preserves_flags)) };
        std::ptr::with_exposed_provenance(bits)
    };
    address
}

/// The flag's value. The path for `true` is laid out of line, and the loops round the test are not compiled twice.
#[inline(always)]
pub fn is_rarely_set(flag: &bool) -> bool {
    #[cold]
    #[inline]
    fn cold() {}

    // SAFETY: a reference is valid to read.
    let set = unsafe { std::ptr::read_volatile(flag) };
    if set {
        cold();
    }
    set
}

/// Calls `body` for each index in `0..N`, with no loop. One that the optimiser found too large to unroll would index
/// the tile at run time, and so keep it in memory.
#[inline(always)]
pub fn unrolled<const N: usize>(mut body: impl FnMut(usize)) {
    const { assert!(N <= 16) };
    four::<N, 0>(&mut body);
    four::<N, 4>(&mut body);
    four::<N, 8>(&mut body);
    four::<N, 12>(&mut body);
}

#[inline(always)]
fn four<const N: usize, const FIRST: usize>(body: &mut impl FnMut(usize)) {
    if const { FIRST < N } {
        body(FIRST);
    }
    if const { FIRST + 1 < N } {
        body(FIRST + 1);
    }
    if const { FIRST + 2 < N } {
        body(FIRST + 2);
    }
    if const { FIRST + 3 < N } {
        body(FIRST + 3);
    }
}
