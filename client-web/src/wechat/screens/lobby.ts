// Quick match, and the rooms that anyone may join or watch.
import { LobbyClient, offeredBotSettings, type Seek } from '../../core/lobby/client';
import { lobbyStrings } from '../../core/lobby/strings';
import { listingsOf } from '../../core/lobby/view';
import { RULES } from '../../core/protocol';
import { commonStrings } from '../../core/strings/common';
import { errorText } from '../../core/strings/errors';
import { formatTime, ruleName } from '../../core/strings/words';
import { buzz, playSound } from '../host/feedback';
import { app, language, server, texts } from '../state';
import { wechatStrings } from '../strings';
import { button, card, item, list, notice, spinner, waiting } from '../ui/controls';
import { redraw } from '../ui/display';
import { optionsOf, segmented } from '../ui/fields';
import { column, pad, panel, row, type Child, type View } from '../ui/layout';
import { page, topBar } from '../ui/page';
import type { Screen } from '../ui/stage';
import { heading, label, note, text } from '../ui/text';
import { openServerSheet } from './join';
import { enterRoom } from './room';
import { openSetupSheet, startRoom } from './setup';

function seeking(lobby: LobbyClient, { rule, since, botLevel }: Seek): Child[] {
  const t = texts(lobbyStrings);
  const waited = `${ruleName(rule, language())} · ${formatTime(Date.now() - since)}`;
  return [
    row([spinner(), column([text(botLevel ? t.botOffer : t.seeking, { size: 15 }), note(waited)])], 12),
    botLevel !== null &&
      button(t.playBot(botLevel), () => startRoom(offeredBotSettings(rule, botLevel)), {
        kind: 'primary',
        icon: 'bot',
      }),
    button(texts(commonStrings).cancel, () => lobby.cancel()),
  ];
}

function roomList(lobby: LobbyClient): View {
  const t = texts(lobbyStrings);
  const { rooms, link } = lobby.model.get();
  if (link === 'connecting') return waiting();
  if (link === 'lost')
    return notice(
      'warning',
      errorText('offline', language()),
      button(texts(wechatStrings).server, openServerSheet),
    );
  if (rooms.length === 0) return notice('people', t.noRooms);
  return list(
    listingsOf(rooms, app.session.identity.get()?.id, language()).map(
      ({ title, detail, verb, playable, spectators, entry }) => {
        const chip = pad(label(verb, { size: 13, bold: true, ink: playable ? 'onAccent' : 'text' }), 12, 6);
        return item({
          title,
          note: spectators > 0 ? `${detail} · ${t.watchers(spectators)}` : detail,
          trail: panel(chip, playable ? 'accent' : 'sunken', null, 16),
          tap: () => enterRoom(entry),
        });
      },
    ),
  );
}

export function lobbyScreen(): Screen {
  const lobby = new LobbyClient(app);
  let { rule } = app.preferences.get();
  lobby.model.subscribe(redraw);
  lobby.matched.subscribe((room) => {
    playSound('notice');
    buzz();
    enterRoom({ room });
  });
  return {
    close: () => lobby.close(),
    view(scroller) {
      const t = texts(lobbyStrings);
      const { seek, error } = lobby.model.get();
      const idle = [
        segmented(
          optionsOf(
            RULES,
            rule,
            (value) => ruleName(value, language()),
            (value) => (rule = value),
          ),
        ),
        error && text(errorText(error, language()), { size: 14, ink: 'danger' }),
        button(t.find, () => lobby.seek(rule), { kind: 'primary', icon: 'bolt' }),
      ];
      return page(
        scroller,
        topBar({ title: t.lobby, subtitle: server.get() === BUILD_SERVER ? '' : server.get() }),
        [
          card([
            column([heading(t.quickMatch), note(t.quickMatchNote)]),
            ...(seek ? seeking(lobby, seek) : idle),
          ]),
          row([
            button(t.newRoom, () => openSetupSheet('friend'), { icon: 'plus' }),
            button(t.twoComputers, () => openSetupSheet('bots'), { icon: 'bot' }),
          ]),
          heading(t.rooms),
          roomList(lobby),
        ],
      );
    },
  };
}
