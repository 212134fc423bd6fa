// Kills a server at random moments under load. Throws if it loses or doubles anything.
import assert, { AssertionError } from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Api, Player } from '../../support/api';
import { RandomPlayer } from '../../support/random-player';
import type { Server } from '../../support/server';
import { AuditedTable } from './audited-table';

export interface Plan {
  kills: number;
  tables: number;
  /** Each kill comes up to this long after play has resumed. */
  longestLifeMs: number;
  /** It fixes the choices, but not how they race the server. */
  seed: number;
}

/** After one kill in this many, the server is killed once more as it starts. */
const RELAPSE_ONE_IN = 5;
const START_UP_MS = 40;

type Newcomer = { player: Player; room?: string };

async function arrive(api: Api, newcomers: Newcomer[]): Promise<void> {
  const newcomer: Newcomer = { player: await api.guest() };
  newcomers.push(newcomer);
  newcomer.room = await newcomer.player.createRoom();
}

async function checkNewcomer({ player, room }: Newcomer): Promise<void> {
  assert.equal((await player.get('/api/me')).id, player.id);
  if (room) assert.equal((await player.get(`/api/rooms/${room}`)).host, player.id);
}

/** Repeats each of the steps side by side, and kills the server in the midst of that. */
async function killDuring(server: Server, steps: (() => Promise<void>)[], afterMs: number): Promise<void> {
  let killed = false;
  const repeat = async (step: () => Promise<void>) => {
    try {
      for (;;) await step();
    } catch (error) {
      if (!killed || error instanceof AssertionError) throw error;
    }
  };
  const kill = async () => {
    await sleep(afterMs);
    killed = true;
    await server.kill();
  };
  await Promise.all([...steps.map(repeat), kill()]);
}

async function killAtStartUp(server: Server, afterMs: number): Promise<void> {
  const starting = Promise.allSettled([server.restart()]);
  await sleep(afterMs);
  await server.kill();
  await starting;
}

/** Gives counts of what was put at risk. */
export async function killRepeatedly(server: Server, plan: Plan, onKill = (_count: number) => {}) {
  const chance = new RandomPlayer(plan.seed);
  const open = () => AuditedTable.open(server.api, new RandomPlayer(chance.below(2 ** 31)));
  const tables = await Promise.all(Array.from({ length: plan.tables }, open));
  let [guests, startUpKills] = [0, 0];
  for (let kill = 1; kill <= plan.kills; kill++) {
    const newcomers: Newcomer[] = [];
    const steps = [...tables.map((table) => () => table.act()), () => arrive(server.api, newcomers)];
    await killDuring(server, steps, chance.below(plan.longestLifeMs));
    if (chance.below(RELAPSE_ONE_IN) === 0) {
      await killAtStartUp(server, chance.below(START_UP_MS));
      startUpKills++;
    }
    await server.restart();
    await Promise.all([...tables.map((table) => table.rejoin()), ...newcomers.map(checkNewcomer)]);
    guests += newcomers.length;
    onKill(kill);
  }
  for (const table of tables) await table.checkRecords();

  const endings = tables.flatMap((table) => table.endings);
  const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
  return {
    startUpKills,
    guests,
    games: endings.length,
    moves: sum(endings.map(({ moves }) => moves.length)),
    unansweredAndStored: sum(tables.map(({ unanswered }) => unanswered.stored)),
    unansweredAndNotStored: sum(tables.map(({ unanswered }) => unanswered.notStored)),
  };
}
