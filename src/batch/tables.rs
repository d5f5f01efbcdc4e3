//! Runs calls with groups. Each operand has an *array* that all groups share: a table of pointers, or else one value for
//! each entry.
//!
//! One heap pointer reaching a kernel would kill the GPU's context, so every pointer is checked unless the queue is told
//! to trust them. A GPU checks large tables, and its own, against the few allocations that they usually point into.
//! Whatever that does not settle is read on the host, pointer by pointer. If some matrices are then out of the device's
//! reach, the tables are cut into series, which are staged.

use crate::staging::{Series, is_plain_address, try_array};
use crate::{Batch, BatchOperand, Group, Source};
use invar_base::{Access, Addr, Operand, Result};
use invar_host::simd::{self, Simd};
use invar_host::{by_isa, isa};
use invar_runtime::{Attempt, Call, Device, Located, Place, Pointees, PointerTable, Tally};

const POINTER: usize = size_of::<Addr>();

/// The host checks heap tables of up to this many pointers in all, which spares the call a wait for the GPU.
const HOST_CHECK_POINTERS: usize = 12 << 10;
/// So many pointers repay a call of the loop for wider vectors.
const VECTOR_CHECK_POINTERS: usize = 64;

/// How it is known that every matrix is aligned and within a GPU's reach.
#[derive(Clone, Copy)]
enum Vetting {
    Done,
    /// The GPU is to inspect the tables. No matrix is longer than `span` bytes.
    ByGpu {
        span: usize,
    },
}

/// What the host has found in the tables.
struct Census {
    tally: Tally,
    /// Whether some matrix is off its alignment.
    misaligned: bool,
}

/// Groups whose tables the host can read.
struct OnHostTables<'a, G, const N: usize> {
    sources: &'a [Source; N],
    groups: &'a [G],
    /// Where each operand's array starts.
    starts: [Addr; N],
}

impl Source {
    /// The bytes of its array for each entry.
    fn item_bytes(&self) -> usize {
        if self.is_table { POINTER } else { self.size() }
    }

    fn array_alignment(&self) -> usize {
        if self.is_table { POINTER } else { self.alignment() }
    }

    /// The position of a group's first entry in the whole array, which is at `start`.
    fn first_entry(&self, operand: &BatchOperand, start: Addr) -> usize {
        operand.matrices.start().0.wrapping_sub(start.0) / self.item_bytes()
    }

    /// Whether any pointer is null or misaligned.
    #[inline]
    fn has_bad_pointer(&self, pointers: &[Addr]) -> bool {
        // Subtracting 1 sets the top bit of a null pointer, which no address that we may use has set, and sets all the
        // low bits of an aligned one.
        let low_bits = self.alignment() - 1;
        let gather_bits = std::convert::identity(
            #[inline(always)]
            move || {
                let mut bits = 0;
                for addr in pointers {
                    bits |= addr.0.wrapping_sub(1) ^ low_bits;
                }
                bits
            },
        );
        let bits = match (pointers.len() >= VECTOR_CHECK_POINTERS).then(isa::selected) {
            Some(Ok(isa)) => by_isa!(isa, { avx2: simd::avx2::Avx2::outline(gather_bits), portable: gather_bits() }),
            _ => gather_bits(),
        };
        bits & (1 << 63 | low_bits) != 0
    }
}

fn pointers_in(table: &Operand) -> usize {
    table.footprint.run / POINTER
}

fn host_can_use(array: &Located) -> bool {
    !array.misaligned && array.place.is_reachable_from(Device::Cpu)
}

/// Tells the groups that each array has moved `from` one address `to` another.
fn move_arrays<G: Group<N>, const N: usize>(groups: &mut [G], from: [Addr; N], to: [Addr; N]) {
    if from == to {
        return;
    }
    for group in groups {
        for (index, operand) in group.operands().iter().enumerate() {
            let offset = operand.matrices.start().0.wrapping_sub(from[index].0);
            group.relocate(index, operand.matrices.starting_at(to[index].plus(offset)), operand.ld);
        }
    }
}

