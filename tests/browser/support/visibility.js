// A headless tab is always in view, so this tells the page otherwise.
export const setHidden = (game, hidden) =>
  game.frame.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
