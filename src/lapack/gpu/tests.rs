use super::chores;
use super::teams::Variant;
use crate::problem::{Operation, Task, View};
use invar_base::DataType;
use invar_runtime::gpu::compile_check::for_each_target;

/// One build for each operation and each way of holding a matrix. The types take turns, since each build takes a second.
#[test]
#[ignore = "needs the kernel compilers"]
fn lapack_compiles() {
    let cases = [
        (Operation::Lu, 3, 3, 1),
        (Operation::Lu, 100_000, 8, 0),
        (Operation::Cholesky, 7, 7, 1),
        (Operation::LuSolve { is_transposed: true }, 40, 40, 1),
        (Operation::Invert, 6, 6, 0),
        (Operation::Qr, 30, 20, 1),
    ];
    for_each_target(|capabilities, compile| {
        let all = [DataType::F64, DataType::C32, DataType::F32, DataType::C64].into_iter();
        let mut types = all.filter(|dtype| capabilities.fp64 || dtype.real() == DataType::F32).cycle();
        for (index, (operation, m, n, right_sides)) in cases.into_iter().enumerate() {
            let has_pivots = !matches!(operation, Operation::Cholesky | Operation::Qr);
            let [a, list, b, info] = [View::UNUSED; 4];
            let task = Task { operation, m, n, right_sides, first: 0, count: 1, has_pivots, a, list, b, info };
            Variant::new(&task, types.next().unwrap(), capabilities, index == 0).with_program(index % 2 == 1, compile);
        }
        chores::with_program(types.next().unwrap(), true, compile);
    });
}
