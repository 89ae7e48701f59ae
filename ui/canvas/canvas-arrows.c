/* What the pointer, the keys and the menus of the canvas do with arrows. */
#include "base/util.h"
#include "canvas/canvas-private.h"

gboolean
loam_canvas_select_arrow_at (LoamCanvas *self, double x, double y)
{
  const LoamArrow *arrow = loam_arrow_layer_get_at (self->arrows, (LoamPoint){ x, y });

  loam_arrow_layer_select (self->arrows, arrow ? arrow->from : 0, arrow ? arrow->to : 0);
  if (arrow && !loam_arrow_layer_is_editing_selected (self->arrows))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  return arrow != NULL;
}

gboolean
loam_canvas_label_arrow_at (LoamCanvas *self, double x, double y)
{
  const LoamArrow *arrow = loam_arrow_layer_get_at (self->arrows, (LoamPoint){ x, y });

  if (arrow)
    loam_arrow_layer_edit (self->arrows, arrow->from, arrow->to);
  return arrow != NULL;
}

/* ---- Actions ---- */

static void
draw_arrow (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  g_autoptr (GArray) ids = loam_board_dup_selection (self->board);

  loam_arrow_layer_edit (self->arrows, g_array_index (ids, gint64, 0),
                         g_array_index (ids, gint64, 1));
}

static void
label_arrow (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  const LoamArrow *arrow = loam_arrow_layer_get_selected (self->arrows);

  if (arrow)
    loam_arrow_layer_edit (self->arrows, arrow->from, arrow->to);
}

static void
reverse_arrow (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  const LoamArrow *arrow = loam_arrow_layer_get_selected (self->arrows);

  if (!arrow)
    return;
  loam_session_reverse_arrow (self->session, arrow->from, arrow->to);
  loam_arrow_layer_select (self->arrows, arrow->to, arrow->from);
}

static void
delete_arrow (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  const LoamArrow *arrow = loam_arrow_layer_get_selected (self->arrows);

  if (arrow)
    loam_session_delete_arrow (self->session, arrow->from, arrow->to);
}

static void
update_actions (LoamCanvas *self)
{
  loam_action_set_enabled (G_ACTION_MAP (self->actions), "draw-arrow",
                           loam_board_count_selected (self->board) == 2);
}

/* ---- Keys ---- */

static const char *
find_action (guint keyval, GdkModifierType modifiers)
{
  if (modifiers == GDK_CONTROL_MASK)
    return gdk_keyval_to_lower (keyval) == GDK_KEY_r ? "reverse-arrow" : NULL;
  if (modifiers == 0 && (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete))
    return "delete-arrow";
  if (modifiers == 0
      && (keyval == GDK_KEY_F2 || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter))
    return "label-arrow";
  return NULL;
}

gboolean
loam_canvas_offer_key_to_arrow (LoamCanvas *self, guint keyval, GdkModifierType modifiers)
{
  const LoamArrow *arrow = loam_arrow_layer_get_selected (self->arrows);
  const char *action = find_action (keyval, modifiers);

  if (!arrow || loam_widget_is_typing (GTK_WIDGET (self)))
    return FALSE;
  if (keyval == GDK_KEY_Escape) {
    loam_arrow_layer_select (self->arrows, 0, 0);
    gtk_widget_grab_focus (GTK_WIDGET (self));
  } else if (action)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), action, NULL);
  return action || keyval == GDK_KEY_Escape;
}

static void
layer_changed (LoamCanvas *self)
{
  if (self->arrows)
    loam_canvas_queue_sync (self);
}

void
loam_canvas_init_arrows (LoamCanvas *self)
{
  static const GActionEntry entries[] = {
    { "draw-arrow", draw_arrow },
    { "label-arrow", label_arrow },
    { "reverse-arrow", reverse_arrow },
    { "delete-arrow", delete_arrow },
  };

  self->arrows = loam_arrow_layer_new (self->session, self->board, &self->camera);
  gtk_widget_set_parent (GTK_WIDGET (self->arrows), GTK_WIDGET (self));
  g_signal_connect_swapped (self->arrows, "changed", G_CALLBACK (layer_changed), self);
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_signal_connect_swapped (self->board, "selection-changed", G_CALLBACK (update_actions), self);
  update_actions (self);
}
