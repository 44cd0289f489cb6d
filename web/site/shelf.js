/**
 * The user's files, in IndexedDB. Whatever that will not take, when it is full or the window is
 * private, is kept in memory instead, so that play goes on and an export has it.
 */

/** @typedef {string | ArrayBuffer | undefined} Value */

export class Shelf {
  /** @type {Map<string, Value>} */
  #unstored = new Map();
  #onFailure;
  #database;

  /** @param {() => void} onFailure Called when a file is first left unstored. */
  constructor(onFailure) {
    this.#onFailure = onFailure;
    /** @type {Promise<IDBDatabase>} */
    this.#database = new Promise((resolve, reject) => {
      const request = indexedDB.open("banmen", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  /**
   * @param {string} name
   * @returns {Promise<Value>}
   */
  async read(name) {
    if (this.#unstored.has(name)) return this.#unstored.get(name);
    return this.#transact("readonly", (files) => files.get(name)).catch(() => undefined);
  }

  /** @param {string} prefix */
  async names(prefix) {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const stored = await this.#transact("readonly", (files) => files.getAllKeys(range)).catch(() => []);
    const all = new Set([...stored.map(String), ...this.#unstored.keys()]);
    const isThere = (/** @type {string} */ name) => !this.#unstored.has(name) || this.#unstored.get(name) !== undefined;
    return [...all].filter((name) => name.startsWith(prefix) && isThere(name)).map((name) => name.slice(prefix.length)).sort();
  }

  /**
   * Puts `next` in place of `old` in one step, and says whether `old` was still there.
   * @param {string} name
   * @param {string | undefined} old
   * @param {string | undefined} next
   */
  async swap(name, old, next) {
    const isOld = (/** @type {Value} */ value) => value === old;
    if (this.#unstored.has(name)) return isOld(this.#unstored.get(name)) && this.#keep(name, next);
    const change = (/** @type {IDBObjectStore} */ files) => {
      const request = files.get(name);
      request.onsuccess = () => isOld(request.result) && write(files, name, next);
      return request;
    };
    return this.#transact("readwrite", change).then(isOld, async () => isOld(await this.read(name)) && this.#keep(name, next));
  }

  /**
   * @param {string} name
   * @param {Value} value
   */
  async put(name, value) {
    await this.#transact("readwrite", (files) => write(files, name, value)).then(
      () => this.#unstored.delete(name),
      () => this.#keep(name, value),
    );
  }

  /**
   * @param {string} name
   * @param {Value} value
   */
  #keep(name, value) {
    if (!this.#unstored.has(name) && value) this.#onFailure();
    this.#unstored.set(name, value);
    return true;
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore) => IDBRequest<T>} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work) {
    const transaction = (await this.#database).transaction("files", mode);
    const request = work(transaction.objectStore("files"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}

/**
 * @param {IDBObjectStore} files
 * @param {string} name
 * @param {Value} value
 * @returns {IDBRequest}
 */
function write(files, name, value) {
  return value === undefined ? files.delete(name) : files.put(value, name);
}
