use super::reduce::Vectors;
use super::{product, reduce, simple};
use crate::problem::{Filling, Goal, Indexing, Pairing, Reduction};
use invar_base::DataType;
use invar_runtime::gpu::compile_check::for_each_target;

/// A build or two of each file. The types take turns, since each build takes time.
#[test]
#[ignore = "needs the kernel compilers"]
fn tasks_compiles() {
    for_each_target(|capabilities, compile| {
        let (real, complex) =
            if capabilities.fp64 { (DataType::F64, DataType::C64) } else { (DataType::F32, DataType::C32) };
        let variants = [
            reduce::variant(Reduction::Dot, complex, Vectors { has_aligned_elements: true, ..Vectors::default() }),
            reduce::variant(Reduction::Norm, DataType::F32, Vectors::default()),
            reduce::variant(Reduction::Largest, real, Vectors { is_short: true, ..Vectors::default() }),
            product::variant(DataType::C32, true, true),
            simple::variant(Goal::Pairs(Pairing::RotateByMatrix), real),
            simple::variant(Goal::Indexed(Indexing::Add), DataType::C32),
            simple::variant(Goal::Update { has_two_ranks: true }, complex),
            simple::variant(Goal::Fill(Filling::Mirror), DataType::C32),
            simple::variant(Goal::Rotation, complex),
            simple::variant(Goal::ModifiedRotation, DataType::F32),
            simple::variant(Goal::Solve { is_transposed: true }, real),
        ];
        variants.iter().for_each(|variant| variant.with_program(compile));
    });
}
