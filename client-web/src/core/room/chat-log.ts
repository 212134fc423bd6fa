// The lines of a room's chat that a device holds: those heard live, and the history that comes with each socket.
import type { Chat } from './messages';

const LINES_KEPT = 200;

export interface ChatLine extends Chat {
  /** Rises by one with each line. */
  number: number;
  /** It came in the history, so it is not news. */
  old: boolean;
}

export const lastNumber = (log: readonly ChatLine[]): number => log[log.length - 1]?.number ?? 0;

export function withLine(log: readonly ChatLine[], line: Chat): ChatLine[] {
  return [...log.slice(1 - LINES_KEPT), { ...line, number: lastNumber(log) + 1, old: false }];
}

/**
 * Replaces the log. The last line that both hold keeps its number, so only those that were missed in a break count
 * as unread. Lines have no ids, and are matched by who said what.
 */
export function withHistory(log: readonly ChatLine[], history: readonly Chat[]): ChatLine[] {
  const unmatched = log.slice(-history.length);
  let known = 0;
  history.forEach(({ player, text }, index) => {
    const match = unmatched.findIndex((line) => line.player === player && line.text === text);
    if (match < 0) return;
    unmatched.splice(0, match + 1);
    known = index + 1;
  });
  return history.map((line, index) => ({ ...line, number: lastNumber(log) - known + index + 1, old: true }));
}
