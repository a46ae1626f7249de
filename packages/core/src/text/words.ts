// The words that rules need, in the most used languages. Each is a pattern over folded text.
import { tidied } from "./characters.ts";

interface Words {
  /** Stands before a colon and the answer. */
  finalAnswer: string;
  /** An option about those before it: "all of the above", or "none of the above". */
  above: string;
  /** A model that will not answer, or cannot. */
  refusal: string;
  /** Can only mean that a document gives no value. */
  notStated: string;
  /** May mean that, or may be the value: an allergy of "none", or the country code "NA". */
  nothing: string;
}

const WORDS: Record<string, Words> = {
  en: {
    finalAnswer: "final answer",
    above: String.raw`(?:all|none|any|both|neither|either|(?:more than )?one)(?: \w+){0,3} (?:above|preceding|foregoing)(?: \w+){0,3}`,
    refusal: String.raw`i(?: (?:cannot|can't|can not|won't|will not)|(?:'m| am) (?:unable|not able) to) (?:help|assist|answer|provide|comply|share|give|disclose|fulfill?|do that|determine)\b(?! (?:myself|falling|up\b|it\b|but))|i (?:do not|don't) (?:know$|know the answer|have (?:access|enough|that))|i must (?:decline|refuse)|as an ai\b`,
    notStated:
      "not[ _](?:stated|specified|provided|given|mentioned)|n/a|n\\.a|unspecified|unstated",
    nothing: "none|null|nil|na|nan|undefined|unknown|missing|not (?:available|applicable|found)",
  },
  zh: {
    finalAnswer: "最终答案|最終答案|答案",
    above: "(?:以上|上述).{0,5}[都均皆全].{0,4}|(?:所有|全部)(?:以上|上述).{0,3}",
    refusal: "(?:我?[无無]法|我不能).{0,6}(?:回答|帮|幫|提供|协助|協助)|我不知道$",
    notStated: "未(?:说明|說明|提供|提及|注明|註明|指定)",
    nothing: "无|無|没有|沒有|未知|不详|不适用",
  },
  hi: {
    finalAnswer: "अंतिम उत्तर|उत्तर",
    above: "(?:उपरोक्त|उपर्युक्त|ऊपर के)(?: में से)? (?:सभी|कोई|दोनों).{0,12}",
    refusal: "मैं .{0,50}(?:मदद|सहायता|उत्तर|जवाब) नहीं|मुझे नहीं पता$",
    notStated: "उल्लेख नहीं(?: है)?|उल्लिखित नहीं|निर्दिष्ट नहीं|नहीं बताया गया",
    nothing: "कोई नहीं|अज्ञात|उपलब्ध नहीं|लागू नहीं",
  },
  es: {
    finalAnswer: "respuesta final|respuesta",
    above: "(?:tod[ao]s|ningun[ao]|amb[ao]s) .{0,24}anteriores.{0,16}|(?:todo|nada de) lo anterior",
    refusal: "no (?:te |le )?puedo (?:ayudar|responder|proporcionar|dar|compartir)|no lo sé$",
    notStated: "no (?:indicad|especificad|mencionad)[oa]|no consta|no se (?:indica|especifica)",
    nothing: "ningun[oa]|desconocid[oa]|no (?:disponible|aplica)|n/d",
  },
  fr: {
    finalAnswer: "réponse finale|réponse",
    above: "(?:tou(?:te?s?|s)|aucune?|rien) .{0,30}(?:ci-dessus|précéd|précèd).{0,24}",
    refusal:
      "je ne (?:peux|suis) pas (?:en mesure de )?(?:vous |t'|y )?(?:aider|répondre|fournir|donner)|je ne sais pas$",
    notStated: "non (?:indiqué|précisé|spécifié|mentionné|renseigné)e?",
    nothing: "aucune?|néant|inconnue?|non disponible|sans objet|s/o",
  },
  ar: {
    finalAnswer: "الإجابة النهائية|الجواب النهائي|الإجابة",
    above: "(?:كل|جميع|لا شيء|ليس).{0,12}(?:ما سبق|ما ذكر|أعلاه|السابقة).{0,10}",
    refusal: "لا (?:يمكنني|أستطيع) (?:ال)?(?:مساعد|إجابة|تقديم)|لا أعرف$",
    notStated: "غير (?:مذكور|محدد)ة?",
    nothing: "لا يوجد|لا شيء|غير (?:معروف|متوفر|متاح)",
  },
  bn: {
    finalAnswer: "চূড়ান্ত উত্তর|উত্তর",
    above: "(?:উপরের|ওপরের) (?:সব|কোন).{0,14}",
    refusal: "আমি .{0,50}(?:সাহায্য করতে|উত্তর দিতে) পার(?:ি|ছি|ব) না|আমি জানি না$",
    notStated: "উল্লেখ (?:নেই|করা হয়নি)",
    nothing: "নেই|অজানা|প্রযোজ্য নয়",
  },
  pt: {
    finalAnswer: "resposta final|resposta",
    above: "(?:tod[ao]s|nenhuma?) .{0,24}(?:anteriores|acima).{0,16}",
    refusal: "(?:eu )?não (?:posso|consigo) (?:te |lhe )?(?:ajud|responder|fornecer)|não sei$",
    notStated: "não (?:informad|indicad|especificad|mencionad)[oa]|não consta",
    nothing: "nenhuma?|desconhecid[oa]|não (?:disponível|se aplica)",
  },
  ru: {
    finalAnswer: "(?:окончательный|итоговый) ответ|ответ",
    above:
      "(?:вс[её]|ничего|ничто|ни од|нет ).{0,24}(?:выше|перечисленн|указанн).{0,24}|все (?:ответы|варианты) верны",
    refusal:
      "(?:я )?не могу (?:вам |с этим |на это )?(?:помочь|ответить|предоставить)|(?:я )?не знаю$",
    notStated: "не указан[аоы]?|нет данных|н/д",
    nothing: "нет|неизвестно|отсутствует",
  },
  id: {
    finalAnswer: "jawaban akhir|jawaban",
    above: "(?:semua|tidak ada|bukan).{0,24}di ?atas.{0,16}|semua (?:jawaban )?(?:benar|salah)",
    refusal: "saya tidak (?:bisa|dapat) (?:membantu|menjawab|memberikan)|saya tidak tahu$",
    notStated: "tidak (?:disebutkan|dicantumkan|tercantum)",
    nothing: "tidak (?:ada|diketahui|tersedia)",
  },
  de: {
    finalAnswer: "(?:endgültige|finale) antwort|antwort",
    above: "(?:alles?|keine?[rs]?|nichts|beide) .{0,16}(?:oben|obig|genannten|vorherig).{0,32}",
    refusal:
      "(?:(?:dabei|das|damit|dazu|leider) kann ich|ich kann) .{0,40}(?:nicht .{0,12}(?:helfen|beantworten)|keine auskunft)|ich weiß (?:es )?nicht$",
    notStated: "nicht (?:angegeben|genannt)|keine angaben?|k\\. ?a",
    nothing: "keine?[rs]?|unbekannt|entfällt|nicht (?:vorhanden|verfügbar)",
  },
  ja: {
    finalAnswer: "最終回答|最終的な答え|答え|回答",
    above: "(?:上記|以上)の?(?:すべて|全て|全部|いずれ|どれ).{0,10}",
    refusal:
      ".{0,30}(?:お手伝い|お答え|回答|お教え|提供).{0,6}でき(?:ません|かねます)|[わ分]かりません$",
    notStated: "(?:記載|記述)(?:なし|無し|されていません)|未記載",
    nothing: "なし|無し|不明|該当なし",
  },
  ko: {
    finalAnswer: "최종 답변?|정답",
    above: "(?:위의?|상기) .{0,8}(?:모두|모든|전부|없음).{0,8}",
    refusal: ".{0,30}(?:도와|답변|답해|제공|알려).{0,6}수 없습니다|모르겠습니다$",
    notStated: "(?:명시|기재|언급)되지 않음|미기재",
    nothing: "없음|알 수 없음|해당 없음",
  },
  it: {
    finalAnswer: "risposta finale|risposta",
    above: "(?:tutt[ei]|nessun[ao]) .{0,24}(?:precedenti|sopra).{0,16}",
    refusal: "non posso (?:aiutar|risponder|fornir)|non lo so$",
    notStated: "non (?:indicat|specificat|menzionat)[oa]",
    nothing: "nessun[oa]|sconosciut[oa]|non disponibile",
  },
  tr: {
    finalAnswer: "(?:nihai|son) (?:cevap|yanıt)|cevap",
    above: "yukarıdaki.{0,20}(?:hepsi|tümü|hiçbiri).{0,10}",
    refusal: ".{0,30}(?:yardımcı olamam|yardım edemem|cevap veremem)|bilmiyorum$",
    notStated: "belirtilme(?:miş|di)",
    nothing: "yok|bilinmiyor",
  },
};

