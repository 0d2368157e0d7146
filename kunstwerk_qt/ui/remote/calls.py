"""Sends requests to a server, and turns whatever comes back into a Reply."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from pydantic import BaseModel
from PySide6.QtCore import QObject, QTimer, QUrl
from PySide6.QtNetwork import (
    QNetworkAccessManager,
    QNetworkProxy,
    QNetworkReply,
    QNetworkRequest,
    QSslSocket,
)

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.network import trust
from kunstwerk_qt.network.answers import ErrorAnswer
from kunstwerk_qt.network.refusals import STATUSES, Refusal
from kunstwerk_qt.network.trust import BadAnswer
from kunstwerk_qt.storage import json_text

PATIENCE = 8000  # In milliseconds, for a whole answer.
NO_ANSWER = QT_TRANSLATE_NOOP("Message", "There is no answer from {host}.")
UNTRUSTED = QT_TRANSLATE_NOOP("Message", "The certificate of {host} cannot be trusted.")
NO_TLS = QT_TRANSLATE_NOOP("Message", "HTTPS needs OpenSSL 3, which this computer lacks.")
REFUSED = QT_TRANSLATE_NOOP("Message", "The server has refused this (status {status}).")
PASSING = (NO_ANSWER, Refusal.CLOSING, Refusal.TOO_FAST, Refusal.TOO_MANY_CONNECTIONS)
Body = BaseModel | dict[str, object] | bytes | None


class Reply(NamedTuple):
    """A successful answer's body, or why there is none."""

    body: bytes = b""
    problem: Message | None = None

    def failed_with(self, *templates: str) -> bool:
        return self.problem is not None and self.problem.template in templates


class Caller(QObject):
    """Makes requests to one server. Each gets one Reply, unless it is hung up."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._network = QNetworkAccessManager(self)
        # A redirect would carry the key to whatever address the server names.
        self._network.setRedirectPolicy(QNetworkRequest.RedirectPolicy.ManualRedirectPolicy)
        self._open: dict[QNetworkReply, Callable[[Reply], None]] = {}
        self._in_doubt = False  # Qt's connections may be dead, or still waiting for a dead server.

    def call(
        self,
        method: str,
        url: str,
        key: str,
        body: Body,
        done: Callable[[Reply], None],
        patience: int = PATIENCE,
    ) -> None:
        if self._in_doubt and not self._open:
            self._in_doubt = False
            self._network.clearConnectionCache()
        request = QNetworkRequest(QUrl(url))
        # With HTTP/2, a dead connection outlasts an aborted request, and gets all later ones.
        request.setAttribute(QNetworkRequest.Attribute.Http2AllowedAttribute, False)
        request.setRawHeader(b"Authorization", f"Bearer {key}".encode())
        request.setRawHeader(b"Accept-Encoding", b"identity")
        kind = "application/octet-stream" if isinstance(body, bytes) else "application/json"
        request.setHeader(QNetworkRequest.KnownHeaders.ContentTypeHeader, kind)
        if url.startswith("http:"):  # The system's proxy would read the key, and knows no home.
            self._network.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        if method == "GET":
            reply = self._network.get(request)
        else:
            reply = self._network.sendCustomRequest(request, method.encode(), _as_bytes(body))
        self._open[reply] = done
        reply.setReadBufferSize(json_text.MAX_BYTES + 1)
        reply.readyRead.connect(self._check_size)
        reply.finished.connect(self._finish)
        limit = QTimer(reply, singleShot=True)
        limit.timeout.connect(reply.abort)
        limit.start(patience)

    def hang_up(self) -> None:
        """Drops all open requests, without a Reply. The next gets a new connection."""
        replies, self._open, self._in_doubt = self._open, {}, True
        for reply in replies:
            reply.abort()

    def _check_size(self) -> None:
        reply = self.sender()
        if isinstance(reply, QNetworkReply) and reply.bytesAvailable() > json_text.MAX_BYTES:
            done = self._open.pop(reply, None)
            reply.abort()
            if done:
                done(Reply(problem=Message(BadAnswer.STRANGE)))

    def _finish(self) -> None:
        if isinstance(reply := self.sender(), QNetworkReply):
            reply.deleteLater()
            if done := self._open.pop(reply, None):
                outcome = _outcome(reply)
                self._in_doubt |= outcome.failed_with(NO_ANSWER)
                done(outcome)


def _as_bytes(body: Body) -> bytes:
    if isinstance(body, bytes):
        return body
    text = body.model_dump_json() if isinstance(body, BaseModel) else json.dumps(body or {})
    return text.encode()


def _outcome(reply: QNetworkReply) -> Reply:
    status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute) or 0
    body = bytes(reply.readAll().data()) if reply.isOpen() else b""
    if 200 <= status < 300 and reply.error() == QNetworkReply.NetworkError.NoError:
        return Reply(body)
    with suppress(BadAnswer):
        if STATUSES.get(words := trust.read(body, ErrorAnswer).error) == status:
            return Reply(problem=Message(words))
        if status < 500:
            return Reply(problem=Message(REFUSED, {"status": status}))
    if 300 <= status < 500:
        return Reply(problem=Message(BadAnswer.STRANGE))
    host = {"host": reply.url().host()}
    if reply.url().scheme() == "https" and not QSslSocket.supportsSsl():
        return Reply(problem=Message(NO_TLS))
    untrusted = reply.error() == QNetworkReply.NetworkError.SslHandshakeFailedError
    return Reply(problem=Message(UNTRUSTED if untrusted else NO_ANSWER, {**host}))
