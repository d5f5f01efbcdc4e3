//! Batches that are given as pointer arrays, here called tables.
//!
//! One heap pointer reaching a kernel would kill the GPU's context, so every pointer is checked unless the queue
//! carries the caller's promise. A GPU checks large tables, and its own, against the few allocations that they
//! usually point into. Whatever that does not settle is read on the host, pointer by pointer.

use super::batch::{Batch, try_array};
use crate::problem::{Argument, BatchOperand, Group, Matrices};
use invar_base::{Access, Addr, Operand, Result};
use invar_runtime::{Attempt, Call, Device, Located, Place, Pointees, Tally};

const POINTER: usize = size_of::<Addr>();

/// The host checks heap tables of up to this many pointers in all, which spares the call a wait for the GPU.
const HOST_CHECK_POINTERS: usize = 12 << 10;

/// What the host has found in the tables.
struct Census {
    tally: Tally,
    /// Whether some matrix is off its alignment.
    misaligned: bool,
}

fn table_of(operand: &BatchOperand) -> Addr {
    let Matrices::Table(table) = operand.matrices else { unreachable!("one form a call") };
    table
}

/// The position of a group's first pointer in the whole `table`.
fn first_entry(operand: &BatchOperand, table: Addr) -> usize {
    table_of(operand).0.wrapping_sub(table.0) / POINTER
}

/// The pointers that `count` entries use: none if the operand is empty.
///
/// # Safety
/// The host can read the table for as long as the result lives.
unsafe fn pointers<'a>(operand: &BatchOperand, count: usize) -> &'a [Addr] {
    // SAFETY: the caller vouches for the table, which is aligned, or an aligned copy, and not null.
    if operand.is_empty() { &[] } else { unsafe { std::slice::from_raw_parts(table_of(operand).as_ptr(), count) } }
}

/// Tells the groups that each table has moved `from` one address `to` another.
fn move_tables<G: Group<N>, const N: usize>(groups: &mut [G], from: [Addr; N], to: [Addr; N]) {
    if from == to {
        return;
    }
    for group in groups {
        for (index, operand) in group.operands().iter().enumerate() {
            let offset = table_of(operand).0.wrapping_sub(from[index].0);
            group.relocate(index, Matrices::Table(to[index].plus(offset)), operand.ld);
        }
    }
}

