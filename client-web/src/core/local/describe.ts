// An offline game in words: names, terms and the status line.

import { PASS } from '../../board/state';
import { textsOf, type Language } from '../i18n';
import { otherSeat, type SeatIndex } from '../protocol';
import { moveText } from '../review/words';
import type { Tone } from '../room/prompt-view';
import type { PlayerCard } from '../room/seat-view';
import type { Sound } from '../sound/synth';
import { colorName, reasonName, ruleName, sitterName, sizeName, styleName } from '../strings/words';
import type { LocalView } from './local-game';
import { localStrings } from './strings';

export function seatName(
  { mode, series }: Pick<LocalView, 'mode' | 'series'>,
  seat: SeatIndex,
  language: Language,
): string {
  const t = textsOf(localStrings, language);
  if (mode === 'two') return t.player(seat + 1);
  return seat === 0 ? t.you : sitterName({ id: null, name: '', bot: series.level }, language);
}

export function termsText({ mode, series }: Pick<LocalView, 'mode' | 'series'>, language: Language): string {
  const style = mode === 'two' ? [] : [styleName(series.style, language)];
  return [ruleName(series.game.rule, language), sizeName(series.game.size), ...style].join(' · ');
}

export function cardOf(view: LocalView, seat: SeatIndex, language: Language): PlayerCard {
  const t = textsOf(localStrings, language);
  const { series, colors, result, winner, turn } = view;
  return {
    name: seatName(view, seat, language),
    mark: view.mode !== 'two' && seat === 1 ? 'bot' : null,
    color: colors[seat],
    active: seat === (result ? winner : turn),
    tags: [series.black === seat ? t.first : t.second],
    clock: null,
  };
}

function detailOf(view: LocalView, language: Language): string {
  const t = textsOf(localStrings, language);
  const { mode, series, busy, hint, turn, colors } = view;
  const { moves, setup } = series.game;
  if (busy === 'failed') return t.failed;
  if (busy === 'hint') return t.hinting;
  if (hint) return moveText(hint.at, hint.reason, language);
  if (moves[moves.length - 1] === PASS) return t.passed(colorName(colors[otherSeat(turn)], language));
  if (series.given > 0 || setup || moves.length > 1) return view.saved ? '' : t.notSaved;
  return mode !== 'two' && series.black === 0 ? t.youStart : t.starts(seatName(view, series.black, language));
}

/** What stands under the board: whose turn it is, who starts, a hint, or who won and how. */
export function promptOf(view: LocalView, language: Language): { title: string; detail: string; tone: Tone } {
  const t = textsOf(localStrings, language);
  const { mode, result, winner, turn } = view;
  if (result) {
    const title =
      winner === null
        ? t.draw
        : winner === 0 && mode !== 'two'
          ? t.youWin
          : t.wins(seatName(view, winner, language));
    return {
      title,
      detail: reasonName(result.reason, language),
      tone: resultSound(view) === 'win' ? 'good' : 'calm',
    };
  }
  const title =
    mode === 'two' ? t.turnOf(seatName(view, turn, language)) : turn === 0 ? t.yourTurn : t.thinking;
  return {
    title,
    detail: detailOf(view, language),
    tone: view.busy === 'failed' ? 'bad' : view.board.input ? 'act' : 'calm',
  };
}

/** Between two people somebody at the device has always won. */
export function resultSound({ mode, winner }: LocalView): Sound {
  if (winner === null) return 'draw';
  return winner === 0 || mode === 'two' ? 'win' : 'lose';
}
