import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGE_NAMES } from '../../core/i18n';
import { LobbyClient } from '../../core/lobby/client';
import { lobbyStrings } from '../../core/lobby/strings';
import { entryPath } from '../../core/room/entry';
import { summaryOf } from '../../core/setup/describe';
import { settingsOf } from '../../core/setup/settings';
import { commonStrings } from '../../core/strings/common';
import { homeStrings } from '../../core/strings/home';
import { levelName } from '../../core/strings/words';
import { app } from '../app';
import { useLanguage, useOwned, useStore, useTask, useTexts } from '../hooks';
import { RoomList } from '../lobby/room-list';
import { NameSheet } from '../settings/name-sheet';
import { SettingsSheet } from '../settings/settings-sheet';
import { SetupSheet, startGame } from '../setup/setup-sheet';
import { Avatar } from '../ui/avatar';
import { Button, IconButton } from '../ui/button';
import { Icon, type IconName } from '../ui/icon';
import { ErrorLine } from '../ui/notice';
import { useTitle } from '../ui/page';
import { Hero } from './hero';
import './home.css';
import { JoinSheet } from './join-sheet';

type SheetName = 'name' | 'settings' | 'bot' | 'friend' | 'join';
type Opener = { open: (sheet: SheetName) => void };

const ROOMS_SHOWN = 4;
const PLACES = [
  ['quickMatch', 'bolt', '/lobby'],
  ['offline', 'phone', '/local'],
  ['learn', 'book', '/learn'],
  ['review', 'chart', '/review'],
  ['leaderboard', 'trophy', '/leaderboard'],
  ['me', 'person', '/me'],
] as const;

function Top({ open }: Opener): JSX.Element {
  const t = useTexts(homeStrings);
  const other = useLanguage() === 'en' ? 'zh' : 'en';
  useStore(app.session.identity);
  const name = app.session.name();
  return (
    <header class="bar">
      <Button kind="quiet" class="name-chip" aria-label={t.changeName(name)} onClick={() => open('name')}>
        <Avatar name={name} />
        <span class="clip">{name}</span>
        <Icon name="edit" />
      </Button>
      <Button kind="quiet" class="language" onClick={() => app.language.set(other)}>
        <span lang={other}>{LANGUAGE_NAMES[other]}</span>
      </Button>
      <IconButton icon="gear" label={useTexts(commonStrings).settings} onClick={() => open('settings')} />
    </header>
  );
}

interface WayProps {
  icon: IconName;
  title: string;
  note: string;
  onClick: () => void;
}

function Way({ icon, title, note, onClick }: WayProps): JSX.Element {
  return (
    <button type="button" class="way" onClick={onClick}>
      <Icon name={icon} />
      <span class="grow">
        <b>{title}</b>
        <span class="note clip">{note}</span>
      </span>
    </button>
  );
}

function Ways({ open }: Opener): JSX.Element {
  const t = useTexts(homeStrings);
  const language = useLanguage();
  const preferences = useStore(app.preferences);
  const room = useStore(app.currentRoom);
  const task = useTask();
  const choices = `${levelName(preferences.level, language)} · ${summaryOf(settingsOf(preferences, 'bot'), language)}`;
  return (
    <div class="ways">
      {room && (
        <Button class="resume" icon="again" href={entryPath({ room, watch: true })}>
          {t.resume}
        </Button>
      )}
      <div class="way-main" aria-busy={task.busy}>
        <Way
          icon="bot"
          title={t.playComputer}
          note={choices}
          onClick={() => task.run(() => startGame('bot'))}
        />
        <IconButton icon="settings" label={t.computerOptions} onClick={() => open('bot')} />
      </div>
      <ErrorLine text={task.error} />
      <Way icon="qr" title={t.inviteFriend} note={t.inviteNote} onClick={() => open('friend')} />
      <Way icon="keypad" title={t.joinByCode} note={t.joinNote} onClick={() => open('join')} />
    </div>
  );
}

function LiveRooms(): JSX.Element | null {
  const t = useTexts(homeStrings);
  const heading = useTexts(lobbyStrings).rooms;
  const { rooms, link } = useStore(useOwned(() => new LobbyClient(app)).model);
  if (link !== 'open' || rooms.length === 0) return null;
  return (
    <section class="home-rooms">
      <div class="row">
        <h2 class="grow">{heading}</h2>
        <Button kind="quiet" href="/lobby">
          {t.allRooms}
        </Button>
      </div>
      <RoomList rooms={rooms} limit={ROOMS_SHOWN} />
    </section>
  );
}

export function HomePage(): JSX.Element {
  const t = useTexts(homeStrings);
  const [sheet, open] = useState<SheetName | null>(null);
  const close = (): void => open(null);
  useTitle(useTexts(commonStrings).appName);
  return (
    <div class="page home">
      <Top open={open} />
      <main>
        <Hero />
        <Ways open={open} />
        <nav class="places" aria-label={t.moreWays}>
          {PLACES.map(([key, icon, href]) => (
            <a key={key} href={href}>
              <Icon name={icon} />
              {t[key]}
            </a>
          ))}
        </nav>
        <LiveRooms />
      </main>
      {sheet === 'name' && <NameSheet onClose={close} />}
      {sheet === 'settings' && <SettingsSheet onClose={close} />}
      {sheet === 'join' && <JoinSheet onClose={close} />}
      {(sheet === 'bot' || sheet === 'friend') && <SetupSheet opponent={sheet} onClose={close} />}
    </div>
  );
}
