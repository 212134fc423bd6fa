import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { WIRE_TYPES, wireTypes } from '../../../client-web/build/wire-types';

it('has wire types that match the schemas', async () => {
  const remedy = 'run `npx tsx client-web/build/wire-types.ts`';
  expect(readFileSync(WIRE_TYPES, 'utf8'), remedy).toBe(await wireTypes());
});
