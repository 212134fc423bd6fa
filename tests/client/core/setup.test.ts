import { expect, it } from 'vitest';
import { DEFAULT_PREFERENCES } from '../../../client-web/src/core/preferences';
import { formOf } from '../../../client-web/src/core/setup/form';
import {
  choose,
  PRESET_IDS,
  presetOf,
  PRESETS,
  settingsOf,
} from '../../../client-web/src/core/setup/settings';

const after = (...changes: object[]) => changes.reduce<any>(choose, DEFAULT_PREFERENCES);

it('knows each preset again after it is chosen', () => {
  expect(PRESET_IDS.map((id) => presetOf(after({ opening: 'taraguchi10' }, PRESETS[id])))).toEqual(
    PRESET_IDS,
  );
  expect(settingsOf(after(PRESETS.tournament), 'friend')).toMatchObject({
    rule: 'standard',
    opening: 'swap2',
  });
  expect(presetOf(after({ size: 19 }))).toBeNull();
});

it('lets the newer of two clashing choices stand', () => {
  expect(after({ size: 12 }, { opening: 'soosyrv8' })).toMatchObject({
    size: 13,
    rule: 'renju',
    opening: 'soosyrv8',
  });
  expect(after({ size: 22 }, { opening: 'pro' })).toMatchObject({ size: 21, rule: 'freestyle' });
  expect(after({ opening: 'pro' }, { size: 12 })).toMatchObject({ size: 12, opening: 'free' });
  expect(after({ opening: 'taraguchi10' }, { rule: 'caro' })).toMatchObject({
    rule: 'caro',
    opening: 'free',
  });
});

it('keeps every kind of help out of a rated room, and out of its form', () => {
  const helped = { hints: true, standIn: true, handicapFor: 'other', clock: 'per_move', unequalClocks: true };
  expect(settingsOf(after(helped), 'friend')).toMatchObject({
    hints: true,
    stand_in: { level: 2 },
    handicap: { seat: 1 },
    clock: { per_move_ms: 30_000 },
    second_clock: { per_move_ms: 60_000 },
  });
  const rated = after(helped, { rated: true });
  expect(Object.keys(settingsOf(rated, 'friend')).join()).not.toMatch(/hints|stand_in|handicap|second_clock/);
  expect(JSON.stringify(formOf(rated, 'friend', 'en'))).not.toMatch(
    /"(hints|standIn|handicapFor|unequalClocks)"/,
  );
});

it('sends no choice that the rule or opening has made void', () => {
  const choices = after({ strict: true, handicapFor: 'me', handicapStones: 3, opening: 'swap2' });
  expect(settingsOf(choices, 'bot')).toMatchObject({ strict: false, handicap: { seat: 0, stones: 0 } });
});

it('has a field for every remembered choice', () => {
  const everything = { rule: 'renju', unequalClocks: true, handicapFor: 'me' };
  const forms = (['bot', 'friend', 'bots'] as const).flatMap((opponent) =>
    ['increment', 'per_move'].map((clock) => formOf(after(everything, { clock }), opponent, 'zh')),
  );
  const fields = forms.flatMap(({ main, sections }) => [
    ...main,
    ...sections.flatMap((section) => section.fields),
  ]);
  const changes = fields.flatMap((field) => (field.kind === 'toggle' ? field : field.options) as any);
  expect(new Set(changes.flatMap(({ change }) => Object.keys(change)))).toEqual(
    new Set(Object.keys(DEFAULT_PREFERENCES)),
  );
});
