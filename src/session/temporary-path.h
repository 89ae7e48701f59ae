/* The path of a card file that is needed for a moment, since those are read and written by path. */
#pragma once

#include <glib.h>

typedef char TemporaryPath;

/* In a folder of its own, which only the user can read. The name has no ending. */
TemporaryPath *temporary_path_new (const char *name, GError **error);
void temporary_path_free (TemporaryPath *path); /* Removes the file and the folder. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemporaryPath, temporary_path_free)

/* The folder means nothing to the user, so this leaves only the file's name in an error, if any. */
void temporary_path_hide (const TemporaryPath *path, GError **error);
