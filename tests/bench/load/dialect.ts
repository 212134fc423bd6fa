// What differs between the servers under load: how rooms are made, and how messages are written.
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Message } from '../../support/socket';

/** A room and the tokens of its players, black's first. */
export interface Booking {
  room: string;
  tokens: [string, string];
}

export interface Dialect {
  /** What this file exports it as. */
  name: 'gomoku' | 'socketIo';
  book(port: number, settings: { size: number }): Promise<Booking>;
  path(room: string): string;
  /** Whether a client must wait for the message `welcome` before it joins. */
  welcomes: boolean;
  encode(message: Message, id: number): string;
  /** Gives the message in our protocol's shape. Text that only needs an answer gets it through `answer`. */
  decode(text: string, answer: (text: string) => void): Message | undefined;
}

/** It lets go of an idle connection before the server does. */
const agent = new Agent({ keepAlive: true, timeout: 5000 });

function post(port: number, path: string, body: object, token?: string): Promise<Record<string, string>> {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return new Promise((done, fail) => {
    request({ host: '127.0.0.1', port, path, method: 'POST', headers, agent }, (reply) => {
      text(reply).then((json) => {
        if (reply.statusCode === 201) done(JSON.parse(json));
        else fail(new Error(`POST ${path} gave ${reply.statusCode} ${json}`));
      }, fail);
    })
      .on('error', fail)
      .end(JSON.stringify(body));
  });
}

export const gomoku: Dialect = {
  name: 'gomoku',
  async book(port, settings) {
    const [host, guest] = await Promise.all([post(port, '/api/players', {}), post(port, '/api/players', {})]);
    const { room } = await post(port, '/api/rooms', { ...settings, color: 'black' }, host.token);
    return { room, tokens: [host.token, guest.token] };
  },
  path: (room) => `/ws/rooms/${room}`,
  welcomes: false,
  encode: (message, id) => JSON.stringify({ ...message, id }),
  decode: (json) => JSON.parse(json),
};

/** Engine.IO 4 and Socket.IO 5 packets. A room comes into being when it is first joined. */
export const socketIo: Dialect = {
  name: 'socketIo',
  book: async () => ({ room: randomUUID(), tokens: [randomUUID(), randomUUID()] }),
  path: (room) => `/socket.io/?EIO=4&transport=websocket&room=${room}`,
  welcomes: true,
  encode: ({ type, ...fields }, id) => `42${id}${JSON.stringify([type, fields])}`,
  decode(packet, answer) {
    if (packet.startsWith('42')) {
      const [type, fields] = JSON.parse(packet.slice(2));
      return Object.assign(fields, { type });
    }
    if (packet.startsWith('43')) {
      const list = packet.indexOf('[');
      const [code] = JSON.parse(packet.slice(list));
      return { type: code ? 'error' : 'ok', id: Number(packet.slice(2, list)), code };
    }
    if (packet.startsWith('40')) return { type: 'welcome' };
    if (packet.startsWith('0')) answer('40');
    if (packet === '2') answer('3');
    return undefined;
  },
};
