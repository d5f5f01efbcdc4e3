//! Histograms.

use super::argument::{Argument, read_value};
use super::device::on_device;
use crate::problem::{Bins, Element, EvenBins, Function, Layout, MOST_BINS, Type};
use crate::{cpu, gpu};
use invar_base::{Addr, Error, Result};
use invar_runtime::{Call, Executor};

/// The sizes and the arrays that both kinds of histogram have.
#[derive(Clone, Copy)]
pub struct Histogram {
    pub n: usize,
    pub keys: Addr,
    pub bins: usize,
    pub counts: Addr,
}

impl Histogram {
    /// Counts the keys in bins of equal width, from `*low` up to `*high`.
    ///
    /// # Safety
    /// The arrays keep the contract of the `run` module.
    pub unsafe fn evenly(self, call: &mut Call, key: Type, low: Addr, high: Addr) -> Result<()> {
        if !key.is_ordered() {
            return Err(Error::argument("key_type", format_args!("is {key}, but must be an integer or a real number")));
        }
        let (mut least, mut greatest) = (Element::ZERO, Element::ZERO);
        // SAFETY: the arrays are passed on as they came.
        unsafe {
            read_value(call, "low", low, key.size(), &mut least)?;
            read_value(call, "high", high, key.size(), &mut greatest)?;
            let bins = Bins::Even(key, EvenBins::new(key, &least, &greatest, self.bins.clamp(1, MOST_BINS))?);
            // The keys are compared, which a device may not be able to do in double precision.
            self.count(call, &bins, &Function::order(None, key)?, Argument::ABSENT)
        }
    }

    /// Counts the keys between each two neighbours of `bins + 1` sorted boundaries.
    ///
    /// # Safety
    /// The arrays keep the contract of the `run` module.
    pub unsafe fn between(self, call: &mut Call, order: Function, boundaries: Addr) -> Result<()> {
        let length = if self.bins == 0 { 0 } else { self.bins.min(MOST_BINS) + 1 };
        let boundaries = Argument::input("boundaries", boundaries, length, order.a().layout())?;
        // SAFETY: the arrays are passed on as they came.
        unsafe { self.count(call, &Bins::Between(order), &order, boundaries) }
    }

    unsafe fn count(self, call: &mut Call, bins: &Bins, order: &Function, boundaries: Argument) -> Result<()> {
        call.describe(format_args!("n={} type={} bins={}", self.n, bins.key(), self.bins));
        if self.bins > MOST_BINS {
            return Err(Error::argument("bins", format_args!("is {}, but must be at most {MOST_BINS}", self.bins)));
        }
        let keys = Argument::input("keys", self.keys, self.n, bins.key().layout())?;
        let counts = Argument::output("counts", self.counts, self.bins, Layout::INDEX)?;
        counts.check_apart(&[&keys, &boundaries])?;
        if self.bins == 0 {
            return Ok(());
        }
        // SAFETY: `on_device` has staged the arrays for the executor.
        on_device(call, &[order], [&keys, &boundaries, &counts], |call, [keys, boundaries, counts]| unsafe {
            match call.executor() {
                Executor::Cpu => cpu::histogram(bins, keys.view(), boundaries.view(), counts.view_mut()),
                Executor::Gpu(channel) => {
                    gpu::histogram(channel, bins, keys.view(), boundaries.view(), counts.view_mut())
                }
            }
        })
    }
}
