// The ways in which people come, do something and go, for the churn.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { type Api, Player } from '../../support/api';
import type { Socket } from '../../support/socket';
import { BLACK_WINS, Table } from '../../support/table';

/** Comes from an address of its own, by way of a proxy, so that the server's tables of rates churn too. */
async function newGuest(api: Api): Promise<Player> {
  const address = `2001:db8:${randomInt(65_536).toString(16)}:${randomInt(65_536).toString(16)}::1`;
  const { status, body } = await api.request('POST', '/api/players', {}, { 'x-forwarded-for': address });
  if (status !== 201) throw new Error(`a new guest got ${status}`);
  return new Player(api.endpoint, body);
}

async function newTable(api: Api, settings: object): Promise<Table> {
  return Table.open(api, settings, { host: await newGuest(api), guest: await newGuest(api) });
}

/** Each socket closes cleanly or is dropped, by chance. */
async function leave(...sockets: Socket[]): Promise<void> {
  await Promise.all(sockets.map((socket) => (randomInt(2) ? socket.close() : socket.ws.terminate())));
}

async function watchedGame(api: Api): Promise<void> {
  const table = await newTable(api, { rated: true, clock: { initial_ms: 600_000, increment_ms: 0 } });
  const [stranger, friend] = [await api.watch(table.room), await (await newGuest(api)).watch(table.room)];
  await table.a.act({ type: 'chat', phrase: 'good_luck' });
  await friend.act({ type: 'chat', text: '好棋'.repeat(randomInt(1, 100)) });
  await table.play(BLACK_WINS);
  await table.a.act({ type: 'review', moves: ['h8'], marks: [] });
  await api.get(`/api/games/${table.a.game.id}.sgf`);
  await leave(table.a, table.b, stranger, friend);
}

async function brokenConnection(api: Api): Promise<void> {
  const table = await newTable(api, { rule: 'renju', listed: false });
  await table.play('h8 i9');
  await leave(table.a, table.b);
  await table.connect();
  await table.agree('takeback', table.b);
  await table.b.resign();
  await leave(table.a, table.b);
}

/** The game ends on time after everyone has gone. */
async function desertedGame(api: Api): Promise<void> {
  const { a, b } = await newTable(api, { clock: { per_move_ms: 2000 } });
  await leave(a, b);
}

async function botGame(api: Api): Promise<void> {
  const socket = await (await newGuest(api)).playBot(1);
  await socket.move('h8');
  await socket.turnOrEnd();
  await leave(socket);
}

async function lookAround(api: Api): Promise<void> {
  const [guest, lobby] = [await newGuest(api), await api.lobby()];
  await lobby.next('lobby');
  const neverJoined = await api.open(await guest.createRoom());
  const halfRequest = connect(api.endpoint.port, '127.0.0.1').resume();
  await once(halfRequest.end('GET /healthz HTTP/1.1\r\n'), 'close');
  await leave(lobby, neverJoined);
}

/** Nobody leaves while seeking: a match made in that instant would keep the other player waiting. */
async function quickMatch(api: Api): Promise<void> {
  const seek = async () => {
    const [guest, lobby] = [await newGuest(api), await api.lobby()];
    await lobby.act({ type: 'seek', token: guest.token, rule: 'caro' });
    const socket = await guest.join((await lobby.next('matched')).room);
    await socket.until(() => socket.game.status !== 'waiting');
    await (socket.seat === 0 ? socket.resign() : socket.result());
    await leave(lobby, socket);
  };
  await Promise.all([seek(), seek()]);
}

export const VISITS = [watchedGame, brokenConnection, desertedGame, botGame, lookAround, quickMatch];
