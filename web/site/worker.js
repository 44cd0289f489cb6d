/** An engine, in a thread of its own. A message with nothing in it ends the question in hand. */

import { Engine, initSync } from "./banmen_web_engine.js";

/** @type {Engine | undefined} */
let engine;
let isWanted = false;

/** @param {import("./engines.js").Report} report */
const tell = (report) => postMessage(report);

/** @param {MessageEvent<{ module?: WebAssembly.Module, network?: ArrayBuffer, question?: string, language: string }>} message */
onmessage = ({ data: { module, network, question, language } }) => {
  isWanted = module !== undefined;
  if (!module) return;
  initSync({ module });
  engine ??= new Engine(Math.random() * 2 ** 32);
  const fault = network && engine.use_network(new Uint8Array(network), language);
  if (fault || !question) return tell({ fault, isDone: true });
  goOn(engine.ask(question, language));
};

/** @param {string | undefined} answer */
function goOn(answer) {
  tell({ answer, isDone: answer === undefined });
  // A message can arrive between two steps of an analysis.
  if (answer !== undefined) setTimeout(() => goOn(isWanted ? engine?.go_on() : undefined));
}
