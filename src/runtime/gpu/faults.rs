//! Errors that kernels find in the data, kept until a wait reports them.

use super::mailbox::Mailbox;
use super::{Block, Channel};
use invar_base::{Addr, Error, Result, lock};
use smallvec::{SmallVec, smallvec};
use std::sync::{Arc, Mutex};

/// A kernel reports a fault by storing a non-zero code in a slot of one `u64`. Of several, any one survives.
pub struct FaultKind {
    pub describe: fn(code: u64) -> Error,
}

/// What a fault does to the outputs of its call.
#[derive(Clone, Copy, PartialEq)]
pub enum Harm {
    /// They are of no use, and copies of them are dropped.
    SpoilsOutputs,
    /// It concerns single entries of a batch, and the call goes on to its end.
    SparesOutputs,
}

/// Whose faults a slot takes.
struct Tenant {
    kind: &'static FaultKind,
    harm: Harm,
    /// Empty if several routines share the slot.
    routine: Box<str>,
}

/// A lane's slots. Its events share them.
pub struct Faults {
    slots: Mailbox,
    tenants: Mutex<Vec<Tenant>>,
}

impl Faults {
    const SLOTS: usize = 512;
    /// The rest are shared, and there are more of them than kinds of fault.
    const NAMED_SLOTS: usize = Self::SLOTS - 64;

    pub(super) fn new(channel: &mut Channel) -> Result<Self> {
        Ok(Self { slots: Mailbox::new(channel, Self::SLOTS)?, tenants: Mutex::default() })
    }

    pub(super) fn block(&self) -> &Arc<Block> {
        self.slots.block()
    }

    pub(super) fn slot(&self, kind: &'static FaultKind, harm: Harm, routine: &str) -> Addr {
        let mut tenants = lock(&self.tenants);
        let suits = |tenant: &Tenant| {
            std::ptr::eq(tenant.kind, kind) && (*tenant.routine == *routine || tenant.routine.is_empty())
        };
        let index = tenants.iter().position(suits).unwrap_or_else(|| {
            let routine = if tenants.len() < Self::NAMED_SLOTS { routine } else { "" };
            tenants.push(Tenant { kind, harm, routine: routine.into() });
            tenants.len() - 1
        });
        assert!(index < Self::SLOTS, "more kinds of fault than slots");
        self.slots.word(index)
    }

    /// Reports a fault, once. The error names the routine that found it, unless that is the `reporter`.
    pub fn take(&self, reporter: &str) -> Result<()> {
        self.take_if(reporter, |_| true)
    }

    /// The same, among the faults whose harm is `wanted`.
    pub(super) fn take_if(&self, reporter: &str, wanted: impl Fn(Harm) -> bool) -> Result<()> {
        if self.block().is_stale() {
            return Ok(());
        }
        let tenants = lock(&self.tenants);
        let mut codes: SmallVec<[u64; 16]> = smallvec![0; tenants.len()];
        self.slots.read(0, &mut codes)?;
        let posted = || tenants.iter().zip(&codes).enumerate().filter(|(_, (_, code))| **code != 0);
        let Some((_, (found, &code))) = posted().find(|(_, (tenant, _))| wanted(tenant.harm)) else { return Ok(()) };
        for (index, _) in posted().filter(|(_, (tenant, _))| std::ptr::eq(tenant.kind, found.kind)) {
            self.slots.clear(index, 1)?;
        }
        let error = (found.kind.describe)(code);
        let needs_name = !found.routine.is_empty() && *found.routine != *reporter;
        Err(if needs_name { error.within(format_args!("in an earlier {}", found.routine)) } else { error })
    }
}
