//! Lets kernels be launched before the host knows whether they may run. An earlier kernel of the same lane decides.

use crate::kernel_struct;
use invar_base::Addr;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

kernel_struct! {
    /// A kernel closes it by storing `closed` at `word`. The default has no word, and is always open.
    #[derive(Default)]
    pub struct Gate {
        word: Addr,
        closed: u64,
    }
}

impl Gate {
    /// An open gate, on a word that holds 0 or was an earlier gate's.
    pub(super) fn at(word: Addr) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self { word, closed: NEXT.fetch_add(1, Relaxed) }
    }

    /// The struct, and the functions that kernels use on it.
    pub fn text() -> String {
        Self::declaration() + include_str!("../../../kernels/runtime/gate.cl")
    }
}
