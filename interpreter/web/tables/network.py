"""Finds the address under which others on the local network know this computer."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

from interpreter.source.diagnostics import RulebrewError

# Containers, virtual machines and tunnels have private addresses too, which no phone can reach.
_VIRTUAL = re.compile(
    r"(?i)^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)|virtual|vmware|vpn|wsl"
)


def own_address() -> str:
    """Read from the network interfaces. Nothing is sent."""
    import ifaddr

    adapters = ifaddr.get_adapters()
    return likeliest(
        (each.nice_name, one.ip) for each in adapters for one in each.ips if isinstance(one.ip, str)
    )


def likeliest(interfaces: Iterable[tuple[str, str]]) -> str:
    """Of names and IPv4 addresses. One that the whole internet could reach is never taken unasked."""
    found = ((name, IPv4Address(written)) for name, written in interfaces)
    local = [
        (bool(_VIRTUAL.search(name)), not str(each).startswith("192.168."), each)
        for name, each in found
        if each.is_private and not (each.is_loopback or each.is_link_local or each.is_unspecified)
    ]
    if not local:
        raise RulebrewError(
            "This computer is on no local network. Join one, or name an address with `--share-on`."
        )
    return str(min(local)[2])
