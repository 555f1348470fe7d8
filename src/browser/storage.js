// Offers one IDBFS directory to web/storage/disk.js, which decides what is done with it.
// Closure renames what is not quoted.

addToLibrary({
  storage_mount__deps: ['$FS', '$IDBFS', '$MEMFS'],
  storage_mount: () => {
    // This names the database. Every game on itch.io shares one origin, and this one's path changes
    // with each upload, so it must be unique and must never change.
    const root = '/plumb-tilt-labyrinth';
    FS.mkdir(root);
    const directory = FS.mount(IDBFS, {}, root);
    FS.chdir(root);

    // Resolving paths is most of the garbage that a save in mid-play would make, so that goes
    // straight to the file's node.
    /** @param {string} name */
    const node = (name) => directory.contents[name] ?? FS.create(name);
    /** @type {(path: string, done: Function) => void} */
    IDBFS.loadLocalEntry = (path, done) => {
      const file = node(path.slice(root.length + 1));
      const contents = MEMFS.getFileDataAsTypedArray(file);
      // prettier-ignore
      done(null, { 'timestamp': new Date(file.mtime), 'mode': file.mode, 'contents': contents });
    };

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
      'sync': (load, done) => IDBFS.syncfs(directory.mount, load, done),
      // A sync first walks every file, on both sides. This is its last step alone.
      'store': (names, done) => {
        /** @type {Record<string, object>} */
        const entries = {};
        for (const name of names) entries[`${root}/${name}`] = {};
        const remote = { type: 'remote', db: IDBFS.dbs[root], entries: {} };
        IDBFS.reconcile({ type: 'local', entries }, remote, done);
      },
      'list': () => FS.readdir(root).slice(2),
      'time': (name) => Number(node(name).mtime),
      'read': (name) => MEMFS.getFileDataAsTypedArray(node(name)),
      'remove': (name) => FS.unlink(name),
      'write': (name, bytes, time) => {
        const file = node(name);
        file.contents = bytes;
        file.usedBytes = bytes.length;
        file.mtime = time;
      },
    });
  },
});
