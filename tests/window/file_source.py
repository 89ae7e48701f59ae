"""Stands in for another program: a small window from which to drag, and the clipboard's owner.

file_source.py files PATH...     file_source.py image PATH     file_source.py text WORDS
file_source.py offers TYPE PATH [TYPE PATH]...
"""

import sys
from pathlib import Path

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

TITLE = "File Source"


def content(kind, words):
    """In the types that other programs offer, and not as GTK's own values."""
    if kind == "files":
        uris = "".join(f"{Gio.File.new_for_commandline_arg(each).get_uri()}\r\n" for each in words)
        offers = {"text/uri-list": uris.encode(), "text/plain;charset=utf-8": words[0].encode()}
    elif kind == "image":
        with open(words[0], "rb") as file:
            offers = {"image/png": file.read()}
    elif kind == "offers":
        pairs = zip(words[::2], words[1::2], strict=True)
        offers = {media_type: Path(path).read_bytes() for media_type, path in pairs}
    else:
        offers = {"text/plain;charset=utf-8": words[0].encode()}
    return Gdk.ContentProvider.new_union(
        [
            Gdk.ContentProvider.new_for_bytes(media_type, GLib.Bytes.new(data))
            for media_type, data in offers.items()
        ]
    )


def main(kind, *words):
    Gtk.init()
    label = Gtk.Label(label="Drag me")
    label.add_controller(Gtk.DragSource(content=content(kind, words)))
    window = Gtk.Window(title=TITLE, child=label, decorated=False)
    window.set_default_size(100, 60)
    window.connect("map", lambda _: window.get_clipboard().set_content(content(kind, words)))
    window.present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(*sys.argv[1:])
