//! A network that has been read.

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;
use std::sync::Arc;

use banmen_go::{Color, Game, Size};
use fearless_simd::Level;

use crate::evaluation::{Evaluation, Question, ROOT_OPTIMISM};
use crate::file::{self, BadNetwork};
use crate::forward::{Packed, Runner, Shape};
use crate::model::Model;
use crate::position::{LARGEST, LadderMemory, Position, Symmetry};

/// The sides of the boards that KataGo's networks are trained on.
const SIDES: RangeInclusive<u8> = 7..=LARGEST;

/// One of KataGo's networks, ready to run. A clone shares its weights.
#[derive(Clone)]
pub struct Network {
    pub(crate) model: Arc<Model<Packed>>,
    level: Level,
}

impl Network {
    /// Reads a `.bin.gz` or a `.txt.gz` file, or the same unpacked.
    pub fn read(mut input: impl Read) -> Result<Network, BadNetwork> {
        Ok(Network { model: Arc::new(file::read(&mut input, Packed::new)?), level: Level::new() })
    }

    /// The name that its file gives it, safe to show.
    pub fn name(&self) -> &str {
        &self.model.name
    }

    /// Whether it can play on this board: both sides must be from 7 to 19.
    pub fn knows(&self, size: Size) -> bool {
        SIDES.contains(&size.width()) && SIDES.contains(&size.height())
    }

    /// The same network, run as a CPU with no AVX-512 would run it. For benchmarks.
    #[doc(hidden)]
    #[must_use]
    pub fn without_avx512(self) -> Network {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx2) = self.level.as_avx2() {
            return Network { level: Level::Avx2(avx2), ..self };
        }
        self
    }

    /// Its first impression with `turn` to play, if it [knows](Self::knows) the board.
    ///
    /// It is shown the board in one of eight `symmetries`, and gives a slightly different answer for
    /// each: add 1 to flip the rows, 2 to flip the columns, and 4 to swap the two.
    pub fn evaluate(&self, game: &Game, turn: Color, symmetries: &[u8]) -> Option<Vec<Evaluation>> {
        let position = self.knows(game.size()).then(|| Position::new(game, turn))?;
        let (bans, mut memory) = (position.bans(), LadderMemory::default());
        let mut runner = self.runner(game.size());
        let evaluate = |&symmetry: &u8| {
            let inputs = position.inputs(bans, Symmetry(symmetry), &mut memory);
            let outputs = runner.run(&self.model, &[inputs]);
            Question::new(&position, bans, Symmetry(symmetry)).answer(
                &self.model,
                &outputs[0],
                ROOT_OPTIMISM,
            )
        };
        Some(symmetries.iter().map(evaluate).collect())
    }

    pub(crate) fn runner(&self, size: Size) -> Runner {
        Runner::new(&self.model, self.level, Shape::of(size))
    }
}

/// Whether both came from one reading of a file.
impl PartialEq for Network {
    fn eq(&self, other: &Network) -> bool {
        Arc::ptr_eq(&self.model, &other.model)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Network").field(&self.name()).finish()
    }
}
