// Files that last, by way of IDBFS. The caller makes one call at a time, and writes only after a
// load that succeeded under the writer's lock: IDBFS would otherwise wipe what it had not seen.

const GIVE_UP_MS = 10000;

/** @type {(a: Uint8Array | undefined, b: Uint8Array) => boolean} */
export const sameBytes = (a, b) =>
  a === b || (a?.length === b.length && a.every((byte, i) => byte === b[i]));

/** @typedef {ReturnType<typeof createDisk>} Disk */

/** @param {Mount} mount */
export function createDisk(mount) {
  /** What the directory holds. @type {Map<string, Uint8Array>} */
  const files = new Map();
  /** When each was written. @type {Map<string, number>} */
  const times = new Map();
  let clock = 0;

  /** @param {(done: (error: unknown) => void) => void} begin */
  async function finish(begin) {
    let timer;
    try {
      await new Promise((resolve, reject) => {
        timer = setTimeout(reject, GIVE_UP_MS);
        begin((error) => (error ? reject : resolve)(error));
      });
    } catch (error) {
      mount.disconnect(); // IDBFS would go on using a closed connection.
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  // Connecting comes first and apart, so that giving up on it leaves no sync to wake later.
  /** @param {boolean} load */
  async function sync(load) {
    await finish(mount.connect);
    await finish((done) => mount.sync(load, done));
  }

  return {
    files,
    times,

    /** Resolves to whether the database held anything else than was last loaded or written. */
    async load() {
      await sync(true);
      const names = mount.list().sort();
      const same = names.every((name) => times.get(name) === mount.time(name));
      if (same && names.length === files.size) return false;
      files.clear();
      times.clear();
      for (const name of names) {
        files.set(name, mount.read(name));
        times.set(name, mount.time(name));
        clock = Math.max(clock, mount.time(name));
      }
      return true;
    },

    /**
     * IDBFS sees a change only in a file's time, so no two writes get the same one.
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    write(name, bytes) {
      if (!sameBytes(files.get(name), bytes)) {
        clock = Math.max(clock + 1, Date.now());
        mount.write(name, bytes, clock);
        times.set(name, clock);
      }
      files.set(name, bytes); // The very same array is quick to compare next time.
    },

    /** @param {string} name */
    remove(name) {
      mount.remove(name);
      files.delete(name);
      times.delete(name);
    },

    /** Makes the database hold just these files, even if it has been cleared; or changes nothing. */
    commit: () => sync(false),
  };
}
