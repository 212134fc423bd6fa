// What the board says, on screen and to a screen reader.

import { defineStrings } from '../i18n';

export const boardStrings = defineStrings({
  board: [(size: number) => `Board, ${size} by ${size}`, (size: number) => `棋盘，${size}路`],
  help: [
    'Arrow keys move. Enter places a stone. Or type a point, such as H8.',
    '方向键移动，回车落子，也可直接输入坐标，如 H8。',
  ],
  black: ['Black', '黑棋'],
  white: ['White', '白棋'],
  empty: ['empty', '空位'],
  pass: ['passes', '停一手'],
  yourMove: ['Your move.', '轮到你了。'],
  place: [(at: string) => `Place at ${at}`, (at: string) => `落子 ${at}`],
  cancel: ['Cancel', '取消'],
  typePoint: ['Point to play, such as H8', '落子位置，如 H8'],
  play: ['Play', '落子'],
  offered: ['on offer', '候选点'],
  hint: ['hint', '提示点'],
  locked: ['You cannot move now', '现在不能落子'],
  off_board: ['There is no such point', '棋盘上没有这个点'],
  occupied: ['That point is taken', '这里已经有棋子了'],
  outside: ['The opening does not allow that point', '开局规则不允许下在这里'],
  double_three: ['Forbidden: it makes two open threes', '禁手：三三'],
  double_four: ['Forbidden: it makes two fours', '禁手：四四'],
  overline: ['Forbidden: it makes six or more', '禁手：长连'],
});
