//! From the plain rules' board to the fast one.

use banmen_go::{Game, Illegal, Move, Size};

use super::{Around, Board, REACH, STEPS, Side, Spot, Status, VERTICES, Vertex};

impl Board {
    /// An empty board with Black to play.
    pub(crate) fn new(size: Size) -> Board {
        let edge =
            Spot { content: Around::EDGE as u8, around: Around(u16::MAX), ..Spot::default() };
        let status = Status {
            turn: Side::Black,
            ko: Vertex::NONE,
            earlier_kos: [Vertex::NONE; 2],
            last: Vertex::NONE,
            before_last: Vertex::NONE,
            stone_lead: 0,
            empty_count: size.area(),
        };
        let (spots, empties) = ([edge; VERTICES + 2 * REACH + 1], [Vertex::NONE; VERTICES]);
        let mut board = Board { spots, empties, size, status };
        for (link, vertex) in (0..).zip(board.vertices()) {
            board.empties[usize::from(link)] = vertex;
            *board.spot_mut(vertex, 0) = Spot { link, ..Spot::default() };
        }
        for vertex in board.vertices() {
            let contents = STEPS.iter().rev().map(|&step| board.content(vertex.step(step)));
            board.spot_mut(vertex, 0).around = Around(contents.fold(0, |all, one| all << 2 | one));
        }
        board
    }

    /// A position with no past.
    pub(crate) fn with_stones(plain: &banmen_go::Board, turn: Side) -> Board {
        let mut board = Board::new(plain.size());
        for (point, color) in plain.stones() {
            board.put(color.into(), Vertex::at(point));
        }
        // Only a file can set up a chain with no liberty.
        for (point, color) in plain.stones() {
            let head = board.head(Vertex::at(point));
            if head != Vertex::NONE && board.chain(head).liberties() == 0 {
                board.remove(color.into(), head);
            }
        }
        board.status.turn = turn;
        board
    }

    /// The present position of `game`, with `turn` to play.
    pub(crate) fn of(game: &Game, turn: Side) -> Board {
        let mut board = Board::with_stones(game.board(), turn);
        let Some((mover, last)) = game.last_move().filter(|&(mover, _)| turn != mover.into())
        else {
            return board;
        };
        let standing = |side, mv| Some(Vertex::of(mv)).filter(|&vertex| board.has(side, vertex));
        let earlier = game.history().1.into_iter().rev().nth(1);
        let before_last = earlier.and_then(|(_, mv)| standing(turn, mv)).unwrap_or_default();
        (board.status.last, board.status.before_last) =
            (standing(!turn, last).unwrap_or_default(), before_last);
        let beside = last.point().into_iter().flat_map(|point| game.size().neighbors(point));
        for point in beside {
            if let Err(Illegal::Ko(_)) = game.check(!mover, Move::Play(point)) {
                board.status.ko = Vertex::at(point);
            }
        }
        board
    }
}
