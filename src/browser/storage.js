// Offers one IDBFS directory to web/storage-disk.js, which decides what is done with it.
// Closure renames what is not quoted.

addToLibrary({
  storage_mount__deps: ['$FS', '$IDBFS'],
  storage_mount: () => {
    // This names the database. Every game on itch.io shares one origin, and this one's path changes
    // with each upload, so it must be unique and must never change.
    const root = '/plumb-tilt-labyrinth';
    FS.mkdir(root);
    FS.mount(IDBFS, {}, root);
    FS.chdir(root);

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
      'sync': (load, done) => IDBFS.syncfs(FS.lookupPath(root).node.mount, load, done),
      'list': () => FS.readdir(root).slice(2),
      'time': (name) => FS.stat(name).mtime.getTime(),
      'read': (name) => FS.readFile(name),
      'remove': (name) => FS.unlink(name),
      'write': (name, bytes, time) => {
        FS.writeFile(name, bytes);
        FS.utime(name, time, time);
      },
    });
  },
});
