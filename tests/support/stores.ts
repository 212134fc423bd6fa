// A store of either kind, reached from outside the server: to read it, to damage it, and to copy it.
import { cpSync } from 'node:fs';
import { runSql } from './database';
import { ownFolder } from './fixtures';
import { type Postgres, psql } from './postgres';
import { runGomoku } from './programs';

export const KINDS = ['SQLite', 'PostgreSQL'] as const;
export type Kind = (typeof KINDS)[number];

/** It serves as a server's options too. */
export type Store = { data: string; database?: undefined } | { database: string; data?: undefined };

/** An empty store for the running test. */
export async function newStore(kind: Kind, postgres: Postgres): Promise<Store> {
  return kind === 'SQLite' ? { data: ownFolder() } : { database: await postgres.newDatabase() };
}

/** A copy for the running test, byte for byte, of a store that no server is using. */
export async function cloneOf({ data, database }: Store, postgres: Postgres): Promise<Store> {
  if (data === undefined) return { database: await postgres.newDatabase(database) };
  const copy = ownFolder();
  cpSync(data, copy, { recursive: true });
  return { data: copy };
}

export const flagsOf = ({ data, database }: Store) =>
  data === undefined ? ['--database', database] : ['--data', data];

/** Gives the rows, with `|` between columns. */
export async function query({ data, database }: Store, sql: string): Promise<string> {
  return data === undefined ? psql(database, sql) : runSql(data, sql);
}

/** Rewrites a binary column of the one row that `where` picks. */
export async function rewrite(store: Store, place: string, where: string, change: (bytes: Buffer) => Buffer) {
  const [table, column] = place.split('.');
  const hex = store.data ? `hex(${column})` : `encode(${column}, 'hex')`;
  const found = await query(store, `SELECT ${hex} FROM ${table} WHERE ${where}`);
  if (!/^[\da-f]+$/i.test(found)) throw new Error(`${where} picks no single ${place}: ${found}`);
  const changed = change(Buffer.from(found, 'hex')).toString('hex');
  const literal = store.data ? `x'${changed}'` : `decode('${changed}', 'hex')`;
  await query(store, `UPDATE ${table} SET ${column} = ${literal} WHERE ${where}`);
}

/** Flips a bit of the last byte. Where that is a move's row, the result is another legal move. */
export function flipBit(store: Store, place: string, where: string): Promise<void> {
  return rewrite(store, place, where, (bytes) => {
    bytes[bytes.length - 1] ^= 2;
    return bytes;
  });
}

/** Runs `gomoku check`. `damage` is what each line of damage is about, as in `room 123456`. */
export async function check(subject: Store | string) {
  const { code, stdout } = await runGomoku([
    'check',
    ...(typeof subject === 'string' ? [subject] : flagsOf(subject)),
  ]);
  return { code, damage: [...new Set(stdout.match(/^[^:\n]+(?=: )/gm))].sort() };
}

export const SOUND = { code: 0, damage: [] };
export const damaged = (...damage: string[]) => ({ code: 2, damage: damage.sort() });
