// The review of a room's finished game, which one person may lead for everyone.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Color } from '../../board/state';
import { captionOf, shownName } from '../../core/names';
import { endOf, type GameRecord } from '../../core/review/record';
import { Review } from '../../core/review/review';
import { reviewStrings } from '../../core/review/strings';
import { Together } from '../../core/review/together';
import type { RoomClient } from '../../core/room/client';
import type { RoomState } from '../../core/room/messages';
import { canLeadReview, counts, isLeadingReview } from '../../core/room/roles';
import { app } from '../app';
import { useLanguage, useStore, useTexts } from '../hooks';
import { useModel } from '../local/use-model';
import { ChatButton } from '../room/chat';
import { Button, IconButton } from '../ui/button';
import { Words } from '../ui/name';
import { ReviewScreen } from './review-screen';

interface RoomReviewProps {
  client: RoomClient;
  onClose: () => void;
}

function recordOf({ settings: { rule, size }, seats, game }: RoomState): GameRecord {
  const player = (color: Color): GameRecord['players'][Color] =>
    seats.find((seat) => seat?.color === color) ?? { name: '', bot: null };
  return {
    rule,
    size,
    setup: game.setup,
    moves: game.moves,
    ...endOf({ counted: counts(game), result: game.result }),
    players: { black: player('black'), white: player('white') },
    serverId: game.id,
  };
}

function LeadBar({ client, together }: { client: RoomClient; together: Together }): JSX.Element {
  const t = useTexts(reviewStrings);
  const model = useStore(client.model);
  const role = useStore(together.role);
  const leader = shownName(model.review?.leader ?? { name: '' }, useLanguage());
  const canLead = canLeadReview(model);
  const text = {
    alone: canLead ? t.leadNote : t.nobodyLeads,
    leading: t.leading,
    following: captionOf(t.following, leader),
    wandering: captionOf(t.wandering, leader),
  };
  return (
    <div class={`review-lead ${role}`}>
      <p class="grow" role="status">
        <Words of={text[role]} />
      </p>
      {role === 'leading' && <Button onClick={() => client.stopReview()}>{t.stopLeading}</Button>}
      {role === 'wandering' && (
        <Button kind="primary" onClick={() => together.follow()}>
          {t.follow}
        </Button>
      )}
      {canLead && (role === 'alone' || role === 'following') && (
        <Button kind={role === 'alone' ? 'primary' : 'plain'} onClick={() => together.lead()}>
          {t.lead}
        </Button>
      )}
    </div>
  );
}

function SharedReview({ client, state, onClose }: RoomReviewProps & { state: RoomState }): JSX.Element {
  const t = useTexts(reviewStrings);
  const model = useStore(client.model);
  const review = useModel(() => new Review(recordOf(state)), [state.game.id]);
  const together = useModel(
    () =>
      new Together(review, ({ moves, marks }) => client.leadReview({ moves: [...moves], marks: [...marks] })),
    [review],
  );
  useLayoutEffect(() => together.hear(model.review, isLeadingReview(model)), [together, model.review]);
  const close = (): void => {
    client.stopReview();
    onClose();
  };
  useLayoutEffect(() => app.notices.coverRoom(close), [client]);
  return (
    <ReviewScreen
      review={review}
      top={<LeadBar client={client} together={together} />}
      actions={
        <>
          <ChatButton client={client} />
          <IconButton icon="close" label={t.backToRoom} onClick={close} />
        </>
      }
    />
  );
}

export function RoomReview(props: RoomReviewProps): JSX.Element | null {
  const { state } = useStore(props.client.model);
  return state && <SharedReview {...props} state={state} />;
}
