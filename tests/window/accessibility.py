"""The accessibility tree, read from its bus as a screen reader would.

It speaks the protocol itself and remembers only roles, which never change. The usual library keeps
a cache that goes stale, and asks about one node at a time, which is slow on a busy machine.
"""

import functools
from contextlib import suppress

from desktop import PATIENCE
from gi.repository import Gio, GLib

PREFIX = "org.a11y.atspi."
STATES = {"focused": 12, "selected": 23, "sensitive": 24}
# The protocol's numbers stay the same, while the names that GTK gives them change.
ROLES = {29: "label", 32: "list item", 35: "menu item", 43: "button", 45: "menu item"}
ROLES |= {61: "text", 62: "button", 79: "text"}
WINDOW_COORDINATES = 1
LABELLED_BY = 2


class Bus:
    def __init__(self, address):
        flags = Gio.DBusConnectionFlags
        self.connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
        )
        self.roles = {}

    def call_all(self, calls):
        """Sends (name, path, interface, method, arguments) together. A failure answers None."""
        answers, refusals = {}, []

        def finish(connection, result, index):
            try:
                answers[index] = connection.call_finish(result).unpack()[0]
            except GLib.Error as error:
                answers[index] = None
                if error.matches(Gio.dbus_error_quark(), Gio.DBusError.LIMITS_EXCEEDED):
                    refusals.append(error.message)

        for index, call in enumerate(calls):
            self.connection.call(*call, None, 0, int(PATIENCE * 1000), None, finish, index)
        while len(answers) < len(calls):
            GLib.MainContext.default().iteration(True)
        assert not refusals, f"The bus refused, so widgets would seem to be gone: {refusals[0]}"
        return [answers[index] for index in range(len(calls))]

    def find_roles(self, nodes):
        """Their numbers, or None for a widget that has gone."""
        new = [node for node in nodes if self.roles.get(node.address) is None]
        answers = self.call_all([node.method("Accessible", "GetRole") for node in new])
        self.roles.update(zip((node.address for node in new), answers, strict=True))
        return [self.roles[node.address] for node in nodes]

    def find_application(self, pid):
        registry = Node(self, PREFIX + "Registry", "/org/a11y/atspi/accessible/root")
        daemon = ("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "GetConnectionUnixProcessID")
        for name, path in registry.call("Accessible", "GetChildren"):
            if self.call_all([(*daemon, GLib.Variant("(s)", (name,)))]) == [pid]:
                return Node(self, name, path)
        return None


@functools.lru_cache(maxsize=256)
def pack(signature, arguments):
    return GLib.Variant(f"({signature})", arguments)


class Gone(Exception):
    """The widget went away."""


def without_mnemonic(name):
    """GTK 4.8 calls a button with a mnemonic "_Save Save"."""
    half = len(name) // 2
    return name[half + 1 :] if name[:half].replace("_", "", 1) == name[half + 1 :] != "" else name


class Node:
    """A widget. Its name is the one that it had when it was found."""

    def __init__(self, bus, owner, path):
        self.bus, self.owner, self.path = bus, owner, path
        self.address = (owner, path)
        self.name = ""
        self.children = []

    def method(self, interface, method, signature="", *arguments):
        values = pack(signature, arguments)
        return (self.owner, self.path, PREFIX + interface, method, values)

    def property(self, interface, name):
        values = pack("ss", (PREFIX + interface, name))
        return (self.owner, self.path, "org.freedesktop.DBus.Properties", "Get", values)

    def ask(self, question):
        (answer,) = self.bus.call_all([question])
        if answer is None:
            raise Gone(self.name)
        return answer

    def call(self, *method):
        return self.ask(self.method(*method))

    def walk(self):
        """Itself and all that is shown below it, in reading order, but for what goes meanwhile."""
        top = Node(self.bus, self.owner, self.path)
        level = [top]
        while level:
            questions = [node.property("Accessible", "Name") for node in level]
            questions += [node.method("Accessible", "GetChildren") for node in level]
            answers = self.bus.call_all(questions)
            for node, name, children in zip(level, answers, answers[len(level) :], strict=False):
                node.name = without_mnemonic(name or "")
                node.children = [Node(self.bus, *child) for child in children or ()]
            self.name_menu_items(level)
            level = [child for node in level for child in node.children]
        return top.flattened()

    def name_menu_items(self, nodes):
        """Current GTK leaves an item without a name, and points to its label instead."""
        nameless = [node for node in nodes if not node.name]
        for item, role in zip(nameless, self.bus.find_roles(nameless), strict=True):
            if ROLES.get(role) == "menu item":
                with suppress(Gone):
                    relations = dict(item.call("Accessible", "GetRelationSet"))
                    for label in relations.get(LABELLED_BY, ()):
                        item.name = Node(self.bus, *label).text()

    def flattened(self):
        return [self, *(node for child in self.children for node in child.flattened())]

    def role(self):
        (number,) = self.bus.find_roles([self])
        return ROLES.get(number) or self.call("Accessible", "GetRoleName")

    def index(self):
        return self.call("Accessible", "GetIndexInParent")

    def has_state(self, state):
        return bool(self.call("Accessible", "GetState")[0] & 1 << STATES[state])

    def text(self):
        length = self.ask(self.property("Text", "CharacterCount"))
        return self.call("Text", "GetText", "ii", 0, length)

    def set_text(self, text):
        self.call("EditableText", "SetTextContents", "s", text)

    def extents(self):
        return self.call("Component", "GetExtents", "u", WINDOW_COORDINATES)

    def activate(self):
        self.call("Action", "DoAction", "i", 0)
