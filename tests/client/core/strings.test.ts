import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, it } from 'vitest';

const PROBE = fileURLToPath(new URL('../../../client-web/src/core/probe.ts', import.meta.url));

it('fails the type check on a missing or mismatched translation, and on nothing else', () => {
  const entries = [
    `['Yes', '是']`,
    `[(n: number) => 'a' + n, (n: number) => '甲' + n]`,
    `['English alone']`,
    `['Yes', undefined]`,
    `[(n: number) => 'a' + n, '甲']`,
    `[(n: number) => 'a' + n, (name: string) => name]`,
  ];
  const source = [
    `import { defineStrings } from './i18n';`,
    ...entries.map((entry) => `defineStrings({ key: ${entry} });`),
  ];
  const options = { strict: true, lib: ['lib.es2020.d.ts'], types: [], target: ts.ScriptTarget.ES2020 };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (path) => (path === PROBE ? source.join('\n') : readFile(path));
  const program = ts.createProgram([PROBE], options, host);
  const file = program.getSourceFile(PROBE)!;
  const lines = program
    .getSemanticDiagnostics(file)
    .map(({ start }) => file.getLineAndCharacterOfPosition(start!).line);
  expect([...new Set(lines)]).toEqual([3, 4, 5, 6]);
});
