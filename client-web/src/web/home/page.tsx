// The home screen: the player's games, the ways to start one, and the way to every other page.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LANGUAGE_NAMES } from '../../core/i18n';
import { lobbyStrings } from '../../core/lobby/strings';
import { summaryOf } from '../../core/setup/describe';
import { settingsOf } from '../../core/setup/settings';
import { commonStrings } from '../../core/strings/common';
import { homeStrings } from '../../core/strings/home';
import { levelName } from '../../core/strings/words';
import { app } from '../app';
import { useLanguage, useStore, useTask, useTexts } from '../hooks';
import { RoomList } from '../lobby/room-list';
import { useLockout } from '../players/lockout';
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
import { MyGames } from './my-games';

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
  const isSignedOut = useStore(app.session.signedOut) !== null;
  const name = app.session.name();
  const rename = (): void => (isSignedOut ? app.session.askToSignIn() : open('name'));
  return (
    <header class="bar">
      <Button kind="quiet" class="name-chip" aria-label={t.changeName(name)} onClick={rename}>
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
  const task = useTask();
  const choices = `${levelName(preferences.level, language)} · ${summaryOf(settingsOf(preferences, 'bot'), language)}`;
  return (
    <div class="ways">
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
  const { rooms, link } = useStore(app.lobby.model);
  useLayoutEffect(() => app.lobby.watch(), []);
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
  const lockout = useLockout();
  const close = (): void => open(null);
  useTitle(useTexts(commonStrings).appName);
  return (
    <div class="page home">
      <Top open={open} />
      <main>
        <Hero />
        {lockout}
        <MyGames />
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
