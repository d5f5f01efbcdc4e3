//! Taking the page faults of large arrays before threads start to fill them.
//!
//! Fresh memory comes a huge page at a time. Threads that meet on one each clear a page of their own, and all but one then
//! throw theirs away. So each page is first given to one thread.

use invar_base::Addr;
use invar_host::pool;

const HUGE_PAGE: usize = 2 << 20;
/// A smaller array is not worth a job for the threads.
const LEAST_BYTES: usize = HUGE_PAGE / 4;

/// Writes a byte in each huge page of these arrays, each of which is given with its length in bytes.
///
/// # Safety
/// The host can write the arrays, whose contents are not needed.
pub unsafe fn touch_pages(threads: usize, arrays: [(Addr, usize); 2]) {
    if threads == 1 {
        return;
    }
    let pages = arrays.map(|(addr, bytes)| match bytes {
        LEAST_BYTES.. => (addr.0 % HUGE_PAGE + bytes).div_ceil(HUGE_PAGE),
        _ => 0,
    });
    pool::for_each(threads, pages[0] + pages[1], |_, task| {
        let ((addr, _), page) = if task < pages[0] { (arrays[0], task) } else { (arrays[1], task - pages[0]) };
        let offset = (page * HUGE_PAGE).saturating_sub(addr.0 % HUGE_PAGE);
        // SAFETY: the byte is the array's first in that page, and each task has its own page.
        unsafe { addr.plus(offset).as_ptr::<u8>().write_volatile(0) };
    });
}
