// The keys that move the board's cursor.

import type { BoardInput } from '../../board/input';

const FAR = 99;
const STEPS: Partial<Record<string, [columns: number, rows: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, FAR],
  PageDown: [0, -FAR],
};

/** Makes a handler that gives the cursor's new place, or null for a key that does not move it. */
export function cursorKeys(): (input: BoardInput, key: string) => string | null {
  let typed = '';
  return (input, key) => {
    const step = STEPS[key];
    if (/^[a-z]$/i.test(key)) {
      typed = key.toLowerCase();
      return input.focus(typed + input.focus().slice(1));
    }
    if (/^\d$/.test(key)) {
      typed = (/^[a-z]\d?$/.test(typed) ? typed : input.focus().charAt(0)) + key;
      return input.focus(typed);
    }
    typed = '';
    return step ? input.step(...step) : null;
  };
}
