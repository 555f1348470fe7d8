// What src/browser/storage.js offers: a directory in memory, and its copy in IndexedDB.

interface Mount {
  connect(done: (error: unknown) => void): void;
  disconnect(): void;
  sync(load: boolean, done: (error: unknown) => void): void;
  list(): string[];
  time(name: string): number;
  read(name: string): Uint8Array;
  write(name: string, bytes: Uint8Array, time: number): void;
  remove(name: string): void;
}
