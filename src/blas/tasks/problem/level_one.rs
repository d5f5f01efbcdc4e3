//! What the arguments of the routines on vectors mean. Routines that have the same parameters share a description, and their
//! entry points then choose the goal.

use super::{Goal, Pairing, Reduction, Task, X, described};
use invar_base::{Access, Error, Result, Scalar};
use invar_batch::{Checked, Described, LateScalar, Rules};

/// For asum and iamax, whose plain names in BLAS take a vector to be empty if its increment is not positive.
#[inline(always)]
fn of_one_vector<R: Described<2>>(checked: &Checked<R, 2>, reduction: Reduction, n: usize) -> Task {
    let mut task = Task::new(checked, Goal::Reduce(reduction), n);
    if checked.rules() == Rules::Plain && checked.increment(0) <= 0 {
        task.m = 0;
        task.ignore([X]);
    }
    task
}

/// A task on all the elements of the row's vectors.
#[inline(always)]
fn of_length<R: Described<N>, const N: usize>(checked: &Checked<R, N>, goal: Goal) -> Task {
    let [n] = checked.sizes();
    Task::new(checked, goal, n)
}

#[inline(always)]
fn rotation<R: Described<2>>(checked: &Checked<R, 2>, pairing: Pairing) -> Task {
    let [alpha, beta] = checked.scalars();
    Task { alpha, beta, ..of_length(checked, Goal::Pairs(pairing)) }
}

described!(Asum, ASUM, 2, |checked| Ok(of_one_vector(checked, Reduction::AbsoluteSum, checked.sizes::<1>()[0])));
described!(Nrm2, NRM2, 2, |checked| Ok(of_length(checked, Goal::Reduce(Reduction::Norm))));

described!(Iamax, IAMAX, 2, |checked| {
    let [n, base] = checked.sizes();
    if base > 1 {
        return Err(Error::argument("base", format_args!("is {base}, but must be 0 or 1")));
    }
    let task = of_one_vector(checked, Reduction::Largest, n);
    Ok(Task { base: if task.m == 0 { 0 } else { base }, ..task })
});

described!(Dot, DOT, 3, |checked| Ok(of_length(checked, Goal::Reduce(Reduction::Dot))));
described!(Dsdot, DSDOT, 3, |checked| Ok(of_length(checked, Goal::Reduce(Reduction::WideDot))));

described!(Sdsdot, SDSDOT, 3, |checked| {
    let [alpha] = checked.scalars();
    // The kernel would read it in double precision.
    if LateScalar::of(alpha).is_some() {
        return Err(LateScalar::refusal());
    }
    Ok(Task { alpha, ..of_length(checked, Goal::Reduce(Reduction::WideDot)) })
});

described!(Swap, SWAP, 2, |checked| Ok(of_length(checked, Goal::Pairs(Pairing::Swap))));
described!(Rot, ROT, 2, |checked| Ok(rotation(checked, Pairing::Rotate)));
described!(RotComplex, ROT_COMPLEX, 2, |checked| Ok(rotation(checked, Pairing::RotateByComplex)));
described!(Rotm, ROTM, 3, |checked| Ok(of_length(checked, Goal::Pairs(Pairing::RotateByMatrix))));

described!(ScalReal, SCAL_REAL, 1, |checked| {
    let [alpha] = checked.scalars();
    let mut task = Task { alpha, ..of_length(checked, Goal::Pairs(Pairing::RealScale)) };
    if !invar_blas::scales_at(checked.increment(0), checked.rules())? || alpha == Scalar::ONE {
        task.do_nothing();
    }
    Ok(task)
});

described!(Rotg, ROTG, 4, |checked| {
    let mut task = Task::new(checked, Goal::Rotation, 1);
    if checked.dtype.is_complex() {
        task.operands[X].access = Access::Read;
    }
    Ok(task)
});

described!(Rotmg, ROTMG, 5, |checked| Ok(Task::new(checked, Goal::ModifiedRotation, 1)));

described!(Indexed, INDEXED, 4, |checked| {
    let [n, _] = checked.sizes();
    let [alpha, beta] = checked.scalars();
    Ok(Task { alpha, beta, ..Task::new(checked, Goal::Reduce(Reduction::Dot), n) })
});
