// Plays legal but aimless actions, the same ones for the same seed and replies.
import { allPoints } from './points';
import type { RoomSocket } from './room-socket';
import type { Message } from './socket';

export class RandomPlayer {
  constructor(private seed: number) {}

  /** A whole number below `limit`, by a linear congruential generator's high bits. */
  below(limit: number): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * limit);
  }

  /** An action that fits the socket's state, except that fifth moves on offer may be symmetric. */
  decide({ game, state }: RoomSocket): Message {
    const { size } = state.settings;
    const step = game.step ?? { kind: 'place' };
    const { min_distance = 0, max_distance = size } = step;
    const centre = (size - 1) / 2;
    const barred = new Set([...game.moves, ...Object.keys(game.forbidden)]);
    const free = allPoints(size).filter(({ at, column, row }) => {
      const distance = Math.max(Math.abs(column - centre), Math.abs(row - centre));
      return !barred.has(at) && distance >= min_distance && distance <= max_distance;
    });
    const drawPoint = () => free.splice(this.below(free.length), 1)[0]?.at ?? 'pass';
    switch (step.kind) {
      case 'choose':
        return { type: 'choose', choice: step.choices[this.below(step.choices.length)] };
      case 'declare':
        return { type: 'declare', count: 1 + this.below(step.max) };
      case 'propose':
        return { type: 'propose', points: Array.from({ length: step.count }, drawPoint) };
      case 'keep':
        return { type: 'move', at: step.offers[this.below(step.offers.length)] };
      default:
        return { type: 'move', at: drawPoint() };
    }
  }

  async act(socket: RoomSocket): Promise<void> {
    for (let tries = 0; tries < 50; tries++) {
      const action = socket.stamp(this.decide(socket));
      if (action.type !== 'propose') return socket.act(action);
      if ((await socket.attempt(action)) === 'ok') return;
    }
    throw new Error(`every offer of fifth moves was refused after ${socket.game.moves}`);
  }

  /** Acts on each of the socket's turns, and gives the result. */
  async finish(socket: RoomSocket): Promise<any> {
    for (await socket.turnOrEnd(); socket.myTurn; await socket.turnOrEnd()) await this.act(socket);
    return socket.game.result;
  }
}
