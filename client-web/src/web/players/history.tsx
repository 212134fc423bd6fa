// A player's finished games, and their scores against each opponent.
import type { JSX } from 'preact';
import { playerStrings } from '../../core/players/strings';
import { gameRowOf, tallyText } from '../../core/players/view';
import type { FinishedGame, Opponent } from '../../core/protocol';
import { app } from '../app';
import { useLanguage, useLoaded, useTexts } from '../hooks';
import { Avatar } from '../ui/avatar';
import { useMorePages } from '../ui/more-pages';
import { Await, Notice } from '../ui/notice';
import { dayOf } from './dates';

function Games({ id, games, next }: { id: string; games: FinishedGame[]; next: string | null }): JSX.Element {
  const t = useTexts(playerStrings);
  const language = useLanguage();
  const [older, moreButton] = useMorePages(async (after) => {
    const page = await app.api.gamesOf(id, after ?? next);
    return { items: page.games, next: page.next };
  });
  if (games.length === 0) return <Notice icon="chart" text={t.noGames} />;
  const rows = [...games, ...older].map((game) => gameRowOf(game, id, language));
  return (
    <>
      <ul class="list">
        {rows.map((row) => (
          <li key={row.id}>
            <a class="item" href={`/g/${row.id}`}>
              <span class={`verdict ${row.outcome}`}>{row.verdict}</span>
              <span class="grow">
                <b class="clip">{row.opponent}</b>
                <span class="note">{row.detail}</span>
              </span>
              <span class="aside">
                <b>{row.change}</b>
                <span class="note">{dayOf(row.endedAt, language)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {next && moreButton}
    </>
  );
}

export function History({ id }: { id: string }): JSX.Element {
  return (
    <Await loaded={useLoaded(() => app.api.gamesOf(id), [id])}>{(page) => <Games id={id} {...page} />}</Await>
  );
}

function Opponents({ opponents }: { opponents: Opponent[] }): JSX.Element {
  const t = useTexts(playerStrings);
  const language = useLanguage();
  if (opponents.length === 0) return <Notice icon="people" text={t.noOpponents} />;
  return (
    <ul class="list">
      {opponents.map((opponent) => (
        <li key={opponent.id}>
          <a class="item" href={`/p/${opponent.id}`}>
            <Avatar name={opponent.name} />
            <span class="grow">
              <b class="clip">{opponent.name}</b>
              <span class="note">{tallyText(opponent, language)}</span>
            </span>
            <span class="figure">{`${opponent.wins}:${opponent.losses}`}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function HeadToHead({ id }: { id: string }): JSX.Element {
  return (
    <Await loaded={useLoaded(() => app.api.opponentsOf(id), [id])}>{(page) => <Opponents {...page} />}</Await>
  );
}
