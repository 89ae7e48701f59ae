/* The cards that have windows of their own. Those end with the workspace, and come back with it. */
#include <glib/gi18n.h>

#include "base/toasts.h"
#include "base/util.h"
#include "window/shortcuts.h"
#include "window/workspace-private.h"

/* A new window is the card's size, with this much for the wider margins and the header bar. */
#define EXTRA_SIZE 48
#define MIN_NEW_WIDTH 420
#define MIN_NEW_HEIGHT 320
#define MAX_NEW_WIDTH 1000
#define MAX_NEW_HEIGHT 760

#define WORKSPACE "loam-workspace"

static GtkWindow *
get_main_window (LoamWorkspace *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

LoamCardWindow *
loam_workspace_find_card_window (LoamWorkspace *self, gint64 card)
{
  for (GList *l = self->card_windows; l; l = l->next)
    if (loam_card_window_get_card (l->data) == card)
      return l->data;
  return NULL;
}

gboolean
loam_workspace_has_card_window (LoamWorkspace *self, gint64 card)
{
  return loam_workspace_find_card_window (self, card) != NULL;
}

/* A dialog of a card's window counts as that window. */
GtkWidget *
loam_workspace_get_in_use (LoamWorkspace *self)
{
  GtkApplication *application = gtk_window_get_application (get_main_window (self));
  GList *link = application ? g_list_find (self->card_windows,
                                           gtk_application_get_active_window (application))
                            : NULL;

  if (!link && !gtk_widget_get_visible (GTK_WIDGET (get_main_window (self))))
    link = self->card_windows;
  return link ? GTK_WIDGET (loam_card_window_get_frame (link->data)) : GTK_WIDGET (self);
}

void
loam_workspace_report_opened (LoamWorkspace *self)
{
  g_autoptr (GArray) ids = loam_ids_new ();

  if (!self->session)
    return;
  if (self->page && gtk_widget_get_mapped (GTK_WIDGET (self)))
    loam_ids_add (ids, loam_workspace_get_page_card (self));
  for (GList *l = self->card_windows; l; l = l->next)
    loam_ids_add (ids, loam_card_window_get_card (l->data));
  loam_session_set_opened (self->session, LOAM_IDS (ids));
  loam_workspace_review_loops (self);
}

/* ---- The world's actions, from a card's window ---- */

static void
activate_on_arrival (LoamWorkspace *self, GVariant *call)
{
  g_autoptr (GVariant) parameter = NULL;
  const char *name;

  g_variant_get (call, "(&smv)", &name, &parameter);
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), name, parameter);
}

/* Undo and redo answer where they were asked for. The rest, such as Spotlight and the debugger, are
 * parts of the main window, and are about the selection. */
static void
forward (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LoamWorkspace *self = g_object_get_data (window, WORKSPACE);
  const char *name = g_action_get_name (G_ACTION (action));

  if (!self)
    return;
  if (g_str_has_prefix (name, "undo") || g_str_equal (name, "redo")) {
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), name, parameter);
    return;
  }
  gtk_window_present (get_main_window (self));
  loam_workspace_go_to (self, loam_card_window_get_card (window), activate_on_arrival,
                        g_variant_new ("(smv)", name, parameter));
}

static void
share_actions (LoamWorkspace *self, LoamCardWindow *window)
{
  static const char *const left_out[] = { "escape", "paste", "open", "open-window", NULL };
  GActionGroup *world = G_ACTION_GROUP (self->actions);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_auto (GStrv) names = g_action_group_list_actions (world);

  for (char **name = names; *name; name++) {
    g_autoptr (GSimpleAction) action =
        g_simple_action_new (*name, g_action_group_get_action_parameter_type (world, *name));

    g_signal_connect_object (action, "activate", G_CALLBACK (forward), window, 0);
    if (!g_strv_contains (left_out, *name))
      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  }
  g_object_set_data (G_OBJECT (window), WORKSPACE, self);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "world", G_ACTION_GROUP (group));
  loam_shortcuts_add_editing (GTK_WIDGET (window));
}

/* ---- Opening and closing ---- */

