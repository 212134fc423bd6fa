// Keeps a bystander's games going beside each load that once harmed everyone, or that a limit is there for.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readOptions } from '../options';
import { type Cell, printMachine, printTable, verdict } from '../report';
import { copyStore, onDisk, prepareStore } from '../store-folder';
import { guessing, renames, signUps } from './accounts';
import { analysis, exporting, history, unread } from './archive';
import { chat, review } from './crowds';
import { bodies, imports, invitations } from './requests';
import { bots, oldRoom, pinning } from './rooms';
import type { Load } from './scene';
import { CAP_BYTES, type Trial, runTrial } from './trial';

const ACKNOWLEDGEMENT_LIMIT_MS = 100;

const LOADS: Record<string, Load> = {
  nothing: { run: () => sleep(2000, { text: '' }) },
  exports: exporting,
  unread,
  history,
  analysis,
  guessing,
  'sign-ups': signUps,
  renames,
  chat,
  review,
  bots,
  pinning,
  'old-room': oldRoom,
  bodies,
  imports,
  invitations,
};

const names = Object.keys(LOADS);
const options = readOptions(
  `scripts/bench neighbours [${names.join('|')}]...`,
  { 'old-games': 100_000 },
  names,
);

function row(name: string, { waits, outcome, seconds, peakMib, death }: Trial): Cell[] {
  const troubles = [
    ...(death ? [death.trim()] : []),
    ...waits.failures.map((failure) => `the bystander failed: ${failure}`),
  ];
  const met = waits.acknowledgement! < ACKNOWLEDGEMENT_LIMIT_MS && !outcome.wrong && troubles.length === 0;
  const figures = [waits.acknowledgement, waits.lag, waits.token, waits.signIn, peakMib, seconds];
  for (const trouble of troubles) console.error(`${name}: ${trouble}`);
  return [name, ...figures, verdict(met), death ? 'the server died' : outcome.text];
}

printMachine();
const rows: Cell[][] = [
  ['Load', 'Move', 'Own lag', 'Token', 'Sign-in', 'Peak MiB', 'Seconds', 'Target', 'What became of the load'],
];
await onDisk(async (root) => {
  const pasts = new Map<Load['past'], { store: string; facts: unknown }>();
  for (const name of options.words.length > 0 ? options.words : names) {
    console.error(`${name}…`);
    const load = LOADS[name];
    if (!pasts.has(load.past)) {
      const store = mkdtempSync(join(root, 'past-'));
      pasts.set(load.past, {
        store,
        facts: load.past && (await prepareStore(store, (port) => load.past!(port, options))),
      });
    }
    const { store, facts } = pasts.get(load.past)!;
    const data = mkdtempSync(join(root, 'data-'));
    copyStore(store, data);
    rows.push(row(name, await runTrial(load, data, facts)));
  }
});
printTable(
  `The bystander's worst waits in ms, under a cap of ${CAP_BYTES / 1e6} MB (RLIMIT_DATA). ` +
    `A move must take under ${ACKNOWLEDGEMENT_LIMIT_MS}`,
  rows,
);
// A load that failed may have left sockets open.
process.exit();
