/* The workspace's actions that wait for an answer from the world: undo, redo and
 * forgetting. Each holds a reference to the workspace until then. */
#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/toasts.h"
#include "history/forgetting.h"
#include "loam-text.h"
#include "loam-undo.h"
#include "window/workspace-private.h"

#define MAX_REASONS 3
#define MAX_NAMED 3
#define MAX_SUMMARY_CHARS 80

/* Undo and redo */

typedef struct {
  LoamWorkspace *workspace;
  gint64 action;
} PendingUndo;

static void
undo_confirmed (GtkWidget *widget, GVariant *action)
{
  gtk_widget_activate_action_variant (widget, "world.undo-with-later", action);
}

/* What would be lost comes first. A change that was made again and again is named once. */
static char *
describe_conflict (const LoamUndoConflict *conflict)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GHashTable) named = g_hash_table_new (g_str_hash, g_str_equal);
  guint count = conflict->later->len;

  for (guint i = 0; i < MIN (conflict->reasons->len, MAX_REASONS); i++)
    g_string_append_printf (text, "%s\n\n", (char *) conflict->reasons->pdata[i]);
  g_string_append_printf (text,
                          ngettext ("%u later change would be undone too:",
                                    "%u later changes would be undone too:", count),
                          count);
  for (guint i = 0; i < count; i++) {
    const LoamHistoryEntry *entry = conflict->later->pdata[i];

    if (!g_hash_table_add (named, entry->summary))
      continue;
    if (g_hash_table_size (named) > MAX_NAMED) {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, ngettext ("and %u more", "and %u more", count - i), count - i);
      break;
    }

    g_autofree char *summary = loam_text_shorten_line (entry->summary, MAX_SUMMARY_CHARS);

    g_string_append_printf (text, "\n%s", summary);
  }
  g_string_append_printf (text, "\n\n%s", _ ("Redo brings it all back."));
  return g_string_free (text, FALSE);
}

static void
confirm_undo (LoamWorkspace *self, gint64 action, const LoamUndoConflict *conflict)
{
  g_autofree char *body = describe_conflict (conflict);

  loam_compat_confirm (loam_workspace_get_in_use (self), _ ("Undo Later Changes Too?"), body,
                       _ ("_Undo All"), conflict->reasons->len > 0, undo_confirmed,
                       g_variant_new_int64 (action));
}

static void
undo_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree PendingUndo *pending = data;
  g_autoptr (LoamWorkspace) self = pending->workspace;
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = loam_session_finish (result, &error);
  g_autofree char *text = summary ? g_strdup_printf (_ ("Undone: %s"), summary) : NULL;

  if (!self->session)
    return;
  if (text)
    loam_toast_show (loam_workspace_get_in_use (self), &(LoamToast){ text, .redo = TRUE });
  else if (loam_undo_error_get_conflict (error))
    confirm_undo (self, pending->action, loam_undo_error_get_conflict (error));
  else
    loam_toast_show_text (loam_workspace_get_in_use (self), error->message);
}

static void
start_undo (LoamWorkspace *self, gint64 action, gboolean with_later)
{
  PendingUndo pending = { g_object_ref (self), action };

  loam_session_undo (self->session, action, with_later, undo_finished,
                     g_memdup2 (&pending, sizeof pending));
}

static void
undo (GSimpleAction *action, GVariant *id, gpointer self)
{
  start_undo (self, id ? g_variant_get_int64 (id) : 0, FALSE);
}

static void
undo_with_later (GSimpleAction *action, GVariant *id, gpointer self)
{
  start_undo (self, g_variant_get_int64 (id), TRUE);
}

static void
redo_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamWorkspace) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = loam_session_finish (result, &error);
  g_autofree char *text = summary ? g_strdup_printf (_ ("Redone: %s"), summary) : NULL;

  if (self->session)
    loam_toast_show_text (loam_workspace_get_in_use (self), text ? text : error->message);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;

  loam_session_redo (self->session, redo_finished, g_object_ref (self));
}

/* The file */

void
loam_workspace_report (gpointer data, GAsyncResult *result, const char *success,
                       const char *failure)
{
  g_autoptr (LoamWorkspace) self = data;
  g_autoptr (GError) error = NULL;
  gboolean done = loam_session_finish (result, &error) != NULL;

  if (!self->session)
    return;
  if (done)
    loam_toast_show_text (GTK_WIDGET (self), success);
  else
    loam_compat_alert (GTK_WIDGET (self), failure, error->message);
}

static void
forget_finished (GObject *source, GAsyncResult *result, gpointer self)
{
  loam_workspace_report (self, result, _ ("Card forgotten"), _ ("Cannot Forget the Card"));
}

static void
forget_confirmed (GtkWidget *widget, GVariant *card)
{
  LoamWorkspace *self = LOAM_WORKSPACE (widget);

  if (self->session)
    loam_session_forget (self->session, g_variant_get_int64 (card), forget_finished,
                         g_object_ref (self));
}

static void
forget (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;

  loam_confirm_forgetting (GTK_WIDGET (self), loam_board_get_only_selected (self->board)->card,
                           forget_confirmed);
}

void
loam_workspace_add_change_actions (LoamWorkspace *self)
{
  static const GActionEntry entries[] = {
    { "undo", undo }, { "undo-action", undo, "x" }, { "undo-with-later", undo_with_later, "x" },
    { "redo", redo }, { "forget", forget },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}
