//! All that the page asks of the browser. `web/site/main.js` provides it.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::store::Shelf;

#[wasm_bindgen(typescript_custom_section)]
const GLUE: &str = r#"
export interface Glue {
    now(): number;
    wake(): void;
    read(name: string): Promise<string | undefined>;
    names(prefix: string): Promise<string[]>;
    swap(name: string, old: string | undefined, next: string | undefined): Promise<boolean>;
    ask(lane: string, id: number, question: string, network: boolean): void;
    cancel(id: number): void;
    useNetwork(isWanted: boolean): void;
    learnSound(name: string, samples: Float32Array, rate: number): void;
    playSound(name: string): void;
    download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
    copy(text: string): void;
    pickFile(): void;
    makeRoom(): string;
    dial(id: number, link: string): void;
    send(text: string): void;
    hangUp(): void;
    fail(message: string): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    /// The browser's side.
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "Glue")]
    pub type Glue;

    /// Milliseconds since the page was loaded.
    #[wasm_bindgen(method)]
    pub(crate) fn now(this: &Glue) -> f64;
    /// Has [`Page::tick`](crate::Page::tick) called soon.
    #[wasm_bindgen(method)]
    pub(crate) fn wake(this: &Glue);

    #[wasm_bindgen(method, js_name = read)]
    async fn read_value(this: &Glue, name: &str) -> JsValue;
    #[wasm_bindgen(method, js_name = names)]
    async fn name_values(this: &Glue, prefix: &str) -> JsValue;
    #[wasm_bindgen(method, js_name = swap)]
    async fn swap_values(this: &Glue, name: &str, old: Option<&str>, next: Option<&str>)
    -> JsValue;

    /// Each `lane` is a worker. Answers come to [`Page::answer`](crate::Page::answer).
    #[wasm_bindgen(method)]
    pub(crate) fn ask(this: &Glue, lane: &str, id: f64, question: &str, network: bool);
    #[wasm_bindgen(method)]
    pub(crate) fn cancel(this: &Glue, id: f64);
    #[wasm_bindgen(method, js_name = useNetwork)]
    pub(crate) fn use_network(this: &Glue, is_wanted: bool);

    #[wasm_bindgen(method, js_name = learnSound)]
    pub(crate) fn learn_sound(this: &Glue, name: &str, samples: &[f32], rate: u32);
    #[wasm_bindgen(method, js_name = playSound)]
    pub(crate) fn play_sound(this: &Glue, name: &str);

    #[wasm_bindgen(method)]
    pub(crate) fn download(this: &Glue, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method)]
    pub(crate) fn copy(this: &Glue, text: &str);
    #[wasm_bindgen(method, js_name = pickFile)]
    pub(crate) fn pick_file(this: &Glue);

    /// The link of a new room, on the page's own server.
    #[wasm_bindgen(method, js_name = makeRoom)]
    pub(crate) fn make_room(this: &Glue) -> String;
    /// What comes of it goes to [`Page::dialled`](crate::Page::dialled).
    #[wasm_bindgen(method)]
    pub(crate) fn dial(this: &Glue, id: f64, link: &str);
    #[wasm_bindgen(method)]
    pub(crate) fn send(this: &Glue, text: &str);
    #[wasm_bindgen(method, js_name = hangUp)]
    pub(crate) fn hang_up(this: &Glue);

    /// The program has panicked.
    #[wasm_bindgen(method)]
    pub(crate) fn fail(this: &Glue, message: &str);
}

impl Shelf for Glue {
    async fn read(&self, name: &str) -> Option<String> {
        self.read_value(name).await.as_string()
    }

    async fn names(&self, prefix: &str) -> Vec<String> {
        let names = js_sys::Array::from(&self.name_values(prefix).await);
        names.iter().filter_map(|name| name.as_string()).collect()
    }

    async fn swap(&self, name: &str, old: Option<&str>, next: Option<&str>) -> bool {
        self.swap_values(name, old, next).await.is_truthy()
    }
}
