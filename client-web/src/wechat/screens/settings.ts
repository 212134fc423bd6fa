// The settings sheet, and the player's name.
import { SKIN_IDS, resolveTheme, type SkinId } from '../../board/appearance';
import { appearanceStrings } from '../../core/board/appearance-strings';
import { paintSwatch } from '../../board/swatch';
import { THEME_IDS, type Theme } from '../../board/themes';
import { LANGUAGE_NAMES, LANGUAGES } from '../../core/i18n';
import { deviceStrings } from '../../core/players/devices';
import { MAX_NAME_LENGTH } from '../../core/protocol';
import { patch } from '../../core/store';
import { commonStrings } from '../../core/strings/common';
import { homeStrings } from '../../core/strings/home';
import { askText } from '../host/keyboard';
import { ignore } from '../host/platform';
import { app, appearance, language, look, server, systemLook, texts } from '../state';
import { wechatStrings } from '../strings';
import { item, list } from '../ui/controls';
import { context } from '../ui/display';
import { captioned, optionsOf, segmented, toggle } from '../ui/fields';
import { icon } from '../ui/icon';
import { column, drawing, grid, pad, panel, tappable, type View } from '../ui/layout';
import { openSheet } from '../ui/stage';
import { text } from '../ui/text';
import { openDevices } from './devices';
import { openServerSheet, withServer } from './join';
import { online } from './tasks';

const SWITCHES = ['confirm', 'sound', 'buzz', 'coordinates', 'numbers', 'motion'] as const;

export function askName(): void {
  const rename = (name: string): void => online(() => app.session.rename(name), ignore);
  withServer(() => askText(app.session.name(), MAX_NAME_LENGTH, (name) => name && rename(name)));
}

function swatch(
  name: string,
  sample: { theme: Theme; skin: SkinId; framed: boolean },
  selected: boolean,
  pick: () => void,
): View {
  const picture = drawing(44, ({ x, y, width, height }) => {
    context.save();
    context.translate(x, y);
    paintSwatch(context, width, height, sample.theme, sample.skin, sample.framed);
    context.restore();
  });
  const caption = text(name, {
    size: 12,
    bold: selected,
    ink: selected ? 'accentText' : 'muted',
    align: 'center',
    lines: 1,
  });
  const face = pad(column([picture, caption], 3), 4);
  return tappable(
    name,
    selected ? panel(face, 'surface', 'accentText', 12, 2) : panel(face, 'surface', 'border', 12),
    pick,
  );
}

export function openSettings(): void {
  openSheet(() => {
    const t = texts(appearanceStrings);
    const common = texts(commonStrings);
    const own = texts(wechatStrings);
    const now = appearance.get();
    const themes = (['system', ...THEME_IDS] as const).map((theme) =>
      swatch(
        t[theme],
        { theme: resolveTheme(theme, systemLook()), skin: now.skin, framed: true },
        theme === now.theme,
        () => patch(appearance, { theme }),
      ),
    );
    const skins = SKIN_IDS.map((skin) =>
      swatch(t[skin], { theme: look.theme, skin, framed: false }, skin === now.skin, () =>
        patch(appearance, { skin }),
      ),
    );
    return {
      title: common.settings,
      body: [
        captioned(
          common.language,
          segmented(optionsOf(LANGUAGES, language(), (id) => LANGUAGE_NAMES[id], app.language.set)),
        ),
        captioned(t.theme, grid(themes, 3)),
        captioned(t.skin, grid(skins, 4, 6)),
        column(
          SWITCHES.map((key) => toggle(t[key], now[key], () => patch(appearance, { [key]: !now[key] }))),
        ),
        list([
          item({
            title: texts(homeStrings).yourName,
            note: app.session.name(),
            lead: icon('person'),
            tap: askName,
          }),
          app.session.identity.get()?.account &&
            item({ title: texts(deviceStrings).devices, lead: icon('phone'), tap: openDevices }),
          item({
            title: own.server,
            note: server.get() || own.noServer,
            lead: icon('globe'),
            tap: openServerSheet,
          }),
        ]),
      ],
    };
  });
}
