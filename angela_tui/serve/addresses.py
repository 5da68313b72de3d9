"""Where the server can be reached, and whose requests it answers."""

import re
import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

import psutil

from solvers.errors import InputError, quoted

_SCHEMES = "http", "https"


def announcement(host: str, bound: list[str], port: int) -> list[str]:
    """Return the lines that say where the server is. `bound` has the addresses of `host`."""
    addresses = [ip_address(each.partition("%")[0]) for each in bound]
    if all(address.is_loopback for address in addresses):
        return [
            f"Angela is at {_url(host, port)}",
            "Only this computer can reach her. For a class, add --host 0.0.0.0.",
        ]
    versions: set[int] = {each.version for each in addresses if each.is_unspecified}
    hosts = _own_addresses(versions) if versions else [host]
    if not hosts:
        loopback, other = ("127.0.0.1", "::") if 4 in versions else ("::1", "0.0.0.0")
        return [
            f"Angela is at {_url(loopback, port)}",
            f"This computer has no IPv{min(versions)} address that others can reach. Join a "
            f"network, or try --host {other}.",
        ]
    return [
        *(f"Give the class this address: {_url(each, port)}" for each in hosts),
        "Anyone on a network that reaches this computer can open it. There is no password, and "
        "nothing is encrypted.",
    ]


def _own_addresses(versions: set[int]) -> list[str]:
    """List the addresses, of these versions of IP, at which others may reach this computer."""
    families = {socket.AF_INET if version == 4 else socket.AF_INET6 for version in versions}
    cards = (each for card in psutil.net_if_addrs().values() for each in card)
    found = (ip_address(each.address) for each in cards if each.family in families)
    return [str(each) for each in found if not (each.is_loopback or each.is_link_local)]


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def read_address(text: str) -> SplitResult:
    """Read a further name for the server, which may have a scheme, a port and a path."""
    with suppress(ValueError):
        address = urlsplit(text if "//" in text else f"http://{text}")
        is_plain = re.fullmatch(r"[\w.:\[\]-]+(/[\w.~-]+)*/?", address.netloc + address.path, re.A)
        if is_plain and address.scheme in _SCHEMES and address.hostname and address.port != 0:
            return address._replace(path=address.path.rstrip("/"), query="", fragment="")
    raise InputError(
        "An --address is a name such as pc1.school.example, or a whole address such as "
        f"https://school.example/angela/, and not {quoted(text)}."
    )


def is_our_name(header: str, host: str, addresses: Sequence[SplitResult]) -> bool:
    """Say whether a Host header names this computer, and not a site that points its name here."""
    name = ""
    with suppress(ValueError):
        name = urlsplit(f"//{header}").hostname or ""
        ip_address(name)
        return True
    own, further = socket.gethostname().lower(), (each.hostname for each in addresses)
    return name in ("localhost", host.lower(), own, f"{own.partition('.')[0]}.local", *further)


def is_our_page(origin: str | None, header: str, addresses: Sequence[SplitResult]) -> bool:
    """Say whether a request is from our own page, or from a program, which sends no Origin.

    A proxy may put its own Host header in place of the browser's, so the addresses count too.
    """
    sites = header, *(re.sub(":(80|443)$", "", each.netloc) for each in addresses)
    return origin is None or origin.lower() in (
        f"{scheme}://{site.lower()}" for scheme in _SCHEMES for site in sites
    )
