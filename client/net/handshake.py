"""From a bare connection to an encrypted one whose two ends have proved the same join code to each other.

TLS gives secrecy but no identity. SPAKE2 on the code gives that, and takes in the certificate's hash, so that
someone in the middle with a certificate of their own fails it. Listening in allows no guessing offline.
"""

import asyncio
import hmac
import secrets
import ssl
import struct
import tempfile
from collections.abc import Awaitable, Callable
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from spake2 import SPAKE2_A, SPAKE2_B

from client.net import wire
from client.net.messages import Bye, Exchange, Proof
from client.net.wire import BadMessage, Channel, Refused

JOIN, LOOK, HOST = b"J", b"L", b"H"
WRONG_CODE = "The join code is wrong."
_MAGIC = b"COSMIC"
_GREETING = struct.Struct(">6sHc")
"""The same in every version, so that any two can tell that they differ."""


def greet(channel: Channel, purpose: bytes) -> None:
    channel.writer.write(_GREETING.pack(_MAGIC, wire.VERSION, purpose))


async def hear_greeting(channel: Channel) -> tuple[int, bytes]:
    """The other end's version and purpose."""
    magic, version, purpose = _GREETING.unpack(await channel.reader.readexactly(_GREETING.size))
    if magic != _MAGIC:
        raise BadMessage("something other than Cosmic Table's greeting")
    return version, purpose


async def knock(channel: Channel, purpose: bytes) -> None:
    """Greet a host. Raises Refused if it speaks another version."""
    greet(channel, purpose)
    version, _ = await hear_greeting(channel)
    if version != wire.VERSION:
        older = "this computer" if version > wire.VERSION else "the host's computer"
        raise Refused(
            f"The host speaks protocol version {version} and this program speaks {wire.VERSION}. "
            f"Update Cosmic Table on {older}."
        )


class Certificate:
    """Made for one run of one table. Nobody checks its name or dates."""

    def __init__(self) -> None:
        key = ec.generate_private_key(ec.SECP256R1())
        name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Cosmic Table")])
        certificate = x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), datetime(2020, 1, 1), datetime(2120, 1, 1)
        ).sign(key, hashes.SHA256())
        self.digest = certificate.fingerprint(hashes.SHA256())
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.minimum_version = ssl.TLSVersion.TLSv1_3
        self.context.num_tickets = 0
        # `ssl` loads keys only from files, so the key crosses the disk under a password that never does.
        password = secrets.token_hex().encode()
        pem, locked = serialization.Encoding.PEM, serialization.BestAvailableEncryption(password)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "table.pem")
            path.write_bytes(
                certificate.public_bytes(pem) + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, locked)
            )
            self.context.load_cert_chain(path, password=password)


async def prove_as_guest(channel: Channel, secret: bytes) -> str:
    """The table's id. Raises Refused if the two ends do not share the code."""
    await knock(channel, JOIN)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    tls = await channel.encrypt(context)
    digest = sha256(tls.getpeercert(binary_form=True) or b"").digest()
    key = await _agree(channel, SPAKE2_A, secret, digest)
    channel.send(Proof(_mac(key, JOIN)))
    reply: Proof | Bye = await channel.receive(Proof | Bye)
    if isinstance(reply, Bye):
        raise Refused(WRONG_CODE)  # Not its own words: it has proved nothing.
    if not hmac.compare_digest(reply.mac, _mac(key, HOST)):
        raise Refused("Whatever answers at that address does not know the join code.")
    return reply.table


async def prove_as_host(
    channel: Channel, certificate: Certificate, secret: bytes, table: str, wait: Callable[[bool], Awaitable[None]]
) -> None:
    """After the greetings. The guest proves first and hears the verdict only after `wait`, so no guess avoids that."""
    await channel.encrypt(certificate.context)
    key = await _agree(channel, SPAKE2_B, secret, certificate.digest)
    proof: Proof = await channel.receive(Proof)
    right = hmac.compare_digest(proof.mac, _mac(key, JOIN))
    await wait(right)
    if not right:
        raise Refused(WRONG_CODE)
    channel.send(Proof(_mac(key, HOST), table))


async def _agree(channel: Channel, side: type[SPAKE2_A | SPAKE2_B], secret: bytes, digest: bytes) -> bytes:
    # Each half is several milliseconds of arithmetic, which the table should not wait for.
    spake = await asyncio.to_thread(side, secret, idA=b"Cosmic Table guest", idB=digest)
    channel.send(Exchange(await asyncio.to_thread(spake.start)))
    theirs: Exchange = await channel.receive(Exchange)
    try:
        key: bytes = await asyncio.to_thread(spake.finish, theirs.spake)
    except Exception:  # The library has no one class for a point that is not on its curve.
        raise BadMessage("a key exchange that is not valid") from None
    return key


def _mac(key: bytes, side: bytes) -> bytes:
    return hmac.digest(key, b"confirm " + side, "sha256")
