//! The choice of instruction set.

pub use invar_base::settings::IsaName;
use invar_base::settings::Warning;
use invar_base::{Error, Lazy, Result, Status, settings};

/// An instruction set that this CPU has. Holding one is the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isa(IsaName);

/// The instruction set that `INVAR_ISA` forces, or else the best one.
#[inline]
pub fn selected() -> Result<Isa> {
    static VALUE: Lazy<Result<Isa>> = Lazy::new(|| choose(settings::read_isa()?));
    VALUE.as_ref().copied().or_else(instead_of_a_bad_setting)
}

#[cold]
fn instead_of_a_bad_setting(error: &Error) -> Result<Isa> {
    static WARNING: Warning = Warning::new();
    WARNING.give_or_fail(error)?;
    choose(None)
}

/// Every instruction set that this CPU has, best first.
pub fn available() -> impl Iterator<Item = Isa> {
    [IsaName::Avx512, IsaName::Avx2, IsaName::Neon, IsaName::Portable].into_iter().filter(|&name| has(name)).map(Isa)
}

fn choose(forced: Option<IsaName>) -> Result<Isa> {
    match forced {
        None => Ok(available().next().unwrap_or(Isa(IsaName::Portable))),
        Some(name) if has(name) => Ok(Isa(name)),
        Some(name) => {
            let choices = available().map(Isa::name).collect::<Vec<_>>().join(", ");
            let message = format!("INVAR_ISA is \"{}\", but this CPU has only: {choices}", spelling(name));
            Err(Error::new(Status::Unsupported, message))
        }
    }
}

fn has(name: IsaName) -> bool {
    match name {
        IsaName::Portable => true,
        #[cfg(target_arch = "x86_64")]
        IsaName::Avx2 => super::simd::avx2::detected(),
        #[cfg(target_arch = "x86_64")]
        IsaName::Avx512 => super::simd::avx512::detected(),
        #[cfg(target_arch = "aarch64")]
        IsaName::Neon => true,
        _ => false,
    }
}

fn spelling(name: IsaName) -> &'static str {
    match name {
        IsaName::Portable => "portable",
        IsaName::Avx2 => "avx2",
        IsaName::Avx512 => "avx512",
        IsaName::Neon => "neon",
    }
}

/// The value for an [`Isa`], such as a compiled copy of a kernel. This is the only dispatch on instruction sets.
///
/// An arm may be left out: `avx512` then has the value of `avx2`, and `avx2` and `neon` have that of `portable`. An arm for
/// another architecture is not compiled, so it may name that architecture's types.
#[macro_export]
macro_rules! by_isa {
    ($isa:expr, { $(avx512: $avx512:expr,)? $(avx2: $avx2:expr,)? $(neon: $neon:expr,)? portable: $portable:expr $(,)? }) => {{
        #[allow(unreachable_patterns, reason = "the first arm that is there wins")]
        match $crate::isa::Isa::kind($isa) {
            $(#[cfg(target_arch = "x86_64")] $crate::isa::IsaName::Avx512 => $avx512,)?
            $(#[cfg(target_arch = "x86_64")] $crate::isa::IsaName::Avx2 | $crate::isa::IsaName::Avx512 => $avx2,)?
            $(#[cfg(target_arch = "aarch64")] $crate::isa::IsaName::Neon => $neon,)?
            _ => $portable,
        }
    }};
}

impl Isa {
    /// For [`by_isa`].
    #[inline]
    pub fn kind(self) -> IsaName {
        self.0
    }

    /// As `INVAR_ISA` spells it.
    pub fn name(self) -> &'static str {
        spelling(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_is_the_best_and_any_other_can_be_forced() {
        assert_eq!(choose(None).ok(), available().next());
        for isa in available() {
            assert_eq!(choose(Some(isa.kind())).ok(), Some(isa));
        }
    }

    #[test]
    fn forcing_a_missing_instruction_set_lists_the_others() {
        let foreign = if cfg!(target_arch = "aarch64") { IsaName::Avx2 } else { IsaName::Neon };
        let error = choose(Some(foreign)).unwrap_err();
        assert_eq!(error.status(), Status::Unsupported);
        assert!(error.to_string().contains(spelling(foreign)) && error.to_string().ends_with("portable"));
    }
}
