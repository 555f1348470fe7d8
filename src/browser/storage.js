// Offers one IDBFS directory to web/storage/disk.js, which decides what is done with it.
// Closure renames what is not quoted.
//
// Files go through Emscripten's documented FS. Three guarantees of docs/saves.md have no
// documented way, and reach into IDBFS: `getDB`, `quit` and `storeRemoteEntry`.

addToLibrary({
  storage_mount__deps: ['$FS', '$IDBFS'],
  storage_mount: () => {
    // This names the database. Every game on itch.io shares one origin, and this one's path changes
    // with each upload, so it must be unique and must never change.
    const root = '/plumb-tilt-labyrinth';
    FS.mkdir(root);
    FS.mount(IDBFS, {}, root);
    /** @param {string} name */
    const path = (name) => `${root}/${name}`;

    // When one write fails, IDBFS lets the others and the deletions go through. Undo them all.
    const store = IDBFS.storeRemoteEntry;
    /** @type {(files: IDBObjectStore, path: string, entry: object, done: Function) => void} */
    IDBFS.storeRemoteEntry = (files, path, entry, done) =>
      store(files, path, entry, (/** @type {unknown} */ error) => {
        if (error)
          Promise.resolve()
            .then(() => files.transaction.abort())
            .catch(() => {}); // It was aborted already.
        done(error);
      });

    // prettier-ignore
    Module['disk'] = /** @satisfies {Mount} */ ({
      'connect': (done) => IDBFS.getDB(root, done),
      'disconnect': () => IDBFS.quit(),
      'sync': (load, done) => FS.syncfs(load, done),
      'list': () => FS.readdir(root).filter((/** @type {string} */ name) => name[0] !== '.'),
      'time': (name) => FS.stat(path(name)).mtime.getTime(),
      'read': (name) => FS.readFile(path(name)),
      'remove': (name) => FS.unlink(path(name)),
      'write': (name, bytes, time) => {
        FS.writeFile(path(name), bytes);
        FS.utime(path(name), time, time);
      },
    });
  },
});
