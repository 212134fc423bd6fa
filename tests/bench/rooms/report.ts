// Prints figures as a Markdown table, with a column for each run.
import { quantile } from '../figures';

/** By the row's title. */
export type Figures = Record<string, number>;

export function spread(title: string, samples: number[]): Figures {
  return {
    [`${title}, median ms`]: quantile(samples, 0.5),
    [`${title}, 99th percentile ms`]: quantile(samples, 0.99),
  };
}

function written(value: number | undefined): string {
  if (value === undefined) return '';
  return value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
}

export function report(heading: string, runs: Record<string, Figures>): void {
  const titles = new Set(Object.values(runs).flatMap(Object.keys));
  const rows = [
    ['', ...Object.keys(runs)],
    ...[...titles].map((title) => [title, ...Object.values(runs).map((run) => written(run[title]))]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  rows.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const padded = (cell: string, column: number) => cell[column ? 'padStart' : 'padEnd'](widths[column]);
  console.log(`\n${heading}\n\n${rows.map((row) => `| ${row.map(padded).join(' | ')} |`).join('\n')}`);
}