impl<G: Group<N>, const N: usize> Batch<'_, G, N> {
    /// # Safety
    /// The groups describe valid memory.
    pub(super) unsafe fn run_tables(&self, call: &mut Call, groups: &mut [G]) -> Result<()> {
        // SAFETY: the caller vouches for the tables, which can only be on the heap.
        if call.run_on_heap_alone()? && unsafe { self.heap_tables_look_sound(groups) }? {
            return (self.kernel)(call, groups);
        }
        let tables = try_array(|index| call.locate_control(self.table(groups, index)?, POINTER))?;
        let own = tables.map(|table| table.operand.addr);
        // SAFETY: the caller vouches for the tables.
        if call.gpu_in_use() && unsafe { self.run_checked_by_gpu(call, groups, &tables) }? {
            return Ok(());
        }

        let mut on_host = own;
        for (addr, table) in on_host.iter_mut().zip(&tables) {
            *addr = call.bring_to_host(table)?;
        }
        move_tables(groups, own, on_host);
        // SAFETY: the tables are now on the host.
        let Census { tally, misaligned } = unsafe { self.check_on_host(call, groups, on_host) }?;
        let device = call.run_by_tally(&tally, self.needs())?;
        if !misaligned && tally.places().all(|place| place.is_reachable_from(device)) {
            if device == Device::Cpu {
                return (self.kernel)(call, groups);
            }
            if self.try_on_gpu(call, groups, &tables, on_host, |_, _| Ok(true))? {
                return Ok(());
            }
        }
        call.settle()?;
        let mut pointees = Box::new(call.pointees());
        let (mut group, mut entry) = (0, 0);
        let series = std::iter::from_fn(|| {
            (group, entry) = if entry == groups[group].count() { (group + 1, 0) } else { (group, entry) };
            // SAFETY: the tables are on the host.
            let found = unsafe { self.series_from(groups.get(group)?, entry, &mut pointees) };
            Some(found.inspect(|(count, _)| entry += count).map(|(count, located)| (group, count, located)))
        });
        self.run_series(call, groups, series)
    }

    /// Gives the call's GPU the tables, which the groups have `at` these addresses, and runs the groups there if
    /// `is_safe` accepts the tables as the GPU sees them. Returns false, having run nothing, if it does not or if the GPU
    /// fails: the series of entries then find a slower route, or report the failure.
    fn try_on_gpu(
        &self,
        call: &mut Call,
        groups: &mut [G],
        tables: &[Located; N],
        at: [Addr; N],
        is_safe: impl FnOnce(&mut Call, [Addr; N]) -> Result<bool>,
    ) -> Result<bool> {
        let attempt = call.attempt(|call| {
            call.stage(tables, |call, views| {
                let staged = std::array::from_fn(|index| views[index].addr);
                if !is_safe(call, staged)? {
                    return Ok(false);
                }
                move_tables(groups, at, staged);
                (self.kernel)(call, groups).inspect_err(|_| move_tables(groups, staged, at))?;
                Ok(true)
            })
        });
        Ok(matches!(attempt?, Attempt::Done(true)))
    }

    /// A quick check that no pointer is null or misaligned. A bad one may turn out to be one that no group uses.
    ///
    /// # Safety
    /// The host can read the tables.
    #[inline]
    unsafe fn heap_tables_look_sound(&self, groups: &[G]) -> Result<bool> {
        let mut sound = true;
        for index in 0..N {
            let table = self.table(groups, index)?;
            let len = table.footprint.run / POINTER;
            // SAFETY: the caller vouches for the table, which is aligned and not null.
            let pointers = || unsafe { std::slice::from_raw_parts(table.addr.as_ptr(), len) };
            sound &= len == 0 || table.is_aligned(POINTER) && !self.has_bad_pointer(pointers());
        }
        Ok(sound)
    }

    /// Table `index`, up to the last pointer that is used. Its alignment is not checked.
    fn table(&self, groups: &[G], index: usize) -> Result<Operand> {
        let Argument { name, addr } = self.arguments[index];
        let last = groups
            .iter()
            .map(|group| (group.operands()[index], group.count()))
            .rfind(|(operand, _)| !operand.is_empty());
        let len = last.map_or(0, |(operand, count)| first_entry(&operand, addr) + count);
        Operand::array(name, addr, len.saturating_mul(POINTER), 1, Access::Read)
    }

    /// Runs the groups on a GPU without the host reading the tables. Returns false, having run nothing, if that is
    /// not the quicker way or if some pointer may be out of the GPU's reach.
    ///
    /// # Safety
    /// The tables are valid.
    unsafe fn run_checked_by_gpu(&self, call: &mut Call, groups: &mut [G], tables: &[Located; N]) -> Result<bool> {
        // A table in a GPU's memory suggests that GPU, and one on the heap suggests where its first pointer leads.
        let last = tables.iter().rposition(|table| !table.operand.footprint.is_empty()).expect("an output");
        let mut hint = tables[last].place;
        if hint == Place::HEAP {
            let used = groups.iter().map(|group| group.operands()[last]).find(|operand| !operand.is_empty());
            // SAFETY: the table is on the heap, and holds each group's pointers.
            let first = unsafe { table_of(&used.expect("not empty")).as_ptr::<Addr>().read_unaligned() };
            hint = call.region(first)?.place;
        }
        let device = call.choose(hint.home(), self.needs())?;
        let small = tables.iter().all(|table| table.place == Place::HEAP)
            && tables.iter().map(|table| table.operand.footprint.run / POINTER).sum::<usize>() <= HOST_CHECK_POINTERS;
        let trusted = call.trusts_pointer_arrays();
        if device == Device::Cpu || !trusted && (small || !hint.is_reachable_from(device)) {
            return Ok(false);
        }
        if let Err(error) = call.run_on(device) {
            return call.move_to_cpu_after(error).map(|()| false);
        }
        let own = tables.map(|table| table.operand.addr);
        if trusted {
            call.may_touch_any_memory();
            return self.try_on_gpu(call, groups, tables, own, |_, _| Ok(true));
        }
        let span_of = |operand: BatchOperand| operand.footprint(self.dtype, 1, 0).span().unwrap_or(usize::MAX);
        let span = groups.iter().flat_map(G::operands).map(span_of).fold(1, usize::max);
        self.try_on_gpu(call, groups, tables, own, |call, staged| {
            let lists: [_; N] =
                std::array::from_fn(|index| (staged[index], tables[index].operand.footprint.run / POINTER));
            unsafe { call.gpu_reaches_pointees(&lists, self.alignment(), span) }
        })
    }

    /// Whether any is null or misaligned.
    #[inline]
    fn has_bad_pointer(&self, pointers: &[Addr]) -> bool {
        // Subtracting 1 sets the top bit of a null pointer, which no address that we may use has set, and sets all the
        // low bits of an aligned one.
        let low_bits = self.alignment() - 1;
        let bits = pointers.iter().fold(0, |bits, addr| bits | (addr.0.wrapping_sub(1) ^ low_bits));
        bits & (1 << 63 | low_bits) != 0
    }

    /// Refuses pointers that the call does not accept, and counts the bytes in each place.
    ///
    /// # Safety
    /// The host can read the tables.
    unsafe fn check_on_host(&self, call: &mut Call, groups: &[G], tables: [Addr; N]) -> Result<Census> {
        let mut tally = Tally::default();
        let mut misaligned = false;
        let mut pointees = call.gpu_in_use().then(|| Box::new(call.pointees::<N>()));
        for group in groups {
            for (index, operand) in group.operands().iter().enumerate().filter(|(_, operand)| !operand.is_empty()) {
                let name = self.arguments[index].name;
                // SAFETY: the caller vouches for the tables.
                let pointers = unsafe { pointers(operand, group.count()) };
                if self.has_bad_pointer(pointers) {
                    for (entry, &addr) in (first_entry(operand, tables[index])..).zip(pointers) {
                        misaligned |= operand
                            .at(name, self.dtype, addr, 1, 0)
                            .and_then(|matrix| call.accept_alignment(matrix, self.alignment()))
                            .map_err(|error| error.within(format_args!("entry {entry}")))?;
                    }
                }
                let footprint = operand.footprint(self.dtype, 1, 0);
                let (span, bytes) = (footprint.span().unwrap_or(usize::MAX), footprint.run * operand.columns);
                let mut count = |place: Place, entries: usize| {
                    tally.add(place, bytes.saturating_mul(entries));
                    call.note_pointees(name, place.kind);
                };
                let Some(pointees) = &mut pointees else {
                    count(Place::HEAP, pointers.len());
                    continue;
                };
                let mut rest = pointers;
                while let Some(&first) = rest.first() {
                    let place = pointees.place(index, name, first, span)?;
                    let alike = 1 + pointees.count_alike(index, &rest[1..], span);
                    count(place, alike);
                    rest = &rest[alike..];
                }
            }
        }
        pointees.map_or(Ok(()), |pointees| call.adopt(&pointees))?;
        Ok(Census { tally, misaligned })
    }

    /// The longest series that starts at `entry`: its length and its operands.
    ///
    /// # Safety
    /// The host can read the tables.
    unsafe fn series_from(&self, group: &G, entry: usize, pointees: &mut Pointees<N>) -> Result<(usize, [Located; N])> {
        let operands = group.operands();
        // SAFETY: the caller vouches for the tables.
        let tables = operands
            .each_ref()
            .map(|operand| unsafe { pointers(operand, group.count()) }.get(entry..).unwrap_or_default());
        let spans = operands.map(|operand| operand.footprint(self.dtype, 1, 0).span().unwrap_or(usize::MAX));
        let (mut places, mut pitches) = ([Place::HEAP; N], [0; N]);
        let mut len = group.count() - entry;
        for index in (0..N).filter(|&index| !tables[index].is_empty()) {
            let table = tables[index];
            places[index] = pointees.place(index, self.arguments[index].name, table[0], spans[index])?;
            let pitch = table.get(1).and_then(|second| second.0.checked_sub(table[0].0));
            // Entries that share an output are staged one by one, so that the planner sees that they do.
            match pitch
                .filter(|&pitch| pitch % self.dtype.size() == 0 && (pitch > 0 || !operands[index].access.writes()))
            {
                Some(pitch) => pitches[index] = pitch,
                None => len = 1,
            }
        }
        let mut count = 1;
        'series: while count < len {
            for index in (0..N).filter(|&index| !tables[index].is_empty()) {
                let addr = tables[index][count];
                if addr != tables[index][count - 1].plus(pitches[index])
                    || !pointees.continues(index, self.arguments[index].name, addr, spans[index])?
                {
                    break 'series;
                }
            }
            count += 1;
        }
        let located = try_array(|index| {
            let first = tables[index].first().copied().unwrap_or_default();
            let stride = if count == 1 { 0 } else { pitches[index] / self.dtype.size() };
            let operand = operands[index].at(self.arguments[index].name, self.dtype, first, count, stride)?;
            let (triangle, misaligned) = (operands[index].triangle, !operand.is_aligned(self.alignment()));
            Ok(Located { triangle, misaligned, ..Located::new(operand, places[index]) })
        })?;
        Ok((count, located))
    }
}
