// The app's icon: five stones on a board, as SVG and as PNG. All lie within a maskable icon's safe circle.
import { deflateSync } from 'node:zlib';
import type { Site } from './site';

type Rgb = readonly [number, number, number];

/** Lengths are hundredths of the side. */
const LINES = [29, 50, 71];
const LINE_WIDTH = 1.6;
const RADIUS = 10.2;
const WOOD: Rgb = [226, 184, 126];
const INK: Rgb = [120, 82, 40];
const SHADES = {
  black: [
    [96, 100, 108],
    [10, 10, 12],
  ],
  white: [
    [255, 255, 255],
    [214, 208, 194],
  ],
} as const;
const STONES = [
  [29, 71, 'black'],
  [50, 50, 'black'],
  [71, 29, 'black'],
  [29, 29, 'white'],
  [71, 71, 'white'],
] as const;

function svg(): string {
  const rgb = (color: Rgb): string => `rgb(${color.join()})`;
  const gradients = Object.entries(SHADES).map(
    ([id, [lit, dark]]) =>
      `<radialGradient id="${id}" cx=".33" cy=".3" r=".7"><stop stop-color="${rgb(lit)}"/><stop offset="1" stop-color="${rgb(dark)}"/></radialGradient>`,
  );
  const grid = LINES.map((at) => `M0 ${at}H100M${at} 0V100`).join('');
  const stones = STONES.map(
    ([x, y, color]) => `<circle cx="${x}" cy="${y}" r="${RADIUS}" fill="url(#${color})"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="12 12 76 76">${gradients.join('')}<rect x="12" y="12" width="76" height="76" rx="15" fill="${rgb(WOOD)}"/><path d="${grid}" stroke="${rgb(INK)}" stroke-width="${LINE_WIDTH}"/>${stones.join('')}</svg>`;
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const part = (i: 0 | 1 | 2): number => from[i] + (to[i] - from[i]) * Math.min(1, Math.max(0, share));
  return [part(0), part(1), part(2)];
}

/** `pixel` is a pixel's width, over which edges are blended. */
function colorAt(x: number, y: number, pixel: number): Rgb {
  const fromLine = Math.min(...LINES.flatMap((at) => [Math.abs(x - at), Math.abs(y - at)]));
  let color = mix(WOOD, INK, (LINE_WIDTH / 2 - fromLine) / pixel + 0.5);
  for (const [cx, cy, name] of STONES) {
    if (Math.abs(x - cx) + Math.abs(y - cy) > RADIUS * 2) continue;
    const shadow = Math.min(1, (RADIUS + 1.6 - Math.hypot(x - cx - 0.6, y - cy - 1.3)) / 3);
    const [lit, dark] = SHADES[name];
    const stone = mix(lit, dark, Math.hypot(x - cx + RADIUS * 0.34, y - cy + RADIUS * 0.4) / (RADIUS * 1.4));
    color = mix(
      mix(color, [60, 34, 8], shadow * 0.45),
      stone,
      (RADIUS - Math.hypot(x - cx, y - cy)) / pixel + 0.5,
    );
  }
  return color;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  let crc = ~0;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeInt32BE(~crc, framed.length - 4);
  return framed;
}

function png(side: number): Buffer {
  const pixel = 100 / side;
  // Each row opens with its filter, 0 for none.
  const stride = side * 3 + 1;
  const rows = Buffer.alloc(stride * side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++)
      rows.set(colorAt((x + 0.5) * pixel, (y + 0.5) * pixel, pixel), y * stride + 1 + x * 3);
  }
  // Width, height, then eight bits a channel in true colour.
  const header = Buffer.from([0, 0, side >> 8, side & 255, 0, 0, side >> 8, side & 255, 8, 2, 0, 0, 0]);
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([
    signature,
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export function addIcons(site: Site): void {
  site.set('/icon.svg', Buffer.from(svg()));
  for (const side of [192, 512]) site.set(`/icon-${side}.png`, png(side));
}
