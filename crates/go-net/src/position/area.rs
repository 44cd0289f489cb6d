//! Who holds each point as the board stands.

use banmen_go::Color;

use super::bits::Bits;
use super::board::Board;

/// By colour: the stones, and the empty regions that touch only them.
pub(crate) fn plain(board: &Board) -> [Bits; 2] {
    let reach = Color::ALL.map(|color| board.stones(color).flood(board.empty));
    [reach[0] - reach[1], reach[1] - reach[0]]
}

/// The same, but stones that cannot be saved even if their opponent only passes count as captured.
pub(crate) fn with_sure_captures(board: &Board, allows_suicide: bool) -> [Bits; 2] {
    let sure = Color::ALL.map(|color| sure_territory(board, color, allows_suicide));
    let plain = plain(board);
    [sure[0] | (plain[0] - sure[1]), sure[1] | (plain[1] - sure[0])]
}

/// The regions in which the opponent cannot live, between chains that Benson's algorithm finds alive.
fn sure_territory(board: &Board, color: Color, allows_suicide: bool) -> Bits {
    let (own, outside) = (board.stones(color), board.empty | board.stones(!color));
    let inner = outside - own.around();
    // A region is an eye only if the opponent must take the chain's liberties to fill it.
    let to_fill = if allows_suicide { outside } else { board.empty };
    let open = (inner & to_fill).flood(outside);
    let mut eyes: Vec<Bits> = board.empty.parts_of(outside - open).collect();
    if eyes.len() < 2 {
        return Bits::NONE;
    }
    let mut chains: Vec<Bits> = (outside - open).around().parts_of(own).collect();
    let mortal = loop {
        let count = chains.len();
        chains.retain(|chain| {
            let around = chain.around();
            eyes.iter().filter(|&&eye| ((eye & to_fill) - around).is_empty()).count() >= 2
        });
        let mortal = chains.iter().fold(own, |rest, &chain| rest - chain).around();
        let eye_count = eyes.len();
        eyes.retain(|eye| !eye.meets(mortal));
        if (count, eye_count) == (chains.len(), eyes.len()) {
            break mortal;
        }
    };
    if chains.is_empty() {
        return Bits::NONE;
    }
    let is_sure = |region: &Bits| !region.meets(mortal) && (*region & inner).count() <= 1;
    board.empty.parts_of(outside).filter(is_sure).fold(Bits::NONE, |all, region| all | region)
}
