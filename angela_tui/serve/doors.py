"""The two ways in: an open door for any browser, and a class's door, which asks for names."""

import hashlib
import re
import secrets
import shlex
from collections.abc import Callable, Container
from pathlib import Path

from aiohttp import web

from angela_tui.serve.pages import page, remember
from angela_tui.storage.classes import LONGEST_NAME, ClassFile, Pair, is_same_pair, read_pairs_name
from solvers.disk.folders import data_folder
from solvers.english import counted
from solvers.errors import AngelaError, InputError
from solvers.limits import CLASS_FOLDER

APP_PATH = "play"
"""Where the app is, when the usual address is taken by a class's door."""
_REMOVED = "Your teacher has removed the names that were last used here."


class OpenDoor:
    """Every browser is a visitor, known by a secret in its cookie."""

    _COOKIE = "angela"

    def __init__(self) -> None:
        self.environment = {CLASS_FOLDER: ""}
        self._folder = (data_folder() / "visitors").absolute()

    def visitor(self, request: web.Request) -> Path:
        """Return the folder of whoever is asking. Its name does not give their secret away."""
        return self._folder / hashlib.sha256(self._secret(request).encode()).hexdigest()[:24]

    def app_page(self, request: web.Request) -> web.Response:
        remember(response := page("index.html"), self._COOKIE, self._secret(request))
        return response

    def _secret(self, request: web.Request) -> str:
        """Return the secret in the browser's cookie, or a new one if it has none."""
        secret = request.cookies.get(self._COOKIE, "")
        return secret if re.fullmatch("[0-9a-f]{32}", secret) else secrets.token_hex(16)


class ClassDoor:
    """Every pair is a visitor. They are known by their names, and then by a cookie."""

    def __init__(self, file: ClassFile, warn: Callable[[str], object]) -> None:
        self.environment = {CLASS_FOLDER: str(file.folder)}
        self._file, self._warn, self._cookie = file, warn, f"angela-{file.folder.name}"

    def visitor(self, request: web.Request) -> Path:
        """Return the folder of whoever is asking, or send them to give their names."""
        if pair := self._remembered(request):
            return self._file.folder_of(pair)
        raise web.HTTPSeeOther("./")

    def app_page(self, request: web.Request) -> web.Response:
        return page("index.html")

    def open_at(self, address: str) -> str:
        """Note the class's address, and return words for its teacher on how to watch it."""
        self._file.change(address=address)
        state = self._file.read()
        pairs = f", with {counted(len(self._pairs()), 'pair')} so far" if self._pairs() else ""
        paused = " It is paused." if state.is_paused else ""
        watch = f"To watch it, run this in another terminal: angela class {shlex.quote(state.name)}"
        return f"Class {state.name} plays {state.game}{pairs}.{paused}\n{watch}"

    async def ask_names(self, request: web.Request) -> web.Response:
        if known := self._remembered(request):
            return self._form(f"Welcome back, {known.name}.", known)
        is_removed = self._cookie in request.cookies
        return self._form(problem=_REMOVED if is_removed else "")

    async def take_names(self, playing: Container[Path], request: web.Request) -> web.Response:
        """Let a pair in. Nobody gets the Angela of a known name without being asked first."""
        form = await request.post()
        typed = str(form.get("known") or form.get("name", ""))
        try:
            name = read_pairs_name(typed)
            known = next((p for p in self._pairs() if is_same_pair(p.name, name)), None)
            pair = known or self._file.add(name)
            is_theirs = pair.id == request.cookies.get(self._cookie)
            if self._file.folder_of(pair) in playing and not is_theirs:
                raise InputError(
                    f"“{pair.name}” is in use on another computer. If that is you, close it "
                    "there. If not, add an initial."
                )
        except AngelaError as error:
            return self._form(problem=str(error), typed=typed[:LONGEST_NAME])
        if known and "known" not in form:
            games = counted(pair.progress.games, "game")
            return self._form(f"“{pair.name}” is known here, with {games} played.", pair)
        response = web.Response(status=303, headers={"Location": APP_PATH})
        remember(response, self._cookie, pair.id)
        return response

    def _pairs(self) -> list[Pair]:
        return [pair for pair in self._file.pairs(self._warn) if not pair.is_on_paper]

    def _remembered(self, request: web.Request) -> Pair | None:
        cookie = request.cookies.get(self._cookie)
        return next((pair for pair in self._pairs() if pair.id == cookie), None)

    def _form(
        self, greeting: str = "", known: Pair | None = None, problem: str = "", typed: str = ""
    ) -> web.Response:
        return page(
            "door.html",
            title=f"Class {self._file.read().name}",
            greeting=greeting,
            known=known.name if known else "",
            unless_known="" if known else "hidden",
            question="Not you? Type your own names."
            if known
            else "Type your first names. Next time, the same names will bring your Angela back.",
            focus="" if known else "autofocus",
            longest=str(LONGEST_NAME),
            typed=typed,
            problem=problem,
        )
