//! The bases of exponentials and logarithms, other than e.

use invar_vm_core::coefficients::constants::{LOG2_E, LOG10_2, LOG10_E};
use invar_vm_core::table::Split;

/// A base, known by its logarithms of 2 and of e.
pub trait Base: 'static {
    const LOG_OF_2: Split;
    const LOG_OF_E: Split;
}

pub struct Two;

impl Base for Two {
    const LOG_OF_2: Split = Split { single: [1.0, 0.0, 0.0], double: [1.0, 0.0, 0.0] };
    const LOG_OF_E: Split = LOG2_E;
}

pub struct Ten;

impl Base for Ten {
    const LOG_OF_2: Split = LOG10_2;
    const LOG_OF_E: Split = LOG10_E;
}
