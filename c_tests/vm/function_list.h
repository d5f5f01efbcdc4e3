/* X(name, code, inputs, scalars, outputs, types, other flags, low, high), for the fields of vm_function. */
#ifndef VM_FUNCTION_LIST_H
#define VM_FUNCTION_LIST_H

/* The ones that applications call most. */
#define VM_HOT_FUNCTIONS(X) \
    X(Sqrt, SQRT, 1, 0, 1, BOTH, 0, 0.001, 1000) \
    X(Cbrt, CBRT, 1, 0, 1, REAL, 0, -10, 10) \
    X(Pow, POW, 2, 0, 1, BOTH, 0, 0.1, 10) \
    X(Powx, POWX, 1, 1, 1, BOTH, 0, 0.1, 10) \
    X(Hypot, HYPOT, 2, 0, 1, REAL, 0, -10, 10) \
    X(Exp, EXP, 1, 0, 1, BOTH, 0, -10, 10) \
    X(Expm1, EXPM1, 1, 0, 1, REAL, 0, -10, 10) \
    X(Ln, LN, 1, 0, 1, BOTH, 0, 0.001, 1000) \
    X(Log2, LOG2, 1, 0, 1, REAL, 0, 0.001, 1000) \
    X(Log10, LOG10, 1, 0, 1, BOTH, 0, 0.001, 1000) \
    X(Log1p, LOG1P, 1, 0, 1, REAL, 0, 0.001, 1000) \
    X(Sin, SIN, 1, 0, 1, BOTH, 0, -10, 10) \
    X(Cos, COS, 1, 0, 1, BOTH, 0, -10, 10) \
    X(Tan, TAN, 1, 0, 1, BOTH, 0, -10, 10) \
    X(Asin, ASIN, 1, 0, 1, BOTH, 0, -1, 1) \
    X(Acos, ACOS, 1, 0, 1, BOTH, 0, -1, 1) \
    X(Atan, ATAN, 1, 0, 1, BOTH, 0, -10, 10) \
    X(Atan2, ATAN2, 2, 0, 1, REAL, 0, -10, 10) \
    X(Sinh, SINH, 1, 0, 1, BOTH, 0, -10, 10) \
    X(Cosh, COSH, 1, 0, 1, BOTH, 0, -10, 10) \
    X(Tanh, TANH, 1, 0, 1, BOTH, 0, -5, 5) \
    X(Asinh, ASINH, 1, 0, 1, BOTH, 0, -10, 10) \
    X(Acosh, ACOSH, 1, 0, 1, BOTH, 0, 1, 100) \
    X(Atanh, ATANH, 1, 0, 1, BOTH, 0, -1, 1) \
    X(Erf, ERF, 1, 0, 1, REAL, 0, -5, 5) \
    X(Erfc, ERFC, 1, 0, 1, REAL, 0, -5, 5) \
    X(CdfNorm, CDFNORM, 1, 0, 1, REAL, 0, -5, 5) \
    X(ErfInv, ERFINV, 1, 0, 1, REAL, 0, -1, 1) \
    X(CdfNormInv, CDFNORMINV, 1, 0, 1, REAL, 0, 0, 1)

