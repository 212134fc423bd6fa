// The server to compare with: rooms on Socket.IO, in memory only. It seats players by their tokens, checks a
// move's turn and point, tells the room and acknowledges. It stores nothing and looks for no five.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';

const SIZE = 22;

interface Room {
  tokens: string[];
  moves: string[];
  taken: Uint8Array;
}

/** Called with an error's code, or with nothing. */
type Acknowledge = (code?: string) => void;

const rooms = new Map<string, Room>();
const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });

function stateOf({ tokens, moves }: Room) {
  return { seq: moves.length, game: { status: tokens.length === 2 ? 'playing' : 'waiting', moves } };
}

function play(room: Room, seat: number, seq: number, at: string): string | undefined {
  if (seat < 0) return 'not_seated';
  if (room.tokens.length < 2) return 'not_playing';
  if (seq !== room.moves.length) return 'stale';
  if (seat !== seq % 2) return 'not_your_turn';
  const [column, row] = [at.charCodeAt(0) - 97, Number(at.slice(1)) - 1];
  if (!(column >= 0 && column < SIZE && row >= 0 && row < SIZE)) return 'off_board';
  if (room.taken[row * SIZE + column]) return 'occupied';
  room.taken[row * SIZE + column] = 1;
  room.moves.push(at);
  return undefined;
}

io.on('connection', (socket) => {
  const code = String(socket.handshake.query.room);
  const room = rooms.get(code) ?? { tokens: [], moves: [], taken: new Uint8Array(SIZE * SIZE) };
  rooms.set(code, room);
  let seat = -1;

  socket.on('join', ({ token }: { token?: string }, acknowledge: Acknowledge) => {
    const sits = token !== undefined && !room.tokens.includes(token) && room.tokens.length < 2;
    if (sits) room.tokens.push(token);
    seat = token === undefined ? -1 : room.tokens.indexOf(token);
    void socket.join(code);
    (sits ? io.to(code) : socket).emit('state', stateOf(room));
    acknowledge();
  });

  socket.on('move', ({ seq, at }: { seq: number; at: string }, acknowledge: Acknowledge) => {
    const refusal = play(room, seat, seq, at);
    if (refusal) return acknowledge(refusal);
    io.to(code).emit('moved', { seq: room.moves.length, at, turn: 1 - seat });
    acknowledge();
  });
});

// As long a queue of new connections as the system allows, which is what our server asks for.
http.listen({ host: '127.0.0.1', port: 0, backlog: 65_535 }, () => {
  console.log((http.address() as AddressInfo).port);
});
// It ends with the benchmark, however that ends.
process.stdin.on('end', () => process.exit()).resume();
