/**
 * TDB Scorer's <tdb-scorer theme="light|dark|auto" test="tdb|ladder">. It wraps a frame, which keeps
 * the reply from this page, and fires "tdb-result" with the scores.
 */
(() => {
  "use strict";

  const TAG = "tdb-scorer";
  if (customElements.get(TAG)) return;
  const script = document.currentScript;
  if (!(script instanceof HTMLScriptElement && script.src)) {
    throw new Error('Load TDB Scorer\'s embed.js with <script src="…">, not inline, bundled or as a module.');
  }

  const PAGE = new URL("embed.html", script.src);
  // A page's own `var origin` replaces window.origin, so that is only for local files and the like.
  const HOST = location.origin.startsWith("http") ? location.origin : window.origin;
  const NEAR = "400px";
  // A constructed sheet needs nothing of the host's style-src.
  const STYLES = new CSSStyleSheet();
  STYLES.replaceSync(`
    :host { display: block; }
    :host([hidden]) { display: none; }
    div { position: relative; }
    iframe { display: block; width: 100%; height: 512px; border: 0; border-radius: 16px; }
    span { position: absolute; width: 1px; pointer-events: none; scroll-margin: var(--tdb-scroll-margin, 80px) 0 16px; }
  `);
  let count = 0;

  class TdbScorer extends HTMLElement {
    static observedAttributes = ["theme"];

    #number = ++count;
    #frame = document.createElement("iframe");
    /** Stands in for a place inside the frame, since not every browser lets a frame scroll its host. */
    #marker = document.createElement("span");
    #nearness = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && this.#load(),
      { rootMargin: NEAR },
    );

    constructor() {
      super();
      this.#frame.title = `TDB Scorer${this.#number > 1 ? ` ${this.#number}` : ""}: grade a chatbot`;
      this.#frame.referrerPolicy = "no-referrer";
      const box = document.createElement("div");
      box.append(this.#frame, this.#marker);
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [STYLES];
      shadow.append(box);
    }

    connectedCallback() {
      addEventListener("message", this.#receive);
      this.#nearness.observe(this);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
      this.#nearness.disconnect();
      // A frame reloads wherever it is put next, and that may be far from view.
      this.#frame.removeAttribute("src");
    }

    /** Defined, so that moveBefore() leaves the frame running. */
    connectedMoveCallback() {}

    attributeChangedCallback() {
      this.#sendTheme();
    }

    get #theme() {
      const theme = this.getAttribute("theme");
      return theme === "light" || theme === "dark" ? theme : "auto";
    }

    #load() {
      this.#nearness.disconnect();
      // In the fragment, which no server is sent.
      const place = new URLSearchParams({ host: HOST, draft: `${location.pathname}#${this.id || this.#number}` });
      const isLadder = this.getAttribute("test") === "ladder";
      this.#frame.allow = isLadder ? "clipboard-write; web-share" : "clipboard-write";
      this.#frame.src = `${isLadder ? new URL("ladder-embed.html", PAGE) : PAGE}?theme=${this.#theme}#${place}`;
    }

    #sendTheme() {
      // Until the scorer has loaded, the frame holds a blank page of this origin.
      if (this.#frame.contentDocument?.URL === "about:blank") return;
      this.#frame.contentWindow?.postMessage({ type: "tdb:theme", theme: this.#theme }, PAGE.origin);
    }

    /** @param {MessageEvent} event */
    #receive = ({ source, origin, data }) => {
      if (source !== this.#frame.contentWindow || origin !== PAGE.origin) return;
      switch (data?.type) {
        case "tdb:loaded":
          return this.#sendTheme();
        case "tdb:height":
          this.#frame.style.height = `${data.height}px`;
          return;
        case "tdb:reveal":
          Object.assign(this.#marker.style, { top: `${data.top}px`, height: `${data.height}px` });
          return this.#marker.scrollIntoView({ block: data.block });
        case "tdb:shift":
          return scrollBy({ top: data.pixels, behavior: "instant" });
        case "tdb:result":
          this.dispatchEvent(new CustomEvent("tdb-result", { detail: data.outcome, bubbles: true, composed: true }));
      }
    };
  }

  customElements.define(TAG, TdbScorer);
})();
