//! The pieces that a perfect clear should leave for the next one.

use std::fmt;
use std::str::FromStr;

use banmen_blocks::Piece;
use banmen_sheet::text::fold;

use super::queues::Counts;

/// A wanted save, such as `T`, `TI`, `T||I` or `T&&!S`.
///
/// Letters together want all those pieces, and `!` or `^` before them wants the opposite. `&&`
/// joins wishes that must all hold; `||` or a comma, those of which one must.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save(Vec<Vec<Wish>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Wish {
    pieces: Counts,
    is_wanted: bool,
}

/// Why a text is no [`Save`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a save looks like `T`, `TI` for both, `T||I` for either or `T&&!S`, and has no brackets")]
#[non_exhaustive]
pub struct BadSave;

impl Save {
    pub(super) fn is_in(&self, saved: Counts) -> bool {
        let has =
            |wish: &Wish| wish.pieces.iter().zip(saved).all(|(&wanted, saved)| saved >= wanted);
        self.0.iter().any(|wishes| wishes.iter().all(|wish| has(wish) == wish.is_wanted))
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wish = |wish: &Wish| {
            let letters =
                Piece::ALL.map(|it| it.to_string().repeat(wish.pieces[it as usize].into()));
            format!("{}{}", if wish.is_wanted { "" } else { "!" }, letters.concat())
        };
        let all_of = |wishes: &Vec<Wish>| Vec::from_iter(wishes.iter().map(wish)).join("&&");
        f.write_str(&Vec::from_iter(self.0.iter().map(all_of)).join("||"))
    }
}

impl FromStr for Save {
    type Err = BadSave;

    fn from_str(text: &str) -> Result<Self, BadSave> {
        let text: String = fold(text).split_whitespace().collect();
        let text = text.replace("||", "|").replace("&&", "&");
        let all_of = |text: &str| text.split('&').map(wish).collect::<Option<Vec<Wish>>>();
        text.split(['|', ',']).map(all_of).collect::<Option<_>>().map(Self).ok_or(BadSave)
    }
}

fn wish(text: &str) -> Option<Wish> {
    let opposite = text.strip_prefix(['!', '^']);
    let letters = Some(opposite.unwrap_or(text)).filter(|it| !it.is_empty())?;
    let mut pieces = Counts::default();
    for letter in letters.chars() {
        let count = &mut pieces[Piece::from_letter(letter)? as usize];
        *count = count.checked_add(1)?;
    }
    Some(Wish { pieces, is_wanted: opposite.is_none() })
}
