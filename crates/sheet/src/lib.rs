//! Sheet syntax.
