// The two players' cards above a board.
import type { JSX } from 'preact';
import type { PlayerCard } from '../../core/room/seat-view';
import { colorName } from '../../core/strings/words';
import { StoneIcon } from '../board/stone-icon';
import { useLanguage } from '../hooks';
import { Name } from './name';

function Card({ card }: { card: PlayerCard }): JSX.Element {
  const language = useLanguage();
  const { name, mark, color, active, tags, clock } = card;
  return (
    <div class={active ? 'player active' : 'player'} data-color={color}>
      {color ? <StoneIcon color={color} size={24} /> : <i class="no-stone" />}
      <div class="grow">
        <p class="player-name">
          {color && <span class="sr-only">{colorName(color, language)}: </span>}
          <Name name={name} mark={mark} />
        </p>
        <p class="player-notes clip">
          {clock && (
            <span role="timer" class={clock.low ? 'clock low' : 'clock'}>
              {clock.text}
            </span>
          )}
          {tags.length > 0 && <span>{tags.join(' · ')}</span>}
        </p>
      </div>
    </div>
  );
}

interface PlayersProps {
  cards: readonly [PlayerCard, PlayerCard];
  score?: readonly [number, number];
}

/** Both players with the score between them, at a fixed height. */
export function Players({ cards, score }: PlayersProps): JSX.Element {
  return (
    <div class="players">
      <Card card={cards[0]} />
      {score && <p class="score">{score.join(':')}</p>}
      <Card card={cards[1]} />
    </div>
  );
}
