// Games from a file or from pasted text. The server reads the formats; move strings and JSON need no server.

import type { Game } from '../engine';
import { ApiError } from '../api';
import type { HttpResponse, Platform } from '../platform';
import { isRecord } from '../storage';
import { readMoveString, readRecord, type GameRecord } from './record';

export interface ImportTerms extends Pick<Game, 'rule' | 'size'> {
  /** For formats that do not say which way their rows count. */
  rowsFrom?: 'top' | 'bottom';
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** `terms` fill in what a record leaves unsaid. `post` sends the record's bytes as they are. Rejects with an `ApiError`. */
export async function importWith(
  post: (path: string) => Promise<HttpResponse>,
  terms: ImportTerms,
): Promise<GameRecord[]> {
  const path = `/api/records?size=${terms.size}${terms.rowsFrom ? `&rows_from=${terms.rowsFrom}` : ''}`;
  const response = await post(path).catch(() =>
    Promise.reject(new ApiError('offline', 'the server cannot be reached')),
  );
  const reply = parse(response.body);
  if (!isRecord(reply))
    throw new ApiError(response.status === 413 ? 'too_large' : 'unavailable', `HTTP ${response.status}`);
  if (!Array.isArray(reply.games)) throw new ApiError(String(reply.code), String(reply.message));
  return reply.games.flatMap((game: object) => readRecord({ rule: terms.rule, ...game }) ?? []);
}

export function importText(
  platform: Pick<Platform, 'http'>,
  text: string,
  terms: ImportTerms,
): Promise<GameRecord[]> {
  const plain =
    terms.rowsFrom === 'top' ? undefined : readMoveString(text, { rule: terms.rule, size: terms.size });
  const record = plain ?? readRecord(parse(text));
  if (record) return Promise.resolve([record]);
  return importWith(
    (path) => platform.http({ method: 'POST', path, headers: { 'Content-Type': 'text/plain' }, body: text }),
    terms,
  );
}
