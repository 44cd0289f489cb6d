//! A review as one page.

use banmen_go::{Color, Game};
use banmen_language::{Language, Message, msg};

use super::judge::{Judged, Review, before_the_move};
use super::{diagram, graph, text};
use crate::html::{self, escape};

const STYLE: &str = include_str!("page.css");
/// Only so many mistakes get a diagram: the largest.
const MOST_DIAGRAMS: usize = 24;

pub(super) fn write(review: &Review, language: Language) -> String {
    let page = Page::new(review, language);
    let [black, white] = Color::ALL.map(|color| text::player(review, color));
    let title = page.say(msg!("review-title", black = black, white = white));
    let byline = page.say(text::byline(review));
    let details = details(&review.game);
    let players = Color::ALL.map(|color| page.player(color)).concat();
    let (graph, mistakes, table) = (page.graph(), page.mistakes(), page.table());
    let body = format!(
        r#"<p class="quiet">{details}{byline}</p>
<div class="cards">{players}</div>
{graph}
{mistakes}
{table}"#
    );
    html::page(language, &title, STYLE, &body)
}

/// Which game it was, as far as the record says.
fn details(game: &Game) -> String {
    let details = game.details().into_iter();
    let named = details.filter(|(name, _)| ["title", "event", "round", "date"].contains(name));
    named
        .map(|(_, text)| text)
        .chain(game.recorded_result())
        .map(|it| escape(&it) + " · ")
        .collect()
}

struct Page<'a> {
    review: &'a Review,
    language: Language,
    /// The mistakes that get a diagram, in the order of play.
    drawn: Vec<&'a Judged>,
}

impl<'a> Page<'a> {
    fn new(review: &'a Review, language: Language) -> Self {
        let mut drawn: Vec<&Judged> = review.mistakes().collect();
        drawn.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        drawn.truncate(MOST_DIAGRAMS);
        drawn.sort_by_key(|it| it.number);
        Self { review, language, drawn }
    }

    fn say(&self, message: Message) -> String {
        escape(&message.text(self.language))
    }

    fn player(&self, color: Color) -> String {
        let summary = self.say(text::summary(self.review, color));
        format!(r#"<p class="card"><i class="stone {}"></i>{summary}</p>"#, color.word())
    }

    fn graph(&self) -> String {
        let graph = graph::svg(self.review, |judged, circle| {
            let is_drawn = self.drawn.iter().any(|it| it.number == judged.number);
            let target = format!("{}-{}", if is_drawn { "move" } else { "row" }, judged.number);
            let tip = self.say(text::heading(self.review, judged));
            format!(r##"<a href="#{target}"><title>{tip}</title>{circle}</a>"##)
        });
        let lead = self.review.start.lead.map_or(String::new(), |_| self.say(msg!("review-lead")));
        let chance = self.say(msg!("review-black-chance"));
        format!(
            r#"<figure class="card"><figcaption class="legend"><b class="lead">{lead}</b><b class="chance">{chance}</b></figcaption>{graph}</figure>"#
        )
    }

    fn mistakes(&self) -> String {
        let (mut game, mut figures) = (self.review.game.clone(), String::new());
        for judged in &self.drawn {
            game.seek(judged.depth);
            let Ok(before) = before_the_move(&game, judged.color) else { continue };
            let svg = diagram::svg(before.board(), game.coordinates(), judged);
            let heading = self.say(text::heading(self.review, judged));
            let verdict = self.say(text::verdict(self.review, judged));
            let (outlook, own) = (self.say(text::outlook(judged.after)), escape(game.comment()));
            figures += &format!(
                r#"<figure class="card" id="move-{}">{svg}<figcaption><b>{heading}</b> {verdict}<br><span class="quiet">{outlook}</span><blockquote>{own}</blockquote></figcaption></figure>"#,
                judged.number
            );
        }
        let key = if figures.is_empty() { msg!("review-no-mistakes") } else { msg!("review-key") };
        let (heading, key) = (self.say(msg!("review-mistakes")), self.say(key));
        let link = |it: &Judged| {
            let text = self.say(text::largest(self.review, it));
            format!(r##"<a href="#move-{}">{text}</a><br>"##, it.number)
        };
        let largest = self.review.largest_mistake().map(link).unwrap_or_default();
        format!(
            r#"<h2>{heading}</h2><p class="quiet">{largest}{key}</p><div class="cards">{figures}</div>"#
        )
    }

    fn table(&self) -> String {
        let row = |it: &Judged| {
            let (played, best) = (self.review.name(it.played), self.review.name(it.best()));
            let lead = it.after.lead.map(text::lead_of).unwrap_or_default();
            let (number, color, loss) = (it.number, it.color.word(), it.loss);
            let class = if it.is_mistake() { r#" class="mistake""# } else { "" };
            format!(
                "<tr id=\"row-{number}\"{class}><td>{number}<td><i class=\"stone {color}\"></i>{played}\
                 <td>{best}<td>{loss:.1}<td>{lead}<td>{:.0}%\n",
                100.0 * it.after.winrate
            )
        };
        let columns = [
            msg!("review-played"),
            msg!("review-choice"),
            msg!("review-points-lost"),
            msg!("review-lead"),
            msg!("review-black-chance"),
        ];
        let head = columns.map(|it| format!("<th>{}", self.say(it))).concat();
        let rows: String = self.review.moves.iter().map(row).collect();
        format!(
            "<h2>{}</h2><table><tr><th>{head}\n{rows}</table>",
            self.say(msg!("review-every-move"))
        )
    }
}
