//! Who won.

use std::fmt;

use banmen_language::{Message, msg};

use crate::Color;
use crate::tree::Ending;

/// The result of a game. It displays as SGF and GTP write it: `B+3.5`, `W+R`, `0`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    /// The board was counted, and this is Black's lead after komi and compensation.
    Counted(f64),
    /// This player gave up.
    Resigned(Color),
    /// A result as a file states it, such as `W+T` or `Void`.
    Recorded(String),
}

impl Outcome {
    /// The winner, unless it is a draw or there is no result.
    pub fn winner(&self) -> Option<Color> {
        match self {
            Outcome::Counted(lead) if *lead == 0.0 => None,
            Outcome::Counted(lead) => Some(if *lead > 0.0 { Color::Black } else { Color::White }),
            Outcome::Resigned(loser) => Some(!*loser),
            Outcome::Recorded(text) => Color::parse(text.split_once('+')?.0),
        }
    }

    /// A sentence, such as `Black wins by 3.5`.
    pub fn describe(&self) -> String {
        self.message().to_string()
    }

    /// The same, in any language.
    pub fn message(&self) -> Message {
        match (self, self.winner().map(Color::title)) {
            (Outcome::Counted(lead), Some(winner)) if lead.abs().fract() == 0.5 => {
                msg!("wins-by-half", winner = winner, whole = lead.abs() as u64)
            }
            (Outcome::Counted(lead), Some(winner)) => {
                msg!("wins-by", winner = winner, points = lead.abs())
            }
            (Outcome::Counted(_), None) => msg!("draw"),
            (Outcome::Resigned(loser), _) => {
                msg!("wins-by-resignation", winner = (!*loser).title())
            }
            (Outcome::Recorded(text), _) => msg!("recorded-result", text = text),
        }
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Outcome {
        match ending {
            Ending::Resigned(loser) => Outcome::Resigned(loser),
            Ending::Recorded(text) => Outcome::Recorded(text),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.winner()) {
            (Outcome::Counted(lead), Some(winner)) => {
                write!(f, "{}+{}", winner.initial(), lead.abs())
            }
            (Outcome::Counted(_), None) => f.write_str("0"),
            (Outcome::Resigned(loser), _) => write!(f, "{}+R", (!*loser).initial()),
            (Outcome::Recorded(text), _) => f.write_str(text),
        }
    }
}
