// The board's own words: the names of threats, and what a move does.

import { defineStrings, textsOf, type Language } from '../i18n';
import type { HintReason, Threat } from '../protocol';

const threats = defineStrings({
  open_three: ['an open three', '活三'],
  four: ['a four', '冲四'],
  open_four: ['an open four', '活四'],
  four_three: ['a four-three', '四三'],
  double_three: ['a double three', '双活三'],
  double_four: ['a double four', '双四'],
});

const reasons = defineStrings({
  five: ['makes five in a row', '连成五子'],
  block_five: ['blocks a four before it becomes five', '挡住冲四，不让对方连五'],
  open_four: ['makes an open four, which cannot be stopped', '形成活四，对方挡不住'],
  double_four: ['makes two fours, and only one can be blocked', '形成双四，对方只能挡一个'],
  four_three: ['makes a four and an open three at once', '形成四三，冲四的同时做出活三'],
  double_three: ['makes two open threes at once', '同时做出两个活三'],
  forced_win: ['starts a forced win', '开始连续进攻，可以必胜'],
  block_three: ['stops an open three', '挡住对方的活三'],
  block_win: ['stops a winning attack before it starts', '提前化解对方的杀棋'],
  four: ['makes a four, which forces the reply', '冲四，迫使对方应手'],
  open_three: ['makes an open three and takes the lead', '做出活三，抢到先手'],
  develop: ['builds towards several lines', '向多个方向发展棋形'],
});

/** With its article, in English. */
export function threatName(kind: Threat['kind'], language: Language): string {
  return textsOf(threats, language)[kind];
}

/** What a move does, to follow its name: "makes an open three…". */
export function reasonText(reason: HintReason, language: Language): string {
  return textsOf(reasons, language)[reason];
}

/** A whole sentence: "J8 makes an open three…" */
export function moveText(at: string, reason: HintReason, language: Language): string {
  return `${at.toUpperCase()} ${reasonText(reason, language)}${language === 'zh' ? '。' : '.'}`;
}
