// The appearance settings: theme, stones, own pictures and switches.

import type { JSX } from 'preact';
import { resolveTheme, SKIN_IDS, type SkinId } from '../../board/appearance';
import { appearanceStrings } from '../../core/board/appearance-strings';
import type { Color } from '../../board/state';
import { paintSwatch } from '../../board/swatch';
import { THEME_IDS, type Theme } from '../../board/themes';
import { patch } from '../../core/store';
import { Drawing } from '../board/drawing';
import { StoneIcon } from '../board/stone-icon';
import { useStore, useTexts } from '../hooks';
import { Button } from '../ui/button';
import { Toggle } from '../ui/fields';
import { toast } from '../ui/toast';
import { appearance, look, pictureUrls, systemLook } from './current';
import { allowSound, playSound } from './feedback';
import './panel.css';
import { shrinkPicture } from './picture';

const SWITCHES = ['coordinates', 'numbers', 'confirm', 'sound', 'buzz', 'motion'] as const;

interface SwatchProps {
  group: 'theme' | 'skin';
  label: string;
  theme: Theme;
  skin: SkinId;
  checked: boolean;
  onPick: () => void;
}

function Swatch({ group, label, theme, skin, checked, onPick }: SwatchProps): JSX.Element {
  const framed = group === 'theme';
  return (
    <label class={checked ? 'swatch checked' : 'swatch'}>
      <input type="radio" name={group} checked={checked} onChange={onPick} />
      <Drawing
        width={framed ? 84 : 64}
        height={framed ? 54 : 42}
        paint={(context, width, height) => paintSwatch(context, width, height, theme, skin, framed)}
      />
      {label}
    </label>
  );
}

function PicturePicker({ color }: { color: Color }): JSX.Element {
  const texts = useTexts(appearanceStrings);
  const pick = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const url = await shrinkPicture(file);
    input.value = '';
    if (!url) return toast(texts.badPicture);
    patch(pictureUrls, { [color]: url });
    if (!pictureUrls.saved()) toast(texts.pictureNotSaved);
  };
  return (
    <label class="swatch picture">
      <input type="file" accept="image/*" onChange={(event) => void pick(event.currentTarget)} />
      <StoneIcon color={color} size={34} />
      {color === 'black' ? texts.blackPicture : texts.whitePicture}
    </label>
  );
}

export function AppearancePanel(): JSX.Element {
  const texts = useTexts(appearanceStrings);
  const settings = useStore(appearance);
  const { theme } = useStore(look);
  const pictures = useStore(pictureUrls);
  const toggle = (name: (typeof SWITCHES)[number], on: boolean): void => {
    patch(appearance, { [name]: on });
    if (name !== 'sound') return;
    allowSound();
    playSound('stone');
  };
  return (
    <div class="stack appearance">
      <fieldset>
        <legend>{texts.theme}</legend>
        <div class="swatches three">
          {(['system', ...THEME_IDS] as const).map((id) => (
            <Swatch
              key={id}
              group="theme"
              label={texts[id]}
              theme={resolveTheme(id, systemLook())}
              skin={settings.skin}
              checked={settings.theme === id}
              onPick={() => patch(appearance, { theme: id })}
            />
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend>{texts.skin}</legend>
        <div class="swatches four">
          {SKIN_IDS.map((id) => (
            <Swatch
              key={id}
              group="skin"
              label={texts[id]}
              theme={theme}
              skin={id}
              checked={settings.skin === id}
              onPick={() => patch(appearance, { skin: id })}
            />
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend>
          {texts.picture} <span class="muted">{texts.pictureNote}</span>
        </legend>
        <div class="swatches two">
          <PicturePicker color="black" />
          <PicturePicker color="white" />
        </div>
      </fieldset>
      {(pictures.black || pictures.white) && (
        <Button kind="quiet" onClick={() => pictureUrls.set({ black: '', white: '' })}>
          {texts.removePictures}
        </Button>
      )}
      <div>
        {SWITCHES.map((name) => (
          <Toggle
            key={name}
            label={texts[name]}
            checked={settings[name]}
            onChange={(on) => toggle(name, on)}
          />
        ))}
      </div>
    </div>
  );
}
