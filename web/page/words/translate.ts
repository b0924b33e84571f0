// The engine words the cause of a failure in English. A table of templates says it in another language.

/**
 * Each key is an English template, where `{}` is a value and `{*}` is a phrase with a template of its own.
 * Its translation names them `{1}`, `{2}` and so on. The first template that fits is used.
 */
export type Templates = Record<string, string>;

const HOLE = /\{\*?\}/g;

/** `null` if no template fits. */
export function translate(templates: Templates, english: string): string | null {
  for (const [template, translation] of Object.entries(templates)) {
    const literals = template.split(HOLE).map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    const values = new RegExp(`^${literals.join("(.+?)")}$`).exec(english);
    if (!values) continue;
    const holes: string[] = template.match(HOLE) ?? [];
    return translation.replace(/\{(\d)\}/g, (_, place: string) => {
      const value = values[Number(place)] ?? "";
      return holes[Number(place) - 1] === "{*}" ? (translate(templates, value) ?? value) : value;
    });
  }
  return null;
}
