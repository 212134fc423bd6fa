// The engine: verdicts on the main thread, and searches in the one worker that WeChat allows.
import type { Request } from '../../engine/abi';
import { Engine, type Searcher } from '../../core/engine';
import { contentOf, openEngineModule } from './module';
import { WORKER_PATH } from './paths';

/** A worker that is this late has died without a word. */
const OVERDUE_MS = 20_000;
/** A cancelled search that is about to end anyway is not worth a new worker. */
const PATIENCE_MS = 150;

class WorkerSearcher implements Searcher {
  private worker: WechatMinigame.Worker | null = null;
  /** Ends the running search: with null if its worker was lost. */
  private settle: ((reply: string | null) => void) | null = null;
  private wanted = false;

  /** The system may reclaim the worker at any time, so a search gets a second try. */
  async search(request: Request): Promise<string> {
    this.wanted = true;
    const reply = (await this.ask(request)) ?? (this.wanted ? await this.ask(request) : null);
    if (reply === null) throw new Error('the search worker stopped');
    return reply;
  }

  interrupt(): void {
    const { settle } = this;
    this.wanted = false;
    setTimeout(() => settle && settle === this.settle && this.discard(), PATIENCE_MS);
  }

  private ask(request: Request): Promise<string | null> {
    return new Promise((resolve) => {
      this.worker ??= this.start();
      const timer = setTimeout(() => this.discard(), (request.ms ?? 0) + OVERDUE_MS);
      this.settle = (reply) => {
        clearTimeout(timer);
        this.settle = null;
        resolve(reply);
      };
      this.worker.postMessage(request);
    });
  }

  private start(): WechatMinigame.Worker {
    // On iOS the experimental worker is several times faster.
    const started = wx.createWorker(WORKER_PATH, { useExperimentalWorker: true });
    started.onMessage((event) => {
      if (this.worker === started) this.settle?.(contentOf<{ reply: string }>(event).reply);
    });
    started.onProcessKilled(() => this.worker === started && this.discard());
    return started;
  }

  private discard(): void {
    this.worker?.terminate();
    this.worker = null;
    this.settle?.(null);
  }
}

let engine: Engine | undefined;

export async function loadEngine(): Promise<Engine> {
  if (engine) return engine;
  const referee = await openEngineModule();
  return (engine ??= new Engine(referee, new WorkerSearcher()));
}
