import { h } from "./dom.js";

const iconPaths = {
  play: "M7 4l13 8-13 8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  back: "M5 5h2.5v14H5zM19 5v14L9 12z",
  forward: "M16.5 5H19v14h-2.5zM5 5v14l10-7z",
  left: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  right: "M9 4L7 6l6 6-6 6 2 2 8-8z",
  close: "M6 4l6 6 6-6 2 2-6 6 6 6-2 2-6-6-6 6-2-2 6-6-6-6z",
  screen: "M3 3h7v2.5H5.5V10H3zM14 3h7v7h-2.5V5.5H14zM3 14h2.5v4.5H10V21H3zM18.5 14H21v7h-7v-2.5h4.5z",
  camera: "M2 6h13v4l7-4v12l-7-4v4H2z",
  stats: "M3 12h5v9H3zM9.5 3h5v18h-5zM16 8h5v13h-5z",
  link: "M7 7h4v2.2H7a2.8 2.8 0 000 5.6h4V17H7A5 5 0 017 7zM13 7h4a5 5 0 010 10h-4v-2.2h4a2.8 2.8 0 000-5.6h-4zM8 10.9h8v2.2H8z",
  keys: "M2 5h20v14H2zM5 8v2h2V8zM9 8v2h2V8zM13 8v2h2V8zM17 8v2h2V8zM7 14v2h10v-2z",
  sound: "M3 9h4l6-5v16l-6-5H3zM15.5 8a5 5 0 010 8l-1-1.5a3.2 3.2 0 000-5zM18 4.5a9.3 9.3 0 010 15l-1.1-1.5a7.5 7.5 0 000-12z",
  cup: "M6 2h12v2h4v3c0 3-2 5-5 5.5-1 1.5-2 2.2-3.5 2.5v3H17v4H7v-4h3.5v-3C9 14.7 8 14 7 12.5 4 12 2 10 2 7V4h4zM4 6v1c0 1.5.8 2.6 2.2 3.1L6 6zM18 6l-.2 4.1C19.2 9.6 20 8.5 20 7V6z",
};

/** @param {keyof typeof iconPaths} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const [svg, path] = [document.createElementNS(namespace, "svg"), document.createElementNS(namespace, "path")];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", iconPaths[name]);
  svg.append(path);
  return svg;
}

/**
 * @param {keyof typeof iconPaths} name
 * @param {string} label
 * @param {() => void} onclick
 */
export const iconButton = (name, label, onclick) => h("button", { class: "icon", "aria-label": label, title: label, onclick }, icon(name));
