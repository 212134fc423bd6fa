// A room's chat, notices and shared review, through breaks and the room's limits.
import { describe, expect, it } from 'vitest';
import { eventText } from '../../../client-web/src/core/room/events';
import type { LiveModel } from '../../../client-web/src/core/room/model';
import { chatOf } from '../../../client-web/src/core/room/social-view';
import { lineOf } from './states';
import { enter } from './visits';

describe('the chat', () => {
  async function chatting(...history: string[]) {
    const visit = await enter();
    const recall = (...texts: string[]) =>
      visit.platform.socket.tell({ type: 'chat_history', lines: texts.map((text) => lineOf('p2', text)) });
    if (history.length > 0) await recall(...history);
    const view = () => chatOf(visit.model() as LiveModel, [], 'en');
    return { ...visit, recall, view, texts: () => view().lines.map(({ text }) => text) };
  }

  it('shows its history on arrival as read, and announces only what follows', async () => {
    const { platform, view, events } = await chatting('a', 'b');
    expect([view().unread, events]).toEqual([0, []]);
    await platform.socket.tell(lineOf('p2', 'c'));
    expect(view().lines.map(({ text, old }) => [text, old])).toEqual([
      ['a', true],
      ['b', true],
      ['c', false],
    ]);
    expect([view().unread, events]).toEqual([1, [{ type: 'chat' }]]);
  });

  it.each([
    ['nothing was said', 'ab', 'ab', 0],
    ['a line was missed', 'ab', 'abc', 1],
    ['the same words were said again', 'ab', 'abb', 1],
    ['the oldest lines have dropped out', 'abc', 'cde', 2],
    ['a line was taken away', 'abc', 'ac', 0],
    ['every line is new', 'ab', 'xyz', 3],
    ['the first words fell in the break', '', 'a', 1],
  ])('has each line once after a break in which %s', async (_, before, after, unread) => {
    const { rejoin, recall, view, texts, events } = await chatting(...before);
    await rejoin({});
    await recall(...after);
    expect([texts().join(''), view().unread, events]).toEqual([after, unread, []]);
  });

  it('keeps an unread line unread through a break', async () => {
    const { platform, rejoin, recall, view } = await chatting('a');
    await platform.socket.tell(lineOf('p2', 'b'));
    await rejoin({});
    await recall('a', 'b');
    expect(view().unread).toBe(1);
  });

  it('leaves a muted player out of the history', async () => {
    const { app, platform, texts } = await chatting();
    app.muted.set(['p9']);
    await platform.socket.tell({ type: 'chat_history', lines: [lineOf('p9', 'spam'), lineOf('p2', 'a')] });
    expect(texts()).toEqual(['a']);
  });

  it.each([
    [undefined, '', ''],
    ['rate_limited', '', 'hello'],
    ['rate_limited', 'again', 'hello again'],
  ])('after the reply %s, with "%s" typed meanwhile, holds the draft "%s"', async (code, typed, draft) => {
    const { platform, client, events } = await chatting();
    client.draft.set(' hello ');
    void client.sendDraft();
    client.draft.update((left) => left + typed);
    await platform.socket.reply(code);
    expect(platform.socket.sentOf('chat')).toMatchObject([{ text: 'hello' }]);
    expect([client.draft.get(), events]).toEqual([
      draft,
      code ? [{ type: 'refused', code: 'chat_busy' }] : [],
    ]);
  });
});

describe('a shared review', () => {
  async function reviewing() {
    const visit = await enter({ game: { status: 'ended' } });
    const { socket } = visit.platform;
    return {
      ...visit,
      socket,
      show: (at: string) => visit.client.leadReview({ moves: [at], marks: [] }),
      ledBy: (id: string) => socket.tell({ type: 'review', leader: { id, name: id }, moves: [], marks: [] }),
      sent: () => socket.sentOf('review').map(({ stop, moves }) => (stop ? 'stop' : moves[0])),
    };
  }

  it('sends the newest board each second until the room takes it, and says so once', async () => {
    const { platform, socket, show, sent, events } = await reviewing();
    show('a1');
    await socket.reply('rate_limited');
    show('a2');
    await platform.advance(999);
    expect(sent()).toEqual(['a1']);
    await platform.advance(1);
    await socket.reply('rate_limited');
    await platform.advance(1000);
    await socket.reply();
    await platform.advance(3000);
    expect([sent(), events]).toEqual([['a1', 'a2', 'a2'], [{ type: 'refused', code: 'review_delayed' }]]);
  });

  it('ends even if the room is at its limit', async () => {
    const { platform, client, socket, show, sent } = await reviewing();
    show('a1');
    await socket.reply();
    client.stopReview();
    await socket.reply('rate_limited');
    await platform.advance(1000);
    await socket.reply();
    await platform.advance(3000);
    expect(sent()).toEqual(['a1', 'stop', 'stop']);
  });

  it('is taken over though the old leader’s board arrives late', async () => {
    const { client, socket, show, ledBy, sent } = await reviewing();
    await ledBy('p2');
    show('a1');
    await ledBy('p2');
    await ledBy('p1');
    await socket.reply();
    client.stopReview();
    expect(sent()).toEqual(['a1', 'stop']);
  });

  it('is not snatched back by a retry once someone else leads', async () => {
    const { platform, socket, show, ledBy, sent } = await reviewing();
    await ledBy('p1');
    show('a1');
    await socket.reply('rate_limited');
    await ledBy('p2');
    await platform.advance(3000);
    expect(sent()).toEqual(['a1']);
  });

  it('does not repeat what is refused for good', async () => {
    const { platform, socket, show, sent, events } = await reviewing();
    show('a1');
    await socket.reply('not_allowed');
    await platform.advance(3000);
    expect([sent(), events]).toEqual([['a1'], [{ type: 'refused', code: 'not_allowed' }]]);
  });
});

describe('a hurried bot', () => {
  it('is mentioned at once, and then no more than once a minute', async () => {
    const { platform, events } = await enter();
    const hurry = () => platform.socket.tell({ type: 'bot_hurried', seat: 1 });
    await hurry();
    await hurry();
    expect(events.map((event) => eventText(event, 'en'))).toEqual([expect.stringMatching(/^Busy server/)]);
    platform.time += 60_000;
    await hurry();
    expect(events).toHaveLength(2);
  });
});
