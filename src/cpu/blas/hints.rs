//! Ways to steer the optimiser in the kernels. None of them changes a result.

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
