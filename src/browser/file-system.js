// Starts Emscripten's file system with a root and nothing else. Its usual start also makes /dev,
// /proc and the terminals, 2 kB of the download that the saves have no use for.
addToLibrary({
  $FS__postset: 'FS.nameTable = new Array(4096); FS.mount(MEMFS, {}, "/");',
});
