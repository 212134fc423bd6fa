import { expect, it } from 'vitest';
import { gameRowOf, ratingNote, ratingText } from '../../../client-web/src/core/players/view';
import { summaryText } from '../../../client-web/src/core/review/describe';
import { readRecord, recordOfServerGame, writeRecord } from '../../../client-web/src/core/review/record';
import { person } from './players';

function gameOf(counted: boolean, winner: string | null, reason: string): any {
  const side = (name: string) => ({ ...person(name), rating: null, rating_change: null });
  const players = { black: side('Mei'), white: side('Bo') };
  return { id: 'g', rule: 'renju', size: 15, moves: ['h8'], counted, result: { winner, reason }, players };
}

it.each([
  [null, 'aborted'],
  ['black', 'resign'],
  ['white', 'timeout'],
])('calls a game that does not count cancelled, though its result is %s by %s', (winner, reason) => {
  const game = gameOf(false, winner, reason);
  for (const id of ['mei', 'bo'])
    expect(gameRowOf(game, id, 'en')).toMatchObject({
      verdict: 'Cancelled',
      detail: 'Renju · 15×15 · Not counted',
    });
  const record = recordOfServerGame(game);
  for (const shown of [record, readRecord(writeRecord(record))!])
    expect([summaryText(shown, 'en'), summaryText(shown, 'zh')]).toEqual([
      'Cancelled · 1 move · Renju · 15×15',
      '已取消 · 1 手 · 连珠 · 15×15',
    ]);
});

it('tells a game that counts from each side', () => {
  const game = gameOf(true, 'black', 'resign');
  expect(['mei', 'bo'].map((id) => gameRowOf(game, id, 'en').verdict)).toEqual(['Won', 'Lost']);
  expect(summaryText(recordOfServerGame(game), 'en')).toMatch(/^Black won · Resignation/);
});

it('marks a provisional rating and a guest, as the server says', () => {
  const rating = { rating: 1662, deviation: 80, games: 1 };
  const newcomer = { ...rating, provisional: true, guest: true };
  const regular = { ...rating, provisional: false, guest: false };
  expect([newcomer, regular].map((each) => `${ratingText(each)} ${ratingNote(each, 'en')}`)).toEqual([
    '1662? Guest · Provisional · 1 rated game',
    '1662 1 rated game',
  ]);
});
