//! Compares with a plain reference bit for bit, on every instruction set. Each operand ends at an unreadable page, or
//! starts after one, and every byte of C's memory is compared, gaps included.

use super::{Products, Schedule};
use crate::problem::sums::{LONGEST_CHAIN, lanes};
use crate::problem::{GemmGroup, GemmShape, Matrices, Thin};
use invar_base::{Addr, DataType, Scalar, Transpose};
use invar_host::isa;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRng};

const TYPES: [DataType; 4] = [DataType::F32, DataType::F64, DataType::C32, DataType::C64];
const TRANSPOSES: [Transpose; 3] = [Transpose::None, Transpose::Transpose, Transpose::Conjugate];
/// A multiple of every page size.
const GUARD: usize = 64 << 10;

/// Elements between two unreadable regions, touching one of them.
struct Array {
    mapping: Addr,
    mapped: usize,
    start: Addr,
    dtype: DataType,
    len: usize,
}

impl Array {
    fn new(dtype: DataType, len: usize, at_end: bool) -> Self {
        let usable = (len.max(1) * dtype.size()).next_multiple_of(GUARD);
        let mapped = usable + 2 * GUARD;
        // SAFETY: the calls make a private mapping and open its middle.
        let mapping = unsafe {
            let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
            let mapping = libc::mmap(std::ptr::null_mut(), mapped, libc::PROT_NONE, flags, -1, 0);
            assert_eq!(libc::mprotect(mapping.byte_add(GUARD), usable, libc::PROT_READ | libc::PROT_WRITE), 0);
            Addr::of(mapping)
        };
        let start = mapping.plus(GUARD + if at_end { usable - len * dtype.size() } else { 0 });
        Self { mapping, mapped, start, dtype, len }
    }

    fn get(&self, index: usize) -> Scalar {
        assert!(index < self.len);
        // SAFETY: the element is within the array.
        unsafe { self.dtype.read(self.start, index) }
    }

    fn fill(&mut self, values: &[Scalar]) {
        assert_eq!(values.len(), self.len);
        let parts = if self.dtype.is_complex() { 2 } else { 1 };
        for (index, &part) in
            values.iter().flat_map(|z| [z.re, z.im].into_iter().take(parts)).collect::<Vec<_>>().iter().enumerate()
        {
            // SAFETY: the part is within the array.
            unsafe {
                match self.dtype.real() {
                    DataType::F32 => self.start.as_ptr::<f32>().add(index).write(part as f32),
                    _ => self.start.as_ptr::<f64>().add(index).write(part),
                }
            }
        }
    }
}

impl Drop for Array {
    fn drop(&mut self) {
        // SAFETY: the mapping is this array's own.
        unsafe { libc::munmap(self.mapping.as_ptr(), self.mapped) };
    }
}

#[derive(Clone, Copy, Debug)]
struct Case {
    m: usize,
    n: usize,
    k: usize,
    count: usize,
    transa: Transpose,
    transb: Transpose,
}

/// The matrices of one operand, with random gaps, in a random form.
struct Stack {
    array: Array,
    values: Vec<Scalar>,
    ld: usize,
    starts: Vec<usize>,
    table: Option<Vec<Addr>>,
}

impl Stack {
    fn new(dtype: DataType, (rows, columns): (usize, usize), count: usize, shared: bool, rng: &mut TestRng) -> Self {
        let ld = rows.max(1) + [0, 0, 1, 5][rng.next_u32() as usize % 4];
        let span = if rows * columns == 0 { 0 } else { ld * (columns - 1) + rows };
        let stride = if shared { 0 } else { span + rng.next_u32() as usize % 3 };
        let mut array = Array::new(dtype, stride * (count - 1) + span, !one_in(4, rng));
        let special = one_in(8, rng);
        let values: Vec<_> = (0..array.len).map(|_| number(dtype, special, rng)).collect();
        array.fill(&values);
        let mut starts: Vec<_> = (0..count).map(|entry| entry * stride).collect();
        let table = one_in(2, rng).then(|| {
            starts.reverse();
            starts.iter().map(|start| array.start.plus(start * dtype.size())).collect()
        });
        Self { array, values, ld, starts, table }
    }

    fn matrices(&self) -> Matrices {
        match &self.table {
            Some(table) => Matrices::Table(Addr::of(table.as_ptr())),
            None => Matrices::Strided { base: self.array.start, stride: self.starts.get(1).copied().unwrap_or(0) },
        }
    }

    fn element(&self, entry: usize, transpose: Transpose, row: usize, column: usize) -> Scalar {
        let at = |row, column| self.values[self.starts[entry] + row + column * self.ld];
        match transpose {
            Transpose::None => at(row, column),
            Transpose::Transpose => at(column, row),
            Transpose::Conjugate => at(column, row).conj(),
        }
    }
}

