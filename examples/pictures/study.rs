//! A game that the engine has played against itself, reviewed.

use anyhow::{Context, Result};
use banmen_app::view::{Stage, View};
use banmen_app::{App, Effect, Input, Purpose, Reply, Settings};
use banmen_go_bot::{Budget, Engine, Level};
use banmen_thinker::Thinker;

use crate::NEVER;

pub(crate) fn view() -> Result<View> {
    let mut game: banmen_go::Game =
        "board_size 13\nseed 3\nkomi 6.5\nplayer_black Kuro\nplayer_white Shiro".parse()?;
    let mut engine = Engine::new(Level::FULL, 8, 1);
    while game.move_count() < 90 {
        game.play(engine.think(&game, Budget::playouts(400), &NEVER).best)?;
    }
    let mut app = App::new(Settings::default(), 0);
    app.open(banmen_app::Game::from(game).into(), Purpose::Replay);
    let mut thinker = Thinker::new(0);
    let mut run = |line: &str| -> Result<View> {
        let mut inputs = vec![Input::Line(line.to_owned())];
        while let Some(input) = inputs.pop() {
            for effect in app.update(0, input) {
                if let Effect::Ask(id, question) = effect {
                    let answer = thinker.answer(question, &NEVER).map_err(|why| why.to_string());
                    inputs.push(Input::Reply(Reply::Answer(id, answer)));
                }
            }
        }
        Ok(app.view())
    };
    for line in ["review", "goto 36", "next_mistake", "back"] {
        run(line)?;
    }
    let Stage::Goban(goban) = run("analyse")?.stage else { anyhow::bail!("no board is shown") };
    let name = |point| goban.coordinates.name(point);
    let (best, last) = (
        name(goban.suggestions.first().context("no move")?.point),
        name(goban.last.context("no stone")?),
    );
    run("analyse")?;
    for line in [&format!("play {best}"), "hint", "back", &format!("mark triangle {last}")] {
        run(line)?;
    }
    run(&format!(
        "comment The next move, after the marked stone, was a mistake. The variation tries {best} instead."
    ))
}
