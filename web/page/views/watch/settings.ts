// Which search to watch.

import { div, fill, html } from "../../dom";
import { isLocal, isRandom, LIMITS, type Method, METHODS, type Scenes } from "../../link";
import { choices, markChoice, Stepper } from "../../parts/controls";
import { words } from "../../words";

type Scene = Scenes["watch"];

/** `display` brings the controls in line with the scene. */
export function settings(
  scene: Scene,
  base: number,
  edit: (part: Partial<Scene>) => void,
): { element: HTMLElement; display: () => void } {
  const say = words.watch;
  const family = (name: string, methods: Method[]): [HTMLElement, Method[]] => {
    const options = methods.map((method) => [method, say.methods[method]] as const);
    return [choices(name, options, scene.method, (method) => edit({ method })), methods];
  };
  const families = [
    family(
      say.backtracking,
      METHODS.filter((method) => !isLocal(method)),
    ),
    family(say.localSearch, METHODS.filter(isLocal)),
  ];
  const size = new Stepper(words.size, scene.size, 1, LIMITS.watchSize, (size) =>
    edit({ size, stop: Math.min(scene.stop, size) }),
  );
  const stop = new Stepper(say.stop, scene.stop, 0, scene.size, (stop) => edit({ stop }));
  const seed = new Stepper(say.seed, scene.seed, 0, LIMITS.seed, (seed) => edit({ seed }));
  const command = div("hint command");

  function display(): void {
    const isVegas = scene.method === "vegas";
    for (const [row, methods] of families) markChoice(row, methods.indexOf(scene.method));
    stop.show(scene.stop, scene.size);
    stop.element.hidden = !isVegas;
    seed.element.hidden = command.hidden = !isRandom(scene.method);
    const search = isVegas
      ? `vegas ${scene.size} --stop ${scene.stop}`
      : `explain ${scene.size} --method ${scene.method}`;
    const line = html("code", {}, `queens ${search} --seed ${scene.seed} --base ${base}`);
    fill(command, say.command, line, isVegas && base === 0 && say.vegasFromOne);
  }

  const methods = div("families", ...families.map(([row]) => row));
  const numbers = div("fields", size.element, stop.element, seed.element, command);
  return { element: div("card toolbar", methods, numbers), display };
}