/// A value of `dtype`. The special ones are mostly zeros, whose signs show the order of operations.
fn number(dtype: DataType, special: bool, rng: &mut TestRng) -> Scalar {
    let mut part = || {
        let value = match if special { rng.next_u32() % 256 } else { u32::MAX } {
            0 => f64::INFINITY,
            1 => f64::NAN,
            2..100 => 0.0,
            100..200 => -0.0,
            _ => rng.next_u64() as i64 as f64 / i64::MAX as f64,
        };
        if dtype.real() == DataType::F32 { f64::from(value as f32) } else { value }
    };
    Scalar::new(part(), if dtype.is_complex() { part() } else { 0.0 })
}

fn madd(dtype: DataType, x: Scalar, y: Scalar, z: Scalar) -> Scalar {
    let fma = |x: f64, y: f64, z: f64| match dtype.real() {
        DataType::F32 => f64::from((x as f32).mul_add(y as f32, z as f32)),
        _ => x.mul_add(y, z),
    };
    if !dtype.is_complex() {
        return Scalar::new(fma(x.re, y.re, z.re), 0.0);
    }
    Scalar::new(fma(-x.im, y.im, fma(x.re, y.re, z.re)), fma(x.re, y.im, fma(x.im, y.re, z.im)))
}

/// The sum of the products of each term's factors.
fn sum(dtype: DataType, shape: &GemmShape, factors: impl Fn(usize) -> [Scalar; 2]) -> Scalar {
    let GemmShape { m, n, k, .. } = *shape;
    let rounded = |x: f64| if dtype.real() == DataType::F32 { f64::from(x as f32) } else { x };
    let plus = |x: Scalar, y: Scalar| Scalar::new(rounded(x.re + y.re), rounded(x.im + y.im));
    let (lanes, block_terms) = match k {
        ..=LONGEST_CHAIN => (1, k),
        _ if shape.is_thin() => (lanes(dtype.size()), Thin::block_terms(dtype.size())),
        _ => (1, shape.run_terms(dtype)),
    };
    let block = |start: usize| {
        let mut runs = vec![Scalar::ZERO; lanes];
        for p in start..k.min(start + block_terms) {
            let [a, b] = factors(p);
            let (x, y) = if lanes > 1 && m == 1 && n > 1 { (b, a) } else { (a, b) };
            runs[p % lanes] = madd(dtype, x, y, runs[p % lanes]);
        }
        while runs.len() > 1 {
            let second_half = runs.split_off(runs.len() / 2);
            runs.iter_mut().zip(second_half).for_each(|(x, y)| *x = plus(*x, y));
        }
        runs[0]
    };
    let mut sums: Vec<_> = (0..k).step_by(block_terms).map(block).collect();
    while sums.len() > 1 {
        sums = sums.chunks(2).map(|pair| pair[1..].iter().fold(pair[0], |x, &y| plus(x, y))).collect();
    }
    sums[0]
}

struct Problem {
    group: GemmGroup,
    _inputs: [Stack; 2],
    c: Stack,
    expected: Vec<Scalar>,
}

impl Problem {
    fn new(dtype: DataType, Case { m, n, k, count, transa, transb }: Case, rng: &mut TestRng) -> Self {
        let valid = |op| if op == Transpose::Conjugate && !dtype.is_complex() { Transpose::Transpose } else { op };
        let (transa, transb) = (valid(transa), valid(transb));
        let stored = |op, rows, columns| if op == Transpose::None { (rows, columns) } else { (columns, rows) };
        let a = Stack::new(dtype, stored(transa, m, k), count, one_in(8, rng), rng);
        let b = Stack::new(dtype, stored(transb, k, n), count, one_in(8, rng), rng);
        let c = Stack::new(dtype, (m, n), count, false, rng);
        let alpha = [Scalar::ONE, number(dtype, false, rng)][rng.next_u32() as usize % 2];
        let beta = [Scalar::ZERO, Scalar::ONE, number(dtype, false, rng)][rng.next_u32() as usize % 3];

        let shape = GemmShape { transa, transb, m, n, k, lda: a.ld, ldb: b.ld, ldc: c.ld, alpha, beta, triangle: None };
        let mut expected = c.values.clone();
        for (entry, start) in c.starts.iter().enumerate() {
            for (i, j) in (0..n).flat_map(|j| (0..m).map(move |i| (i, j))) {
                let factors = |p| [a.element(entry, transa, i, p), b.element(entry, transb, p, j)];
                let value = &mut expected[start + i + j * c.ld];
                if beta == Scalar::ZERO {
                    *value = Scalar::ZERO;
                } else if beta != Scalar::ONE {
                    *value = madd(dtype, *value, beta, Scalar::new(-0.0, -0.0));
                }
                if k > 0 {
                    *value = madd(dtype, sum(dtype, &shape, factors), alpha, *value);
                }
            }
        }

        let input = |stack: &Stack| if k == 0 { Matrices::Table(Addr::NULL) } else { stack.matrices() };
        let group = GemmGroup { shape, count, a: input(&a), b: input(&b), c: c.matrices() };
        Self { group, _inputs: [a, b], c, expected }
    }
}

