// A room: on the way in, while it waits for an opponent, and at play.
import { recordOfServerGame } from '../../core/review/record';
import { boardOf } from '../../core/room/board-view';
import { RoomClient } from '../../core/room/client';
import type { RoomEntry } from '../../core/room/entry';
import { eventSound, eventText, outcomeOf, type RoomEvent } from '../../core/room/events';
import { handicapOf } from '../../core/room/facts-view';
import type { Command } from '../../core/room/messages';
import { isLive, type LiveModel } from '../../core/room/model';
import { promptOf } from '../../core/room/prompt-view';
import { seatsOf } from '../../core/room/seat-view';
import { socialStrings } from '../../core/room/social-strings';
import { chatOf } from '../../core/room/social-view';
import { roomStrings } from '../../core/room/strings';
import { addBotOf, headingOf, toolsOf } from '../../core/room/tools-view';
import { commonStrings } from '../../core/strings/common';
import { errorText } from '../../core/strings/errors';
import { playSound } from '../host/feedback';
import { ignore } from '../host/platform';
import { app, language, texts } from '../state';
import { BoardPane } from '../ui/board-pane';
import { button, card, notice, tool, waiting } from '../ui/controls';
import { redraw, redrawIn } from '../ui/display';
import type { Child, View } from '../ui/layout';
import { actionView, page, topBar } from '../ui/page';
import { backTo, goHome, open, toast, type Screen } from '../ui/stage';
import { hasRoomForChat, players, prompt, table } from '../ui/table';
import { note } from '../ui/text';
import type { Scroller } from '../ui/touch';
import { openReview } from './review';
import { bubble, invitation, openChat, openRoomMenu } from './room-sheets';
import { online } from './tasks';

const CLOCK_TICK_MS = 250;

class RoomScreen implements Screen {
  private readonly client: RoomClient;
  private readonly board: BoardPane;
  private invitation: (() => View) | undefined;
  private lastTick = '';
  private readonly run = (command: Command): void => void this.client.run(command);

  constructor(entry: RoomEntry) {
    const client = (this.client = new RoomClient(app, entry));
    this.board = new BoardPane({
      // The board is shown only once the model is live, and it stays so.
      state: () => boardOf(client.model.get() as LiveModel),
      onPoint: (at) => client.tap(at),
      celebrate: () => outcomeOf(client.model.get()) !== 'lost',
    });
    client.model.subscribe(redraw);
    client.events.subscribe((event) => this.announce(event));
    app.roomInView.set(entry.room);
    wx.setKeepScreenOn({ keepScreenOn: true, fail: ignore });
  }

  close(): void {
    this.client.close();
    app.roomInView.set(null);
    wx.setKeepScreenOn({ keepScreenOn: false, fail: ignore });
  }

  view(scroller: Scroller): View {
    const model = this.client.model.get();
    if (isLive(model) && !model.failure) {
      return model.state.game.status === 'waiting'
        ? this.waitingRoom(scroller, model)
        : this.game(scroller, model);
    }
    const t = texts(commonStrings);
    const trouble = model.failure ?? (model.link === 'lost' && 'offline');
    return page(scroller, topBar({ title: t.appName }), [
      !model.failure && waiting(),
      trouble &&
        notice('warning', errorText(trouble, language()), button(t.home, goHome, { kind: 'primary' })),
    ]);
  }

  private announce(event: RoomEvent): void {
    const sound = eventSound(event);
    const model = this.client.model.get();

    const line =
      event.type === 'chat' && isLive(model) && chatOf(model, app.muted.get(), language()).lines.pop();
    const words =
      line && line.seated && !hasRoomForChat()
        ? `${line.name}: ${[...line.text].slice(0, 40).join('')}`
        : eventText(event, language());
    if (words) toast(words);
    if (sound) playSound(sound);
    if (event.type === 'started') backTo(this);
  }

  private waitingRoom(scroller: Scroller, model: LiveModel): View {
    const status = promptOf(model, language(), Date.now());
    this.invitation ??= invitation(this.client.room);
    return page(scroller, topBar(headingOf(model, language())), [
      prompt(status),
      card([this.invitation()]),
      players(seatsOf(model, language(), Date.now()).cards),
      ...[...status.choices, addBotOf(model, app.preferences.get(), language())].map(
        (action) => action && actionView(action, this.run),
      ),
      button(texts(socialStrings).thisRoom, () => openRoomMenu(this.client), { icon: 'more' }),
    ]);
  }

  private tools(model: LiveModel, unread: number): Child[] {
    const { chat } = texts(socialStrings);
    const { status, id } = model.state.game;
    const review = (): void =>
      online(
        () => app.api.game(id),
        (game) => openReview(recordOfServerGame(game)),
      );
    return [
      ...toolsOf(model, language()).map((action) => actionView(action, this.run, true)),
      status === 'ended' && tool(texts(roomStrings).review, 'chart', review),
      tool(
        unread ? `${chat} ${unread}` : chat,
        'chat',
        () => openChat(this.client),
        false,
        unread ? 'accentText' : 'text',
      ),
      tool(texts(commonStrings).more, 'more', () => openRoomMenu(this.client)),
    ];
  }

  private game(scroller: Scroller, model: LiveModel): View {
    const { cards, score } = seatsOf(model, language(), Date.now());
    const { title, detail, countdown, tone, choices } = promptOf(model, language(), Date.now());
    const { lines, unread } = chatOf(model, app.muted.get(), language());
    const isPlaying = model.state.game.status === 'playing';
    const { clock } = cards[0];
    if (isPlaying && (clock || countdown)) redrawIn(CLOCK_TICK_MS);
    if (model.seat !== null && clock?.low && clock.text !== this.lastTick) playSound('tick');
    this.lastTick = clock?.text ?? '';
    const handicap = isPlaying && handicapOf(model, language());
    const said = hasRoomForChat() && lines[lines.length - 1];
    return table(scroller, {
      ...headingOf(model, language()),
      top: players(cards, score),
      board: this.board,
      body: [
        prompt({ title, detail: countdown ?? detail, tone }),
        handicap && note(handicap, 'center'),
        said && bubble(said, 1),
      ],
      choices: choices.map((action) => actionView(action, this.run)),
      tools: this.tools(model, unread),
    });
  }
}

export function enterRoom(entry: RoomEntry): void {
  online(ignore, () => {
    goHome();
    open(new RoomScreen(entry));
  });
}
