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
  };
}
