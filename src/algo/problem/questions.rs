//! What selections and searches ask of their elements.

use super::{Function, Layout};

/// A test's other operand. `select.cl` knows these numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Against {
    /// The test is unary.
    Nothing = 0,
    /// It is `test(previous, element)`, which does not hold for the first element.
    Previous = 1,
    /// It is `test(element, pivot)`.
    Pivot = 2,
    /// It is `test(pivot, element)`.
    PivotFirst = 3,
}

/// Selects the elements for which a test gives this `answer`.
#[derive(Clone, Copy)]
pub struct Criterion<'a> {
    pub test: Function<'a>,
    pub(crate) against: Against,
    pub(crate) answer: bool,
}

impl<'a> Criterion<'a> {
    pub fn passes(predicate: Function<'a>) -> Self {
        Self { test: predicate, against: Against::Nothing, answer: true }
    }

    pub fn fails(predicate: Function<'a>) -> Self {
        Self { test: predicate, against: Against::Nothing, answer: false }
    }

    /// The first element of each run of equal ones.
    pub fn starts_run(equal: Function<'a>) -> Self {
        Self { test: equal, against: Against::Previous, answer: false }
    }

    pub(crate) fn before_pivot(order: Function<'a>) -> Self {
        Self { test: order, against: Against::Pivot, answer: true }
    }

    pub(crate) fn after_pivot(order: Function<'a>) -> Self {
        Self { test: order, against: Against::PivotFirst, answer: true }
    }

    /// Selects the other elements.
    pub(crate) fn negated(self) -> Self {
        Self { answer: !self.answer, ..self }
    }
}

/// The operands that a [`Find`] gives its test at index i.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tested {
    /// x[i], and y[i] if the test is binary.
    Elements,
    /// x[i] and x[i + 1].
    WithNext,
    /// x[i] and x[i - 1].
    WithPrevious,
}

/// What a [`Find`] returns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    /// The index, or n if there is none.
    Index,
    /// 1 if there is one, and else 0.
    IsFound,
    IsMissing,
}

/// A search of `n` elements for the first index at which a test gives this `answer`.
pub struct Find<'a> {
    pub n: usize,
    pub test: Function<'a>,
    pub tested: Tested,
    pub answer: bool,
    pub reply: Reply,
}

impl Find<'_> {
    /// What it returns if the first hit is the one at `position` among its tests.
    pub(crate) fn reply_for(&self, position: Option<usize>) -> usize {
        match self.reply {
            Reply::Index => {
                position.map_or(self.n, |position| position + usize::from(self.tested == Tested::WithPrevious))
            }
            Reply::IsFound => position.is_some().into(),
            Reply::IsMissing => position.is_none().into(),
        }
    }
}

/// What a search of sorted keys returns for a wanted one. `search.cl` knows these numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// The number of keys that come before it.
    Lower = 0,
    /// The number of keys that it does not come before.
    Upper = 1,
    /// A byte that says whether some key is equivalent to it.
    IsPresent = 2,
}

impl Bound {
    pub(crate) fn layout(self) -> Layout {
        if self == Self::IsPresent { Layout::BYTE } else { Layout::INDEX }
    }
}

/// An operation on two sorted arrays, a and b, as the bits of a user's `sift` callback. The k-th of some equivalent keys
/// in a is *matched* with the k-th of those in b, if there is one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Keeps(pub(crate) i32);

impl Keeps {
    const UNMATCHED_OF_A: i32 = 1;
    const UNMATCHED_OF_B: i32 = 2;
    const MATCHED_OF_A: i32 = 4;
    /// Nothing is matched, and the keys of a go before equivalent ones of b.
    const NEVER_MATCHES: i32 = 8;
    /// A hint that most steps will be of one kind, so that branches are quick.
    pub(crate) const PREDICTABLE: i32 = 16;

    pub const MERGE: Self = Self(Self::UNION.0 | Self::NEVER_MATCHES);
    pub const UNION: Self = Self(Self::UNMATCHED_OF_A | Self::UNMATCHED_OF_B | Self::MATCHED_OF_A);
    pub const INTERSECTION: Self = Self(Self::MATCHED_OF_A);
    pub const DIFFERENCE: Self = Self(Self::UNMATCHED_OF_A);
    pub const SYMMETRIC_DIFFERENCE: Self = Self(Self::UNMATCHED_OF_A | Self::UNMATCHED_OF_B);

    #[inline(always)]
    pub(crate) fn unmatched_of_a(self) -> bool {
        self.0 & Self::UNMATCHED_OF_A != 0
    }

    #[inline(always)]
    pub(crate) fn unmatched_of_b(self) -> bool {
        self.0 & Self::UNMATCHED_OF_B != 0
    }

    #[inline(always)]
    pub(crate) fn matched(self) -> bool {
        self.0 & Self::MATCHED_OF_A != 0
    }

    #[inline(always)]
    pub(crate) fn never_matches(self) -> bool {
        self.0 & Self::NEVER_MATCHES != 0
    }

    /// The most keys that it keeps of arrays of these lengths.
    pub(crate) fn most(self, a: usize, b: usize) -> usize {
        match self {
            Self::INTERSECTION => a.min(b),
            Self::DIFFERENCE => a,
            _ => a.saturating_add(b),
        }
    }
}
