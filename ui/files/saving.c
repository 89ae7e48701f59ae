/* Saving a card's table as CSV, and a copy of its file. */
#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/toasts.h"
#include "files/intake-private.h"

typedef struct {
  LoamIntake *intake;
  GFile *file;
  const char *failure; /* The heading of an error. */
} Saving;

static void
finish (Saving *saving, const GError *error)
{
  g_autoptr (LoamIntake) self = saving->intake;
  g_autoptr (GFile) file = saving->file;
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base);
  g_autofree char *done = g_strdup_printf (_ ("Saved “%s”"), name);
  const char *failure = saving->failure;

  g_free (saving);
  if (g_cancellable_is_cancelled (self->closing))
    return;
  if (!error)
    loam_toast_show_text (GTK_WIDGET (self), done);
  else
    loam_compat_alert (GTK_WIDGET (self), failure, error->message);
}

static void
written (GObject *file, GAsyncResult *result, gpointer saving)
{
  g_autoptr (GError) error = NULL;

  g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);
  finish (saving, error);
}

/* ---- A table ---- */

static void
converted (GObject *source, GAsyncResult *result, gpointer data)
{
  Saving *saving = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) csv = loam_session_finish (result, &error);

  if (csv)
    g_file_replace_contents_bytes_async (saving->file, csv, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                         written, saving);
  else
    finish (saving, error);
}

static void
destination_chosen (GtkWidget *widget, GFile *file)
{
  LoamIntake *self = LOAM_INTAKE (widget);
  g_autoptr (LoamView) view = g_steal_pointer (&self->view);

  if (!view || g_cancellable_is_cancelled (self->closing))
    return;

  Saving saving = { g_object_ref (self), g_object_ref (file), _ ("The Table Was Not Saved") };

  loam_session_save_table (self->session, self->card, view, self->table, converted,
                           g_memdup2 (&saving, sizeof saving));
}

static char *
suggest_name (const LoamCard *card)
{
  g_autofree char *name = g_strdelimit (g_strdup (card->title), "/", '-');
  char *dot = strrchr (name, '.');

  if (card->kind == LOAM_CARD_FILE && dot && dot != name)
    *dot = '\0';
  return g_strconcat (name, ".csv", NULL);
}

void
loam_intake_save_table (LoamIntake *self, guint index)
{
  LoamItem *item = loam_board_get_only_selected (self->board);
  g_autoptr (GPtrArray) tables = loam_view_list_tables (item ? item->card->view : NULL);

  if (!item || index >= tables->len)
    return;

  g_autofree char *name = suggest_name (item->card);

  g_clear_pointer (&self->view, loam_view_unref);
  self->card = item->card->id;
  self->view = loam_view_ref (item->card->view);
  self->table = tables->pdata[index];
  loam_compat_choose (GTK_WIDGET (self), LOAM_CHOOSE_NEW_FILE, _ ("Save Table"), name,
                      destination_chosen);
}

/* ---- A file ---- */

static void
copy_destination_chosen (GtkWidget *widget, GFile *file)
{
  LoamIntake *self = LOAM_INTAKE (widget);
  g_autoptr (LoamStoredFile) stored = g_steal_pointer (&self->stored);

  if (!stored)
    return;

  Saving saving = { g_object_ref (self), g_object_ref (file), _ ("The Copy Was Not Saved") };

  g_file_replace_contents_bytes_async (file, stored->bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                       written, g_memdup2 (&saving, sizeof saving));
}

static void
file_fetched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamIntake) self = data;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->stored, loam_stored_file_free);
  self->stored = loam_session_finish (result, &error);
  if (self->stored)
    loam_compat_choose (GTK_WIDGET (self), LOAM_CHOOSE_NEW_FILE, _ ("Save a Copy"),
                        self->stored->name, copy_destination_chosen);
  else if (!g_cancellable_is_cancelled (self->closing))
    loam_compat_alert (GTK_WIDGET (self), _ ("The Copy Was Not Saved"), error->message);
}

void
loam_intake_save_copy (LoamIntake *self, gint64 card)
{
  loam_session_get_file (self->session, card, self->closing, file_fetched, g_object_ref (self));
}
