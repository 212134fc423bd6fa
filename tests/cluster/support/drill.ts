// Three nodes behind the proxy, under load: one is killed, another is frozen and woken, and PostgreSQL is
// restarted, then crashed. Players come through the proxy. Spectators go straight to the nodes, so that
// rooms span them.
import { setTimeout as sleep } from 'node:timers/promises';
import { Cluster } from '../../support/cluster';
import { Postgres } from '../../support/postgres';
import { Crowd } from './crowd';
import { Proxy } from './proxy';

export interface DrillOptions {
  games: number;
  thinkMs: number;
  /** Untroubled play before each fault. */
  calmMs: number;
}

/** Gives the audit, and for each fault how long each game took to go on. */
export async function drill({ games, thinkMs, calmMs }: DrillOptions) {
  const postgres = new Postgres();
  const cluster = new Cluster(3, { flags: ['--trusted-proxies', '127.0.0.1'] });
  const proxy = new Proxy();
  let crowd: Crowd | undefined;
  try {
    await cluster.start(await (await postgres.start()).newDatabase());
    await proxy.start(cluster.nodes);
    const playing = (crowd = await Crowd.gather({ players: proxy, spectators: cluster, games, thinkMs }));
    const [killed, frozen] = cluster.nodes;
    const suffer = async (fault: () => unknown) => {
      const since = performance.now();
      await fault();
      return playing.allPlayOn(since);
    };
    const afterCalm = async (fault: () => unknown) => {
      await proxy.allNodesUp();
      await playing.allPlayOn();
      await sleep(calmMs);
      return suffer(fault);
    };

    const none = await afterCalm(() => {});
    const kill = await afterCalm(() => killed.kill());
    await killed.restart();
    const freeze = await afterCalm(() => frozen.freeze());
    await sleep(calmMs);
    const wake = await suffer(() => frozen.wake());
    const restart = await afterCalm(() => postgres.stop('fast').then(() => postgres.start()));
    const crash = await afterCalm(() => postgres.stop('immediate').then(() => postgres.start()));
    const pauses = { none, kill, freeze, wake, restart, crash };
    return { ...(await crowd.audit(cluster.database)), refusals: crowd.refusals, pauses };
  } catch (cause) {
    const logs = [proxy, ...cluster.nodes].map(({ log }) => log.slice(-1500));
    throw new Error(`${cause}\nThe proxy and the nodes last printed:\n${logs.join('\n')}`, { cause });
  } finally {
    crowd?.leave();
    proxy.stop();
    await cluster.stop().finally(postgres.remove);
  }
}
