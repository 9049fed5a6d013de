// What the page itself says in a conversation, and what it suggests saying about each scene.

export const WORDINGS = {
  en: {
    understood: "Got it: ",
    nothing: "Nothing here fits that.",
    unsure: "I cannot tell which one you mean.",
    unknown: (words) => `Not understood: ${words}.`,
    mismatch: (said, actual) => `You said “${said}”; I have it as “${actual}”.`,
    notSo: (said) => `“${said}” does not fit it.`,
    yesAndNo: ["yes", "no"],
    ideas: {
      candles: ["the large candle", "the silver one", "the candle on the right"],
      table: ["the red mug", "the fruit on the plate", "the red apples"],
      room: ["take the key", "the weapon", "the closed chest"],
    },
  },
  nl: {
    understood: "Begrepen: ",
    nothing: "Zoiets zie ik niet.",
    unsure: "Ik weet niet welke je bedoelt.",
    unknown: (words) => `Niet begrepen: ${words}.`,
    mismatch: (said, actual) => `Je zei “${said}”; bij mij staat “${actual}”.`,
    notSo: (said) => `“${said}” klopt niet.`,
    yesAndNo: ["ja", "nee"],
    ideas: {
      candles: ["de grote kaars", "de zilveren", "de rechter kaars"],
      table: ["de rode mok", "de appel op het bord", "de rode appels"],
      room: ["pak de sleutel", "het wapen", "de gesloten kist"],
    },
  },
};
