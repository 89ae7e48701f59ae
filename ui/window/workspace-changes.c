/* The workspace's actions that wait for an answer from the world: undo, redo and
 * forgetting. Each holds a reference to the workspace until then. */
#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/toasts.h"
#include "history/forgetting.h"
#include "loam-store.h"
#include "window/workspace-private.h"

/* Undo and redo */

typedef struct {
  LoamWorkspace *workspace;
  gint64 action;
} Undoing;

static void start_undo (LoamWorkspace *self, gint64 action, gboolean with_later);

static void
undo_with_later (GtkWidget *widget, GVariant *action)
{
  LoamWorkspace *self = LOAM_WORKSPACE (widget);

  if (self->session)
    start_undo (self, g_variant_get_int64 (action), TRUE);
}

static void
undo_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Undoing *undoing = data;
  g_autoptr (LoamWorkspace) self = undoing->workspace;
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = loam_session_finish (result, &error);
  g_autofree char *text = summary ? g_strdup_printf (_ ("Undone: %s"), summary) : NULL;

  if (!self->session)
    return;
  if (text)
    loam_toast_show (GTK_WIDGET (self), &(LoamToast){ text, .redo = TRUE });
  else if (g_error_matches (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_CONFLICT))
    loam_compat_confirm (GTK_WIDGET (self), _ ("Undo Later Changes Too?"), error->message,
                         _ ("_Undo All"), FALSE, undo_with_later,
                         g_variant_new_int64 (undoing->action));
  else
    loam_toast_show_text (GTK_WIDGET (self), error->message);
}

static void
start_undo (LoamWorkspace *self, gint64 action, gboolean with_later)
{
  Undoing undoing = { g_object_ref (self), action };

  loam_session_undo (self->session, action, with_later, undo_finished,
                     g_memdup2 (&undoing, sizeof undoing));
}

static void
undo (GSimpleAction *action, GVariant *id, gpointer self)
{
  start_undo (self, id ? g_variant_get_int64 (id) : 0, FALSE);
}

static void
redo_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamWorkspace) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = loam_session_finish (result, &error);
  g_autofree char *text = summary ? g_strdup_printf (_ ("Redone: %s"), summary) : NULL;

  if (self->session)
    loam_toast_show_text (GTK_WIDGET (self), text ? text : error->message);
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
    { "undo", undo },
    { "undo-action", undo, "x" },
    { "redo", redo },
    { "forget", forget },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}
