//! The engine against a map for each row, on every instruction set and with budgets that force each kind of sweep.

use super::*;
use crate::problem::{Addend, MatrixView, Role};
use invar_base::{DataType, Scalar, Triangle};
use invar_host::isa;
use proptest::prelude::*;
use std::collections::BTreeMap;

type Rows = Vec<Vec<(i64, f64)>>;

struct Arrays {
    offsets: Vec<i64>,
    columns: Vec<i64>,
    values: Vec<f64>,
}

impl Arrays {
    fn new(rows: &Rows) -> Self {
        let ends = rows.iter().scan(0, |end, row| Some(*end + row.len() as i64).inspect(|&next| *end = next));
        let (columns, values) = rows.iter().flatten().copied().unzip();
        Self { offsets: std::iter::once(0).chain(ends).collect(), columns, values }
    }

    fn csr(&mut self, cols: usize) -> Csr {
        Csr {
            rows: self.offsets.len() - 1,
            cols,
            nnz: self.columns.len(),
            base: 0,
            offset_type: IndexType::I64,
            index_type: IndexType::I64,
            value_type: DataType::F64,
            offsets: Addr::of(self.offsets.as_mut_ptr()),
            columns: Addr::of(self.columns.as_mut_ptr()),
            values: Addr::of(self.values.as_mut_ptr()),
        }
    }
}

fn reference(a: &Rows, b: &Rows, d: &Rows, product: &Product) -> Rows {
    let row = |i: usize| {
        let mut sums = BTreeMap::<i64, f64>::new();
        for (x, &(j, y)) in a[i].iter().flat_map(|&(k, x)| b[k as usize].iter().map(move |entry| (x, entry))) {
            sums.insert(j, x.mul_add(y, sums.get(&j).copied().unwrap_or(0.0)));
        }
        for (addend, &(j, z)) in product.addend.iter().flat_map(|addend| d[i].iter().map(move |entry| (addend, entry)))
        {
            if addend.union || sums.contains_key(&j) {
                sums.insert(j, z.mul_add(addend.beta.re, sums.get(&j).copied().unwrap_or(0.0)));
            }
        }
        sums.into_iter().filter(|&(j, _)| product.band.contains(i as i64, j)).collect()
    };
    (0..a.len()).map(row).collect()
}

fn random_rows(rng: &mut impl Rng, (rows, cols): (usize, usize), longest: usize, sorted: bool) -> Rows {
    let mut row = |_| {
        let len = rng.random_range(0..=longest);
        let reach = (cols >> (rng.random_range(0..3) * 4)).max(1) as i64;
        let mut row: Vec<_> = (0..len).map(|_| (rng.random_range(0..reach), rng.random_range(-1.0..1.0))).collect();
        if sorted {
            row.sort_by_key(|entry| entry.0);
            row.dedup_by_key(|entry| entry.0);
        }
        row
    };
    (0..rows).map(&mut row).collect()
}

proptest! {
    #![proptest_config(invar_base::seeded(200))]

    #[test]
    fn the_bits_do_not_depend_on_the_plan(
        cols in prop::sample::select(vec![12, 300, 5000, 400_000, 3_000_000, 1 << 45]),
        longest in prop::sample::select(vec![2, 12, 400]),
        budget in prop::sample::select(vec![0, 100_000, 64 << 20]),
        (sorted, upper, union, threads) in (any::<bool>(), any::<bool>(), any::<Option<bool>>(), 1..4usize),
        mut rng in Just(()).prop_perturb(|(), rng| rng),
    ) {
        let a = random_rows(&mut rng, (12, 40), 30, false);
        let b = random_rows(&mut rng, (40, cols), longest, sorted);
        let d = random_rows(&mut rng, (12, cols), longest, false);
        let mut left = Arrays::new(&a);
        let mut right = Arrays::new(&b);
        let mut added = Arrays::new(&d);
        let product = Product {
            a: left.csr(40),
            b: right.csr(cols),
            alpha: Scalar::ONE,
            addend: union.map(|union| Addend { d: added.csr(cols), beta: 0.3.into(), union }),
            band: if upper { MatrixView::Triangular(Triangle::Upper) } else { MatrixView::General }.band(),
        };
        let expected = Arrays::new(&reference(&a, &b, &d, &product));
        for isa in isa::available() {
            let nnz = expected.columns.len();
            let mut result = Arrays { offsets: vec![-1; 13], columns: vec![-1; nnz], values: vec![f64::NAN; nnz] };
            let mut marks = [0u8; 40];
            // SAFETY: the matrices are valid, and the buffers are as large as the schedule asks.
            unsafe {
                let ascending = crate::cpu::check_ascent(&product.b, Role::B).unwrap();
                prop_assert!(ascending || !sorted);
                let marks = Addr::of(marks.as_mut_ptr());
                let schedule = Schedule::new(&product, crate::cpu::RightFactor::all_checked(ascending), budget, marks).unwrap().with(isa, threads, 12);
                let mut scratch = vec![u128::MAX; schedule.workspace_bytes(&product, Parts::PatternAndValues) / 16];
                let scratch = Addr::of(scratch.as_mut_ptr());
                prop_assert_eq!(count(&schedule, &product, &result.csr(cols), scratch).unwrap(), nnz);
                prop_assert_eq!(&result.offsets, &expected.offsets);
                for what in [Fill::Pattern, Fill::Values, Fill::PatternAndValues] {
                    result.values.fill(f64::NAN);
                    fill(&schedule, &product, &result.csr(cols), what, scratch).unwrap();
                    prop_assert_eq!(&result.columns, &expected.columns);
                    prop_assert!(what == Fill::Pattern || result.values == expected.values);
                }
                if cols <= 5000 {
                    result.offsets.fill(-1);
                    let grown = in_one_pass(&schedule.with(isa, 1, 12), &product, &result.csr(cols), Parts::PatternAndValues, scratch).unwrap();
                    let c = grown.completing(&result.csr(cols));
                    prop_assert_eq!(&result.offsets, &expected.offsets);
                    prop_assert_eq!(std::slice::from_raw_parts(c.columns.as_ptr::<i64>(), c.nnz), &expected.columns);
                    prop_assert_eq!(std::slice::from_raw_parts(c.values.as_ptr::<f64>(), c.nnz), &expected.values);
                }
            }
        }
    }
}
