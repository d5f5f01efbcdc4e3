//! The steps of `nth_element` and `partial_sort` on the CPU.

use super::room::HeapRoom;
use super::select::{Selection, partition};
use super::sort::{copy_on_all_threads, sort};
use crate::problem::{Criterion, Function, Sort};
use crate::rank::{self, Rooms, Steps, jitter, sample_length};
use crate::view::{Array, ArrayMut, Host};
use invar_base::Result;

struct OnHost<'a> {
    order: Function<'a>,
}

impl Steps for OnHost<'_> {
    type Memory = Host;

    const FEW: usize = 96;

    fn copy(&mut self, from: Array, to: ArrayMut) -> Result<()> {
        copy_on_all_threads(to, from)
    }

    fn sample(&mut self, keys: Array, sample: ArrayMut) -> Result<()> {
        let stride = keys.len() / sample.len();
        sample.gather(keys, (0..sample.len()).map(|index| index * stride + jitter(index, stride)));
        Ok(())
    }

    fn sort(&mut self, keys: ArrayMut) -> Result<()> {
        sort(&Sort::stable(keys.len(), self.order), keys, ArrayMut::absent(keys.len()), Array::absent(0), None)
    }

    fn select(&mut self, criterion: Criterion, pivot: Array, keys: Array, to: ArrayMut) -> Result<usize> {
        let selection = Selection::around(&criterion, Some(pivot), keys)?;
        selection.copy(keys, to.part(0..selection.count()))?;
        Ok(selection.count())
    }

    fn partition(&mut self, criterion: Criterion, pivot: Array, keys: ArrayMut) -> Result<Option<usize>> {
        partition(Selection::around(&criterion, Some(pivot), *keys)?, keys).map(Some)
    }
}

/// Does what [`rank::arrange`] says.
pub fn arrange(order: Function, keys: ArrayMut, rank: usize, sorted: usize) -> Result<()> {
    let n = keys.len();
    let room = HeapRoom::new(n + sample_length(n), keys.layout())?;
    let room = room.array();
    let rooms = Rooms { candidates: room.part(0..n), sample: room.part(n..room.len()) };
    rank::arrange(&mut OnHost { order }, order, keys, rank, sorted, rooms)
}
