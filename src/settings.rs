//! The user's settings file.

use std::io::ErrorKind;

use banmen_app::Settings;
use banmen_language::msg;
use banmen_sheet::{Error, decode};
use chrono::TimeZone;

use crate::{home, speech};

/// A file that cannot be read is a mistake, like a line that cannot.
pub(crate) fn read() -> Settings {
    let mut settings = home::settings().map_or_else(Settings::default, |path| {
        let name = path.display().to_string();
        let text = match std::fs::read(&path) {
            Ok(bytes) => decode(&bytes).map(|(text, _)| text).map_err(|it| it.message().clone()),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(String::new())
            }
            Err(error) => Err(error.to_string().into()),
        };
        let mut settings = Settings::read(&name, text.as_deref().unwrap_or(""));
        if let Err(why) = text {
            settings.add_mistake(Error::new(msg!("cannot-read-because", name = name, why = why)));
        }
        settings
    });
    settings.set_locale(speech::locale());
    settings.set_time_zone(|unix| {
        let local = chrono::Local.timestamp_opt(unix, 0).single();
        local.map_or(0, |time| time.offset().local_minus_utc())
    });
    settings
}
