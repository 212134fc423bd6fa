import { expect, test } from 'vitest';
import { nextColor } from '../../../client-web/src/board/state';
import { PUZZLES, type Puzzle } from '../../../client-web/src/core/learn/puzzles';
import { realEngine } from '../../client/play/support';
import { audit } from '../support/audit';
import { pick, place } from '../support/board';
import { sharedStage } from '../support/fixtures';
import { button, press, sees } from '../support/online';

const { open } = sharedStage();

test('the rules in a minute: the tale, a slip, a hint, and progress that is kept', async () => {
  const page = await open('/learn');
  await press(page, /^The rules in a minute/);
  await sees(page, 'Black Hill and White Water');
  await audit(page);
  await press(page, 'Begin', 'Next');
  await place(page, 'f9');
  await sees(page, 'Not there.');
  await audit(page);
  await press(page, 'Try again');
  await place(page, 'h6');
  await sees(page, 'The whole row has passed');
  await press(page, 'Next', 'Hint');
  await sees(page, 'F6 makes five in a row.');
  await place(page, 'f6');
  await press(page, 'Next lesson');
  await sees(page, 'Four at the gate');
  await page.goto('/learn');
  await button(page, /^The rules in a minute.*done$/).waitFor();
  await audit(page);
});

test('the lesson on forbidden moves, in Chinese', async () => {
  const page = await open('/learn/forbidden', { locale: 'zh-CN' });
  await sees(page, '黑山村');
  await press(page, '开始');
  for (const praise of ['禁手点会打叉', '白棋没有禁手']) {
    await pick(page, 'f6');
    await sees(page, praise);
    await press(page, '继续');
  }
  await place(page, 'i3');
  await sees(page, '还有 1 步');
  await place(page, 'f6');
  await sees(page, '抓禁手');
});

test('a puzzle refutes a wrong move, is solved, and is ticked off', async () => {
  // Where the defender has a threat too, a move in the corner cannot be a slower win.
  const { engine } = await realEngine();
  const isSharp = ({ task: { game } }: Puzzle) =>
    engine.judge(game).threats.some(({ color }) => color !== nextColor(game));
  const { number, winIn, task } = PUZZLES.find((puzzle) => puzzle.winIn >= 3 && isSharp(puzzle))!;
  const line = task.goal.kind === 'win' ? task.goal.line! : [];
  const page = await open(`/puzzles/${number}`);
  await sees(page, `to play and win in ${winIn}.`);
  await audit(page);
  await place(page, 'a1');
  await sees(page, 'no forced win is in sight');
  await press(page, 'Try again');
  for (let ply = 0; ply < line.length; ply += 2) await place(page, line[ply]!);
  await sees(page, 'Solved!');
  await press(page, 'Next puzzle');
  await sees(page, `Puzzle ${number + 1}`, 'h1');
  await page.goto('/puzzles');
  await button(page, `Puzzle ${number}, done`).waitFor();
  expect(await page.locator('.learn-grid a').count()).toBe(PUZZLES.length);
  await audit(page);
});
