import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { projectRoot } from '../support/programs';

const CLIENT = join(projectRoot, 'client-web');
/** A comment of two words or more, and no note to a tool. */
const JOB = /^(\/\/|\/\*+)\s+(?!eslint|@ts-|prettier)\S+ +[^\s*]/;

it('opens every source file of the client with a comment that says its job', () => {
  const sources = readdirSync(CLIENT, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.(tsx?|css)$/.test(path),
  );
  expect(sources).toContain(join('src', 'web', 'main.tsx'));
  expect(sources.filter((path) => !JOB.test(readFileSync(join(CLIENT, path), 'utf8')))).toEqual([]);
});
