/* The workspace's actions that open the tools. */
#include "ide/browser/browser.h"
#include "ide/inspector/inspector.h"
#include "window/workspace-private.h"

/* The camera cannot aim before the canvas has made room, which it does in the first frame. */
static gboolean
reveal_selection (GtkWidget *widget, GdkFrameClock *clock, gpointer first_frame)
{
  LoamWorkspace *self = LOAM_WORKSPACE (widget);
  g_autoptr (GArray) ids = loam_board_dup_selection (self->board);

  if (*(gint64 *) first_frame == 0)
    *(gint64 *) first_frame = gdk_frame_clock_get_frame_counter (clock);
  if (*(gint64 *) first_frame == gdk_frame_clock_get_frame_counter (clock))
    return G_SOURCE_CONTINUE;
  if (self->session && ids->len > 0)
    loam_canvas_reveal (self->canvas, ids);
  return G_SOURCE_REMOVE;
}

static LoamBrowser *
present_browser (LoamWorkspace *self)
{
  return LOAM_BROWSER (loam_ide_panel_present (self->tools, LOAM_IDE_PAGE_BROWSER));
}

static void
browse (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;
  LoamItem *item = loam_board_get_only_selected (self->board);
  LoamBrowser *browser = present_browser (self);

  if (item)
    loam_browser_show_card_class (browser, item->card->class_name);
}

static void
browse_method (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *class_name, *selector;

  g_variant_get (parameter, "(&s&s)", &class_name, &selector);
  loam_browser_show (present_browser (self), class_name, *selector != '\0' ? selector : NULL);
}

static void
find_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_browser_focus_search (present_browser (self));
}

static void
find_code_at (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  LoamCodeQuery query = { .at_position = TRUE };
  int kind;

  g_variant_get (parameter, "(i&s&sub)", &kind, &query.class_name, &query.text, &query.position,
                 &query.is_method);
  query.kind = kind;
  loam_browser_find (present_browser (self), &query);
}

static void
close_tools (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_object_set (LOAM_WORKSPACE (data)->tools, "open", FALSE, NULL);
}

static void
inspect (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;
  LoamItem *item = loam_board_get_only_selected (self->board);
  LoamIdePage *tool = loam_ide_panel_present (self->tools, LOAM_IDE_PAGE_INSPECTOR);

  if (item)
    loam_inspector_show_card (LOAM_INSPECTOR (tool), item->card->id, item->card->title);
}

static void
show_playground (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  loam_ide_panel_present (LOAM_WORKSPACE (data)->tools, LOAM_IDE_PAGE_PLAYGROUND);
}

static void
tools_toggled (LoamWorkspace *self)
{
  gboolean open;

  g_object_get (self->tools, "open", &open, NULL);
  if (open)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_selection, g_new0 (gint64, 1), g_free);
  else
    loam_canvas_focus_selection (self->canvas);
}

void
loam_workspace_add_ide_actions (LoamWorkspace *self)
{
  static const GActionEntry entries[] = {
    { "browse", browse },
    { "browse-method", browse_method, "(ss)" },
    { "find-code", find_code },
    { "find-code-at", find_code_at, "(issub)" },
    { "close-tools", close_tools },
    { "inspect", inspect },
    { "playground", show_playground },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  loam_ide_panel_connect (self->tools, self->session);
  g_signal_connect_swapped (self->tools, "notify::open", G_CALLBACK (tools_toggled), self);
}
