// The lessons, in order. Two villages race to send five scholars through the imperial exam.

import type { Goal } from './exercise';
import { step, type Lesson } from './lesson';

const look: Goal = { kind: 'look' };
const stop: Goal = { kind: 'stop' };
const findFoul: Goal = { kind: 'find_foul' };
const win = (within: number): Goal => ({ kind: 'win', within });
const make = (threat: Extract<Goal, { kind: 'make' }>['threat']): Goal => ({ kind: 'make', threat });

export const LESSONS: readonly Lesson[] = [
  {
    id: 'rules',
    title: ['The rules in a minute', '一分钟学会规则'],
    words: ['Five, moving first and second', '连五、先手、后手'],
    tale: [
      'Black Hill and White Water share one river and agree on nothing. This year they make a bet: the first village to send five scholars in a row through the imperial exam names the new bridge.',
      '黑山村和白水村共饮一条河，却事事都要争个高下。今年两村打了个赌：谁先有五位书生接连金榜题名，新修的桥就随谁的名。这便叫“五子登科”。',
    ],
    steps: [
      step(look, { black: 'f6 g7', white: 'g6 e5' }, [
        'Black moves first and white second. They take turns to put one stone on an empty crossing. Stones never move, and are never captured.',
        '黑棋先手，白棋后手，轮流在空的交叉点上落一子。棋子落下后不移动，也不会被吃掉。',
      ]),
      step(
        win(1),
        { black: 'd6 e6 f6 g6', white: 'c6 e5 f7 g5', answer: 'h6' },
        [
          'The first to get five in a row wins. You are black: finish the row.',
          '先把五颗棋子连成一线的一方获胜。你执黑，把这一行连满吧。',
        ],
        ['Five! The whole row has passed the exam.', '连五！五位书生一同上榜。'],
      ),
      step(
        win(1),
        { black: 'd4 e5 g7 h8', white: 'e6 f5 g6 f7', answer: 'f6' },
        [
          'Columns and diagonals count too, and the last stone may go in the middle. Find the five.',
          '竖线和斜线也算，最后一子也可以落在中间。找出连五的点。',
        ],
        ['That is all the rules. The rest is cunning.', '规则就这么多，剩下的全凭智谋。'],
      ),
    ],
  },
  {
    id: 'fours',
    title: ['Four at the gate', '四人叩门'],
    words: ['Four, open four', '冲四、活四'],
    tale: [
      'Four scholars of White Water are already through. Old Teacher Mo of Black Hill drops his teacup: “One seat is left in that hall. Run, and sit in it!”',
      '白水村已有四人过关。黑山村的墨先生惊得摔了茶盏：“考场里只剩一个座位了，快跑，先坐上去！”',
    ],
    steps: [
      step(
        stop,
        { black: 'f3 e5 g6 e7', white: 'f4 f5 f6 f7', bands: { bad: ['f4 f7'] }, answer: 'f8' },
        [
          'A four is one stone short of five. It must be blocked at once. Stop white.',
          '再下一子就能连五的棋形叫冲四，必须马上挡住。挡住白棋。',
        ],
        ['Just in time.', '好险，挡住了。'],
      ),
      step(
        stop,
        { black: 'e5 f7 g5 h7', white: 'd6 e6 g6 h6', answer: 'f6' },
        ['A four can have a gap in it. Where is the danger now?', '冲四的中间也可以有空。这次危险在哪里？'],
        ['Always look at the gaps.', '中间的空位也要留心。'],
      ),
      step(
        make('open_four'),
        { black: 'e6 f6 g6', white: 'e7 f5 h4', answer: 'h6' },
        ['An open four has both ends free. Make one.', '两端都空着的四叫活四。做一个活四。'],
        ['White can block only one end, so an open four always wins.', '白棋只能挡住一头，所以活四必胜。'],
      ),
    ],
  },
  {
    id: 'threes',
    title: ['Three on the road', '三人赶考'],
    words: ['Open three, split three, blocked three', '活三、跳活三、眠三'],
    tale: [
      '“By the time there are four it is often too late,” says Teacher Mo. He posts a boy on the ridge, to shout whenever three travel together on an open road.',
      '墨先生说：“等到四个人进了城，往往就晚了。”他派小童守在山头，只要看见三人结伴、前后路都通，就大声报信。',
    ],
    steps: [
      step(
        stop,
        { black: 'f5 g4 d8', white: 'e5 f6 g7', bands: { bad: ['e5 g7'] }, answer: 'h8' },
        [
          'An open three becomes an open four next move. Stop white’s.',
          '下一手就能变成活四的三叫活三。挡住白棋的活三。',
        ],
        ['Either end will do.', '挡哪一头都可以。'],
      ),
      step(
        stop,
        { black: 'e5 g7 h4', white: 'd6 e6 g6', answer: 'f6' },
        [
          'A split three has a gap, and is just as dangerous. Stop this one.',
          '中间隔一格的叫跳活三，同样危险。挡住它。',
        ],
        ['The gap or either end stops a split three.', '挡中间或两头，都能防住跳活三。'],
      ),
      step(look, { black: 'd6 f7 g4', white: 'e6 f6 g6', bands: { info: ['e6 g6'] } }, [
        'A blocked three has one end shut. It can become only a plain four, so you need not answer it yet.',
        '一头被堵住的三叫眠三。它只能变成冲四，暂时不必理会。',
      ]),
    ],
  },
  {
    id: 'twos',
    title: ['Two by the lamp', '同窗夜读'],
    words: ['Open two, blocked two', '活二、眠二'],
    tale: [
      'Nobody notices two children who share a lamp and a book. Teacher Mo does. “Every five began as two,” he says, and buys more lamp oil.',
      '两个孩子共用一盏灯、一本书，谁也不会在意，墨先生却看在眼里。“五个都是从两个来的。”他说着，又去添了灯油。',
    ],
    steps: [
      step(
        look,
        { black: 'e7 f7 e4 f4', white: 'd4 h6 h9 c8', bands: { good: ['e7 f7'], info: ['e4 f4'] } },
        [
          'An open two (above) can grow into an open three. A blocked two (below) can grow only into a blocked three. Collect open twos.',
          '活二（上）能长成活三；眠二（下）只能长成眠三。开局要多做活二。',
        ],
      ),
      step(
        make('open_three'),
        { black: 'f6 g7 e6', white: 'd6 e7 g5', answer: 'h8' },
        ['One of your twos is open. Grow it into an open three.', '你有一个活二，把它变成活三。'],
        ['Now white must answer, and you keep the lead.', '白棋必须应，主动权还在你手里。'],
      ),
    ],
  },
  {
    id: 'forks',
    title: ['Two roads to the capital', '兵分两路'],
    words: ['Double three, four-three', '双活三、四三'],
    tale: [
      'White Water has learned to watch the road. So Black Hill sends one party by the mountain and one by the river, on the same morning. One watchman cannot stand in two places.',
      '白水村也学会了守路。于是黑山村在同一个早晨兵分两路，一路翻山，一路走水。守路的只有一个人，顾得了这头，顾不了那头。',
    ],
    steps: [
      step(
        make('double_three'),
        { black: 'e6 f6 g7 g8', white: 'f7 e5 h9 d8', answer: 'g6' },
        [
          'One threat is easily blocked. Find the stone that makes two open threes at once.',
          '一个威胁很容易挡。找出同时做成两个活三的点。',
        ],
        ['White can stop only one of them.', '白棋只能挡住其中一个。'],
      ),
      step(
        win(3),
        { black: 'd6 e6 f6 g7 g8', white: 'c6 f7 e5 h9 d8', answer: 'g6' },
        [
          'A four-three is stronger still: white must block the four, and the three goes through. Play it out to five.',
          '四三更厉害：白棋必须挡冲四，活三就没人管了。一直下到连五。',
        ],
        ['Most games are won just like this.', '大多数对局都是这样赢下来的。'],
      ),
    ],
  },
  {
    id: 'chains',
    title: ['No time to breathe', '步步紧逼'],
    words: ['Winning by fours', '连续冲四'],
    tale: [
      'White Water needs one quiet day to win. Black Hill does not give it one: every dawn another scholar knocks at another gate, and every dawn White Water has to run there.',
      '白水村只要再有一天空闲就能赢。黑山村偏不给：每天天一亮，就有书生去敲另一扇门，白水村只好跟着到处跑。',
    ],
    steps: [
      step(
        win(4),
        { black: 'c5 d5 e5 f6 f7 d6', white: 'b5 f8 g9 h9 i9 i4', answer: 'f5' },
        [
          'White has an open three, but a four comes first. Win without giving white a free move.',
          '白棋有活三，但冲四更急。别给白棋喘息的机会，一口气赢下来。',
        ],
        [
          'Each four left white one reply. That is a win by fours.',
          '每一手冲四，白棋都只有一种应法。这就是连续冲四取胜。',
        ],
      ),
    ],
  },
  {
    id: 'forbidden',
    title: ['The examiner’s decree', '主考官的禁令'],
    words: ['Forbidden move, overline', '禁手、长连'],
    tale: [
      'Black Hill always sets out first, and wins too often. The examiner decrees: whoever starts may not take two roads at once, nor crowd six onto a bench for five.',
      '黑山村总是先出发，赢得太多了。主考官下了禁令：先走的一方不得同时抢两条道，五个人的长凳也不许挤六个人。',
    ],
    steps: [
      step(
        findFoul,
        { rule: 'renju', black: 'd6 e6 f7 f8', white: 'e7 g5 h8 c4', answer: 'f6' },
        [
          'In renju, black may not make two open threes, or two fours, with one stone. Point at the forbidden crossing.',
          '连珠规则下，黑棋不能一子同时做成两个活三或两个四，这叫禁手。点出禁手的位置。',
        ],
        [
          'In a game it is crossed out. Tap the cross to see these lines.',
          '对局中禁手点会打叉，点一下就能看到这些线。',
        ],
      ),
      step(
        findFoul,
        { rule: 'renju', black: 'c6 d6 e6 g6 h6', white: 'b6 e7 f5 g8 d4', answer: 'f6' },
        [
          'Six or more in a row is an overline, also forbidden for black. Where?',
          '六子或更多连成一线叫长连，对黑棋也是禁手。在哪里？',
        ],
        ['White has no forbidden moves, and wins with an overline too.', '白棋没有禁手，长连也算赢。'],
      ),
      step(
        win(2),
        { rule: 'renju', turn: 'white', black: 'd6 e6 f7 f8 k1', white: 'g5 h4 j2', answer: 'i3' },
        [
          'Now you are white. Make a four that black could block only on a forbidden point.',
          '现在你执白。做一个冲四，让黑棋只能挡在禁手点上。',
        ],
        [
          'Being forced is no excuse: that is how white uses the decree.',
          '被迫也不能下禁手，这就是白棋的“抓禁手”。',
        ],
      ),
    ],
  },
  {
    id: 'bridge',
    title: ['The bridge', '同登桥'],
    words: ['Takeback, review, watching', '悔棋、复盘、观战'],
    tale: [
      'When the lists go up, both villages have more scholars than ever before. They name the bridge Five Together, and meet on it each evening to argue over how it all went.',
      '放榜那天，两个村子上榜的人都比往年多。新桥最后取名“同登桥”。每到傍晚，两村的人就聚在桥上，争论当初哪一步走得妙。',
    ],
    steps: [
      step(look, { black: 'f6 g7 e7 g5', white: 'g6 e5 d8 h4' }, [
        'After a slip, ask for a takeback. After a game, review it to find the move that lost. And watch stronger players: it is the cheapest lesson.',
        '手滑了可以请求悔棋；下完一局记得复盘，找出败着；有空多观战，看高手下棋最长棋力。',
      ]),
      step(
        win(3),
        { black: 'd4 e5 f6 h7 i7', white: 'c3 f5 e6 g5 h5', answer: 'g7' },
        ['Your own exam: black to play and win.', '轮到你应考了：黑先，取胜。'],
        ['You have passed. The puzzles are waiting.', '金榜题名！去做几道题试试身手吧。'],
      ),
    ],
  },
];
