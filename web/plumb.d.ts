// What the page offers to scripts. docs/embedding.md describes it.

interface Window {
  plumb: {
    state(): {
      playing: boolean;
      world: string;
      seed: string;
      tick: number;
      x: number;
      y: number;
      control: string;
      saving: boolean;
    };
    /** The level that is open, seen whole, as the address of a PNG. Empty in any other world. */
    picture(tilePixels: number): string;
  };
}
