"""The other side of the session bus: stand-ins for the portal and the notification service, and a
caller that plays the Shell."""

import os
from contextlib import suppress

from desktop import PATIENCE
from gi.repository import Gio, GLib

APP_ID = "io.github.loam_app.Loam"
APP_PATH = "/" + APP_ID.replace(".", "/")
DAEMON = "org.freedesktop.DBus"
DAEMON_PATH = "/org/freedesktop/DBus"


class Peer:
    """A connection of its own. A method named on_<Member> serves that call, on GIO's thread."""

    NAME = None

    def __init__(self, environment):
        flags = Gio.DBusConnectionFlags
        self.connection = Gio.DBusConnection.new_for_address_sync(
            environment["DBUS_SESSION_BUS_ADDRESS"],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION,
        )
        self.calls = []
        if self.NAME:
            self.connection.add_filter(self.serve)
            self.ask_bus("RequestName", "su", self.NAME, 0)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        with suppress(GLib.Error):
            self.connection.close_sync()

    def serve(self, connection, message, is_incoming):
        if not is_incoming or message.get_message_type() != Gio.DBusMessageType.METHOD_CALL:
            return message
        handler = getattr(self, f"on_{message.get_member()}", None)
        if handler is None:
            return message
        arguments = message.get_body().unpack() if message.get_body() else ()
        handler(message, *arguments)
        self.calls.append((message.get_member(), arguments))
        return None

    def received(self, member):
        return [arguments for name, arguments in self.calls if name == member]

    def reply(self, message, signature="", *values):
        reply = Gio.DBusMessage.new_method_reply(message)
        reply.set_body(GLib.Variant(f"({signature})", values))
        self.connection.send_message(reply, Gio.DBusSendMessageFlags.NONE)

    def emit(self, to, path, member, signature, *values):
        interface, _, name = member.rpartition(".")
        self.connection.emit_signal(
            to, path, interface, name, GLib.Variant(f"({signature})", values)
        )

    def call(self, to, path, member, signature="", *values):
        interface, _, name = member.rpartition(".")
        arguments = GLib.Variant(f"({signature})", values)
        return self.connection.call_sync(
            to, path, interface, name, arguments, None, 0, int(PATIENCE * 1000)
        ).unpack()

    def ask_bus(self, method, *arguments):
        return next(iter(self.call(DAEMON, DAEMON_PATH, f"{DAEMON}.{method}", *arguments)), None)

    def process_of(self, name):
        with suppress(GLib.Error):
            return self.ask_bus("GetConnectionUnixProcessID", "s", name)
        return None


class Shell(Peer):
    def application(self, method, signature, *values, token=None):
        data = {"activation-token": GLib.Variant("s", token)} if token else {}
        member = f"org.freedesktop.Application.{method}"
        self.call(APP_ID, APP_PATH, member, signature + "a{sv}", *values, data)

    def activate_action(self, name, *parameter, token=None):
        self.application("ActivateAction", "sav", name, parameter, token=token)

    def search_provider(self, method, *arguments):
        member = f"org.gnome.Shell.SearchProvider2.{method}"
        return next(iter(self.call(APP_ID, f"{APP_PATH}/SearchProvider", member, *arguments)), None)

    def search(self, text, previous=None):
        """Answers the results' descriptions."""
        if previous is None:
            results = self.search_provider("GetInitialResultSet", "as", text.split())
        else:
            earlier = [meta["id"] for meta in previous]
            results = self.search_provider("GetSubsearchResultSet", "asas", earlier, text.split())
        return self.search_provider("GetResultMetas", "as", results)


class GnomeNotifications(Peer):
    """What GNOME Shell offers to applications."""

    NAME = "org.gtk.Notifications"

    def __init__(self, environment):
        self.shown = {}
        super().__init__(environment)

    def on_AddNotification(self, message, app_id, key, notification):
        details = message.get_body().get_child_value(2)
        self.shown[key] = notification | {"target": details.lookup_value("default-action-target")}
        self.reply(message)

    def on_RemoveNotification(self, message, app_id, key):
        self.shown.pop(key, None)
        self.reply(message)


