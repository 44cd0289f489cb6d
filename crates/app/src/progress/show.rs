//! The pages of the player's progress.

use banmen_blocks::Course;
use banmen_language::{Language, msg};

use super::{Measure, Progress, RECENT, Series, Trend};
use crate::scores::Aim;
use crate::view::{Chart, Report, Table, clock, course_name};
use crate::{Settings, opponent};

impl Progress {
    /// The page with this index, in the user's language and time.
    pub fn report(&self, page: usize, settings: &Settings) -> Option<Report> {
        let (trend, language) =
            (self.trends.get(page).filter(|it| it.games > 0)?, settings.language());
        let label = |id| language.label(id).to_owned();
        // The page of all games shows the result of the race that is played most, or else of any course.
        let results = self.trends.iter().rev().filter(|it| it.result.is_some());
        let race = results.max_by_key(|it| (it.aim() == Aim::Fastest, it.games));
        let lead = if trend.of.is_some() { trend } else { race.unwrap_or(trend) };
        let result = lead.result.as_ref().map(|series| (Measure::Result(lead.aim()), series));
        let rates = Measure::RATES
            .into_iter()
            .zip(&trend.rates)
            .filter_map(|(it, series)| Some((it, series.as_ref()?)));
        let measures = Vec::from_iter(result.into_iter().chain(rates));

        let chart = |&(measure, series): &(Measure, &Series)| {
            let edge = |value: f64| match measure {
                Measure::Result(Aim::Fastest | Aim::Longest) => clock(value as u64, false),
                Measure::Finesse => format!("{value:.0}%"),
                _ => measure.show(value),
            };
            let name = lead.course().filter(|_| matches!(measure, Measure::Result(_)));
            Chart {
                title: name.map_or(label(measure.label()), |it| {
                    format!("{}, {}", label(measure.label()), course_name(it, language))
                }),
                figure: msg!("chart-best", figure = measure.show(series.best)).text(language),
                ends: series.records.each_ref().map(|record| settings.zone.day_of(record)),
                ..Chart::of(&series.points, None, edge)
            }
        };
        let average = |&(measure, series): &(Measure, &Series)| {
            let is_borrowed = trend.of.is_none() && matches!(measure, Measure::Result(_));
            let name = lead.course().filter(|_| is_borrowed).map(|it| course_name(it, language));
            [
                name.unwrap_or(label(measure.label())),
                measure.show(series.recent),
                measure.show(series.mean),
            ]
        };
        let last = msg!("last-games", count = RECENT).text(language);
        let averages = Table::new(
            [&label("table-averages"), &last, &label("all-games-short")],
            measures.iter().map(average),
        );
        let duel = |(against, [won, lost]): &(String, [u32; 2])| {
            [opponent::name(against, language), format!("{won}-{lost}")]
        };
        let duels =
            Table::new([&label("table-versus"), &label("won-lost")], self.duels.iter().map(duel));
        let played = match trend.ms.div_ceil(60_000) {
            minutes @ ..60 => msg!("played-minutes", minutes = minutes),
            minutes => msg!("played-hours", hours = minutes / 60, minutes = minutes % 60),
        };
        Some(Report {
            title: format!("{}  ·  {}", label("progress"), self.page_name(page, language)),
            caption: msg!("games-played", count = trend.games, time = played).text(language),
            charts: measures.iter().map(chart).collect(),
            tables: [averages, duels].into_iter().filter(|it| !it.rows.is_empty()).collect(),
            ..Report::default()
        })
    }

    pub(crate) fn page_name(&self, page: usize, language: Language) -> String {
        let trend = self.trends.get(page);
        match trend.and_then(|it| it.of.as_ref().zip(it.course())) {
            Some(((rule, _), course)) => format!("{rule} {}", course_name(course, language)),
            None => language.label("all-games").to_owned(),
        }
    }
}

impl Trend {
    fn course(&self) -> Option<Course> {
        Course::named(&self.of.as_ref()?.1)
    }

    fn aim(&self) -> Aim {
        self.course().map_or(Aim::Points, Aim::of)
    }
}
