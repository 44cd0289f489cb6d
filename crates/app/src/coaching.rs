//! A block game's review in words, for the replay and for `banmen review`.

use banmen_blocks::Action;
use banmen_blocks_bot::{Lapse, Review, Reviewed};
use banmen_language::{Language, Message, msg};

use crate::view::shortest_keys;

/// The most keys that are spelled out.
const MOST_KEYS: usize = 8;

/// How many mistakes there were of each kind, and the mean loss.
pub fn summary(review: &Review, language: Language) -> String {
    let count = |&kind: &Lapse| {
        // A piece with a worse mistake can have a finesse fault too.
        let has = |it: &&Reviewed| {
            it.lapse == Some(kind) || kind == Lapse::Finesse && it.lock.extra_keys > 0
        };
        let count = review.pieces.iter().filter(has).count();
        (count > 0)
            .then(|| format!("{} {count}", language.label(&format!("lapses-{}", kind.name()))))
    };
    let kinds = Vec::from_iter(Lapse::ALL.iter().filter_map(count));
    let kinds = if kinds.is_empty() { msg!("coach-no-mistakes") } else { kinds.join(", ").into() };
    let mean =
        review.pieces.iter().map(|it| it.loss).sum::<f32>() / review.pieces.len().max(1) as f32;
    msg!("coach-summary", pieces = review.pieces.len(), kinds = kinds, loss = format!("{mean:.2}"))
        .text(language)
}

/// What was wrong with `piece`, and the keys that were pressed. It is empty if nothing was.
pub fn remark(piece: &Reviewed, language: Language) -> String {
    let (number, loss, keys) =
        (piece.number, format!("{:.1}", piece.loss), pressed(&piece.keys, language));
    let message = match piece.lapse {
        None => return String::new(),
        Some(Lapse::Finesse) => {
            let (extra, shortest) = (piece.lock.extra_keys, shortest_keys(10, piece.lock.placed));
            msg!("coach-finesse", number = number, extra = extra, keys = keys, shortest = shortest)
        }
        Some(lapse) => {
            let kind = Message::new(format!("lapse-{}", lapse.name()));
            msg!(
                "coach-lapse",
                number = number,
                kind = kind,
                loss = loss,
                piece = piece.better.piece.letter(),
                keys = keys
            )
        }
    };
    match piece.lock.extra_keys {
        extra @ 1.. if piece.lapse != Some(Lapse::Finesse) => {
            message.text(language) + " " + &msg!("coach-extra-keys", extra = extra).text(language)
        }
        _ => message.text(language),
    }
}

fn pressed(keys: &[Action], language: Language) -> String {
    let run = |run: &[Action]| {
        let name = language.label(&format!("finesse-{}", run[0].name()));
        if run.len() > 1 { format!("{name} x{}", run.len()) } else { name.to_owned() }
    };
    let mut runs = Vec::from_iter(keys.chunk_by(|one, next| one == next).map(run));
    if runs.len() > MOST_KEYS {
        runs.splice(MOST_KEYS - 1.., ["…".to_owned()]);
    }
    if runs.is_empty() { language.label("coach-no-keys").to_owned() } else { runs.join(", ") }
}
