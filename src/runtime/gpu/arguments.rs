//! The values that kernels take. A struct is declared once, in Rust, and its kernel is given the same declaration in C.

use invar_base::Addr;
use std::fmt::Write;

/// Plain data that a kernel takes by value.
pub trait KernelArg {}

/// A type that a kernel's struct may hold.
pub trait KernelField: Copy {
    /// The type's name in a kernel. That of an array is its elements'.
    const C_TYPE: &'static str;

    /// The brackets that follow the name of such a field.
    fn extents() -> String {
        String::new()
    }
}

macro_rules! scalars {
    ($($rust:ty: $c:literal),*) => {$(
        impl KernelArg for $rust {}

        impl KernelField for $rust {
            const C_TYPE: &'static str = $c;
        }
    )*};
}

scalars!(u8: "u8", u16: "u16", u32: "u32", u64: "u64", usize: "u64", Addr: "u64", i32: "i32", i64: "i64", isize: "i64", f32: "float");

impl<T: KernelField, const N: usize> KernelField for [T; N] {
    const C_TYPE: &'static str = T::C_TYPE;

    fn extents() -> String {
        format!("[{N}]{}", T::extents())
    }
}

/// Defines structs that kernels receive or share with the host. Each gets a function `declaration`, whose text goes
/// before the kernel's, and after that of any struct which it holds.
#[macro_export]
macro_rules! kernel_struct {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_attribute:meta])* $field_visibility:vis $field:ident: $kind:ty),* $(,)?
        }
    )*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy)]
        #[repr(C)]
        $visibility struct $name {
            $($(#[$field_attribute])* $field_visibility $field: $kind),*
        }

        impl $crate::gpu::KernelArg for $name {}

        impl $crate::gpu::KernelField for $name {
            const C_TYPE: &'static str = stringify!($name);
        }

        impl $name {
            $visibility fn declaration() -> String {
                $crate::gpu::declare_struct::<Self>(&[$($crate::gpu::declare_field::<$kind>(stringify!($field))),*])
            }
        }
    )*};
}

/// For [`kernel_struct`].
pub fn declare_field<T: KernelField>(name: &str) -> String {
    format!("{} {name}{};", T::C_TYPE, T::extents())
}

/// For [`kernel_struct`]. The text does not compile if C gives the struct another size than Rust does.
pub fn declare_struct<T: KernelField>(fields: &[String]) -> String {
    let (name, bytes) = (T::C_TYPE, size_of::<T>());
    let mut text = format!("typedef struct {{\n    {}\n}} {name};\n", fields.join("\n    "));
    let _ = writeln!(text, "typedef char invar_size_of_{name}[sizeof({name}) == {bytes} ? 1 : -1];");
    text
}

#[test]
fn a_struct_is_declared_with_its_arrays_and_its_size() {
    kernel_struct! {
        struct Inner { flag: u8 }
        struct Outer { address: Addr, steps: [[isize; 3]; 2], inner: [Inner; 2] }
    }
    assert!(Inner::declaration().contains("sizeof(Inner) == 1 "));
    assert_eq!(
        Outer::declaration(),
        "typedef struct {\n    u64 address;\n    i64 steps[2][3];\n    Inner inner[2];\n} Outer;\n\
         typedef char invar_size_of_Outer[sizeof(Outer) == 64 ? 1 : -1];\n"
    );
}
