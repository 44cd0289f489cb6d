//! A review written into the game's own record.

use anyhow::Result;
use banmen_go::{Color, Game};
use banmen_language::{Language, msg};
use banmen_sheet::Entry;

use super::judge::{Judged, Review};
use super::text;

/// All that the record held, with a comment on each move and the better line beside each mistake.
pub(super) fn annotated(review: &Review, language: Language) -> Result<Game> {
    let mut game = review.game.clone();
    game.keep_record();
    let [black, white] = Color::ALL.map(|it| text::summary(review, it));
    add_comment(&mut game, &[text::byline(review), black, white].map(|it| it.text(language)))?;
    for judged in &review.moves {
        game.seek(judged.depth);
        let (verdict, outlook) = (text::verdict(review, judged), text::outlook(judged.after));
        let analyst = banmen_sheet::text::plain(&review.analyst);
        let note = msg!("review-comment", analyst = analyst, verdict = verdict, outlook = outlook);
        add_comment(&mut game, &[note.text(language)])?;
        if judged.is_mistake() && game.back() {
            add_better_line(&mut game, judged);
            game.seek(judged.depth - 1);
        }
    }
    game.seek(usize::MAX);
    Ok(game)
}

/// The lines go in together, unless an earlier review left just these.
fn add_comment(game: &mut Game, lines: &[String]) -> Result<()> {
    let old = Vec::from_iter(game.comment().lines().map(str::to_owned));
    if !old.windows(lines.len()).any(|old| old == lines) {
        for line in lines {
            game.apply(&Entry::flag("comment", line)?)?;
        }
    }
    Ok(())
}

/// As much of it as is legal, for an analyst's rules may differ from the game's, and up to its
/// first pass, after which it shows nothing.
fn add_better_line(game: &mut Game, judged: &Judged) {
    let colors = [judged.color, !judged.color].into_iter().cycle();
    let stones = judged.best_line.iter().take_while(|mv| mv.point().is_some()).count();
    _ = colors
        .zip(&judged.best_line)
        .take(stones.max(1))
        .try_for_each(|(color, &mv)| game.play_as(color, mv));
}
