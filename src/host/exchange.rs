//! Passing on to a screen what is said to and by the Go engines that play.

use banmen_app::{Answer, Exchange, Input, Mailbox, Question, Reply};
use banmen_arena::GtpLine;
use banmen_go::Coordinates;
use banmen_language::Message;
use banmen_sheet::text::shorten;

/// By default it passes nothing on.
#[derive(Clone, Default)]
pub(super) struct Overhearer(Option<Mailbox>);

impl Overhearer {
    pub(super) fn posting_to(mailbox: Mailbox) -> Self {
        Self(Some(mailbox))
    }

    pub(super) fn hear(&self, engine: &str, line: GtpLine) {
        let Some(mailbox) = &self.0 else { return };
        let engine = shorten(engine, 40);
        mailbox(Input::Reply(Reply::Exchange(match line {
            GtpLine::Sent(line) => Exchange::Sent { engine, line },
            GtpLine::Received(line) => Exchange::Received { engine, line },
            _ => return,
        })));
    }

    /// The built-in engine speaks no GTP here, so a move of its own is told as if it did.
    pub(super) fn as_if_gtp(
        &self,
        question: Question,
        answer: impl FnOnce(Question) -> Result<Answer, Message>,
    ) -> Result<Answer, Message> {
        let Question::GoMove { game, .. } = &question else { return answer(question) };
        let names = Coordinates::gtp(game.size());
        self.hear("builtin", GtpLine::Sent(format!("genmove {}", game.turn().word())));
        answer(question).inspect(|answer| {
            if let Answer::Go(advice) = answer {
                let choice = advice.choice.map_or("resign".to_owned(), |mv| names.move_name(mv));
                self.hear("builtin", GtpLine::Received(format!("= {choice}")));
            }
        })
    }
}
