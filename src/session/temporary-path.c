#include "session/temporary-path.h"

#include "loam-sharing.h"
#include "loam-util.h"

#include <glib/gstdio.h>

TemporaryPath *
temporary_path_new (const char *name, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("loam-XXXXXX", error);

  return folder ? g_strconcat (folder, "/", name, LOAM_CARD_FILE_SUFFIX, NULL) : NULL;
}

void
temporary_path_free (TemporaryPath *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_unlink (path);
  g_rmdir (folder);
  g_free (path);
}

void
temporary_path_hide (const TemporaryPath *path, GError **error)
{
  if (!error || !*error)
    return;

  g_autofree char *name = g_path_get_basename (path);
  GString *message = g_string_new ((*error)->message);

  g_string_replace (message, path, name, 0);
  loam_take_string (&(*error)->message, g_string_free (message, FALSE));
}
