//! The list of functions and the arguments that each takes. The headers and oneMKL's names are generated from it, so
//! it uses nothing else in the crate.

/// What a function takes and gives, after the length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    /// oneMKL's name, without its prefix.
    pub name: &'static str,
    pub inputs: &'static [&'static str],
    pub scalars: &'static [&'static str],
    pub outputs: &'static [&'static str],
    pub takes_real: bool,
    pub takes_complex: bool,
    /// Whether the inputs are real even when the call's type is complex.
    pub real_inputs: bool,
    /// Whether the outputs are real even when the call's type is complex.
    pub real_outputs: bool,
}

const UNARY: Signature = Signature {
    name: "",
    inputs: &["a"],
    scalars: &[],
    outputs: &["y"],
    takes_real: true,
    takes_complex: false,
    real_inputs: false,
    real_outputs: false,
};
const BINARY: Signature = Signature { inputs: &["a", "b"], ..UNARY };
const TERNARY: Signature = Signature { inputs: &["a", "b", "c"], ..UNARY };
const WITH_SCALAR: Signature = Signature { scalars: &["b"], ..UNARY };
const TWO_RESULTS: Signature = Signature { outputs: &["y", "z"], ..UNARY };
const FRACTION: Signature = Signature { scalars: &["scale_a", "shift_a", "scale_b", "shift_b"], ..BINARY };

impl Signature {
    const fn and_complex(self) -> Self {
        Self { takes_complex: true, ..self }
    }

    const fn only_complex(self) -> Self {
        Self { takes_real: false, ..self.and_complex() }
    }

    const fn taking_real(self) -> Self {
        Self { real_inputs: true, ..self }
    }

    const fn giving_real(self) -> Self {
        Self { real_outputs: true, ..self }
    }
}

macro_rules! functions {
    ($($name:ident: $signature:expr,)*) => {
        /// A function's position here is its code in the C interface, so new ones go at the end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        #[allow(clippy::upper_case_acronyms)]
        pub enum Function {
            $($name,)*
        }

        impl Function {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            #[inline]
            pub const fn signature(self) -> &'static Signature {
                const SIGNATURES: &[Signature] = &[$(Signature { name: stringify!($name), ..$signature },)*];
                &SIGNATURES[self as usize]
            }
        }
    };
}

functions! {
    Add: BINARY.and_complex(),
    Sub: BINARY.and_complex(),
    Mul: BINARY.and_complex(),
    Div: BINARY.and_complex(),
    Fma: TERNARY,
    Sqr: UNARY,
    Inv: UNARY,
    Abs: UNARY.and_complex().giving_real(),
    LinearFrac: FRACTION,
    Fmod: BINARY,
    Remainder: BINARY,
    Conj: UNARY.only_complex(),
    MulByConj: BINARY.only_complex(),
    Arg: UNARY.only_complex().giving_real(),
    Sqrt: UNARY.and_complex(),
    InvSqrt: UNARY,
    Cbrt: UNARY,
    InvCbrt: UNARY,
    Pow2o3: UNARY,
    Pow3o2: UNARY,
    Pow: BINARY.and_complex(),
    Powx: WITH_SCALAR.and_complex(),
    Powr: BINARY,
    Hypot: BINARY,
    Exp: UNARY.and_complex(),
    Exp2: UNARY,
    Exp10: UNARY,
    Expm1: UNARY,
    Ln: UNARY.and_complex(),
    Log2: UNARY,
    Log10: UNARY.and_complex(),
    Log1p: UNARY,
    Logb: UNARY,
    Sin: UNARY.and_complex(),
    Cos: UNARY.and_complex(),
    SinCos: TWO_RESULTS,
    CIS: UNARY.only_complex().taking_real(),
    Tan: UNARY.and_complex(),
    Asin: UNARY.and_complex(),
    Acos: UNARY.and_complex(),
    Atan: UNARY.and_complex(),
    Atan2: BINARY,
    Sinpi: UNARY,
    Cospi: UNARY,
    SinCospi: TWO_RESULTS,
    Tanpi: UNARY,
    Asinpi: UNARY,
    Acospi: UNARY,
    Atanpi: UNARY,
    Atan2pi: BINARY,
    Sind: UNARY,
    Cosd: UNARY,
    Tand: UNARY,
    Sinh: UNARY.and_complex(),
    Cosh: UNARY.and_complex(),
    Tanh: UNARY.and_complex(),
    Asinh: UNARY.and_complex(),
    Acosh: UNARY.and_complex(),
    Atanh: UNARY.and_complex(),
    Erf: UNARY,
    Erfc: UNARY,
    Erfcx: UNARY,
    CdfNorm: UNARY,
    ErfInv: UNARY,
    ErfcInv: UNARY,
    CdfNormInv: UNARY,
    LGamma: UNARY,
    TGamma: UNARY,
    ExpInt1: UNARY,
    I0: UNARY,
    I1: UNARY,
    J0: UNARY,
    J1: UNARY,
    Jn: WITH_SCALAR,
    Y0: UNARY,
    Y1: UNARY,
    Yn: WITH_SCALAR,
    Floor: UNARY,
    Ceil: UNARY,
    Trunc: UNARY,
    Round: UNARY,
    NearbyInt: UNARY,
    Rint: UNARY,
    Modf: TWO_RESULTS,
    Frac: UNARY,
    CopySign: BINARY,
    NextAfter: BINARY,
    Fdim: BINARY,
    Fmax: BINARY,
    Fmin: BINARY,
    MaxMag: BINARY,
    MinMag: BINARY,
    Copy: UNARY.and_complex(),
}
