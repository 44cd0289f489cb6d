//! Whose move a caption says it is.

use banmen_sheet::text::fold;

use crate::Color;

/// What follows the colour, in English.
const ENGLISH: [&str; 14] = [
    "to play",
    "to move",
    "to live",
    "to kill",
    "to win",
    "to capture",
    "to connect",
    "to start",
    "plays first",
    "moves first",
    "first",
    "s turn",
    "s move",
    "turn",
];
/// How Japanese, Chinese and Korean name each colour, and what follows that.
const EASTERN: [(&str, Color); 5] = [
    ("黒", Color::Black),
    ("黑", Color::Black),
    ("흑", Color::Black),
    ("白", Color::White),
    ("백", Color::White),
];
const TURN_WORDS: [&str; 8] = ["先", "番", "の番", "の手番", "선", "번", "차례", " 차례"];

/// The player whom `caption` gives the move, as "Problem 3: White to play" or "黒先" does.
///
/// ```
/// use banmen_go::{Color, turn_named_in};
///
/// assert_eq!(turn_named_in("White to play and live"), Some(Color::White));
/// assert_eq!(turn_named_in("Black's shape is bad"), None);
/// ```
pub fn turn_named_in(caption: &str) -> Option<Color> {
    let caption = fold(caption).to_lowercase();
    let words: Vec<&str> =
        caption.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let english = (0..words.len()).find_map(|at| {
        let is_next = |phrase: &&str| {
            // Leela Zero writes "White (O) to move".
            let mut next =
                words[at + 1..].iter().take(4).skip_while(|it| matches!(**it, "x" | "o" | "is"));
            phrase.split(' ').all(|word| next.next() == Some(&word))
        };
        let is_alone = words.len() == 2 && matches!(words[1], "plays" | "moves");
        Color::parse(words[at]).filter(|_| is_alone || ENGLISH.iter().any(is_next))
    });
    english.or_else(|| {
        caption.char_indices().find_map(|(at, _)| {
            EASTERN.into_iter().find_map(|(name, color)| {
                let rest = caption[at..].strip_prefix(name)?;
                // "白番中押し勝ち" tells who won.
                let is_result = rest.chars().take(10).any(|c| c == '勝' || c == '負');
                (TURN_WORDS.iter().any(|word| rest.starts_with(word)) && !is_result)
                    .then_some(color)
            })
        })
    })
}
