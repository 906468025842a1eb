"""Calling `scorer.bridge` in a page's own worker, past the page."""

# An init script. `callPython(method, params)` gives the answer's JSON, and takes its parameters as JSON.
REACH_PYTHON = """{
    const [waiting, Plain] = [new Map(), Worker];
    let lastId = 0;
    window.Worker = class extends Plain {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => waiting.get(data.id)?.(data.json));
            window.callPython ??= (method, params) => new Promise(resolve => {
                waiting.set(--lastId, resolve);  // the page counts upwards
                this.postMessage({ type: "call", id: lastId, method, params });
            });
        }
    };
}"""
