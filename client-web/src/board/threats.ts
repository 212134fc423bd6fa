// Threats as bands on the board.

import { crossingOf } from './geometry';
import type { ThreatLine, Tone } from './state';

/** A double threat comes as one set of stones; this parts it into its straight lines. */
export function threatLines(threats: readonly { stones: readonly string[] }[], tone: Tone): ThreatLine[] {
  return threats.flatMap(({ stones }) => {
    const lines = new Map<string, string[]>();
    for (const at of stones) {
      const { column, row } = crossingOf(at);
      for (const key of [`-${row}`, `|${column}`, `/${column - row}`, `\\${column + row}`]) {
        lines.set(key, [...(lines.get(key) ?? []), at]);
      }
    }
    return [...lines.values()].filter((points) => points.length >= 3).map((points) => ({ points, tone }));
  });
}
