// The choices for a new offline series.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { STARTERS, type Mode, type Options } from '../../core/local/saved';
import { localStrings } from '../../core/local/strings';
import { MAX_LEVEL, MAX_SIZE, MIN_SIZE, RULES, STYLES } from '../../core/protocol';
import { patch } from '../../core/store';
import { levelNumberName, ruleName, sizeName, styleName } from '../../core/strings/words';
import { app } from '../app';
import { useLanguage, useTexts } from '../hooks';
import { Button } from '../ui/button';
import { Segmented, Select } from '../ui/fields';
import { Sheet } from '../ui/sheet';
import { device } from './device';

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);

export function rememberedOptions(mode: Mode): Options {
  const series = device.series[mode].get();
  const { rule, size, level, style } = { ...app.preferences.get(), ...series, ...series?.game };
  return { rule, size, level, style, starter: series?.starter ?? 'alternate' };
}

interface TermsProps<T> {
  value: T;
  onChange: (value: T) => void;
}

export function TermsFields<T extends Pick<Options, 'rule' | 'size'>>({
  value,
  onChange,
}: TermsProps<T>): JSX.Element {
  const t = useTexts(localStrings);
  const language = useLanguage();
  return (
    <>
      <Segmented
        label={t.rule}
        value={value.rule}
        options={RULES.map((rule) => ({ value: rule, label: ruleName(rule, language) }))}
        onChange={(rule) => onChange({ ...value, rule })}
      />
      <Select
        label={t.size}
        value={value.size}
        options={range(MIN_SIZE, MAX_SIZE).map((size) => ({ value: size, label: sizeName(size) }))}
        onChange={(size) => onChange({ ...value, size })}
      />
    </>
  );
}

interface OptionsSheetProps {
  mode: Mode;
  onStart: (options: Options) => void;
  onClose: () => void;
}

/** In `practice` the position settles all but the computer's level and style. */
export function OptionsSheet({ mode, onStart, onClose }: OptionsSheetProps): JSX.Element {
  const t = useTexts(localStrings);
  const language = useLanguage();
  const [options, setOptions] = useState(() => rememberedOptions(mode));
  const start = (): void => {
    const { rule, size, level, style } = options;
    if (mode !== 'practice') patch(app.preferences, { rule, size });
    if (mode !== 'two') patch(app.preferences, { level, style });
    onStart(options);
  };
  const starters = mode === 'two' ? { alternate: t.alternate, me: t.player(1), other: t.player(2) } : t;
  const series = device.series[mode].get();
  const replaces =
    mode !== 'practice' && series && series.game.moves.length + series.wins[0] + series.wins[1] > 0;
  return (
    <Sheet
      title={t[mode]}
      onClose={onClose}
      footer={
        <Button kind="primary" onClick={start}>
          {t.start}
        </Button>
      }
    >
      {mode !== 'two' && (
        <>
          <Select
            label={t.level}
            value={options.level}
            options={range(1, MAX_LEVEL).map((level) => ({
              value: level,
              label: levelNumberName(level, language),
            }))}
            onChange={(level) => setOptions({ ...options, level })}
          />
          <Segmented
            label={t.style}
            value={options.style}
            options={STYLES.map((style) => ({ value: style, label: styleName(style, language) }))}
            onChange={(style) => setOptions({ ...options, style })}
          />
        </>
      )}
      {mode !== 'practice' && (
        <>
          <TermsFields value={options} onChange={setOptions} />
          <Segmented
            label={t.starter}
            value={options.starter}
            options={STARTERS.map((starter) => ({ value: starter, label: starters[starter] }))}
            onChange={(starter) => setOptions({ ...options, starter })}
          />
        </>
      )}
      {replaces && <p class="note">{t.replaces}</p>}
    </Sheet>
  );
}
