// The three loads under which a server is set beside the floor. Each gets a fresh server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { projectRoot } from '../../support/programs';
import { type Booking, gomoku } from '../load/dialect';
import { drawnMoves } from '../load/game';
import { memoryKib, metered, threadCpuMs } from '../load/usage';
import { onDisk } from '../store-folder';

const SIZE = 15;
/** Where scripts/bench builds them. */
const TOOLS = join(projectRoot, 'build/floor/tests');

export interface Subject {
  program: string;
  book(port: number): Promise<Booking>;
}

let relayRooms = 0;

export const relay: Subject = {
  program: join(TOOLS, 'floor_relay'),
  book: async () => ({ room: String(++relayRooms), tokens: ['black', 'white'] }),
};

export const serverIn = (folder: string): Subject => ({
  program: resolve(folder, 'gomoku'),
  book: (port) => gomoku.book(port, { size: SIZE }),
});

interface Rig {
  pid: number;
  fillRooms(rooms: number, members: number): Promise<void>;
  /** Gives the server's CPU time, in µs. */
  play(order: 'race' | 'step', moves: number): Promise<number>;
}

function start(program: string, args: string[] = []) {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    child,
    async lineLike(pattern: RegExp): Promise<RegExpExecArray> {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const match = pattern.exec(line.value);
        if (match) return match;
      }
      throw new Error(`${program} has stopped`);
    },
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

function withRig(subject: Subject, work: (rig: Rig) => Promise<number>): Promise<number> {
  return onDisk(async (data) => {
    const place = ['--listen', '127.0.0.1', '--port', '0', '--data', data];
    const server = start(subject.program, ['serve', ...place, '--no-rate-limits', '--log-level', 'warning']);
    const driver = start(join(TOOLS, 'floor_driver'));
    const tell = (...words: (string | number)[]) => {
      driver.child.stdin.write(`${words.join(' ')}\n`);
      return driver.lineLike(/^done$/);
    };
    try {
      const pid = server.child.pid!;
      const port = Number((await server.lineLike(/listening on http:\S+:(\d+)/))[1]);
      return await work({
        pid,
        async fillRooms(rooms, members) {
          for (let filled = 0; filled < rooms; filled++) {
            const { room, tokens } = await subject.book(port);
            await tell('room', port, room, ...tokens, members - 2);
          }
        },
        async play(order, moves) {
          const points = drawnMoves(SIZE).slice(0, moves);
          return 1000 * (await metered([pid], () => tell(order, ...points), threadCpuMs)).cpuMs[0];
        },
      });
    } finally {
      await Promise.all([server.stop(), driver.stop()]);
    }
  });
}

/** µs of CPU a move, in 1,000 games that are played as fast as the server answers. */
export const moves = (subject: Subject) =>
  withRig(subject, async (rig) => {
    const [rooms, length] = [1000, 100];
    await rig.fillRooms(rooms, 2);
    return (await rig.play('race', length)) / (rooms * length);
  });

/** µs of CPU a delivery, in a room of 2,000. */
export const fanout = (subject: Subject) =>
  withRig(subject, async (rig) => {
    const [members, length] = [2000, 150];
    await rig.fillRooms(1, members);
    return (await rig.play('step', length)) / (members * length);
  });

/** KiB of resident memory a connection, with 8,000 in rooms of 100. */
export const idle = (subject: Subject) =>
  withRig(subject, async (rig) => {
    const [rooms, members] = [80, 100];
    const before = memoryKib(rig.pid);
    await rig.fillRooms(rooms, members);
    const after = memoryKib(rig.pid);
    return (after.anonymous + after.mapped - before.anonymous - before.mapped) / (rooms * members);
  });