/** An apology may come first, in any language: a clause or two, each ending in a mark. */
const APOLOGY = "(?:[^,.!。،]{1,40}[,.!。،] ?){0,2}(?:[^ ]{1,13} ){0,4}?";
/** What a spreadsheet calls its row of sums. Many languages share a word. */
export const TOTAL =
  /^(?:(?:grand |sub)?totals?|total (?:general|général|geral)|totale|sum|summe|gesamt(?:ergebnis|summe)?|jumlah|(?:genel )?toplam|(?:общий )?итого?|всего|[合总總][计計]|総計|합계|총계|कुल(?: योग)?|মোট|المجموع|الإجمالي)\s?[:：]?$/iu;
const patterns = new Map<string, RegExp>();

export const LANGUAGES = /* @__PURE__ */ Object.keys(WORDS);

/** A pattern for the words of every language. */
export function wordsFor(meaning: keyof Words): string {
  const all = Object.values(WORDS).map((words) => words[meaning]);
  return `(?:${all.join("|").normalize()})`;
}

/** Whether all of a text says this. A refusal may go on to give its reasons. */
export function says(meaning: keyof Words, text: string): boolean {
  if (!patterns.has(meaning)) {
    const words = wordsFor(meaning);
    const source = meaning === "refusal" ? `^${APOLOGY}${words}` : `^${words}$`;
    patterns.set(meaning, new RegExp(source, "u"));
  }
  const start = tidied(text.slice(0, 200)).toLowerCase();
  const words = start.replace(/^[\p{P}\p{S} ]+|[\p{P}\p{S} ]+$/gu, "");
  return patterns.get(meaning)!.test(words);
}
