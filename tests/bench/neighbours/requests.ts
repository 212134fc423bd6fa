// Loads of requests that are large, or costly to answer.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { drawnMoves } from '../load/game';
import { atOnce, inLanes } from '../load/lanes';
import { type Load, callerAt, dialectAt, tally } from './scene';

const LARGEST_BODY = 1 << 20;

/** Ten addresses each begin 100 of the largest uploads, and hold back the last byte for four seconds. */
export const bodies: Load = {
  async run(server) {
    const nearlyAll = Buffer.alloc(LARGEST_BODY - 1, ' ');
    const uploads = await atOnce(1000, async (index) => {
      const socket = connect(server.port, '127.0.0.1');
      await once(socket, 'connect');
      const upload = { socket, outcome: 'held' };
      socket.once('data', (head) => (upload.outcome = `with status ${head.toString('latin1', 9, 12)}`));
      socket.on('error', () => upload.outcome === 'held' && (upload.outcome = 'cut off'));
      socket.write(
        `POST /api/records HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: ${LARGEST_BODY}\r\n` +
          `X-Forwarded-For: ${callerAt(server, index % 10).address}\r\n\r\n`,
      );
      socket.write(nearlyAll);
      return upload;
    });
    await sleep(4000);
    for (const { socket } of uploads) socket.destroy();
    return { text: tally(uploads) };
  },
};

/** 90 files of 800 long games each, 30 at a time. */
export const imports: Load = {
  async run(server) {
    const letter = (row: string) => String.fromCharCode(96 + Number(row));
    const nodes = drawnMoves(15).map((at, index) => `;${'BW'[index % 2]}[${at[0]}${letter(at.slice(1))}]`);
    const file = Buffer.from(`(;GM[4]FF[4]SZ[15]${nodes.slice(0, 200).join('')})`.repeat(800));
    return { text: tally(await inLanes(90, 30, () => callerAt(server).attempt('/api/records', file))) };
  },
};

/** 5,000 invitations with their QR codes, 500 at a time. */
export const invitations: Load = {
  async run(server) {
    const { room } = await dialectAt().book(server.port, { size: 15 });
    return {
      text: tally(await inLanes(5000, 500, () => callerAt(server).attempt(`/api/rooms/${room}/invite`))),
    };
  },
};
