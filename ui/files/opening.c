/* Open With: gives another application a copy of a card's file.
 *
 * The copy can be neither written nor executed, since what is saved to it would not reach the card.
 * It is in the cache, where a sandboxed application can be given it, until the world is closed. */
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/compat.h"
#include "files/intake-private.h"

/* After this long, a copy that a crash left behind is removed. */
#define MAX_AGE_SECONDS (7 * 24 * 60 * 60)

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries && (name = g_dir_read_name (entries));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_unlink (path);
  }
  g_rmdir (folder);
}

static void
remove_old_copies (const char *parent)
{
  g_autoptr (GDir) entries = g_dir_open (parent, 0, NULL);

  for (const char *name; entries && (name = g_dir_read_name (entries));) {
    g_autofree char *path = g_build_filename (parent, name, NULL);
    GStatBuf status;

    if (g_lstat (path, &status) == 0 && S_ISDIR (status.st_mode)
        && status.st_mtime < time (NULL) - MAX_AGE_SECONDS)
      remove_folder (path);
  }
}

/* A copy is its path. Freeing it removes it, with the folder that keeps its name unique. */
static void
copy_free (gpointer path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  remove_folder (folder);
  g_free (path);
}

static void
write_copy (GTask *task, gpointer intake, gpointer data, GCancellable *cancellable)
{
  const LoamStoredFile *file = data;
  g_autofree char *parent = g_build_filename (g_get_user_cache_dir (), "loam", "opened", NULL);
  g_autofree char *folder = g_build_filename (parent, "XXXXXX", NULL);
  GError *error = NULL;

  remove_old_copies (parent);
  if (g_mkdir_with_parents (parent, 0700) != 0 || !g_mkdtemp (folder)) {
    int cause = errno;

    g_task_return_new_error (task, G_IO_ERROR, g_io_error_from_errno (cause), "%s: %s", parent,
                             g_strerror (cause));
    return;
  }

  char *path = g_build_filename (folder, file->name, NULL);

  if (g_file_set_contents_full (path, g_bytes_get_data (file->bytes, NULL),
                                (gssize) g_bytes_get_size (file->bytes), G_FILE_SET_CONTENTS_NONE,
                                0400, &error)) {
    g_task_return_pointer (task, path, copy_free);
  } else {
    copy_free (path);
    g_task_return_error (task, error);
  }
}

static void
report_failure (GtkWidget *intake, const GError *error)
{
  if (!g_cancellable_is_cancelled (LOAM_INTAKE (intake)->closing))
    loam_compat_alert (intake, _ ("The File Was Not Opened"), error->message);
}

static void
copy_written (GObject *intake, GAsyncResult *result, gpointer data)
{
  LoamIntake *self = LOAM_INTAKE (intake);
  g_autoptr (GError) error = NULL;
  char *path = g_task_propagate_pointer (G_TASK (result), &error);

  if (!path) {
    report_failure (GTK_WIDGET (self), error);
    return;
  }

  g_autoptr (GFile) copy = g_file_new_for_path (path);

  self->copies = g_slist_prepend (self->copies, path);
  loam_compat_open_with (GTK_WIDGET (self), copy, report_failure);
}

static void
file_fetched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamIntake) self = data;
  g_autoptr (GError) error = NULL;
  LoamStoredFile *file = loam_session_finish (result, &error);

  if (!file) {
    report_failure (GTK_WIDGET (self), error);
    return;
  }

  g_autoptr (GTask) task = g_task_new (self, self->closing, copy_written, NULL);

  g_task_set_task_data (task, file, (GDestroyNotify) loam_stored_file_free);
  g_task_run_in_thread (task, write_copy);
}

void
loam_intake_open_with (LoamIntake *self, gint64 card)
{
  loam_session_get_file (self->session, card, self->closing, file_fetched, g_object_ref (self));
}

void
loam_intake_remove_copies (LoamIntake *self)
{
  g_clear_slist (&self->copies, copy_free);
}
