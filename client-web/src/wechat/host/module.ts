// What the main thread and the search worker both need.
import { openModule, type Call } from '../../engine/abi';
import { WASM_PATH } from './paths';

/** The typings promise an instance; WeChat's manual follows the standard, which wraps it. Either will do. */
export function openEngineModule(): Promise<Call> {
  return openModule(async (imports) => {
    const made: WXWebAssembly.Instance | { instance: WXWebAssembly.Instance } =
      await WXWebAssembly.instantiate(WASM_PATH, imports);
    return ('instance' in made ? (made.instance as WXWebAssembly.Instance) : made).exports;
  });
}

/** The typings wrap a worker's message, and the manual's examples do not. Ours have no `message` field. */
export function contentOf<T>(event: WechatMinigame.WorkerOnMessageListenerResult): T {
  return (event.message ?? event) as T;
}
