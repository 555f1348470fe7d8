/**
 * Names that Closure must not shorten. Emscripten's MEMFS sets a file's times by these names as
 * strings and reads them as properties, so a loaded file would never get its stored time.
 * @externs
 */
Object.prototype.atime;
Object.prototype.mtime;
Object.prototype.ctime;
Object.prototype.mode;
