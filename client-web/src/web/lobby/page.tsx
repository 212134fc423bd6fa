import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LobbyClient } from '../../core/lobby/client';
import { lobbyStrings } from '../../core/lobby/strings';
import type { Listing } from '../../core/protocol';
import type { Opponent } from '../../core/setup/settings';
import { errorText } from '../../core/strings/errors';
import { app } from '../app';
import { useLanguage, useOwned, useStore, useTexts } from '../hooks';
import { SetupSheet } from '../setup/setup-sheet';
import { Button } from '../ui/button';
import { useMorePages } from '../ui/more-pages';
import { Notice, Spinner } from '../ui/notice';
import { Page } from '../ui/page';
import { QuickMatch } from './quick-match';
import { RoomList } from './room-list';

/** The lobby's socket sends this many rooms at most. */
const LIVE_ROOMS = 30;

/** The socket gives no cursor, so the first step fetches its page again to get one. */
async function olderRooms(after: string | null): Promise<{ items: Listing[]; next: string | null }> {
  const cursor = after ?? (await app.api.rooms()).next;
  const { rooms, next } = cursor ? await app.api.rooms(cursor) : { rooms: [], next: null };
  return { items: rooms, next };
}

function Rooms({ lobby }: { lobby: LobbyClient }): JSX.Element {
  const t = useTexts(lobbyStrings);
  const language = useLanguage();
  const { rooms, link } = useStore(lobby.model);
  const [older, moreButton] = useMorePages(olderRooms);
  if (link === 'connecting') return <Spinner />;
  if (link === 'lost') return <Notice icon="warning" text={errorText('offline', language)} />;
  if (rooms.length === 0) return <Notice icon="people" text={t.noRooms} />;
  const rest = older.filter(({ room }) => rooms.every((live) => live.room !== room));
  return (
    <>
      <RoomList rooms={[...rooms, ...rest]} />
      {rooms.length >= LIVE_ROOMS && moreButton}
    </>
  );
}

export default function LobbyPage(): JSX.Element {
  const t = useTexts(lobbyStrings);
  const lobby = useOwned(() => new LobbyClient(app));
  const [opponent, setOpponent] = useState<Opponent | null>(null);
  return (
    <Page title={t.lobby} back="/">
      <QuickMatch lobby={lobby} />
      <div class="row fill">
        <Button icon="plus" onClick={() => setOpponent('friend')}>
          {t.newRoom}
        </Button>
        <Button icon="bot" onClick={() => setOpponent('bots')}>
          {t.twoComputers}
        </Button>
      </div>
      <h2>{t.rooms}</h2>
      <Rooms lobby={lobby} />
      {opponent && <SetupSheet opponent={opponent} onClose={() => setOpponent(null)} />}
    </Page>
  );
}
