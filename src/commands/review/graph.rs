//! The lead and the winning chance, move by move.

use banmen_go::Outlook;

use super::judge::{Judged, Review};

/// The plot's edges, in a picture of 960 by 300.
const LEFT: f32 = 56.0;
const RIGHT: f32 = 910.0;
const MIDDLE: f32 = 142.0;
const REACH: f32 = 130.0;

/// `dot` makes a link, or whatever else, of the circle that marks a mistake.
pub(super) fn svg(review: &Review, dot: impl Fn(&Judged, String) -> String) -> String {
    let outlooks: Vec<Outlook> =
        [review.start].into_iter().chain(review.moves.iter().map(|it| it.after)).collect();
    let widest = outlooks.iter().filter_map(|it| it.lead).map(f32::abs).reduce(f32::max);
    let scale = widest.map(|lead| (lead / 10.0).ceil().max(1.0) * 10.0);
    let x = |index: usize| LEFT + (RIGHT - LEFT) * index as f32 / review.moves.len().max(1) as f32;
    let chance = |it: Outlook| MIDDLE - REACH * (2.0 * it.winrate - 1.0);
    let lead = |it: Outlook| Some(MIDDLE - REACH * it.lead? / scale?);
    let curve = |y: &dyn Fn(Outlook) -> Option<f32>| -> String {
        let point = |(index, &it)| Some(format!("{:.1},{:.1} ", x(index), y(it)?));
        outlooks.iter().enumerate().filter_map(point).collect()
    };

    let mut svg = format!(r#"<svg class="graph" viewBox="0 0 960 300">{}"#, grid(scale));
    let every = (review.moves.len().div_ceil(100) * 10).max(10);
    for (index, judged) in (1..).zip(&review.moves).filter(|(_, it)| it.number % every == 0) {
        svg += &format!(r#"<text x="{:.1}" y="290">{}</text>"#, x(index), judged.number);
    }
    if scale.is_some() {
        let leads = curve(&lead);
        svg += &format!(r#"<polygon points="{LEFT},{MIDDLE} {leads}{RIGHT},{MIDDLE}"/>"#);
        svg += &format!(r#"<polyline class="lead" points="{leads}"/>"#);
    }
    svg += &format!(r#"<polyline class="chance" points="{}"/>"#, curve(&|it| Some(chance(it))));
    for (index, judged) in (1..).zip(&review.moves).filter(|(_, it)| it.is_mistake()) {
        let (x, y) = (x(index), lead(judged.after).unwrap_or(chance(judged.after)));
        let color = judged.color.word();
        svg += &dot(judged, format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="5" class="{color}"/>"#));
    }
    svg + "</svg>"
}

/// Level lines, with the lead on their left if there is one, and the chance on their right.
fn grid(scale: Option<f32>) -> String {
    let line = |share: f32| {
        let (y, chance) = (MIDDLE - REACH * share, 50.0 + 50.0 * share);
        let lead = scale.map_or(String::new(), |scale| match share * scale {
            0.0 => "0".to_owned(),
            lead @ 0.0.. => format!("B+{lead}"),
            lead => format!("W+{}", -lead),
        });
        format!(
            r#"<path d="M{LEFT} {y}H{RIGHT}"/><text class="lead" x="28" y="{y}">{lead}</text><text class="chance" x="936" y="{y}">{chance}%</text>"#
        )
    };
    [1.0, 0.5, 0.0, -0.5, -1.0].map(line).concat()
}
