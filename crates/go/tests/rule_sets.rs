//! What each rule set allows, and what it gives White for a handicap.
#![allow(clippy::unwrap_used)]

mod common;

use banmen_go::{Rule, RuleSet};
use common::{game, picture, refusal, sgf};

#[test]
fn white_gets_the_rule_sets_own_points_for_a_handicap() {
    let points = |rule: &&str| {
        let game = game(&format!("rule {rule}\nhandicap 4"));
        game.compensation(game.settings.rule)
    };
    assert_eq!(Vec::from_iter(RuleSet::WORDS.iter().map(points)), [4, 0, 3, 0, 0, 0]);
}

#[test]
fn only_new_zealand_and_tromp_taylor_allow_suicide() {
    for &rule in RuleSet::WORDS {
        let sheet = format!("rule {rule}\nfen x1o1/oo2/4/4\nplay black B4");
        if ["new-zealand", "tromp-taylor"].contains(&rule) {
            assert_eq!(picture(&game(&sheet)), "..o./oo../..../....");
        } else {
            assert!(refusal(&sheet).contains("line 3"), "{rule}");
        }
    }
}

#[test]
fn a_board_may_come_back_with_the_other_player_to_move_only_under_situational_superko() {
    // Black adds a stone at A5, White takes the two at C5, and Black takes that one back at B5.
    let sheet = |rule| format!("rule {rule}\nfen 1x1x1/ooxx1/5/5/5 b\nplay A5\nplay C5\nplay B5");
    for rule in ["aga", "new-zealand", "japanese", "korean"] {
        assert_eq!(picture(&game(&sheet(rule))), ".x.x./ooxx./...../...../.....", "{rule}");
    }
    for rule in ["chinese", "tromp-taylor"] {
        assert!(refusal(&sheet(rule)).contains("line 5"), "{rule}");
    }
}

#[test]
fn every_rule_set_survives_a_sheet_and_sgf() {
    for &rule in RuleSet::WORDS {
        let original = game(&format!("rule {rule}\nboard_size 5"));
        let rules = original.settings.rule_set();
        assert_eq!(rules.word(), rule);
        assert_eq!(game(&original.to_sheet()).settings.rule_set(), rules);
        assert_eq!(sgf(&original.to_sgf()).settings.rule_set(), rules);
    }
}

#[test]
fn katagos_spelled_out_rules_are_read() {
    let rules = |name| sgf(&format!("(;RU[{name}])")).settings.rule_set();
    assert_eq!(rules("koSIMPLEscoreTERRITORYtaxSEKIsui0"), RuleSet::JAPANESE);
    assert_eq!(rules("koPOSITIONALscoreAREAtaxNONEsui1"), RuleSet::TROMP_TAYLOR);
    let mixed = rules("koSIMPLEscoreAREAtaxNONEsui1whbN-1");
    assert_eq!((mixed.counting(), mixed.compensation(3)), (Rule::Chinese, 2));
}
