// Everything that the page says. The engine's answers are data, and are put into words here.

import type { Language } from "../link";
import { english, type Words } from "./en";
import { chinese } from "./zh";
import { notation } from "./notation";

/** The words of the current language. */
export let words: Words = english(notation(0));

/** Chooses the language, and the number of the first row and column. */
export function speak(language: Language, base: number): void {
  words = { en: english, zh: chinese }[language](notation(base));
}
