"""The engine of korol.html, asked directly."""

import json

from editions import FILE

START = """
const { script, code } = JSON.parse(document.getElementById("engine").textContent);
window.bare = new Worker(URL.createObjectURL(new Blob([script])));
bare.postMessage({ code, profile: "", permit: "blob:none" });"""
ASK = """
const [commands, done] = arguments, closings = [];
bare.onmessage = ({ data }) => {
  if (data.ending) done([JSON.stringify(data)]);
  if (data.lines && "ok" in JSON.parse(data.lines) && closings.push(data.lines) === commands.length) done(closings);
};
for (const command of commands) bare.postMessage({ command });"""


class BareWorker:
    def __init__(self, driver):
        self.driver = driver
        driver.set_script_timeout(600)
        driver.get(FILE.as_uri())
        driver.execute_script(START)

    def ask(self, *commands):
        """The object that closes each."""
        return [json.loads(line) for line in self.driver.execute_async_script(ASK, commands)]
