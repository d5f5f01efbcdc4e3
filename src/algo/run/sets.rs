//! The merge of two sorted arrays, and the set operations on them.

use super::argument::Argument;
use super::device::on_device;
use super::outputs::{Counted, Returned};
use crate::gpu::Destination;
use crate::problem::{Element, Function, Keeps, Layout};
use crate::{cpu, gpu};
use invar_base::{Addr, Result};
use invar_runtime::{Call, Executor};

/// Two arrays of keys that are sorted by an order, and the place for a third.
pub struct SortedPair<'a> {
    pub order: Function<'a>,
    pub n: usize,
    pub keys: Addr,
    pub n_others: usize,
    pub others: Addr,
    pub keys_out: Addr,
}

impl SortedPair<'_> {
    fn inputs(&self, call: &mut Call) -> Result<[Argument; 2]> {
        call.describe(format_args!("n={} type={} others={}", self.n, self.order.a(), self.n_others));
        let layout = self.order.a().layout();
        Ok([
            Argument::input("keys", self.keys, self.n, layout)?,
            Argument::input("others", self.others, self.n_others, layout)?,
        ])
    }

    /// Writes all the keys of both arrays in order, with those of the first before equivalent others.
    ///
    /// # Safety
    /// The arrays keep the contract of the `run` module.
    pub unsafe fn merge(&self, call: &mut Call) -> Result<()> {
        let [a, b] = self.inputs(call)?;
        let out = Argument::output("keys_out", self.keys_out, Keeps::MERGE.most(a.len(), b.len()), a.layout())?;
        out.check_apart(&[&a, &b])?;
        if out.is_empty() {
            return Ok(());
        }
        // SAFETY: `on_device` has staged the arrays for the executor, and the output has room for all the keys.
        on_device(call, &[&self.order], [&a, &b, &out], |call, [a, b, out]| unsafe {
            match call.executor() {
                Executor::Cpu => cpu::merge(&self.order, a.view(), b.view(), out.view_mut()),
                Executor::Gpu(channel) => {
                    gpu::sift(channel, self.order, Keeps::MERGE, a.view(), b.view(), out.addr(), Destination::Nowhere)
                }
            }
        })
    }

    /// Writes the keys that a set operation keeps, and stores their number at `count`.
    ///
    /// # Safety
    /// The arrays keep the contract of the `run` module. The output need only hold those keys.
    pub unsafe fn set_operation(&self, call: &mut Call, keeps: Keeps, count: Addr) -> Result<()> {
        let [a, b] = self.inputs(call)?;
        let most = keeps.most(a.len(), b.len());
        let mut out = Counted::new("keys_out", self.keys_out, most, a.layout())?;
        out.first.check_apart(&[&a, &b])?;
        let count = Argument::output("count", count, 1, Layout::INDEX)?;
        let mut value = Element::ZERO;
        // SAFETY: it is one of the arrays that this method's contract covers.
        let mut count = unsafe { Returned::new(call, count, &mut value) }?;
        if most > 0 {
            on_device(call, &[&self.order], [&a, &b], |call, [a, b]| {
                out.open(call)?;
                let device = call.device();
                // SAFETY: the inputs are staged, and the output is opened, for the executor. It holds the keys that are
                // kept.
                unsafe {
                    if let Executor::Gpu(channel) = call.executor() {
                        let count = count.destination_for(device, &[&out]);
                        return gpu::sift(channel, self.order, keeps, a.view(), b.view(), out.addr(), count);
                    }
                    let first_outputs = |count| out.with_len(count).view_mut();
                    let kept = cpu::set_operation(&self.order, keeps, a.view(), b.view(), &first_outputs)?;
                    count.on_host().set(0, kept);
                    Ok(())
                }
            })?;
        }
        // SAFETY: if the output has a buffer, the count has come to the host.
        unsafe { out.close(call, count.count()) }?;
        count.deliver(call)
    }
}