static void
end_window (LoamWorkspace *self, LoamCardWindow *window, gboolean comes_back)
{
  self->card_windows = g_list_remove (self->card_windows, window);
  g_object_set_data (G_OBJECT (window), WORKSPACE, NULL);
  loam_canvas_close_frame (self->canvas, loam_card_window_get_frame (window));
  loam_card_window_end (window, comes_back);
  loam_workspace_report_opened (self);
}

static gboolean
close_requested (LoamWorkspace *self, LoamCardWindow *window)
{
  end_window (self, window, FALSE);
  return GDK_EVENT_STOP;
}

static void
add_window (LoamWorkspace *self, LoamItem *item, const LoamWindowState *state)
{
  LoamCardWindow *window = loam_card_window_new (
      self->session, loam_canvas_open_frame (self->canvas, item), state, get_main_window (self));

  self->card_windows = g_list_prepend (self->card_windows, window);
  share_actions (self, window);
  g_signal_connect_swapped (window, "close-request", G_CALLBACK (close_requested), self);
  loam_workspace_report_opened (self);
  loam_workspace_show_card_questions (self, window);
  gtk_window_present (GTK_WINDOW (window));
}

static void
add_new_window (LoamWorkspace *self, LoamItem *item)
{
  LoamWindowState state = {
    item->card->id,
    (int) CLAMP (item->rect.width + EXTRA_SIZE, MIN_NEW_WIDTH, MAX_NEW_WIDTH),
    (int) CLAMP (item->rect.height + EXTRA_SIZE, MIN_NEW_HEIGHT, MAX_NEW_HEIGHT),
  };

  loam_workspace_close_page (self);
  /* This finishes an edit that is under way on the canvas. */
  loam_canvas_focus_selection (self->canvas);
  loam_session_remember_window (self->session, &state);
  add_window (self, item, &state);
}

static void
open_window (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;
  LoamItem *item = loam_workspace_get_card_to_open (self);
  LoamCardWindow *window = item ? loam_workspace_find_card_window (self, item->card->id) : NULL;

  if (window)
    gtk_window_present (GTK_WINDOW (window));
  else if (g_list_length (self->card_windows) >= LOAM_MAX_CARD_WINDOWS)
    loam_toast_show_text (GTK_WIDGET (self),
                          _ ("Too many cards have their own window. Close one of them first."));
  else if (item)
    add_new_window (self, item);
}

static void
show_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  loam_workspace_close_page (data);
  loam_canvas_focus_selection (LOAM_WORKSPACE (data)->canvas);
}

static void
windows_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamWorkspace) self = data;
  g_autoptr (GArray) states = loam_session_finish (result, NULL);

  for (guint i = 0; self->session && states && i < states->len; i++) {
    const LoamWindowState *state = &g_array_index (states, LoamWindowState, i);
    LoamItem *item = loam_board_lookup (self->board, state->card);

    if (item && !item->is_group && state->card != loam_workspace_get_page_card (self)
        && !loam_workspace_find_card_window (self, state->card))
      add_window (self, item, state);
  }
  /* Whoever started Loam in order to ask for something is about to type. */
  if (self->session && self->card_windows && self->spotlight)
    gtk_window_present (get_main_window (self));
}

void
loam_workspace_restore_card_windows (LoamWorkspace *self)
{
  loam_session_list_windows (self->session, windows_listed, g_object_ref (self));
}

void
loam_workspace_update_card_windows (LoamWorkspace *self)
{
  for (GList *l = self->card_windows, *next; l; l = next) {
    LoamItem *item = loam_board_lookup (self->board, loam_card_window_get_card (l->data));

    next = l->next;
    if (!item)
      end_window (self, l->data, FALSE);
    else if (item->card != loam_card_frame_get_card (loam_card_window_get_frame (l->data)))
      loam_card_window_set_card (l->data, item->card);
  }
}

void
loam_workspace_close_card_windows (LoamWorkspace *self)
{
  while (self->card_windows)
    end_window (self, self->card_windows->data, TRUE);
}

void
loam_workspace_add_card_window_actions (LoamWorkspace *self)
{
  static const GActionEntry entries[] = {
    { "open-window", open_window },
    { "show-selection", show_selection },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_signal_connect_after (self, "map", G_CALLBACK (loam_workspace_report_opened), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (loam_workspace_report_opened), NULL);
}
