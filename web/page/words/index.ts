// Everything that the page says. The engine's answers are data, and are put into words here.

import type { Language } from "../link";
import { english, type Words } from "./en";
import { notation } from "./notation";
import { chinese } from "./zh";

let language = english;

/** The words of the current language. */
export let words: Words = language(notation(0));

export function speak(name: Language, base: number): void {
  language = { en: english, zh: chinese }[name];
  numberFrom(base);
}

/** Chooses the number of the first row and column. */
export function numberFrom(base: number): void {
  words = language(notation(base));
}
