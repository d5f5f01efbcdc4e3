use super::blocks::BlockShape;
use super::merge::MergeShape;
use super::radix::RadixShape;
use super::reduce::ReducePlan;
use super::scan::ScanPlan;
use super::variant::Variant;
use super::{by_group, elementwise, find, histogram, moves, select, sets};
use crate::problem::*;
use invar_base::seeded;
use invar_runtime::gpu::Capabilities;
use invar_runtime::gpu::compile_check::{for_each_target, offline_targets};

/// One variant of each kernel file. The C tests run many more.
fn variants(capabilities: &Capabilities) -> Vec<Variant<'static>> {
    let order = Function::order(None, Type::F32).unwrap();
    let pairs = Sort { n: 1000, order, value: Some(Type::U32), stable: true, offsets: None, scratchpad: None };
    let transform = Function::transform(None, Type::I64, None, Type::F32).unwrap();
    let combine = Function::combine(None, Type::F32).unwrap();
    let equal = Function::equality(None, Type::F32).unwrap();
    let fold = Fold { n: 1, transform, combine, segments: Segments::Keys(equal), output: Output::Totals };
    let scheme = SortScheme {
        execution: Scope::WorkGroup,
        memory: Scope::Device,
        sorter: Sorter::Radix,
        group_size: 128,
        length: 100,
    };
    let (transform_variant, _) = elementwise::transform_variant(transform);
    vec![
        transform_variant,
        elementwise::search_variant(order, Bound::Lower),
        ReducePlan::for_total(&fold).variant,
        ReducePlan::for_extremes(order, Extremes::Both).variant,
        ScanPlan::for_fold(capabilities, &fold).variant,
        select::SelectPlan::new(capabilities, Criterion::starts_run(equal), 1, true).unwrap().variant,
        RadixShape::new(capabilities, pairs.n, Type::F32, pairs.value).variant(&pairs),
        MergeShape::of(capabilities, &pairs).variant(&pairs),
        BlockShape::new(capabilities, Type::F32, true).unwrap().variant(&pairs),
        by_group::sort_variant(&pairs, &scheme),
        by_group::fold_variant(combine, &scheme),
        find::find_variant(equal),
        histogram::histogram_variant(&Bins::Even(Type::I64, EvenBins::default()), true).0,
        moves::MovePlan::new(moves::Move::Reverse, Type::F32, None).variant,
        sets::SetPlan::new(capabilities, order, false, usize::MAX).variant,
    ]
}

fn label(variant: &Variant) -> String {
    variant.with_program(|program| (program.label)())
}

#[test]
#[ignore = "needs a kernel compiler"]
fn algorithms_compiles() {
    for_each_target(|capabilities, compile| {
        variants(capabilities).iter().for_each(|variant| variant.with_program(compile))
    });
}

#[test]
fn a_label_names_the_operators_and_the_types() {
    let labels: Vec<_> = variants(&offline_targets().next().unwrap().capabilities).iter().map(label).collect();
    let expected = [
        "identity_i64_to_f32",
        "less_f32",
        "plus_f32_identity_i64_to_f32",
        "minmax_element_less_f32",
        "totals_by_key_plus_f32_equalto_f32_identity_i64_to_f32",
        "partition_by_key_equalto_f32",
        "values_struct_4_4_less_f32",
        "values_struct_4_4_less_f32",
        "values_struct_4_4_less_f32",
        "values_struct_4_4_less_f32",
        "plus_f32",
        "equalto_f32",
        "i64",
        "reverse_f32",
        "set_less_f32",
    ];
    assert_eq!(labels, expected);
}

#[test]
fn a_label_tells_users_operators_apart_and_holds_none_of_their_text() {
    let label_of = |body: &str| {
        let source = Source {
            declarations: String::new(),
            result_type: "unsigned char".into(),
            a_type: "struct größe /* */".into(),
            b_type: "struct größe\n".into(),
            state_type: "char".into(),
            body: body.into(),
        };
        let callbacks = Callbacks::default();
        let definition =
            Definition { result_size: 1, a_size: 4, b_size: 4, state_size: 1, callbacks, source: Some(source) };
        // SAFETY: it has no callbacks.
        let user = unsafe { User::new(definition) }.unwrap();
        let operator = Operator { kind: Kind::User(Box::new(user)), state: Element::ZERO };
        label(&elementwise::search_variant(Function::order(Some(&operator), Type::I32).unwrap(), Bound::Lower))
    };
    let label = label_of("return a.x < b.x;");
    let digest = label.strip_prefix("user_").and_then(|rest| rest.strip_suffix("_i32")).unwrap();
    assert!(digest.len() == 8 && digest.bytes().all(|byte| byte.is_ascii_hexdigit()));
    assert_ne!(label, label_of("return a.x > b.x;"));
}

proptest::proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn scratch_for_a_sort_also_serves_every_smaller_one(
        bits in 0u32..40, n: usize, less: usize, segments in 0usize..1 << 30, key in 0u32..4, value in 0usize..257,
    ) {
        let capabilities = offline_targets().next().unwrap().capabilities;
        let n = n % (1 << bits);
        let key = Type::unsigned(1 << key);
        let value = (value > 0).then(|| Type::of_struct("value_type", value, 1).unwrap());
        let bytes = |n, segments| super::sort_bytes(&capabilities, n, segments, key, value);
        assert!(bytes(less % (n + 1), less % (segments + 1)) <= bytes(n, segments));
    }
}
