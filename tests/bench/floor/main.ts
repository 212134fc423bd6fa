// The server's cost beside the kernel's floor and, with --beside, beside the server in another folder.
import { dirname } from 'node:path';
import { programPath } from '../../support/programs';
import { median } from '../figures';
import { readOptions } from '../options';
import { type Cell, printMachine, printTable, range, verdict } from '../report';
import { fanout, idle, moves, relay, serverIn } from './measures';

const MOST_IDLE_KIB = 3.5;
/** Of the CPU that the other folder's server takes. */
const MOST_CPU_RATIO = 1.1;

const MEASURES = { moves, fanout, idle };
const TITLES = { moves: 'CPU a move, µs', fanout: 'CPU a delivery, µs', idle: 'An idle connection, KiB' };

const names = Object.keys(MEASURES) as (keyof typeof MEASURES)[];
const options = readOptions('scripts/bench floor [moves] [fanout] [idle]', { runs: 5, beside: '' }, names);
const subjects = [relay, serverIn(dirname(programPath()))];
if (options.beside) subjects.push(serverIn(options.beside));

function row(title: string, samples: number[], most?: number): Cell[] {
  const figure = median(samples);
  return [title, figure, range(samples), most && `at most ${most}: ${verdict(figure <= most)}`];
}

const ratios = (samples: number[], to: number[]) => samples.map((sample, run) => sample / to[run]);

printMachine();
const rows: Cell[][] = [['', 'Median', 'Range', 'Target']];
for (const name of names.filter((each) => options.words.length === 0 || options.words.includes(each))) {
  const samples = subjects.map((): number[] => []);
  for (let run = 0; run < options.runs; run++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await MEASURES[name](subject));
  }
  const [floor, ours, other] = samples;
  const isCpu = name !== 'idle';
  rows.push(row(TITLES[name], ours, isCpu ? undefined : MOST_IDLE_KIB), row('  the floor', floor));
  if (other) rows.push(row('  the other server', other));
  if (isCpu) rows.push(row('  ours ÷ the floor', ratios(ours, floor)));
  if (isCpu && other) {
    rows.push(row('  the other ÷ the floor', ratios(other, floor)));
    rows.push(row('  ours ÷ the other', ratios(ours, other), MOST_CPU_RATIO));
  }
}
printTable(`${options.runs} alternated runs`, rows);
