// Prints figures as Markdown tables, and holds them to their targets.
import { cpus, loadavg } from 'node:os';
import { median, quantile } from './figures';

/** By the row's title. */
export type Figures = Record<string, number>;
export type Cell = string | number | undefined;

export function spread(title: string, samples: number[]): Figures {
  return {
    [`${title}, median ms`]: median(samples),
    [`${title}, 99th percentile ms`]: quantile(samples, 0.99),
  };
}

export function written(value: Cell): string {
  if (typeof value !== 'number') return value ?? '';
  return value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
}

export const range = (samples: number[]): string =>
  `${written(quantile(samples, 0))} to ${written(quantile(samples, 1))}`;

export function printMachine(): void {
  const machine = `${cpus().length} cores of ${cpus()[0].model}`;
  console.log(`${machine}, Node.js ${process.version}, load average ${loadavg()[0].toFixed(2)} at the start`);
}

/** The first row has the titles. A column with numbers in it is set to the right. */
export function printTable(heading: string, cells: Cell[][]): void {
  const rows = cells.map((row) => row.map(written));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const numeric = widths.map((_, column) => cells.some((row) => typeof row[column] === 'number'));
  const padded = (cell: string, column: number) =>
    cell[numeric[column] ? 'padStart' : 'padEnd'](widths[column]);
  const lines = [rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)];
  console.log(`\n${heading}\n\n${lines.map((row) => `| ${row.map(padded).join(' | ')} |`).join('\n')}`);
}

/** A table with a column for each run. */
export function report(heading: string, runs: Record<string, Figures>): void {
  const titles = new Set(Object.values(runs).flatMap(Object.keys));
  printTable(heading, [
    ['', ...Object.keys(runs)],
    ...[...titles].map((title) => [title, ...Object.values(runs).map((run) => run[title])]),
  ]);
}

/** Gives the word for a table. A miss makes the program exit with 1 when it ends. */
export function verdict(met: boolean): string {
  if (!met) process.exitCode = 1;
  return met ? 'met' : 'MISSED';
}
