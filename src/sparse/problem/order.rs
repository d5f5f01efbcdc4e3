//! How products with dense operands, and solves, round. Every device, plan and number of threads keeps to this.
//!
//! The *terms* of a row of the operator come in the order of the stored elements that give them, and a one that the view
//! puts on the diagonal comes last. Each [`RUN_TERMS`] of them are a *run*, which is one chain of `x.madd(value, sum)`. The
//! sums of each [`PIECE_RUNS`] runs are added up in order into that of a *piece*, and so are the pieces' sums into the
//! row's. A cut depends only on the terms before it, so a kernel that scatters need not know a row's length.
//!
//! A product ends with `t = madd(sum, alpha, 0)` and then, unless beta is 0, `y = madd(y, beta, t)`. A complex scalar that
//! is 1 is not multiplied by, and with an alpha of 0, t is 0.
//!
//! The terms of a solve are those off the diagonal. They are taken backwards if the operator is upper triangular, so that
//! the unknown that was found last is needed last. The duplicates of a pivot are added up in the same direction. The
//! unknown is `madd(x, alpha, 0) - sum`, times the pivot's inverse if the pivot is moderate, and else divided by it.
//!
//! The terms of the dot product x^H y are `madd(y, conj(x), 0)`. Each [`DOT_WIDTH`] of them are added up by halves: the
//! second half to the first, until one is left. The sums of one level are the items of the next.
//!
//! Every sum starts from +0, and +0 is added to it before its sign could matter. A kernel may therefore add zeros freely.

pub const RUN_TERMS: usize = 32;
pub const PIECE_RUNS: usize = 32;
pub const PIECE_TERMS: usize = RUN_TERMS * PIECE_RUNS;
pub const DOT_WIDTH: usize = 32;