impl<G: Group<N>, const N: usize> Batch<'_, G, N> {
    #[inline(never)]
    pub(crate) fn run_tables(&self, call: &mut Call, groups: &mut [G]) -> Result<()> {
        let array_bytes = self.array_bytes(groups);
        // SAFETY: once the call runs on the heap alone, the host can access the tables and all that they point to.
        unsafe {
            if call.run_on_heap_alone()? && self.heap_arrays_look_sound(array_bytes) {
                return self.run_kernel(call, groups);
            }
        }
        self.locate_and_run(call, groups, array_bytes)
    }

    /// The length of each operand's array, up to the last item that a group uses.
    #[inline(always)]
    fn array_bytes(&self, groups: &[G]) -> [usize; N] {
        let mut bytes = [0; N];
        for group in groups.iter().rev() {
            let mut is_complete = true;
            for ((operand, source), bytes) in group.operands().iter().zip(self.sources).zip(&mut bytes) {
                if *bytes == 0 && !operand.is_empty() {
                    let earlier_bytes = operand.matrices.start().0.wrapping_sub(source.addr.0);
                    *bytes = group.count().saturating_mul(source.item_bytes()).saturating_add(earlier_bytes);
                }
                is_complete &= *bytes != 0 || source.name.is_empty();
            }
            if is_complete {
                break;
            }
        }
        bytes
    }

    /// A quick check that nothing is null or misaligned. A bad pointer may turn out to be one that no group uses.
    ///
    /// # Safety
    /// The host can read the caller's tables, which have these lengths.
    #[inline(always)]
    unsafe fn heap_arrays_look_sound(&self, array_bytes: [usize; N]) -> bool {
        self.sources.iter().zip(array_bytes).all(|(source, bytes)| {
            // SAFETY: the host can read the table, and this is called only if it is aligned and not null.
            let pointers = || unsafe { std::slice::from_raw_parts(source.addr.as_ptr(), bytes / POINTER) };
            let is_plain = is_plain_address(source.addr, source.array_alignment()) && bytes <= isize::MAX as usize;
            bytes == 0 || is_plain && !(source.is_table && source.has_bad_pointer(pointers()))
        })
    }

    #[inline(never)]
    fn locate_and_run(&self, call: &mut Call, groups: &mut [G], array_bytes: [usize; N]) -> Result<()> {
        let arrays = try_array(|index| {
            let source = &self.sources[index];
            // Groups without work leave their values as they were, so a copy of an output must start with the old ones.
            let holds_outputs = !source.is_table
                && array_bytes[index] > 0
                && groups.iter().any(|group| group.operands()[index].access.writes());
            let access = if holds_outputs { Access::ReadWrite } else { Access::Read };
            let array = Operand::array(source.name, source.addr, array_bytes[index], 1, access)?;
            if source.is_table {
                call.locate_control(array, POINTER)
            } else {
                call.locate_elements(array, source.alignment())
            }
        })?;
        if call.gpu_in_use() && self.run_checked_by_gpu(call, groups, &arrays)? {
            return Ok(());
        }

        let own_starts = arrays.map(|array| array.operand.addr);
        let mut starts = own_starts;
        for index in self.tables() {
            starts[index] = call.bring_to_host(&arrays[index])?;
        }
        move_arrays(groups, own_starts, starts);
        let Census { tally, misaligned } = OnHostTables { sources: self.sources, groups, starts }.census(call)?;
        let device = call.run_by_tally(&tally, self.needs())?;

        if !misaligned && tally.places().all(|place| place.is_reachable_from(device)) {
            if device != Device::Cpu {
                // SAFETY: the census found every matrix aligned and within the GPU's reach.
                if unsafe { self.try_on_gpu(call, groups, &arrays, starts, Vetting::Done) }? {
                    return Ok(());
                }
            } else if (0..N).all(|index| self.sources[index].is_table || host_can_use(&arrays[index])) {
                // SAFETY: the host can reach the matrices, as the census found, and all the arrays.
                return unsafe { self.run_kernel(call, groups) };
            }
        }
        call.settle()?;
        let mut pointees = Box::new(call.pointees());
        let tables = OnHostTables { sources: self.sources, groups, starts };
        self.run_series(call, groups, tables.series(&arrays, &mut pointees))
    }

    /// The operands that have tables.
    fn tables(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..N).filter(|&index| self.sources[index].is_table)
    }

    /// Gives the call's GPU the arrays, which the groups have at `starts`, and runs the groups there. Returns false, having
    /// run nothing, if an inspection refuses them or if the GPU fails. The series then find a slower route, or report the
    /// failure.
    ///
    /// # Safety
    /// The `vetting` is true of the groups.
    unsafe fn try_on_gpu(
        &self,
        call: &mut Call,
        groups: &mut [G],
        arrays: &[Located; N],
        starts: [Addr; N],
        vetting: Vetting,
    ) -> Result<bool> {
        let mut current = starts;
        let attempt = call.attempt(|call| {
            call.stage(arrays, |call, views| {
                current = std::array::from_fn(|index| views[index].addr);
                move_arrays(groups, starts, current);
                // SAFETY: the arrays have been staged, and the kernel runs only on matrices that have been vetted.
                unsafe {
                    match vetting {
                        Vetting::Done => self.run_kernel(call, groups).map(|()| true),
                        Vetting::ByGpu { span } => self.inspect_and_run(call, groups, arrays, current, span),
                    }
                }
            })
        });
        let has_run = matches!(attempt?, Attempt::Done(true));
        if !has_run {
            // The kernel only plans its launches, so the failure may have come after it returned.
            move_arrays(groups, current, starts);
        }
        Ok(has_run)
    }

    /// Runs the groups on a GPU without the host reading the tables. Returns false, having run nothing, if that is
    /// not the quicker way or if some pointer may be out of the GPU's reach.
    fn run_checked_by_gpu(&self, call: &mut Call, groups: &mut [G], arrays: &[Located; N]) -> Result<bool> {
        // The last table is usually an output's. If it is in a GPU's memory it suggests that GPU, and otherwise it
        // suggests the place that its first pointer leads to.
        let Some(last) = self.tables().rfind(|&index| !arrays[index].operand.footprint.is_empty()) else {
            return Ok(false);
        };
        let mut hint = arrays[last].place;
        if hint == Place::HEAP {
            let used = groups.iter().map(|group| group.operands()[last]).find(|operand| !operand.is_empty());
            let first = used.expect("the table is not empty").matrices.start();
            // SAFETY: the table is on the heap, and holds each group's pointers.
            hint = call.region(unsafe { first.as_ptr::<Addr>().read_unaligned() })?.place;
        }
        let device = call.choose(hint.home(), self.needs())?;
        let pointers: usize = self.tables().map(|index| pointers_in(&arrays[index].operand)).sum();
        let suits_host =
            pointers <= HOST_CHECK_POINTERS && self.tables().all(|index| arrays[index].place == Place::HEAP);
        let is_trusted = call.trusts_pointer_arrays();
        if device == Device::Cpu || !is_trusted && (suits_host || !hint.is_reachable_from(device)) {
            return Ok(false);
        }
        if let Err(error) = call.run_on(device) {
            return call.move_to_cpu_after(error).map(|()| false);
        }

        let starts = arrays.map(|array| array.operand.addr);
        if is_trusted {
            call.may_touch_any_memory();
            // SAFETY: the queue's flag is the application's word that the GPU can use every pointer.
            return unsafe { self.try_on_gpu(call, groups, arrays, starts, Vetting::Done) };
        }
        let mut span = 1;
        for group in groups.iter() {
            let operands = group.operands();
            span = self.tables().map(|index| self.sources[index].span(&operands[index])).fold(span, usize::max);
        }
        // SAFETY: no matrix is longer than that.
        unsafe { self.try_on_gpu(call, groups, arrays, starts, Vetting::ByGpu { span }) }
    }

    /// Runs the groups if the call's GPU can use every matrix, and returns whether it has.
    ///
    /// # Safety
    /// The arrays have been staged for that GPU at these addresses, where the groups have them. No matrix is longer than `span`
    /// bytes.
    unsafe fn inspect_and_run(
        &self,
        call: &mut Call,
        groups: &[G],
        arrays: &[Located; N],
        staged: [Addr; N],
        span: usize,
    ) -> Result<bool> {
        // SAFETY: it is issued only behind the gate of an inspection of all the tables, or once they have all passed.
        let run = |call: &mut Call| unsafe { self.run_kernel(call, groups) };
        let mut tables: [_; N] = std::array::from_fn(|index| PointerTable {
            addr: staged[index],
            len: if self.sources[index].is_table { pointers_in(&arrays[index].operand) } else { 0 },
            alignment: self.sources[index].alignment(),
        });
        let mut used = N;
        if N > PointerTable::MOST_AT_ONCE {
            tables.sort_by_key(|table| table.len == 0);
            used = tables.partition_point(|table| table.len > 0).max(1);
        }
        // SAFETY: these are the staged tables, with their lengths.
        unsafe {
            if used <= PointerTable::MOST_AT_ONCE && call.run_behind_inspection(&tables[..used], span, run)? {
                return Ok(true);
            }
            for some in tables[..used].chunks(PointerTable::MOST_AT_ONCE) {
                if !call.gpu_reaches_pointees(some, span)? {
                    return Ok(false);
                }
            }
        }
        run(call).map(|()| true)
    }
}

