//! The built-in engines as a WebAssembly module of their own, which the page loads at its first
//! question. Questions and answers are JSON. `web/site/worker.js` runs it.

use std::sync::atomic::AtomicBool;

use banmen_app::{Answer, Effort, Question};
use banmen_go_bot::Network;
use banmen_language::{Language, Message};
use banmen_thinker::{Look, Thinker};
use wasm_bindgen::prelude::wasm_bindgen;

/// One worker's engines. A worker has no second thread, so nothing stops one in mid-thought.
#[wasm_bindgen]
pub struct Engine {
    thinker: Thinker,
    /// The analysis that has more to say.
    look: Option<Look>,
}

#[wasm_bindgen]
impl Engine {
    /// `entropy` seeds the Go engine.
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: u32) -> Self {
        Self { thinker: Thinker::new(entropy.into()), look: None }
    }

    /// Thinks with the network in this file from now on. Returns why it cannot, if it cannot.
    pub fn use_network(&mut self, file: &[u8], language: &str) -> Option<String> {
        let read = Network::read(file).map(|network| self.thinker.use_network(Some(network)));
        read.err().map(|why| text(why.message(), language))
    }

    /// The answer to `question`, or the first of them.
    pub fn ask(&mut self, question: &str, language: &str) -> String {
        self.look = None;
        let answer = match serde_json::from_str(question) {
            Ok(Question::GoAnalysis { game, effort: Effort::Deep, .. }) => {
                self.look = Some(self.thinker.look_at(&game));
                return self.go_on().unwrap_or_default();
            }
            Ok(question) => self.thinker.answer(question, &AtomicBool::new(false)),
            Err(error) => Err(error.to_string().into()),
        };
        json(&answer.map_err(|why| text(&why, language)))
    }

    /// The next answer to the last question, if it has another.
    pub fn go_on(&mut self) -> Option<String> {
        let (analysis, is_final) = self.look.as_mut()?.deepen(&AtomicBool::new(false));
        self.look.take_if(|_| is_final);
        Some(json(&Ok(Answer::Analysis { analysis: analysis.into(), is_final })))
    }
}

fn text(message: &Message, code: &str) -> String {
    message.text(Language::ALL.iter().copied().find(|it| it.code() == code).unwrap_or_default())
}

fn json(answer: &Result<Answer, String>) -> String {
    serde_json::to_string(answer).expect("an answer has no map with strange keys")
}