fn check(dtype: DataType, cases: &[Case], thread_counts: &[usize], rng: &mut TestRng) {
    let mut problems: Vec<_> = cases.iter().map(|&case| Problem::new(dtype, case, rng)).collect();
    let groups: Vec<_> = problems.iter().map(|problem| problem.group).collect();
    let same = |x: f64, y: f64| x.to_bits() == y.to_bits() || (x.is_nan() && y.is_nan());
    for isa in isa::available() {
        for &threads in thread_counts {
            problems.iter_mut().for_each(|problem| problem.c.array.fill(&problem.c.values));
            // SAFETY: the problems own the operands.
            unsafe { Schedule::new(Products::new(isa, dtype), &groups) }.run(threads).unwrap();
            for Problem { group, c, expected, .. } in &problems {
                for (index, want) in expected.iter().enumerate() {
                    let got = c.array.get(index);
                    assert!(
                        same(got.re, want.re) && same(got.im, want.im),
                        "{isa:?}, {dtype:?}, {threads} threads, {group:?}: element {index} is {got}, not {want}"
                    );
                }
            }
        }
    }
}

fn seeded(seed: u8) -> TestRng {
    TestRng::from_seed(RngAlgorithm::XorShift, &[seed; 16])
}

fn one_in(odds: u32, rng: &mut TestRng) -> bool {
    rng.next_u32().is_multiple_of(odds)
}

fn any_transpose(rng: &mut TestRng) -> Transpose {
    TRANSPOSES[rng.next_u32() as usize % 3]
}

#[test]
fn every_kernel_matches_the_reference() {
    let rng = &mut seeded(1);
    for dtype in TYPES {
        for m in 1..=256 / dtype.size() + 1 {
            for (n, transa) in (1..=9).flat_map(|n| TRANSPOSES.map(|transa| (n, transa))) {
                let (k, transb) = (1 + rng.next_u32() as usize % 9, any_transpose(rng));
                check(dtype, &[Case { m, n, k, count: 2, transa, transb }], &[1], rng);
            }
        }
    }
}

#[test]
fn products_beyond_each_block_size_match_the_reference() {
    let rng = &mut seeded(2);
    for dtype in TYPES {
        let many_panels = 12 * 256 / dtype.size() + 1;
        let blocks_of_c = [(801, 5, 3, 2), (3, 801, 5, 2), (770, 386, 1, 1), (800, 3, 0, 2)];
        let blocks_of_k = [(5, 3, 2001, 2), (1, 1, 900, 2), (37, 29, 520, 1)];
        let packed = [(67, 100, 30, 2), (190, 48, 170, 1), (many_panels, 3, 161, 2), (many_panels, 2, 513, 1)];
        for (m, n, k, count) in blocks_of_c.into_iter().chain(blocks_of_k).chain(packed) {
            let other = |rng: &mut TestRng| TRANSPOSES[1 + rng.next_u32() as usize % 2];
            for (transa, transb) in [(Transpose::None, other(rng)), (other(rng), Transpose::None)] {
                check(dtype, &[Case { m, n, k, count, transa, transb }], &[1, 5], rng);
            }
        }
    }
}

#[test]
fn a_last_block_of_one_row_with_few_terms_matches_the_reference() {
    let rng = &mut seeded(9);
    for dtype in TYPES {
        // One row more than two panels, for each instruction set.
        for m in [96, 192, 256, 512].map(|bytes| bytes / dtype.size() + 1) {
            for transa in TRANSPOSES {
                check(dtype, &[Case { m, n: 3, k: 1, count: 1, transa, transb: Transpose::None }], &[2, 3], rng);
            }
        }
    }
}

#[test]
fn batches_of_many_chunks_match_the_reference() {
    let rng = &mut seeded(3);
    for dtype in TYPES {
        for (side, count) in [(1, 65_537), (2, 129), (3, 64), (7, 65), (13, 20)] {
            for transa in TRANSPOSES {
                let case = Case { m: side, n: side, k: side, count, transa, transb: any_transpose(rng) };
                check(dtype, &[case], &[1, 3], rng);
            }
        }
    }
}

#[test]
fn a_batch_large_enough_to_fetch_ahead_matches_the_reference() {
    let rng = &mut seeded(4);
    for transa in TRANSPOSES {
        check(
            DataType::C64,
            &[Case { m: 13, n: 9, k: 1, count: 2001, transa, transb: any_transpose(rng) }],
            &[1, 3],
            rng,
        );
    }
}

fn any_case() -> impl Strategy<Value = Case> {
    let side = || prop_oneof![6 => 1..10usize, 3 => 1..36usize, 1 => 1..140usize];
    let transpose = || proptest::sample::select(&TRANSPOSES[..]);
    (side(), side(), side(), 1..6usize, transpose(), transpose()).prop_map(|(m, n, k, count, transa, transb)| Case {
        m,
        n,
        k: k - 1,
        count,
        transa,
        transb,
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(200) })]

    #[test]
    fn mixed_groups_match_the_reference_on_any_number_of_threads(
        dtype in proptest::sample::select(&TYPES[..]),
        cases in proptest::collection::vec(any_case(), 0..8),
        threads in 2..20usize,
        seed in 1..=u8::MAX,
    ) {
        check(dtype, &cases, &[1, threads], &mut seeded(seed));
    }
}
