//! The scratch and the result of an algorithm that returns a value. Its kernel is given addresses, and is the same
//! wherever they lead.

use super::ArrayMut;
use crate::problem::{Element, MAX_ELEMENT_BYTES};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Channel, Landing, MAX_RESULT_BYTES};
pub use invar_runtime::gpu::{Places, Request};

const _: () = assert!(MAX_ELEMENT_BYTES <= MAX_RESULT_BYTES);

/// Where a result is wanted.
pub enum Destination<'a> {
    /// The kernel has no result.
    Nowhere,
    /// The kernel writes it there, and the call does not wait.
    InPlace(ArrayMut<'a>),
    /// The call waits for it.
    Host(&'a mut Element),
}

/// Calls `launch`, which plans a kernel on the places that it is given, and then brings the result to its destination.
pub fn with_result(
    channel: &mut Channel,
    request: Request,
    destination: Destination,
    launch: impl FnOnce(&mut Channel, &Places) -> Result<()>,
) -> Result<()> {
    let scratch_bytes = request.scratch_bytes.next_multiple_of(MAX_ELEMENT_BYTES);
    let result = match destination {
        Destination::Nowhere => Addr::NULL,
        Destination::InPlace(place) => {
            assert_eq!(place.bytes(), request.result_bytes);
            place.addr()
        }
        Destination::Host(element) => {
            let landing = Landing::new(channel, &request)?;
            return landing.run(channel, &mut element.bytes[..request.result_bytes], launch);
        }
    };
    let scratch = if scratch_bytes > 0 { channel.scratch(scratch_bytes)? } else { Addr::NULL };
    launch(channel, &Places { scratch, result, watched: 0 })
}
