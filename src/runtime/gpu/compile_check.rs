//! For the tests that put every kernel through the real compilers, which needs no GPU. They are ignored by default,
//! are named `*_compiles`, and make up the `kernels` suite.

use super::{Capabilities, Program};
pub use invar_hal::offline_targets;

/// Calls `programs` for each kind of device, with its capabilities and a function that compiles for it or panics.
pub fn for_each_target(programs: impl Fn(&Capabilities, &dyn Fn(Program))) {
    for target in offline_targets() {
        programs(&target.capabilities, &|program| {
            if let Err(error) = (target.compile)(program.name, &program.assemble(target.prelude)) {
                panic!("{} {:?} for {}: {error}", program.name, program.defines, target.name);
            }
        });
    }
}

/// Compiles a program that is the same on every device.
pub fn compiles(program: Program) {
    for_each_target(|_, compile| compile(program));
}
