/** What this tab keeps through a reload, apart for each learner who uses it. */
import { $ } from "./dom.js";

const key = (name) => `${$("#learner").content} ${name}`;

export const recall = (name) => JSON.parse(sessionStorage.getItem(key(name)));
export const remember = (name, value) => sessionStorage.setItem(key(name), JSON.stringify(value));
