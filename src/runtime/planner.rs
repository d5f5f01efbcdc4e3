//! The staging planner: a pure function from operands to a buffer's layout and the copies that fill and empty it.
//!
//! Each staged operand is packed, so gaps cost nothing and are never written. Operands with the same address and
//! footprint share one copy, which is what makes in-place calls and repeated inputs work. The buffer holds inputs,
//! then in-outs, then outputs, so each direction moves one contiguous range.

use invar_base::{Access, Addr, Footprint, Operand, Result, try_filled, try_vec};
use std::ops::Range;

/// Wide loads need this much. Large operands get a whole memory transaction.
const SMALL_ALIGNMENT: usize = 16;
const LARGE_ALIGNMENT: usize = 256;
const LARGE_BYTES: usize = 4096;

/// One operand's bytes in the buffer.
#[derive(Clone, Debug)]
pub struct Transfer {
    /// An operand that it serves, by position.
    pub operand: usize,
    /// Simplified.
    pub footprint: Footprint,
    pub access: Access,
    pub range: Range<usize>,
}

#[derive(Debug)]
pub struct StagingPlan {
    /// In the buffer's order.
    pub transfers: Vec<Transfer>,
    /// For each operand, its offset in the buffer if it is staged.
    pub offsets: Vec<Option<usize>>,
}

/// What one operand does with some memory.
#[derive(Clone, Copy)]
struct Use {
    addr: Addr,
    footprint: Footprint,
    position: usize,
    access: Access,
}

impl Use {
    fn memory(&self) -> (Addr, Footprint) {
        (self.addr, self.footprint)
    }
}

impl StagingPlan {
    /// `staged` yields the position of each operand that the device cannot reach, of `count` in all. None is empty.
    pub fn new(count: usize, staged: impl Iterator<Item = (usize, Operand)>) -> Result<Self> {
        let mut uses = try_vec(count)?;
        uses.extend(staged.map(|(position, Operand { addr, footprint, access, .. })| Use {
            addr,
            footprint: footprint.simplified(),
            position,
            access,
        }));
        uses.sort_unstable_by_key(Use::memory);

        let mut plan = Self { transfers: try_vec(uses.len())?, offsets: try_filled(None, count)? };
        let mut end = 0usize;
        for section in [Access::Read, Access::ReadWrite, Access::Write] {
            for twins in uses.chunk_by(|first, second| first.memory() == second.memory()) {
                let Use { footprint, position, access, .. } = twins[0];
                let all_agree = twins.iter().all(|twin| twin.access == access);
                let access = if all_agree { access } else { Access::ReadWrite };
                if access != section {
                    continue;
                }
                let bytes = footprint.bytes();
                let alignment = if bytes < LARGE_BYTES { SMALL_ALIGNMENT } else { LARGE_ALIGNMENT };
                // A size that saturates is refused by the allocator.
                let start = end.checked_next_multiple_of(alignment).unwrap_or(usize::MAX);
                end = start.saturating_add(bytes);
                plan.transfers.push(Transfer { operand: position, footprint, access, range: start..end });
                twins.iter().for_each(|twin| plan.offsets[twin.position] = Some(start));
            }
        }
        Ok(plan)
    }

    pub fn bytes(&self) -> usize {
        self.transfers.last().map_or(0, |last| last.range.end)
    }

    pub fn inbound(&self) -> &[Transfer] {
        &self.transfers[..self.transfers.partition_point(|transfer| transfer.access.reads())]
    }

    pub fn outbound(&self) -> &[Transfer] {
        &self.transfers[self.transfers.partition_point(|transfer| !transfer.access.writes())..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use invar_base::Repeat;
    use proptest::prelude::*;

    /// Few values of each field, so that operands often coincide.
    fn operand() -> impl Strategy<Value = (Operand, bool)> {
        let level = |pitches: &'static [usize]| {
            (1usize..3, prop::sample::select(pitches)).prop_map(|(count, pitch)| Repeat { count, pitch })
        };
        let access = prop::sample::select(&[Access::Read, Access::Write, Access::ReadWrite][..]);
        let run = prop::sample::select(&[4usize, 8, 5000][..]);
        (1usize..3, run, level(&[0, 8, 6000]), level(&[0, 16]), access, any::<bool>()).prop_map(
            |(addr, run, inner, outer, access, staged)| {
                (
                    Operand { name: "x", addr: Addr(addr * 4), footprint: Footprint { run, inner, outer }, access },
                    staged,
                )
            },
        )
    }

    proptest! {
        #![proptest_config(invar_base::seeded(1000))]

        #[test]
        fn every_staged_operand_moves_once_and_only_as_needed(operands in prop::collection::vec(operand(), 0..24)) {
            let staged = || operands.iter().enumerate().filter(|(_, (_, staged))| *staged).map(|(index, &(operand, _))| (index, operand));
            let plan = StagingPlan::new(operands.len(), staged()).unwrap();
            let same = |a: &Operand, b: &Operand| (a.addr, a.footprint.simplified()) == (b.addr, b.footprint.simplified());

            assert!(plan.transfers.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start));
            assert!(plan.transfers.iter().all(|transfer| operands[transfer.operand].1));
            assert_eq!(plan.offsets.iter().flatten().count(), staged().count());
            for (index, operand) in staged() {
                let offset = plan.offsets[index].unwrap();
                let range = offset..offset + operand.footprint.bytes();
                assert_eq!(offset % SMALL_ALIGNMENT, 0);
                assert!(range.end <= plan.bytes());
                let twins = || staged().filter(|(_, other)| same(&operand, other)).map(|(_, other)| other.access);
                let moves = |transfers: &[Transfer]| {
                    transfers.iter().filter(|t| t.range == range && same(&operands[t.operand].0, &operand)).count()
                };
                assert_eq!(moves(plan.inbound()), usize::from(twins().any(Access::reads)));
                assert_eq!(moves(plan.outbound()), usize::from(twins().any(Access::writes)));
                for (other_index, other) in staged() {
                    assert_eq!(plan.offsets[other_index] == Some(offset), same(&operand, &other));
                }
            }
        }
    }
}
