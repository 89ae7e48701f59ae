/* A world as a folder of Tonel and sorted JSON, and back. docs/formats.md describes the folder. */
#pragma once

#include "store/store.h"

/* Writes the saved world, without its history and requests. With n_cards above 0, writes only those
 * cards, with the cards, objects, classes, globals and extension methods that they need. The folder
 * may be absent, empty or an earlier export, whose files are replaced; others in it are left. */
gboolean loam_store_export (LoamStore *store, const char *folder, const guint64 *cards,
                            guint n_cards, GError **error);

/* Reads an export into the VM, as a turn would: its classes and variables are in the write log, and
 * its records are answered for the caller to adopt (pausing routines) and commit as one action, or
 * to drop with a rollback. In a world that has never had a card, cards keep their ids. Otherwise
 * they get new ones, in their keys, in the keys of their records and in every integer field named
 * "card" or "group", and records that belong to no card are left out.
 *
 * Call it with an empty write log. On an error, such as a class name that is taken, nothing has
 * changed. May collect. */
GPtrArray *loam_store_import (LoamStore *store, const char *folder, GError **error);
