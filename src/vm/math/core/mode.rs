//! The accuracy modes, as values and as types.

/// oneMKL's HA, LA and EP.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Accuracy {
    #[default]
    High,
    Low,
    Enhanced,
}

impl Accuracy {
    pub const ALL: [Self; 3] = [Self::High, Self::Low, Self::Enhanced];

    #[inline]
    pub fn name(self) -> &'static str {
        match self {
            Self::High => "HA",
            Self::Low => "LA",
            Self::Enhanced => "EP",
        }
    }
}

/// An accuracy, as a type. A branch on one of these constants is not compiled unless it is taken.
pub trait Mode: Copy + 'static {
    const ACCURACY: Accuracy;
    /// The mode's position in coefficient data.
    const INDEX: usize = Self::ACCURACY as usize;
    /// Whether it is HA.
    const HIGH: bool = matches!(Self::ACCURACY, Accuracy::High);
    /// Whether it is EP.
    const ROUGH: bool = matches!(Self::ACCURACY, Accuracy::Enhanced);
}

/// High accuracy: an error below 1 ulp.
#[derive(Clone, Copy)]
pub struct Ha;

impl Mode for Ha {
    const ACCURACY: Accuracy = Accuracy::High;
}

/// Low accuracy: an error below 4 ulp.
#[derive(Clone, Copy)]
pub struct La;

impl Mode for La {
    const ACCURACY: Accuracy = Accuracy::Low;
}

/// Enhanced performance: 12 good bits in single precision, and 27 in double.
#[derive(Clone, Copy)]
pub struct Ep;

impl Mode for Ep {
    const ACCURACY: Accuracy = Accuracy::Enhanced;
}
