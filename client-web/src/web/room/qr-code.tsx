// A QR code, drawn from the rows that the server sends.
import type { JSX } from 'preact';

const QUIET_ZONE = 4;

/** Dark on white in every theme, which is what scanners expect. */
export function QrCode({ rows, label }: { rows: readonly string[]; label: string }): JSX.Element {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}>
      <path d={runs.join('')} />
    </svg>
  );
}
