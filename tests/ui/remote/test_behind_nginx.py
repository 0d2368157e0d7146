"""Games over HTTPS, through nginx as the manual sets it up."""

import os
import re
import shutil
import subprocess

import pytest
from PySide6.QtNetwork import QSslCertificate, QSslConfiguration

from kunstwerk_qt.network.links import KeyLink
from tests.server.serving import Server, eventually, free_port, in_a_thread
from tests.support import ROOT
from tests.ui.driver import until
from tests.ui.guest_driver import arrive, finish, host, move, paste, visit_of
from tests.ui.remote.relay import relay_to

NGINX = shutil.which("nginx", path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")
pytestmark = pytest.mark.skipif(not NGINX, reason="It needs nginx, which .ci/run installs")
SURROUNDINGS = """
daemon off; master_process off; pid {folder}/pid; events {{}}
http {{
    access_log {folder}/access.log;
    {temporary}
    {site}
}}
"""


@pytest.fixture
def public(request, tmp_path):
    """The server behind nginx, with its own port, its certificate's file and the guests' line."""
    inner, outer, key, certificate = free_port(), free_port(), tmp_path / "key", tmp_path / "cert"
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"),
            *("-addext", "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate),
        ],
        check=True,
        capture_output=True,
    )
    site = re.findall(
        r"```nginx\n(.*?)```", (ROOT / "docs" / "server.md").read_text("utf-8"), re.S
    )[0]
    for pattern, own in {
        r"listen 443": f"listen 127.0.0.1:{outer} {getattr(request, 'param', '')}",
        r":8733": f":{inner}",
        r"\S+fullchain.pem": str(certificate),
        r"\S+privkey.pem": str(key),
    }.items():
        site = re.sub(pattern, own, site)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = " ".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
    (settings := tmp_path / "nginx.conf").write_text(
        SURROUNDINGS.format(folder=tmp_path, temporary=temporary, site=site)
    )
    with (
        relay_to(outer) as line,
        in_a_thread(tmp_path / "data", inner, url=f"https://localhost:{line.port}") as server,
        subprocess.Popen([NGINX, "-c", settings, "-e", tmp_path / "error.log"]) as nginx,
    ):
        try:
            eventually(lambda: nginx.poll() is not None or (tmp_path / "pid").exists())
            assert nginx.poll() is None
            yield server, inner, certificate, line
        finally:
            nginx.kill()


@pytest.fixture
def hosted(launch, public):
    """A window that trusts the certificate, at a table which the test reaches without nginx."""
    server, inner, certificate, _ = public
    usual, trusting = (
        QSslConfiguration.defaultConfiguration(),
        QSslConfiguration.defaultConfiguration(),
    )
    trusting.addCaCertificates(QSslCertificate.fromData(certificate.read_bytes()))
    QSslConfiguration.setDefaultConfiguration(trusting)
    try:
        table = host(ui := launch(), server_link=server.link)
        assert table.invitation.address == server.link.address
        table.server = Server(KeyLink.read(f"http://127.0.0.1:{inner}/#host={server.link.key}"))
        table.sit_down("Ben")
        yield arrive(ui), table
    finally:
        QSslConfiguration.setDefaultConfiguration(usual)


@pytest.mark.parametrize("public", ["", "http2"], indirect=True)
def test_play_goes_on_when_all_connections_die_without_a_word(public, hosted):
    ui, table = hosted
    public[3].forget_connections()
    move(ui)
    assert len(table.game().steps) == 1


def test_a_whole_game_over_https_leaves_no_key_in_a_log(public, hosted, tmp_path):
    server, (ui, table) = public[0], hosted
    finish(ui, table)
    assert ui.match.game.moves == table.game().moves
    logs = "".join(file.read_text() for file in tmp_path.glob("*.log"))
    assert logs.count("/moves") == 14
    keys = server.link.key, table.invitation.key, *visit_of(ui).ticket.keys
    assert [key for key in keys if key in logs] == []


def test_a_certificate_that_nobody_vouches_for_gets_no_request(launch, public, tmp_path):
    ui = launch()
    ui.click((scene := paste(ui, f"{public[0].link.address}/#table=a&seat={'k' * 22}")).enter)
    until(lambda: scene.status() == "The certificate of localhost cannot be trusted.")
    assert "/api" not in (tmp_path / "access.log").read_text()
