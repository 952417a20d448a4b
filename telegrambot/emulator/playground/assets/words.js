// The page's own wording. What the bot says comes in the language that the bot chose.

const WORDS = {
  en: {
    brand: "Sasin",
    playground: "playground",
    otherLanguage: "한국어",
    theme: "Switch between light and dark",
    playingAs: "Playing as",
    addPerson: "Add a person",
    addPersonNote: "They join the group. Switch between people to play each one’s part.",
    full: "The playground holds {n} people.",
    name: "Name",
    language: "Language",
    add: "Add",
    cancel: "Cancel",
    ok: "OK",
    close: "Close",
    hintTitle: "A match alone in two minutes",
    hint1: "Open a Death Note lobby",
    hint2: "Add computer players",
    hint3: "Tap Begin",
    hint4: "Write your note in private",
    hint5: "Tap Ready",
    group: "Group",
    private: "Private chat",
    members: "{n} members · everyone sees this",
    onlyFor: "Private chat · only {name} sees this",
    admin: "admin",
    bot: "bot",
    messages: "Messages",
    message: "Message",
    writeAs: "Write as {name}",
    send: "Send",
    commands: "Commands",
    start: "Start",
    notStarted: "The bot cannot write to {name} until they press Start.",
    reply: "Reply",
    replyTo: "Reply to {name}",
    cancelReply: "Cancel the reply",
    pinned: "Pinned message",
    latest: "Go to the newest message",
    unread: "{n} unread",
    edited: "edited",
    protected: "Cannot be forwarded",
    photo: "Photo",
    reveal: "Show the hidden text",
    revealPhoto: "Tap to reveal",
    expand: "Expand or collapse the quote",
    joined: "{name} joined the group",
    added: "{name} added {other}",
    left: "{name} left the group",
    didPin: "{name} pinned a message",
    noAnswer: "The bot did not answer. Try again.",
    failed: "That did not go through. Try again.",
    oneGroup: "The playground has one group, and the bot is already in it.",
    miniApp: "Mini App",
    telegramOnly: "That link works only in Telegram itself.",
    offline: "Sasin is not running. The page will carry on when it is back.",
  },
  ko: {
    brand: "사신",
    playground: "체험판",
    otherLanguage: "English",
    theme: "밝은 화면과 어두운 화면 전환",
    playingAs: "지금 나는",
    addPerson: "사람 추가",
    addPersonNote: "추가한 사람은 그룹에 바로 들어옵니다. 사람을 바꿔 가며 1인 다역으로 즐겨 보세요.",
    full: "체험판에는 {n}명까지 들어올 수 있어요.",
    name: "이름",
    language: "언어",
    add: "추가",
    cancel: "취소",
    ok: "확인",
    close: "닫기",
    hintTitle: "혼자서 2분 만에 한 판",
    hint1: "데스노트 대기실 열기",
    hint2: "컴퓨터 추가",
    hint3: "시작 누르기",
    hint4: "개인 대화에서 노트 쓰기",
    hint5: "준비 완료 누르기",
    group: "그룹",
    private: "개인 대화",
    members: "멤버 {n}명 · 모두에게 보여요",
    onlyFor: "개인 대화 · {name} 님에게만 보여요",
    admin: "관리자",
    bot: "봇",
    messages: "대화 내용",
    message: "메시지",
    writeAs: "{name} 님의 메시지",
    send: "보내기",
    commands: "명령어",
    start: "시작",
    notStarted: "{name} 님이 시작을 눌러야 봇이 말을 걸 수 있어요.",
    reply: "답장",
    replyTo: "{name} 님에게 답장",
    cancelReply: "답장 취소",
    pinned: "고정된 메시지",
    latest: "최근 메시지로 이동",
    unread: "안 읽은 메시지 {n}개",
    edited: "수정됨",
    protected: "전달할 수 없는 메시지",
    photo: "사진",
    reveal: "가려진 글 보기",
    revealPhoto: "눌러서 보기",
    expand: "인용문 펼치기 또는 접기",
    joined: "{name} 님이 들어왔습니다",
    added: "{name} 님이 {other} 님을 초대했습니다",
    left: "{name} 님이 나갔습니다",
    didPin: "{name} 님이 메시지를 고정했습니다",
    noAnswer: "봇이 응답하지 않았어요. 다시 눌러 주세요.",
    failed: "보내지 못했어요. 다시 시도해 주세요.",
    oneGroup: "체험판에는 그룹이 하나뿐이고, 봇은 이미 들어와 있어요.",
    miniApp: "미니 앱",
    telegramOnly: "실제 텔레그램에서만 열리는 링크예요.",
    offline: "사신이 꺼져 있어요. 다시 켜면 그대로 이어집니다.",
  },
};

const preferred = [localStorage.getItem("language"), ...navigator.languages];
export let language = preferred.map((tag) => tag?.slice(0, 2)).find((code) => code in WORDS) ?? "en";

export function say(key, values = {}) {
  // Isolated, so that a right-to-left name cannot reorder the sentence around it.
  const shown = (value) => (/[\u0590-\u08ff\u202a-\u202e]/.test(value) ? `\u2068${value}\u2069` : value);
  return WORDS[language][key].replace(/\{(\w+)\}/g, (_, name) => shown(values[name]));
}

/** The language of a person's countdowns and dates: the page's, unless the page lacks theirs. */
export function languageOfTimes(person) {
  return person.language && !(person.language in WORDS) ? person.language : language;
}

export function switchLanguage() {
  language = language === "ko" ? "en" : "ko";
  localStorage.setItem("language", language);
}

export function translatePage() {
  document.documentElement.lang = language;
  document.title = `${say("brand")} ${say("playground")}`;
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.dataset.text);
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = say(node.dataset.label);
    if (node.matches("button")) node.title = node.ariaLabel;
  }
}
