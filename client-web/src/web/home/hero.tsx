// The home screen's title and picture.
import type { JSX } from 'preact';
import { commonStrings } from '../../core/strings/common';
import { homeStrings } from '../../core/strings/home';
import { look } from '../appearance/current';
import { useLanguage, useStore, useTexts } from '../hooks';

/** A game that black has just won, on five lines each way. */
const POSITION = ['....x', '.o.xo', '.ox..', '.xoo.', 'x....'];
const STEP = 20;

function Picture(): JSX.Element {
  const { board } = useStore(look).theme;
  const at = (index: number): number => STEP * (index + 1);
  const grid = POSITION.map((_, i) => `M6 ${at(i)}h108M${at(i)} 6v108`).join('');
  const stones = POSITION.flatMap((row, y) => [...row].map((cell, x) => ({ cell, x: at(x), y: at(y) })));
  return (
    <svg class="hero-board" viewBox="0 0 120 124" aria-hidden="true">
      <radialGradient id="hero-x" cx=".36" cy=".3" r=".7">
        <stop stop-color="#707478" />
        <stop offset=".45" stop-color="#232528" />
        <stop offset="1" stop-color="#0b0c0d" />
      </radialGradient>
      <radialGradient id="hero-o" cx=".36" cy=".3" r=".8">
        <stop offset=".3" stop-color="#fff" />
        <stop offset="1" stop-color="#cfc9bb" />
      </radialGradient>
      <rect y="4" width="120" height="120" rx="12" fill={board.edge} />
      <rect width="120" height="120" rx="12" fill={board.wood} />
      <path d={grid} stroke={board.line} stroke-width=".7" opacity=".7" />
      {stones
        .filter(({ cell }) => cell !== '.')
        .map(({ cell, x, y }) => (
          <g key={`${x} ${y}`}>
            <circle cx={x + 0.8} cy={y + 1.6} r="9.2" opacity=".26" />
            <circle cx={x} cy={y} r="9.2" fill={`url(#hero-${cell})`} />
          </g>
        ))}
      <circle cx="100" cy="20" r="2.6" fill={board.focus} />
    </svg>
  );
}

export function Hero(): JSX.Element {
  const other = useLanguage() === 'en' ? { lang: 'zh-Hans', half: 1 } : { lang: 'en', half: 0 };
  return (
    <div class="hero">
      <div class="grow">
        <p class="hero-twin" lang={other.lang}>
          {commonStrings.appName[other.half]}
        </p>
        <h1>{useTexts(commonStrings).appName}</h1>
        <p class="muted">{useTexts(homeStrings).tagline}</p>
      </div>
      <Picture />
    </div>
  );
}
