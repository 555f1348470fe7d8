// Prints the figures as Markdown tables, each judged against what is required and what is hoped.

export const sum = (values) => values.reduce((a, b) => a + b, 0);
export const mean = (values) => sum(values) / values.length;
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
export const median = (values) => quantile(values, 0.5);

export const misses = [];

const text = (cell) =>
  typeof cell === 'number'
    ? cell.toLocaleString('en', { maximumSignificantDigits: 3 })
    : (cell ?? '');
const printCells = (cells) => console.log(`| ${cells.map(text).join(' | ')} |`);

export function table(title, ...notes) {
  console.log(['', `### ${title}`, '', ...notes.flatMap((note) => [note, ''])].join('\n'));
  printCells(['Figure', 'Plumb', 'Baseline', 'Ratio', 'Required', 'Goal', 'Meets']);
  console.log('|---|--:|--:|--:|--:|--:|---|');
}

// `target` has `required`, and perhaps `goal`: upper limits, or lower ones if it is `atLeast`, on
// the value, or on its ratio to the baseline if it is `relative`.
export function row(name, value, baseline, target = {}) {
  const { required, goal, relative, atLeast } = target;
  const ratio = baseline ? value / baseline : undefined;
  const judged = relative ? ratio : value;
  const meets = (limit) => (atLeast ? judged >= limit : judged <= limit);
  const times = (number) => (number === undefined ? '' : `${text(number)} x`);

  let verdict = '';
  if (required !== undefined) verdict = meets(goal) ? 'goal' : meets(required) ? 'required' : 'NO';
  if (verdict === 'NO') misses.push(name);
  const limits = [required, goal].map((limit) => (relative ? times(limit) : limit));
  printCells([name, value, baseline, times(ratio), ...limits, verdict]);
}
