//! The lines that, with a diagram, make a screen the setup file of its position.

use banmen_go::{Color, Game, Rule};
use banmen_language::Language;
use banmen_sheet::text::shorten;
use banmen_sheet::write::line;

/// One line of a sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    /// The line, with no line end. It is the same in every language.
    pub line: String,
    /// What to say beside it, as a comment.
    pub remark: String,
    /// The player whom it names, if it is a name.
    pub names: Option<Color>,
}

fn term(name: &str, value: impl ToString) -> Term {
    Term { line: line(name, value.to_string()).trim_end().to_owned(), ..Term::default() }
}

/// The turn, with `last_move` beside it, and what the players agreed on.
pub(super) fn of_game(game: &Game, last_move: String, language: Language) -> Vec<Term> {
    let assumed = |term: Term, is_assumed: bool| match is_assumed {
        true => Term { remark: language.label("standing-assumed").to_owned(), ..term },
        // The names of lines are English, so another language says what they are.
        false if language != Language::English && term.line.starts_with("komi") => {
            Term { remark: language.label("fact-komi").to_owned(), ..term }
        }
        false if language != Language::English => {
            Term { remark: game.settings.rule_set().title().text(language), ..term }
        }
        false => term,
    };
    let mut terms = vec![
        Term { remark: last_move, ..term("turn", game.turn().word()) },
        assumed(term("rule", game.settings.rule_set().word()), game.assumes_rules()),
    ];
    match [Rule::Chinese, Rule::Japanese].map(|rule| game.komi(rule)) {
        [chinese, japanese] if chinese == japanese => {
            terms.push(assumed(term("komi", chinese), game.assumes_komi()));
        }
        [chinese, japanese] => terms.extend(
            [term("komi_chinese", chinese), term("komi_japanese", japanese)]
                .map(|it| assumed(it, game.assumes_komi())),
        ),
    }
    terms.extend((game.handicap() > 0).then(|| term("handicap", game.handicap())));
    let clock = game.settings.clock.filter(|_| !game.is_being_studied());
    terms.extend(clock.map(|clock| term("clock", clock)));
    terms
}

/// One side's name and prisoners, and who plays it unless that is as usual.
pub(super) fn of_player(game: &Game, color: Color, language: Language) -> Vec<Term> {
    let (settings, usual) = (&game.settings, banmen_go::Settings::default());
    let own = |name: &str, value: String| term(&format!("{name}_{}", color.word()), value);
    let (name, is_played) = (&settings.player[color], !game.is_being_studied());
    let terms = [
        (!name.is_empty()).then(|| Term { names: Some(color), ..own("player", shorten(name, 40)) }),
        (is_played && settings.com[color] != usual.com[color])
            .then(|| own("com", settings.com[color].to_string())),
        (is_played && settings.engine[color] != usual.engine[color])
            .then(|| own("engine", shorten(&settings.engine[color], 40))),
        Some(Term {
            remark: language.label("prisoners").to_owned(),
            ..own("captured_by", game.captures()[color].to_string())
        }),
    ];
    terms.into_iter().flatten().collect()
}
