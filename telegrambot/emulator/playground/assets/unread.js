// How far each person has read in each chat, remembered by this browser.

const marks = JSON.parse(localStorage.getItem("read") ?? "{}");

export function markRead(personId, chatId, ids) {
  const newest = ids.at(-1) ?? 0;
  if (marks[`${personId} ${chatId}`] === newest) return;
  marks[`${personId} ${chatId}`] = newest;
  localStorage.setItem("read", JSON.stringify(marks));
}

export function countUnread(personId, chatId, ids) {
  return ids.filter((id) => id > (marks[`${personId} ${chatId}`] ?? 0)).length;
}
