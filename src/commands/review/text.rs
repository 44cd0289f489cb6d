//! A review in words. The page and the SGF file use the same ones.

use banmen_go::{Color, Outlook};
use banmen_language::{Language, Message, msg};
use banmen_sheet::text::plain;

use super::judge::{Judged, Review};

/// Each mistake, and then each player's figures.
pub(super) fn write(review: &Review, language: Language) -> String {
    let mistake = |it| {
        let (head, verdict) = (heading(review, it), verdict(review, it));
        msg!("review-row", head = head, verdict = verdict, outlook = outlook(it.after))
    };
    let mut mistakes: Vec<Message> = review.mistakes().map(mistake).collect();
    if mistakes.is_empty() {
        mistakes.push(msg!("review-no-mistakes"));
    }
    let mut figures = Vec::from(Color::ALL.map(|color| summary(review, color)));
    figures.extend(review.largest_mistake().map(|it| largest(review, it)));
    let parts = [vec![byline(review)], mistakes, figures];
    parts.map(|lines| Message::lines(lines).text(language) + "\n").join("\n")
}

pub(super) fn byline(review: &Review) -> Message {
    msg!("review-byline", analyst = plain(&review.analyst), moves = review.moves.len())
}

/// The colour, and the player's name if there is one.
pub(super) fn player(review: &Review, color: Color) -> Message {
    match review.game.settings.player[color].as_str() {
        "" => color.title(),
        name => msg!("review-player", color = color.title(), name = plain(name)),
    }
}

pub(super) fn summary(review: &Review, color: Color) -> Message {
    let (loss, mistakes) = (format!("{:.2}", review.mean_loss(color)), review.mistakes_of(color));
    msg!("review-summary", player = player(review, color), loss = loss, mistakes = mistakes)
}

pub(super) fn largest(review: &Review, judged: &Judged) -> Message {
    msg!("review-largest", head = heading(review, judged), loss = format!("{:.1}", judged.loss))
}

pub(super) fn heading(review: &Review, judged: &Judged) -> Message {
    let (color, played) = (judged.color.title(), review.name(judged.played));
    msg!("review-move", number = judged.number, color = color, played = played)
}

pub(super) fn verdict(review: &Review, judged: &Judged) -> Message {
    if judged.best() == judged.played {
        return msg!("review-best");
    }
    msg!("review-loss", loss = format!("{:.1}", judged.loss), best = review.name(judged.best()))
}

pub(super) fn outlook(outlook: Outlook) -> Message {
    let chance = format!("{:.0}", 100.0 * outlook.winrate);
    match outlook.lead {
        Some(lead) => msg!("review-outlook", lead = lead_of(lead), chance = chance),
        None => msg!("review-chance", chance = chance),
    }
}

/// Black's lead as a result is written, such as `W+2.5`.
pub(super) fn lead_of(lead: f32) -> String {
    let leader = if lead < 0.0 { Color::White } else { Color::Black };
    format!("{}+{:.1}", leader.initial(), lead.abs())
}
