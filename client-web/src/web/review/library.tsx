// The games on this device, and the way to import more.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playersOf, summaryText } from '../../core/review/describe';
import type { GameRecord } from '../../core/review/record';
import type { ShelvedGame } from '../../core/review/shelf';
import { reviewStrings } from '../../core/review/strings';
import { createStore } from '../../core/store';
import { StoneIcon } from '../board/stone-icon';
import { useLanguage, useStore, useTexts } from '../hooks';
import { device } from '../local/device';
import { Entry } from '../local/entry';
import { navigate } from '../router';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { Page } from '../ui/page';
import { ImportForm } from './import-form';
import './review.css';

const PAGE = 20;

/** The games of the last file that held several. Only those that are opened go on the shelf. */
const found = createStore<ShelvedGame[]>([]);

function GameList({
  games,
  onOpen,
}: {
  games: ShelvedGame[];
  onOpen?: (game: ShelvedGame) => void;
}): JSX.Element {
  const t = useTexts(reviewStrings);
  const language = useLanguage();
  const [shown, setShown] = useState(PAGE);
  return (
    <div class="play-list">
      {games.slice(0, shown).map((game) => {
        const { id, record } = game;
        const winner = record.outcome?.winner;
        return (
          <Entry
            key={id}
            href={`/review/${id}`}
            badge={winner ? <StoneIcon color={winner} /> : <Icon name="draw" />}
            title={playersOf(record, language)}
            note={summaryText(record, language)}
            onClick={() => onOpen?.(game)}
          />
        );
      })}
      {games.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{t.more}</Button>}
    </div>
  );
}

export function Library(): JSX.Element {
  const t = useTexts(reviewStrings);
  const imported = useStore(found);
  const shelved = device.shelf.list();
  const receive = (records: GameRecord[]): void => {
    const games = records.map((record) => ({ id: device.newSeed().toString(36), at: Date.now(), record }));
    const [only] = games;
    if (!only || games.length > 1) return found.set(games);
    device.shelf.put(only);
    navigate(`/review/${only.id}`);
  };
  return (
    <Page title={t.title} back="/">
      <ImportForm onGames={receive} />
      {imported.length > 0 && (
        <>
          <h2>{t.found(imported.length)}</h2>
          <GameList games={imported} onOpen={(game) => device.shelf.put(game)} />
        </>
      )}
      <h2>{t.recent}</h2>
      {shelved.length ? <GameList games={shelved} /> : <p class="muted">{t.noRecent}</p>}
    </Page>
  );
}
