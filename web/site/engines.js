/** The workers that engines think in. Each lane has one, which starts at its first question. */

/**
 * @typedef {{ id: number, question?: string, wantsNetwork: boolean, network?: ArrayBuffer }} Job
 * @typedef {{ answer?: string, fault?: string, isDone: boolean }} Report
 * @typedef {object} Listener
 * @property {(id: number, answer: string) => void} answer
 * @property {(id: string) => string} words
 * @property {() => Promise<ArrayBuffer | undefined>} network
 */

/** A worker that has not let go of a cancelled question by then is ended. */
const PATIENCE_MS = 600;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

function compile() {
  const file = () => fetch(new URL("banmen_web_engine_bg.wasm", import.meta.url));
  compiled ??= file().then((it) => it.arrayBuffer()).then(WebAssembly.compile);
  compiled.catch(() => (compiled = undefined));
  return compiled;
}

class Lane {
  /** @type {Job[]} */
  waiting = [];
  /** @type {{ id: number, end: (report: Report) => void } | undefined} */
  running;
  /** @type {Worker | undefined} */
  worker;
  hasNetwork = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
  }

  /**
   * Has the worker do `job`, and returns its last report.
   * @param {Job} job
   * @param {boolean} usesNetwork
   * @returns {Promise<Report>}
   */
  run(job, usesNetwork) {
    return new Promise((end) => {
      const running = (this.running = { id: job.id, end });
      const fail = (id = "engine-not-loaded") => this.stop({ fault: this.listener.words(id), isDone: true });
      const start = async () => {
        const wantsNetwork = usesNetwork && job.wantsNetwork && !this.hasNetwork;
        const network = job.network ?? (wantsNetwork ? await this.listener.network() : undefined);
        const module = await compile();
        if (this.running !== running) return;
        if (wantsNetwork && !network) return fail("network-gone");
        this.hasNetwork ||= wantsNetwork;
        this.worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
        this.worker.onerror = () => fail();
        this.worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
          if (data.answer) this.listener.answer(job.id, data.answer);
          if (data.fault) this.stop(data);
          else if (data.isDone) end(data);
        };
        this.worker.postMessage({ module, network, question: job.question, language: document.documentElement.lang });
      };
      start().catch(() => fail());
    });
  }

  /** @param {Report} report */
  stop(report = { isDone: true }) {
    this.worker?.terminate();
    this.running?.end(report);
    [this.worker, this.running, this.hasNetwork] = [undefined, undefined, false];
  }
}

export class Engines {
  /** @type {Map<string, Lane>} */
  #lanes = new Map();
  #usesNetwork = false;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {string} name The lane's.
   * @param {Job} job
   */
  async ask(name, job) {
    const lane = this.#lanes.get(name) ?? new Lane(this.#listener);
    this.#lanes.set(name, lane);
    lane.waiting.push(job);
    if (lane.waiting.length > 1) return;
    for (let next; (next = lane.waiting[0]); lane.waiting.shift()) {
      const { fault } = await lane.run(next, this.#usesNetwork);
      if (fault) this.#listener.answer(next.id, JSON.stringify({ Err: fault }));
      lane.running = undefined;
    }
  }

  /** @param {number} id */
  cancel(id) {
    for (const lane of this.#lanes.values()) {
      lane.waiting = lane.waiting.filter((job, index) => index === 0 || job.id !== id);
      if (lane.waiting[0]?.id !== id) continue;
      lane.worker?.postMessage({});
      setTimeout(() => lane.running?.id === id && lane.stop(), PATIENCE_MS);
    }
  }

  /**
   * Questions from now on go to new workers.
   * @param {boolean} isWanted
   */
  useNetwork(isWanted) {
    this.#usesNetwork = isWanted;
    for (const [name, lane] of this.#lanes) {
      this.#lanes.delete(name);
      const retire = () => (lane.waiting.length > 0 ? setTimeout(retire, PATIENCE_MS) : lane.stop());
      retire();
    }
  }

  /**
   * Why a file is no network that can be run, if it is not.
   * @param {ArrayBuffer} network
   */
  async check(network) {
    const lane = new Lane(this.#listener);
    const { fault } = await lane.run({ id: 0, wantsNetwork: false, network }, false);
    lane.stop();
    return fault;
  }
}
