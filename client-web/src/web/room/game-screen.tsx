// A room whose game is on or over: the players, the board, the prompt and the tools.
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { boardOf } from '../../core/room/board-view';
import { outcomeOf } from '../../core/room/events';
import { handicapOf } from '../../core/room/facts-view';
import { promptOf } from '../../core/room/prompt-view';
import { isRunning } from '../../core/room/roles';
import { seatsOf } from '../../core/room/seat-view';
import { roomStrings } from '../../core/room/strings';
import { headingOf, toolsOf } from '../../core/room/tools-view';
import { commonStrings } from '../../core/strings/common';
import { app } from '../app';
import { playSound } from '../appearance/feedback';
import { Board } from '../board/board';
import { useLanguage, useTexts, useTicks } from '../hooks';
import { Players } from '../ui/players';
import { Prompt } from '../ui/prompt';
import { Table } from '../ui/table';
import { Tool, Toolbar } from '../ui/toolbar';
import { Actions } from './actions';
import { RecentChat } from './chat';
import { RoomButtons } from './menu';
import { NewMatch } from './new-match';
import type { RoomProps } from './props';

const CLOCK_TICK_MS = 200;

/** Ticks by itself, so that a running clock redraws nothing else. */
function Seats({ model }: Pick<RoomProps, 'model'>): JSX.Element {
  useTicks(model.state.game.clocks && isRunning(model.state) ? CLOCK_TICK_MS : null);
  const seats = seatsOf(model, useLanguage(), app.platform.now());
  const { clock } = seats.cards[0];
  const lastSeconds = model.seat !== null && clock?.low ? clock.text : null;
  useEffect(() => {
    if (lastSeconds) playSound('tick');
  }, [lastSeconds]);
  return <Players {...seats} />;
}

function Status({ client, model }: RoomProps): JSX.Element {
  const { choices, ...prompt } = promptOf(model, useLanguage(), app.platform.now());
  useTicks(prompt.countdown ? CLOCK_TICK_MS : null);
  return (
    <Prompt {...prompt} joined={choices[0]?.command.type === 'declare'}>
      <Actions client={client} actions={choices} />
      <NewMatch model={model} />
    </Prompt>
  );
}

export function GameScreen({ client, model, onReview }: RoomProps & { onReview: () => void }): JSX.Element {
  const t = useTexts(roomStrings);
  const { home } = useTexts(commonStrings);
  const language = useLanguage();
  const board = useMemo(() => boardOf(model), [model]);
  const { status, id, moves } = model.state.game;
  const handicap = status === 'playing' && handicapOf(model, language);
  return (
    <Table
      {...headingOf(model, language)}
      back="/"
      actions={<RoomButtons client={client} model={model} />}
      top={<Seats model={model} />}
      board={<Board state={board} celebrate={outcomeOf(model) !== 'lost'} onPoint={(at) => client.tap(at)} />}
    >
      <Status client={client} model={model} />
      {handicap && <p class="note centered">{handicap}</p>}
      <RecentChat client={client} model={model} />
      <Toolbar>
        <Actions tool client={client} actions={toolsOf(model, language)} />
        {status === 'ended' && moves.length > 0 && (
          <>
            <Tool icon="chart" label={t.review} onClick={onReview} />
            <Tool icon="download" label={t.record} href={`/g/${id}`} />
          </>
        )}
        {status === 'ended' && <Tool icon="exit" label={home} href="/" />}
      </Toolbar>
    </Table>
  );
}
