//! The steps of `nth_element` and `partial_sort` on a GPU. The host waits for each count of candidates.

use super::returned::Destination;
use super::select::{Sieve, Sifted, partition};
use super::{Array, ArrayMut, moves, sort, temporary};
use crate::problem::{Criterion, Element, Function, Layout, Sort};
use crate::rank::{self, Rooms, Steps, sample_length};
use crate::view::{self, OnGpu};
use invar_base::Result;
use invar_runtime::gpu::Channel;

struct OnChannel<'c, 'q> {
    channel: &'c mut Channel<'q>,
    order: Function<'c>,
}

impl Steps for OnChannel<'_, '_> {
    type Memory = OnGpu;

    const FEW: usize = 1 << 21;

    fn copy(&mut self, from: Array, to: ArrayMut) -> Result<()> {
        // SAFETY: both views have these bytes.
        unsafe { self.channel.copy(to.checked(from.len(), from.layout()), from.addr(), from.bytes()) }
    }

    fn sample(&mut self, keys: Array, sample: ArrayMut) -> Result<()> {
        moves::sample(self.channel, keys, sample)
    }

    fn sort(&mut self, keys: ArrayMut) -> Result<()> {
        let n = keys.len();
        sort(self.channel, &Sort::stable(n, self.order), keys, ArrayMut::absent(n), Array::absent(0), None)
    }

    fn select(&mut self, criterion: Criterion, pivot: Array, keys: Array, to: ArrayMut) -> Result<usize> {
        let selected = to.part(0..keys.len()).checked(keys.len(), keys.layout());
        let sieve = Sieve { criterion, keys, pivot: Some(pivot) };
        let mut count = Element::ZERO;
        // SAFETY: the view has room for all the keys.
        unsafe { sieve.select(self.channel, Sifted { selected, ..Sifted::default() }, Destination::Host(&mut count)) }?;
        Ok(view::Array::of_element(&count, Layout::INDEX).get(0))
    }

    fn partition(&mut self, criterion: Criterion, pivot: Array, keys: ArrayMut) -> Result<Option<usize>> {
        partition(self.channel, criterion, Some(pivot), keys, Destination::Nowhere).map(|()| None)
    }
}

/// Does what [`rank::arrange`] says.
pub fn arrange(channel: &mut Channel, order: Function, keys: ArrayMut, rank: usize, sorted: usize) -> Result<()> {
    let n = keys.len();
    let room = temporary(channel, n + sample_length(n), keys.layout())?;
    let rooms = Rooms { candidates: room.part(0..n), sample: room.part(n..room.len()) };
    rank::arrange(&mut OnChannel { channel, order }, order, keys, rank, sorted, rooms)
}
