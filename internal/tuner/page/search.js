// Finds things by words in any order, by their beginnings and by their synonyms.

/**
 * Something that can be found: its texts, each with the weight of a word found there.
 * @template T
 * @typedef {{item: T, texts: [text: string, weight: number][]}} Findable
 */

const fillers = new Set("a an and change for how i in is it its less make more of on the to too".split(" "));
const endings = /^.?(er|est|ness|ing|ed|y)$/;

/**
 * wordsOf splits a text, and gives "water's colours" and "color water" the same words.
 * @param {string} text
 */
function wordsOf(text) {
  const words = text.toLowerCase().replaceAll("colour", "color").replace(/['’]s\b/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word.replace(/(?<=..)ies$/, "y").replace(/(?<=sh|ch|ss|x)es$|(?<=..[^s])s$/, ""));
}

/**
 * likeness says how well a word of a text answers a word of the query, from 0 to 1.
 * @param {string} word
 * @param {string} asked
 * @param {Set<string>} synonyms of asked
 */
function likeness(word, asked, synonyms) {
  if (word === asked) return 1;
  if (word.startsWith(asked) || isFormOf(asked, word)) return 0.6;
  return synonyms.has(word) ? 0.5 : 0;
}

/**
 * isFormOf reports whether a word is one such as "darker" or "foggy", given its root.
 * @param {string} word
 * @param {string} root
 */
const isFormOf = (word, root) => root.length > 2 && word.startsWith(root) && endings.test(word.slice(root.length));

/**
 * searcher prepares a search. It finds the items that have every word of a query, the best first. If there are none, it
 * finds those that have the most words, and says that the result is not complete.
 * @template T
 * @param {Findable<T>[]} findables
 * @param {string[]} synonymLines
 * @returns {(query: string) => {items: T[], complete: boolean}}
 */
export function searcher(findables, synonymLines) {
  const families = synonymLines.map(wordsOf);
  const prepared = findables.map(({ item, texts }) => ({ item, fields: texts.map(([text, weight]) => ({ words: wordsOf(text), weight })) }));
  return (query) => {
    const telling = wordsOf(query).filter((word) => !fillers.has(word));
    const wanted = (telling.length ? telling : wordsOf(query)).map((asked) => {
      const related = families.filter((family) => family.some((word) => word === asked || isFormOf(asked, word)));
      return { asked, synonyms: new Set(related.flat()) };
    });
    const scored = prepared.map(({ item, fields }) => {
      const scores = wanted.map(({ asked, synonyms }) =>
        sum(fields.map(({ words, weight }) => weight * Math.max(0, ...words.map((word) => likeness(word, asked, synonyms))))));
      return { item, found: scores.filter(Boolean).length, score: sum(scores) };
    });
    const most = Math.max(1, ...scored.map(({ found }) => found));
    const best = scored.filter(({ found }) => found === most).sort((a, b) => b.score - a.score);
    return { items: best.map(({ item }) => item), complete: most === wanted.length };
  };
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, x) => total + x, 0);
