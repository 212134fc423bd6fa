// Points as the protocol names them.

export const points = (text: string): string[] => text.split(' ').filter(Boolean);

/** Column and row count from 0. */
export const pointAt = (column: number, row: number): string => String.fromCharCode(97 + column) + (row + 1);

export function allPoints(size: number): { at: string; column: number; row: number }[] {
  return Array.from({ length: size * size }, (_, index) => {
    const [column, row] = [index % size, Math.floor(index / size)];
    return { at: pointAt(column, row), column, row };
  });
}

/** Room settings that start from these stones. */
export function position(black: string, white = '', turn = 'black') {
  return { setup: { black: points(black), white: points(white), turn } };
}
