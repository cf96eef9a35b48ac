// The word list finds rude words inside innocent ones too, and no list of exceptions could hold
// every Scunthorpe and Yamashita. So a find counts only when it is a word by itself, give or take
// the usual additions, or when it is one of the few that no name contains.

import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

const NEVER_INNOCENT = /f+[u*v]+c+k|n[i1]gg[e3]r|fagg[o0]t|c[o0]cksuck/i;
const BEFORE = /^(bull|dumb|jack|horse|dip|big|x+)?$/i;
const AFTER = /^(e?[sz]|t?y|ed|ers?|ing?|heads?|face|holes?|bag|wipe|suckers?|x+)?$/i;
/** Words that are rude, and are also real names of people and places. */
const NAMES =
  /\b(Bich|Dick|Dickey|Dicky|Fanny|Fuk|Kunt|Negro|Semen|[Vv]an Dyke|Cocker|Cumming|Spicer)\b/g;

let matcher: RegExpMatcher | undefined;

export function isProfane(name: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const plain = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(NAMES, " ");
  const spellings = [
    plain,
    plain.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"),
    // Joins spaced-out letters, as in "r u d e" and "r.u.d.e".
    plain.replace(/(?<=(?:^|\P{L})\p{L})[ ._-](?=\p{L}(?:\P{L}|$))/gu, ""),
  ];
  return spellings.some((text) =>
    NEVER_INNOCENT.test(text) ||
    matcher!.getAllMatches(text).some(({ startIndex, endIndex, termId }) => {
      const before = text.slice(0, startIndex).match(/\p{L}*$/u)![0];
      const after = text.slice(endIndex + 1).match(/^\p{L}*/u)![0];
      // Some patterns match only the stem of their word.
      const { phraseMetadata } = englishDataset
        .getPayloadWithPhraseMetadata({ startIndex, endIndex, termId, matchLength: 0 });
      const found = text.slice(startIndex, endIndex + 1);
      const word = (found + after).toLowerCase();
      // Digits can stand in for letters, but a number is a number, also after one letter: "P155".
      const spelt = /\p{L}/u.test(found) && !/^\p{L}\d+$/u.test(before + word);
      return spelt && BEFORE.test(before) &&
        (AFTER.test(after) || word === phraseMetadata?.originalWord);
    })
  );
}
