use super::source::Variant;
use super::{by_group, elementwise, merge, radix, reduce, scan};
use crate::problem::*;
use invar_base::seeded;
use invar_runtime::gpu::Capabilities;
use invar_runtime::gpu::compile_check::for_each_target;
use invar_runtime::gpu::compile_check::offline_targets;

static IDENTITY: Operator = Operator::builtin(Builtin::Identity);
static PLUS: Operator = Operator::builtin(Builtin::Plus);
static LESS: Operator = Operator::builtin(Builtin::Less);
static EQUAL: Operator = Operator::builtin(Builtin::EqualTo);

fn sort(key: Type, value: Option<Type>) -> Sort<'static> {
    let order = Function::order("order", &LESS, key).unwrap();
    Sort { n: 1000, order, value, stable: true, offsets: None, scratchpad: None }
}

/// One variant of each kernel file. The C tests run many more.
fn variants(capabilities: &Capabilities) -> Vec<Variant<'static>> {
    let (real, pairs) = (Type::Real(4), sort(Type::Real(4), Some(Type::Unsigned(4))));
    let transform = Function::transform("transform", &IDENTITY, Type::Signed(8), None, real).unwrap();
    let (combine, equal) =
        (Function::combine("op", &PLUS, real).unwrap(), Function::test("equal", &EQUAL, real, true).unwrap());
    let fold = Fold {
        n: 1,
        transform,
        combine,
        init: None,
        segments: Segments::Keys(equal),
        output: Output::Totals,
        scratchpad: None,
    };
    let scratchpad = Scratchpad::new(Scope::WorkGroup, Scope::Device, Sorter::Radix, 128, 100).unwrap();
    vec![
        elementwise::transform_variant(transform).0,
        elementwise::search_variant(pairs.order),
        reduce::fold_plan(&fold).variant,
        scan::fold_plan(capabilities, &fold).variant,
        radix::Shape::new(capabilities, pairs.n, real, pairs.value).variant(&pairs),
        merge::Shape::of(capabilities, &pairs).variant(&pairs),
        by_group::sort_variant(&pairs, &scratchpad),
        by_group::fold_variant(combine, &scratchpad),
    ]
}

#[test]
#[ignore = "needs a kernel compiler"]
fn algorithms_compiles() {
    for_each_target(|capabilities, compile| {
        variants(capabilities).iter().for_each(|variant| variant.with_program(compile))
    });
}

proptest::proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn scratch_for_a_sort_also_serves_every_smaller_one(
        bits in 0u32..40, n: usize, less: usize, segments in 0usize..1 << 30, key in 0u32..4, value in 0u16..257,
    ) {
        let capabilities = offline_targets().next().unwrap().capabilities;
        let (n, key) = (n % (1 << bits), Type::Unsigned(1 << key));
        let value = (value > 0).then_some(Type::Struct { size: value, align: 1 });
        let bytes = |n, segments| super::sort_bytes(&capabilities, n, segments, key, value);
        assert!(bytes(less % (n + 1), less % (segments + 1)) <= bytes(n, segments));
    }
}
