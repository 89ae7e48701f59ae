#include "window/shortcuts.h"

#include "base/util.h"
#include "ide/ide-page.h"

static const struct {
  const char *action;
  const char *keys[4];
} everywhere[] = {
  { "app.quit", { "<Control>q" } },
  { "app.help", { "F1" } },
  { "window.close", { "<Control>w" } },
  { "win.new-world", { "<Shift><Control>n" } },
  { "canvas.new-note", { "<Control>n" } },
  { "canvas.new-fact", { "<Control><Alt>n" } },
  { "win.open-world", { "<Control>o" } },
  { "win.preferences", { "<Control>comma" } },
  { "win.shortcuts", { "<Control>question" } },
  { "world.spotlight", { "<Control>Return", "<Control>KP_Enter" } },
  { "world.add-files", { "<Shift><Control>o" } },
  { "world.find", { "<Control>f" } },
  { "world.history", { "<Control>h" } },
  { "world.browse", { "<Control>b" } },
  { "world.find-code", { "<Shift><Control>f" } },
  { "world.sidebar", { "F9" } },
  { "world.open", { "F11" } },
  { "world.open-window", { "<Shift>F11" } },
  { "world.tools", { "F12" } },
  { "world.playground", { "<Shift><Control>p" } },
  { "canvas.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "canvas.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
  { "canvas.zoom-reset", { "<Control>0", "<Control>KP_0" } },
  { "canvas.zoom-to-fit", { "<Control>1" } },
  { "canvas.zoom-to-selection", { "<Control>2" } },
  { "world.show-map", { "<Control>3" } },
};

static const struct {
  const char *action;
  const char *trigger;
} editing[] = {
  { "canvas.tidy", "<Control>t" },           { "canvas.back", "<Alt>Left" },
  { "canvas.forward", "<Alt>Right" },        { "canvas.group", "<Control>g" },
  { "canvas.ungroup", "<Shift><Control>g" }, { "world.undo", "<Control>z" },
  { "world.redo", "<Shift><Control>z" },     { "canvas.select-all", "<Control>a" },
  { "canvas.duplicate", "<Control>d" },      { "canvas.delete", "Delete|KP_Delete" },
  { "canvas.menu", "Menu|<Shift>F10" },      { "world.paste", "<Control>v" },
  { "canvas.draw-arrow", "<Control>l" },     { "canvas.cut", "<Control>x" },
  { "canvas.copy", "<Control>c" },
};

void
loam_shortcuts_install (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (everywhere); i++)
    gtk_application_set_accels_for_action (application, everywhere[i].action, everywhere[i].keys);
}

/* Delete in a tool's list must not delete the card that is still selected beside it. */
static gboolean
is_for_canvas_from_tool (GtkWidget *window, const char *action)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  return g_str_has_prefix (action, "canvas.") && focus
         && gtk_widget_get_ancestor (focus, LOAM_TYPE_IDE_PAGE);
}

/* A field with nothing left to undo lets Ctrl+Z through, and it must not reach the world. */
static gboolean
activate_unless_typing (GtkWidget *window, GVariant *arguments, gpointer action)
{
  return !loam_widget_is_typing (window) && !is_for_canvas_from_tool (window, action)
         && gtk_widget_activate_action (window, action, NULL);
}

void
loam_shortcuts_add_editing (GtkWidget *window)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  for (guint i = 0; i < G_N_ELEMENTS (editing); i++)
    gtk_shortcut_controller_add_shortcut (
        controller,
        gtk_shortcut_new (
            gtk_shortcut_trigger_parse_string (editing[i].trigger),
            gtk_callback_action_new (activate_unless_typing, (gpointer) editing[i].action, NULL)));
  gtk_shortcut_controller_add_shortcut (
      controller, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                    gtk_named_action_new ("world.escape")));
  /* Not an accelerator, which would come before an editor's Inspect It. */
  gtk_shortcut_controller_add_shortcut (
      controller, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_i, GDK_CONTROL_MASK),
                                    gtk_named_action_new ("world.inspect")));
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (controller));
}
