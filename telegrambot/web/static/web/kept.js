// What a browser remembers. One that allows no storage keeps it with the page, to outlast a reload.

export function recall(name) {
  try {
    return localStorage.getItem(`sasin.${name}`) ?? history.state?.[name] ?? "";
  } catch {
    return history.state?.[name] ?? "";
  }
}

export function keep(name, value) {
  try {
    if (value) localStorage.setItem(`sasin.${name}`, value);
    else localStorage.removeItem(`sasin.${name}`);
  } catch {
    history.replaceState({ ...history.state, [name]: value }, "");
  }
}
