// The board's own words: threats, and the reasons for hints.
import { defineStrings, textsOf, type Language } from '../i18n';
import type { HintReason, Threat } from '../protocol';

const threats = defineStrings({
  open_three: ['open three', '活三'],
  four: ['four', '冲四'],
  open_four: ['open four', '活四'],
  double_three: ['double three', '双活三'],
  four_three: ['four-three', '四三'],
  double_four: ['double four', '双四'],
});

const reasons = defineStrings({
  five: ['It makes five in a row.', '这一手连成五子。'],
  block_five: ['It stops five in a row.', '这一手挡住对方连五。'],
  open_four: ['It makes an open four, which cannot be stopped.', '这一手形成活四，对方挡不住。'],
  double_four: ['It makes two fours at once.', '这一手同时形成两个四。'],
  four_three: ['It makes a four and an open three at once.', '这一手同时形成冲四和活三。'],
  double_three: ['It makes two open threes at once.', '这一手同时形成两个活三。'],
  forced_win: ['It starts a run of threats that wins.', '从这一手起连续进攻，可以必胜。'],
  block_three: ['It blocks an open three.', '这一手挡住对方的活三。'],
  block_win: ['It heads off a winning attack.', '这一手化解对方的杀棋。'],
  four: ['It makes a four, which must be answered.', '这一手冲四，对方必须应。'],
  open_three: ['It makes an open three.', '这一手形成活三。'],
  develop: ['It builds your shape for later threats.', '这一手发展棋形，为进攻做准备。'],
});

export const threatName = (kind: Threat['kind'], language: Language): string =>
  textsOf(threats, language)[kind];
export const hintReasonText = (reason: HintReason, language: Language): string =>
  textsOf(reasons, language)[reason];
