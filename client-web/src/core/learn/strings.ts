// The words around lessons and puzzles.

import { defineStrings } from '../i18n';

export const learnStrings = defineStrings({
  title: ['Learn', '学棋'],
  lessons: ['Lessons', '课程'],
  taleTitle: ['Black Hill and White Water', '黑山村与白水村'],
  taleNote: ['Two villages, one exam, and a bridge to name.', '两个村子，一场科举，一座等着起名的桥。'],
  puzzles: ['Puzzles', '杀法练习'],
  solvedCount: [
    (done: number, total: number) => `${done} of ${total} solved`,
    (done: number, total: number) => `已解 ${done} / ${total} 题`,
  ],
  puzzle: [(number: number) => `Puzzle ${number}`, (number: number) => `第 ${number} 题`],
  winIn: [(moves: number) => `Win in ${moves}`, (moves: number) => `${moves} 步胜`],
  toWin: [
    (color: string, moves: number) => `${color} to play and win in ${moves}.`,
    (color: string, moves: number) => `${color}先行，${moves} 步取胜。`,
  ],
  stepOf: [
    (step: number, steps: number) => `Step ${step} of ${steps}`,
    (step: number, steps: number) => `第 ${step} / ${steps} 步`,
  ],
  done: ['done', '已完成'],
  begin: ['Begin', '开始'],
  next: ['Next', '继续'],
  nextLesson: ['Next lesson', '下一课'],
  nextPuzzle: ['Next puzzle', '下一题'],
  skip: ['Skip', '跳过'],
  restart: ['Start over', '重来'],
  retry: ['Try again', '再试一次'],
  hint: ['Hint', '提示'],
  hintAt: [(at: string) => `Try ${at}.`, (at: string) => `试试 ${at}。`],
  checking: ['Let me see…', '让我想想…'],
  onward: [(moves: number) => `Good. ${moves} more to go.`, (moves: number) => `好棋！还有 ${moves} 步。`],
  slower: [
    (moves: number) => `That wins too, though more slowly. ${moves} more to go.`,
    (moves: number) => `这样也能赢，只是慢一些。还有 ${moves} 步。`,
  ],
  wrong: ['Not there. Have another look.', '不是这里，再看看。'],
  refuted: ['After this defence, no forced win is in sight.', '对方这样一防，就找不到必胜的走法了。'],
  solved: ['Solved!', '解出来了！'],
  failed: ['The engine stopped unexpectedly.', '引擎意外停止了。'],
});
