//! What the readers of Go records have in common.

use banmen_go::Format;

/// Any file either is refused, or survives being written as SGF and read again.
pub(crate) fn survives(format: Format, bytes: &[u8]) {
    for page in [1, 2] {
        let Ok(read) = format.read("file", bytes, page, None) else { return };
        let page = if format == Format::Sgf { page } else { 1 };
        let again = Format::Sgf.read("written", read.game.to_sgf().as_bytes(), page, None).unwrap();
        assert_eq!(again.game.board(), read.game.board());
        read.game.score();
    }
}
