import { expect, test, vi } from 'vitest';
import { Engine } from '../../../client-web/src/core/engine';
import { drain } from './support';

const GAME = { rule: 'freestyle', size: 15, moves: [] } as const;
const BOT = { level: 1, style: 'balanced' } as const;

function slowEngine() {
  const running: { text: string; finish: (reply: string) => void }[] = [];
  const interrupt = vi.fn();
  const search = ({ text }: { text: string }) =>
    new Promise<string>((finish) => running.push({ text, finish }));
  return { engine: new Engine(() => '{}', { search, interrupt }), running, interrupt };
}

test('cancelling interrupts one user’s search, drops its queue and leaves the others’ alone', async () => {
  const { engine, running, interrupt } = slowEngine();
  const [mine, theirs] = [engine.searches(), engine.searches()];
  const settled = vi.fn();
  for (const nodes of [1, 2]) mine.move(GAME, BOT, { nodes }).then(settled, settled);
  const other = theirs.move(GAME, BOT, { nodes: 3 });
  await drain();
  expect(running).toHaveLength(1);
  mine.cancel();
  running[0]!.finish('{"at":"a1"}');
  await drain();
  expect(running[1]!.text).toContain('nodes=3');
  mine.cancel();
  running[1]!.finish('{"at":"h8"}');
  expect([await other, settled.mock.calls, interrupt.mock.calls.length]).toEqual(['h8', [], 1]);
});

test('a search that fails rejects with its cause, and the next one still runs', async () => {
  const { engine, running } = slowEngine();
  const searches = engine.searches();
  const [first, second] = [searches.move(GAME, BOT, { nodes: 1 }), searches.move(GAME, BOT, { nodes: 1 })];
  await drain();
  running[0]!.finish('{"error":"the game is over"}');
  await expect(first).rejects.toThrow('the game is over');
  await drain();
  running[1]!.finish('{"at":"h8"}');
  expect(await second).toBe('h8');
});