class PlainNotifications(Peer):
    """What any desktop offers to any program."""

    NAME = "org.freedesktop.Notifications"
    PATH = "/org/freedesktop/Notifications"

    def __init__(self, environment):
        self.shown = {}
        super().__init__(environment)

    def on_Notify(self, message, app, replaces, icon, title, body, *rest):
        number = replaces or len(self.calls) + 1
        self.shown[number] = (title, body)
        self.reply(message, "u", number)

    def on_CloseNotification(self, message, number):
        del self.shown[number]
        self.reply(message)

    def click(self, number):
        self.emit(None, self.PATH, f"{self.NAME}.ActionInvoked", "us", number, "default")


class Portal(Peer):
    """Gives each request the `response`, of which None is to keep it waiting."""

    NAME = "org.freedesktop.portal.Desktop"
    PATH = "/org/freedesktop/portal/desktop"
    GRANTED, CANCELLED, FAILED = range(3)

    def __init__(self, environment):
        self.response = self.GRANTED
        self.can_autostart = True
        self.knows_loam = True  # It has found a desktop file.
        self.registered = {}
        self.session = None
        super().__init__(environment)

    def handle(self, message, kind, token):
        return f"{self.PATH}/{kind}/{message.get_sender()[1:].replace('.', '_')}/{token}"

    def respond(self, message, options, response, **results):
        """The response goes first, which the protocol allows."""
        request = self.handle(message, "request", options["handle_token"])
        if self.registered.get(message.get_sender()) != APP_ID:
            response = self.FAILED
        if response is not None:
            member = "org.freedesktop.portal.Request.Response"
            self.emit(message.get_sender(), request, member, "ua{sv}", response, results)
        self.reply(message, "o", request)

    def on_Register(self, message, app_id, options):
        if self.knows_loam:
            self.registered[message.get_sender()] = app_id
        self.reply(message)

    def on_RequestBackground(self, message, parent, options):
        allowed = self.response == self.GRANTED
        autostart = allowed and self.can_autostart and options["autostart"]
        results = {"background": allowed, "autostart": autostart}
        variants = {key: GLib.Variant("b", value) for key, value in results.items()}
        self.respond(message, options, self.response, **variants)

    def on_SetStatus(self, message, options):
        self.reply(message)

    def on_CreateSession(self, message, options):
        session = self.handle(message, "session", options["session_handle_token"])
        self.respond(message, options, self.GRANTED, session_handle=GLib.Variant("s", session))

    def on_BindShortcuts(self, message, session, shortcuts, parent, options):
        self.shortcut = shortcuts[0][0]
        bound = GLib.Variant("a(sa{sv})", self.shortcuts("Press <Control><Alt>space"))
        self.respond(message, options, self.response, shortcuts=bound)
        self.session = (message.get_sender(), session)

    def shortcuts(self, keys):
        return [(self.shortcut, {"trigger_description": GLib.Variant("s", keys)})]

    def holder(self):
        """The process whose session is open, if any."""
        return self.session and self.process_of(self.session[0])

    def tell_session(self, signal, signature, *values):
        member = f"org.freedesktop.portal.GlobalShortcuts.{signal}"
        self.emit(self.session[0], self.PATH, member, "o" + signature, self.session[1], *values)

    def press_shortcut(self, token=None):
        options = {"activation_token": GLib.Variant("s", token)} if token else {}
        self.tell_session("Activated", "sta{sv}", self.shortcut, 0, options)


class Orphan:
    """Stands in for the Popen of a process that the bus started, whose status nobody learns."""

    def __init__(self, pid):
        self.pid, self.returncode = pid, None

    def poll(self):
        with suppress(OSError), open(f"/proc/{self.pid}/stat") as stat:
            if stat.read().rpartition(")")[2].split()[0] != "Z":
                return None
        self.returncode = 0
        return 0

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)
