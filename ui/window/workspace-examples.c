/* The gallery of examples: opening it, and placing what is chosen there. */
#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/util.h"
#include "gallery/gallery.h"
#include "window/workspace-private.h"

static void
examples_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamWorkspace) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) examples = loam_session_finish (result, &error);

  if (!self->session)
    return;
  loam_action_set_enabled (G_ACTION_MAP (self->actions), "examples", TRUE);
  if (examples)
    loam_gallery_show (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), examples);
  else
    loam_compat_alert (GTK_WIDGET (self), _ ("Cannot Show the Examples"), error->message);
}

/* The action is off until the answer comes, so that a double click opens one dialog. */
static void
show_examples (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;

  g_simple_action_set_enabled (action, FALSE);
  loam_session_list_examples (self->session, examples_listed, g_object_ref (self));
}

static void
example_placed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamWorkspace) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) cards = loam_session_finish (result, &error);

  if (!self->session)
    return;
  if (!cards) {
    loam_compat_alert (GTK_WIDGET (self), _ ("Cannot Add the Example"), error->message);
    return;
  }
  loam_board_select_only (self->board,
                          loam_board_lookup (self->board, g_array_index (cards, gint64, 0)));
  loam_canvas_show_new_cards (self->canvas, cards, cards);
  loam_canvas_focus_selection (self->canvas);
}

static void
add_example (GSimpleAction *action, GVariant *name, gpointer data)
{
  LoamWorkspace *self = data;

  loam_session_place_example (self->session, g_variant_get_string (name, NULL), example_placed,
                              g_object_ref (self));
}

void
loam_workspace_add_example_actions (LoamWorkspace *self)
{
  static const GActionEntry entries[] = {
    { "examples", show_examples },
    { "add-example", add_example, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}
