//! Banmen: falling blocks and Go.

fn main() {}
