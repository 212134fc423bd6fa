// What differs between the servers under load: how rooms are made, and how messages are written.
import { randomUUID } from 'node:crypto';
import type { Message } from '../../support/socket';
import { Caller } from './caller';

/** A room and the tokens of its players, black's first. */
export interface Booking {
  room: string;
  tokens: [string, string];
}

export interface Dialect {
  /** What this file exports it as. */
  name: 'gomoku' | 'socketIo';
  /** The address that its clients speak for, as `Caller`'s do. */
  address?: string;
  book(port: number, settings: { size: number }): Promise<Booking>;
  path(room: string): string;
  /** Whether a client must wait for the message `welcome` before it joins. */
  welcomes: boolean;
  encode(message: Message, id?: number): string;
  /** Gives the message in our protocol's shape. Text that only needs an answer gets it through `answer`. */
  decode(text: string, answer: (text: string) => void): Message | undefined;
}

export const gomoku: Dialect = {
  name: 'gomoku',
  async book(port, settings) {
    const caller = new Caller(port, this.address);
    const [host, guest] = await Promise.all([caller.guest(), caller.guest()]);
    const { room } = await host.json('/api/rooms', { ...settings, color: 'black' });
    return { room, tokens: [host.token!, guest.token!] };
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
  encode: ({ type, ...fields }, id) => `42${id ?? ''}${JSON.stringify([type, fields])}`,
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
