// The first screen.
import { LANGUAGE_NAMES } from '../../core/i18n';
import { termsText } from '../../core/local/describe';
import { localStrings } from '../../core/local/strings';
import { commonStrings } from '../../core/strings/common';
import { homeStrings } from '../../core/strings/home';
import { levelName } from '../../core/strings/words';
import { app, device, language, texts } from '../state';
import { wechatStrings } from '../strings';
import { avatar, iconButton, TARGET } from '../ui/controls';
import { metrics } from '../ui/display';
import { icon, type Glyph } from '../ui/icon';
import { centred, column, grid, pad, panel, row, space, tall, tappable, type View } from '../ui/layout';
import { inBar, page } from '../ui/page';
import { emblem } from '../ui/pictures';
import { open, type Screen } from '../ui/stage';
import { label, text } from '../ui/text';
import { openJoinSheet, withServer } from './join';
import { leaderboardScreen } from './leaderboard';
import { learnScreen } from './learn';
import { lobbyScreen } from './lobby';
import { openLocalGame, openOptionsSheet } from './local-game';
import { lockoutCard } from './lockout';
import { myGamesSection } from './my-games';
import { recordsScreen } from './records';
import { askName, openSettings } from './settings';
import { openSetupSheet } from './setup';

const rowHeight = (): number => (metrics.safe.height < 600 ? 60 : metrics.safe.height < 720 ? 66 : 76);

function bar(): View {
  const name = app.session.name();
  const other = language() === 'en' ? 'zh' : 'en';
  const me = row(
    [
      space(0, 8),
      avatar(name, 30),
      label(name, { size: 15, bold: true }, metrics.bar.width - (metrics.bar.width > 250 ? 132 : 100)),
      metrics.bar.width > 250 && icon('edit', 'muted', 16),
    ],
    6,
  );
  const tongue = pad(label(LANGUAGE_NAMES[other], { size: 14, bold: true }), 6, 0);
  return inBar(
    row(
      [
        tappable('name', tall(TARGET, me), askName),
        tappable('language', tall(TARGET, tongue), () => app.language.set(other)),
      ],
      0,
    ),
  );
}

function hero(roomy: boolean): View {
  const [english, chinese] = commonStrings.appName;
  const words = column([
    text(language() === 'en' ? chinese : english, { size: 15, bold: true, serif: true, ink: 'accentText' }),
    text(texts(commonStrings).appName, { size: roomy ? 40 : 34, bold: true, serif: true, lines: 1 }),
    text(texts(homeStrings).tagline, { size: 15, ink: 'muted' }),
  ]);
  return pad(row([words, emblem(roomy ? 156 : 104)], 4), 4, roomy ? 24 : 0);
}

function way(glyph: Glyph, title: string, note: string, tap: () => void, main = false): View {
  const words = column([
    text(title, { size: 17, bold: true, lines: 1, ink: main ? 'onAccent' : 'text' }),
    text(note, { size: 13, lines: 1, ink: main ? 'onAccent' : 'muted' }),
  ]);
  const face = tall(
    rowHeight(),
    row([space(0, 2), icon(glyph, main ? 'onAccent' : 'accentText', 28), words], 14),
  );
  return tappable(title, main ? face : panel(face, 'surface', 'border', 16), tap);
}

function playComputer(): View {
  const t = texts(localStrings);
  const series = device.series.computer.get();
  const moves = series?.game.moves.length;
  const terms =
    series && `${levelName(series.level, language())} · ${termsText({ mode: 'two', series }, language())}`;
  const note = moves ? t.resume(moves) : (terms ?? levelName(app.preferences.get().level, language()));
  const options = iconButton('settings', () => openOptionsSheet('computer'), 'onAccent');
  return panel(
    row([way('bot', t.computer, note, () => openLocalGame('computer'), true), pad(options, 6, 0)], 0),
    'accent',
    null,
    16,
  );
}

function place(glyph: Glyph, title: string, tap: () => void): View {
  const face = column(
    [centred(icon(glyph)), text(title, { size: 13, bold: true, align: 'center', lines: 1 })],
    4,
  );
  return tappable(title, panel(tall(rowHeight(), face), 'sunken'), tap);
}

export function homeScreen(): Screen {
  const myGames = myGamesSection();
  return {
    view(scroller) {
      const t = texts(homeStrings);
      const [lockout, games] = [lockoutCard(), myGames()];
      const { width, height } = metrics.safe;
      return page(scroller, bar(), [
        // The picture gives way to what the player must see.
        !lockout && !games && hero(height > 720 && width >= 375),
        lockout,
        games,
        playComputer(),
        way('share', t.inviteFriend, t.inviteNote, () => withServer(() => openSetupSheet('friend'))),
        way('qr', t.joinByCode, texts(wechatStrings).scanNote, openJoinSheet),
        grid(
          [
            place('bolt', t.quickMatch, () => withServer(() => open(lobbyScreen()))),
            place('people', t.offline, () => openLocalGame('two')),
            place('book', t.learn, () => open(learnScreen())),
            place('chart', t.me, () => open(recordsScreen())),
            place('trophy', t.leaderboard, () => withServer(() => open(leaderboardScreen()))),
            place('gear', texts(commonStrings).settings, openSettings),
          ],
          3,
        ),
      ]);
    },
  };
}
