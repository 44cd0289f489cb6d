//! Two wells side by side.

use banmen_blocks::Game;
use banmen_language::Language;

use super::Well;
use super::figures::versus_figures;
use crate::opponent;

/// `own`, which shows `game`, and its rival's well if it has one. Each then has the figures of versus.
pub(crate) fn wells(own: Well, game: &Game, has_effects: bool, language: Language) -> Vec<Well> {
    let Some(rival) = game.rival() else { return vec![own] };
    let mut theirs = Well::still(rival, language).lit(rival, has_effects, language);
    (theirs.title, theirs.note) = (opponent::name(&game.setup().against, language), String::new());
    if theirs.title.is_empty() && game.setup().is_duel {
        theirs.title = language.label("player-two").to_owned();
    }
    let paired = |(mut well, game): (Well, &Game)| {
        let (facts, rates) = versus_figures(game, language);
        well.set_facts(facts);
        (well.rates, well.is_paired) = (rates, true);
        well
    };
    [(own, game), (theirs, rival)].map(paired).into()
}
