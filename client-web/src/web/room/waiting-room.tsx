import type { JSX } from 'preact';
import { promptOf } from '../../core/room/prompt-view';
import { seatsOf } from '../../core/room/seat-view';
import { addBotOf, headingOf } from '../../core/room/tools-view';
import { app } from '../app';
import { useLanguage, useStore } from '../hooks';
import { Page } from '../ui/page';
import { Players } from '../ui/players';
import { Prompt } from '../ui/prompt';
import { Actions } from './actions';
import { Invitation } from './invitation';
import { RoomButtons } from './menu';
import type { RoomProps } from './props';

export function WaitingRoom({ client, model }: RoomProps): JSX.Element {
  const language = useLanguage();
  const now = app.platform.now();
  const { choices, ...prompt } = promptOf(model, language, now);
  const addBot = addBotOf(model, useStore(app.preferences), language);
  return (
    <Page {...headingOf(model, language)} back="/" actions={<RoomButtons client={client} model={model} />}>
      <Prompt {...prompt} />
      <div class="card">
        <Invitation room={client.room} />
      </div>
      <Players cards={seatsOf(model, language, now).cards} />
      <Actions client={client} actions={[...choices, addBot]} />
    </Page>
  );
}
