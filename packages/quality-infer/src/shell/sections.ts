import { type Actor, Scene, saysText } from "./scene.ts";

/** The line that a command such as `echo "--- tests ---"` prints between the outputs of others. */
function heading({ name, args, command }: Actor): string | undefined {
  if (!saysText(name) || command.redirects.length > 0 || !command.args.every(({ literal }) => literal))
    return undefined;
  if (command.exit === "pipe" || command.exit === "substitution") return undefined;
  const words = args.filter((arg) => !/^-[en]$/.test(arg));
  return words.join(" ").replaceAll("\\n", "").trim() || undefined;
}

/** The line cut at the headings that it prints, each part with its own commands and output. Empty if it has none. */
export function sectionsOf(scene: Scene): Scene[] {
  const headings = scene.actors.map(heading);
  if (scene.actors.length < 3 || !headings.some(Boolean)) return [];
  const lines = scene.text.split("\n").map((line) => line.trimEnd());
  const count = (among: readonly unknown[], text: string): number => among.filter((other) => other === text).length;
  const sections: Scene[] = [];
  let [firstActor, firstLine] = [0, 0];
  const close = (actor: number, line: number): void => {
    const text = `${lines.slice(firstLine, line).join("\n")}\n`;
    sections.push(new Scene(scene.run, { actors: scene.actors.slice(firstActor, actor), text }));
    [firstActor, firstLine] = [actor + 1, line + 1];
  };
  for (const [actor, text] of headings.entries()) {
    // A heading that stands more often than the line prints it could be anywhere.
    const line = text && count(lines, text) === count(headings, text) ? lines.indexOf(text, firstLine) : -1;
    if (line >= 0) close(actor, line);
  }
  if (sections.length > 0) close(scene.actors.length, lines.length);
  return sections;
}

/** The smallest part of the line that holds this command's output. */
export const sectionOf = (scene: Scene, actor: Actor): Scene =>
  sectionsOf(scene).find(({ actors }) => actors.includes(actor)) ?? scene;
