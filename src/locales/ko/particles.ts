// A Korean particle has two forms, and the last sound of the word before it decides between them. Messages
// write both in the usual way, as 이(가), 을(를), 은(는), 과(와), (으)로 or (이)므로, and this chooses.

/** How a word ends when it is read aloud. ㄹ takes 로, as a vowel does, and is otherwise a consonant. */
type Ending = "vowel" | "ㄹ" | "consonant";

const PARTICLE = /이\(가\)|을\(를\)|은\(는\)|과\(와\)|\(으\)|\(이\)/g;

/** Closing brackets and quotation marks are not read. */
const SILENT = /[\s\p{Pe}\p{Pf}"'.|]+$/u;

/** The first that matches holds. */
const READINGS: readonly (readonly [RegExp, Ending])[] = [
  // Digits: 일, 칠, 팔; 영 (or 십, 백, 천, 만), 삼, 육; 이, 사, 오, 구.
  [/[178]$/, "ㄹ"],
  [/[036]$/, "consonant"],
  [/[2459]$/, "vowel"],
  // A lone letter or a capital goes by its name: 엘, 알; 엠, 엔.
  [/([LR]|(^|[^A-Za-z])r)$/, "ㄹ"],
  [/[MN]$/, "consonant"],
  // An English word goes by its sound: 볼, 캡슐; 빔, 플레인, 링, 블록, 로봇; 박스, 포인트.
  [/le?$/, "ㄹ"],
  [/([mn]|[aeiouy][mn]e|ng|ck|(^|[^aeiou])[aeiou][bpt])$/, "consonant"],
  [/[A-Za-z]$/, "vowel"],
  // 엡실론, 오미크론, 입실론, 프라임; then the other Greek letters, 도, 퍼센트 and 무한대.
  [/[εου′]$/, "consonant"],
  [/[α-ωΑ-Ω°%∞]$/, "vowel"],
];

function endingOf(text: string): Ending | undefined {
  const written = text.replace(SILENT, "");
  // 제곱, 세제곱.
  if (/[²³]$/.test(written)) return "consonant";
  // This joins jamo into syllables, and makes subscripts plain.
  const word = written.normalize("NFKC");
  if (!/[가-힣]$/.test(word)) return READINGS.find(([pattern]) => pattern.test(word))?.[1];
  // Syllables are numbered in runs of 28 final sounds, of which the first is none and the ninth is ㄹ.
  const final = (word.charCodeAt(word.length - 1) - 0xac00) % 28;
  return final === 0 ? "vowel" : final === 8 ? "ㄹ" : "consonant";
}

/** `piece` with each particle in the form that suits what is before it; both, where that cannot be read. */
export const chooseParticles = (before: string, piece: string): string =>
  piece.replaceAll(PARTICLE, (both, at: number) => {
    const ending = endingOf(before + piece.slice(0, at));
    if (!ending) return both;
    if (both === "(으)") return ending === "consonant" ? "으" : "";
    if (both === "(이)") return ending === "vowel" ? "" : "이";
    return both.charAt(ending === "vowel" ? 2 : 0);
  });