/* The rest of oneMKL's. */
#define VM_OTHER_FUNCTIONS(X) \
    X(Add, ADD, 2, 0, 1, BOTH, 0, -10, 10) \
    X(Sub, SUB, 2, 0, 1, BOTH, 0, -10, 10) \
    X(Mul, MUL, 2, 0, 1, BOTH, 0, -10, 10) \
    X(Div, DIV, 2, 0, 1, BOTH, 0, -10, 10) \
    X(Sqr, SQR, 1, 0, 1, REAL, 0, -10, 10) \
    X(Inv, INV, 1, 0, 1, REAL, 0, -10, 10) \
    X(Abs, ABS, 1, 0, 1, BOTH, VM_REAL_OUT, -10, 10) \
    X(LinearFrac, LINEARFRAC, 2, 4, 1, REAL, 0, -10, 10) \
    X(Fmod, FMOD, 2, 0, 1, REAL, 0, -10, 10) \
    X(Remainder, REMAINDER, 2, 0, 1, REAL, 0, -10, 10) \
    X(Conj, CONJ, 1, 0, 1, COMPLEX, 0, -10, 10) \
    X(MulByConj, MULBYCONJ, 2, 0, 1, COMPLEX, 0, -10, 10) \
    X(Arg, ARG, 1, 0, 1, COMPLEX, VM_REAL_OUT, -10, 10) \
    X(InvSqrt, INVSQRT, 1, 0, 1, REAL, 0, 0.001, 1000) \
    X(InvCbrt, INVCBRT, 1, 0, 1, REAL, 0, -10, 10) \
    X(Pow2o3, POW2O3, 1, 0, 1, REAL, 0, -10, 10) \
    X(Pow3o2, POW3O2, 1, 0, 1, REAL, 0, 0.001, 1000) \
    X(Powr, POWR, 2, 0, 1, REAL, 0, 0.1, 10) \
    X(Exp2, EXP2, 1, 0, 1, REAL, 0, -10, 10) \
    X(Exp10, EXP10, 1, 0, 1, REAL, 0, -10, 10) \
    X(Logb, LOGB, 1, 0, 1, REAL, 0, 0.001, 1000) \
    X(SinCos, SINCOS, 1, 0, 2, REAL, 0, -10, 10) \
    X(CIS, CIS, 1, 0, 1, COMPLEX, VM_REAL_IN, -10, 10) \
    X(Sinpi, SINPI, 1, 0, 1, REAL, 0, -10, 10) \
    X(Cospi, COSPI, 1, 0, 1, REAL, 0, -10, 10) \
    X(SinCospi, SINCOSPI, 1, 0, 2, REAL, 0, -10, 10) \
    X(Tanpi, TANPI, 1, 0, 1, REAL, 0, -10, 10) \
    X(Asinpi, ASINPI, 1, 0, 1, REAL, 0, -1, 1) \
    X(Acospi, ACOSPI, 1, 0, 1, REAL, 0, -1, 1) \
    X(Atanpi, ATANPI, 1, 0, 1, REAL, 0, -10, 10) \
    X(Atan2pi, ATAN2PI, 2, 0, 1, REAL, 0, -10, 10) \
    X(Sind, SIND, 1, 0, 1, REAL, 0, -360, 360) \
    X(Cosd, COSD, 1, 0, 1, REAL, 0, -360, 360) \
    X(Tand, TAND, 1, 0, 1, REAL, 0, -360, 360) \
    X(Erfcx, ERFCX, 1, 0, 1, REAL, 0, -2, 20) \
    X(ErfcInv, ERFCINV, 1, 0, 1, REAL, 0, 0, 2) \
    X(LGamma, LGAMMA, 1, 0, 1, REAL, 0, 0.1, 30) \
    X(TGamma, TGAMMA, 1, 0, 1, REAL, 0, 0.1, 30) \
    X(ExpInt1, EXPINT1, 1, 0, 1, REAL, 0, 0.1, 30) \
    X(I0, I0, 1, 0, 1, REAL, 0, -10, 10) \
    X(I1, I1, 1, 0, 1, REAL, 0, -10, 10) \
    X(J0, J0, 1, 0, 1, REAL, 0, -40, 40) \
    X(J1, J1, 1, 0, 1, REAL, 0, -40, 40) \
    X(Jn, JN, 1, 1, 1, REAL, 0, -40, 40) \
    X(Y0, Y0, 1, 0, 1, REAL, 0, 0.1, 40) \
    X(Y1, Y1, 1, 0, 1, REAL, 0, 0.1, 40) \
    X(Yn, YN, 1, 1, 1, REAL, 0, 0.1, 40) \
    X(Floor, FLOOR, 1, 0, 1, REAL, 0, -10, 10) \
    X(Ceil, CEIL, 1, 0, 1, REAL, 0, -10, 10) \
    X(Trunc, TRUNC, 1, 0, 1, REAL, 0, -10, 10) \
    X(Round, ROUND, 1, 0, 1, REAL, 0, -10, 10) \
    X(NearbyInt, NEARBYINT, 1, 0, 1, REAL, 0, -10, 10) \
    X(Rint, RINT, 1, 0, 1, REAL, 0, -10, 10) \
    X(Modf, MODF, 1, 0, 2, REAL, 0, -10, 10) \
    X(Frac, FRAC, 1, 0, 1, REAL, 0, -10, 10) \
    X(CopySign, COPYSIGN, 2, 0, 1, REAL, 0, -10, 10) \
    X(NextAfter, NEXTAFTER, 2, 0, 1, REAL, 0, -10, 10) \
    X(Fdim, FDIM, 2, 0, 1, REAL, 0, -10, 10) \
    X(Fmax, FMAX, 2, 0, 1, REAL, 0, -10, 10) \
    X(Fmin, FMIN, 2, 0, 1, REAL, 0, -10, 10) \
    X(MaxMag, MAXMAG, 2, 0, 1, REAL, 0, -10, 10) \
    X(MinMag, MINMAG, 2, 0, 1, REAL, 0, -10, 10)

/* Those that oneMKL does not have. */
#define VM_OWN_FUNCTIONS(X) \
    X(Fma, FMA, 3, 0, 1, REAL, 0, -10, 10) \
    X(Copy, COPY, 1, 0, 1, BOTH, 0, -10, 10)

#endif
