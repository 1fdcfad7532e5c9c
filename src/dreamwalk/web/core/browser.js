/** The kinds of browser that need special care. No feature tells them apart, so their names must. */

const AGENT = navigator.userAgent;
const NAMED_APPS =
  /; wv\)|FBAN|FBAV|FB_IAB|Instagram|\bLine\/|MicroMessenger|Snapchat|musical_ly|Bytedance|LinkedInApp|Twitter|Viber|WhatsApp|Telegram|KAKAOTALK/;

export const IS_INSTALLED =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** A messenger's own browser. On an iPhone, only a real browser says "Safari". */
export const IS_INSIDE_APP =
  !IS_INSTALLED &&
  (NAMED_APPS.test(AGENT) || "TelegramWebviewProxy" in window || (/iPhone|iPad/.test(AGENT) && !/Safari/.test(AGENT)));

/** Every browser on an iPhone is Safari inside, and none of them says "Chrome". */
export const IS_SAFARI = /Safari/.test(AGENT) && !/Chrom|Android/.test(AGENT);

/** An iPad says that it is a Mac, and only its touch screen tells. A worker cannot see that. */
export const IS_IOS =
  /iPhone|iPad|iPod/.test(AGENT) || (/Mac/.test(AGENT + navigator.platform) && navigator.maxTouchPoints > 1);
