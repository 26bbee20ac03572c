//! Vertex data on its way to a draw: the immediate-mode buffer and the client arrays.

pub mod client_arrays;
pub mod immediate;
pub mod indices;
