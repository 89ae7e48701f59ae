#include "base/util.h"

#include "base/compat.h"

guint
loam_signal_new (gpointer klass, const char *name, GType parameter)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, parameter != G_TYPE_NONE, parameter);
}

void
loam_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (gtk_widget_has_css_class (widget, name) == !!present)
    return;
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
loam_widget_set_accessible_label (GtkWidget *widget, const char *label)
{
  /* Current GTK would go on naming a button or a drop-down after the words on it. */
  if (GTK_IS_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
loam_widget_set_tooltip_and_label (GtkWidget *widget, const char *text)
{
  gtk_widget_set_tooltip_text (widget, text);
  loam_widget_set_accessible_label (widget, text);
}

/* The target comes first, since GTK warns of an action that lacks the target it needs. */
void
loam_widget_set_action (GtkWidget *widget, const char *action, GVariant *target)
{
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (widget), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), action);
}

static void
unmirror (GtkWidget *widget, gboolean is_code)
{
  is_code |= gtk_widget_has_css_class (widget, "monospace")
             && !gtk_widget_has_css_class (widget, "placeholder");
  if (is_code && gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL) {
    gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
    /* A value stays beside its name. */
    if (GTK_IS_LABEL (widget))
      gtk_label_set_xalign (GTK_LABEL (widget), 1 - gtk_label_get_xalign (GTK_LABEL (widget)));
  }
  LOAM_FOR_EACH_CHILD (child, widget)
    unmirror (child, is_code);
}

void
loam_widget_unmirror_code (GtkWidget *widget)
{
  if (gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL)
    unmirror (widget, FALSE);
}

void
loam_widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)))
    gtk_widget_unparent (child);
}

gboolean
loam_widget_is_gone (gpointer widget)
{
  return !gtk_widget_get_root (widget);
}

static GtkWidget *
get_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root ? gtk_root_get_focus (root) : NULL;
}

gboolean
loam_widget_contains_focus (GtkWidget *widget)
{
  GtkWidget *focus = get_focus (widget);

  return focus && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

gboolean
loam_widget_is_typing (GtkWidget *widget)
{
  GtkWidget *focus = get_focus (widget);

  return GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus);
}

void
loam_menu_append_name (GMenu *menu, const char *name, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

void
loam_action_set_enabled (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

gpointer
loam_widget_add_controller (gpointer widget, gpointer controller, GtkPropagationPhase phase,
                            const char *signal, GCallback handler)
{
  gtk_event_controller_set_propagation_phase (controller, phase);
  g_signal_connect_swapped (controller, signal, handler, widget);
  gtk_widget_add_controller (widget, controller);
  return controller;
}

void
loam_widget_capture_key (gpointer widget, guint key, GdkModifierType modifiers,
                         GtkShortcutFunc handler, gpointer data)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (key, modifiers),
                        gtk_callback_action_new (handler, data, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, keys);
}

void
loam_list_box_truncate (GtkListBox *box, guint n_kept)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (box, (int) n_kept)))
    gtk_list_box_remove (box, GTK_WIDGET (row));
}

gboolean
loam_is_blank (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return *text == '\0';
}

void
loam_widget_class_set_template (GtkWidgetClass *klass, const char *path)
{
  g_autofree char *resource = g_strconcat (LOAM_RESOURCE_PATH, path, NULL);

  gtk_widget_class_set_template_from_resource (klass, resource);
}

GtkBuilder *
loam_builder_new (const char *path)
{
  g_autofree char *resource = g_strconcat (LOAM_RESOURCE_PATH, path, NULL);

  return gtk_builder_new_from_resource (resource);
}

gpointer
loam_builder_get (GtkBuilder *builder, const char *id)
{
  return gtk_builder_get_object (builder, id);
}

GtkWidget *
loam_builder_take_root (GtkBuilder *builder)
{
  GObject *root = g_object_ref (gtk_builder_get_object (builder, "root"));

  g_object_force_floating (root);
  return GTK_WIDGET (root);
}

void
loam_builder_present_window (GtkBuilder *builder, GtkWindow *parent)
{
  GtkWindow *window = loam_builder_get (builder, "root");
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  adw_window_set_content (
      ADW_WINDOW (window),
      loam_compat_toolbar_view_new (adw_header_bar_new (), loam_builder_get (builder, "content")));
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}
