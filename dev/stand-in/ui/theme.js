const KEY = "stand-in.theme";

function setTheme(theme) {
  for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme);
}

/** Dark, unless `?theme=light` or the last choice made in this browser says otherwise. */
export function restoreTheme() {
  const chosen = new URLSearchParams(location.search).get("theme") ?? localStorage.getItem(KEY);
  setTheme(chosen === "light" ? "light" : "dark");
}

export function toggleTheme() {
  const theme = document.body.classList.contains("theme-dark") ? "light" : "dark";
  localStorage.setItem(KEY, theme);
  setTheme(theme);
}