impl<G: Group<N>, const N: usize> OnHostTables<'_, G, N> {
    /// The pointers that `group` uses for operand `index`: none if the operand is empty or has no table.
    fn pointers(&self, group: &G, index: usize) -> &[Addr] {
        let operand = group.operands()[index];
        if operand.is_empty() || !self.sources[index].is_table {
            return &[];
        }
        // SAFETY: `bring_to_host` has made the table readable and aligned, up to the last pointer that a group uses.
        unsafe { std::slice::from_raw_parts(operand.matrices.start().as_ptr(), group.count()) }
    }

    /// Refuses pointers that the call does not accept, and counts the matrices' bytes in each place.
    fn census(&self, call: &mut Call) -> Result<Census> {
        let mut tally = Tally::default();
        let mut misaligned = false;
        let mut pointees = call.gpu_in_use().then(|| Box::new(call.pointees::<N>()));
        for group in self.groups {
            for (index, (operand, source)) in group.operands().iter().zip(self.sources).enumerate() {
                let pointers = self.pointers(group, index);
                if pointers.is_empty() {
                    continue;
                }
                if source.has_bad_pointer(pointers) {
                    for (entry, &addr) in (source.first_entry(operand, self.starts[index])..).zip(pointers) {
                        misaligned |= source
                            .matrices(operand, addr, 1, 0)
                            .and_then(|matrix| call.accept_alignment(matrix, source.alignment()))
                            .map_err(|error| error.within(format_args!("entry {entry}")))?;
                    }
                }
                let matrix_bytes = source.footprint(operand, 1, 0).run * operand.columns;
                let mut count = |place: Place, entries: usize| {
                    tally.add(place, matrix_bytes.saturating_mul(entries));
                    call.note_pointees(source.name, place.kind);
                };
                let Some(pointees) = &mut pointees else {
                    count(Place::HEAP, pointers.len());
                    continue;
                };
                let span = source.span(operand);
                let mut rest = pointers;
                while let Some(&first) = rest.first() {
                    let place = pointees.place(index, source.name, first, span)?;
                    let alike = 1 + pointees.count_alike(index, &rest[1..], span);
                    count(place, alike);
                    rest = &rest[alike..];
                }
            }
        }
        if let Some(pointees) = pointees {
            call.adopt(&pointees)?;
        }
        Ok(Census { tally, misaligned })
    }

    /// Cuts all the entries into the longest series.
    fn series(&self, arrays: &[Located; N], pointees: &mut Pointees<N>) -> impl Iterator<Item = Result<Series<N>>> {
        let (mut group, mut entry) = (0, 0);
        std::iter::from_fn(move || {
            if entry == self.groups.get(group)?.count() {
                group += 1;
                entry = 0;
            }
            let series = (group < self.groups.len()).then(|| self.series_from(group, entry, arrays, pointees))?;
            Some(series.inspect(|series| entry += series.count))
        })
    }

    /// The longest series that starts at this entry of the group at `position`.
    fn series_from(
        &self,
        position: usize,
        entry: usize,
        arrays: &[Located; N],
        pointees: &mut Pointees<N>,
    ) -> Result<Series<N>> {
        let group = &self.groups[position];
        let operands = group.operands();
        let tables: [_; N] = std::array::from_fn(|index| self.pointers(group, index).get(entry..).unwrap_or_default());
        let spans: [_; N] = std::array::from_fn(|index| self.sources[index].span(&operands[index]));
        let in_use = || (0..N).filter(|&index| !tables[index].is_empty());

        // The first two pointers of each table set its pitch.
        let mut places = [Place::HEAP; N];
        let mut pitches = [0; N];
        let mut most = group.count() - entry;
        for index in in_use() {
            let (source, table) = (&self.sources[index], tables[index]);
            places[index] = pointees.place(index, source.name, table[0], spans[index])?;
            // Entries that share an output are staged one by one, so that the planner sees that they do.
            let is_usable =
                |&pitch: &usize| pitch % source.size() == 0 && (pitch > 0 || !operands[index].access.writes());
            match table.get(1).and_then(|second| second.0.checked_sub(table[0].0)).filter(is_usable) {
                Some(pitch) => pitches[index] = pitch,
                None => most = 1,
            }
        }

        let mut count = 1;
        'series: while count < most {
            for index in in_use() {
                let addr = tables[index][count];
                if addr != tables[index][count - 1].plus(pitches[index])
                    || !pointees.continues(index, self.sources[index].name, addr, spans[index])?
                {
                    break 'series;
                }
            }
            count += 1;
        }

        let located = try_array(|index| {
            let (source, operand) = (&self.sources[index], &operands[index]);
            let (first, pitch, place) = if source.is_table || operand.is_empty() {
                (tables[index].first().copied().unwrap_or_default(), pitches[index], places[index])
            } else {
                (operand.matrices.skip(entry, source.size()).start(), source.size(), arrays[index].place)
            };
            let stride = if count == 1 { 0 } else { pitch / source.size() };
            let matrices = source.matrices(operand, first, count, stride)?;
            let misaligned = !matrices.is_aligned(source.alignment());
            Ok(Located { triangle: operand.triangle, misaligned, ..Located::new(matrices, place) })
        })?;
        Ok(Series { group: position, count, operands: located })
    }
}
