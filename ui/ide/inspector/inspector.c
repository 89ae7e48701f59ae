#include "ide/inspector/inspector.h"

#include "base/toasts.h"
#include "base/util.h"
#include "ide/code-runner.h"
#include "ide/ide-panel.h"
#include "ide/inspector/object-view.h"
#include "ide/poller.h"
#include "loam-text.h"

#define MAX_NAME_CHARS 60

/* An object on the way down, and where the user was in it. */
typedef struct {
  LoamHandle *object;
  char *name;
  gsize position;
  int row;
} Step;

struct _LoamInspector {
  LoamIdePage parent_instance;
  GtkStack *stack;
  GtkLabel *path;
  GtkLabel *class_name;
  GtkWidget *reveal;
  LoamObjectView *view;
  LoamCodeRunner *runner;

  GPtrArray *trail; /* Of Step; the last is the one shown. */
  LoamPoller poller;
  gint64 card;
  gboolean is_arriving; /* Nothing has been shown of the last step yet. */
};

G_DEFINE_FINAL_TYPE (LoamInspector, loam_inspector, LOAM_TYPE_IDE_PAGE)

static void
step_free (gpointer data)
{
  Step *step = data;

  loam_handle_unref (step->object);
  g_free (step->name);
  g_free (step);
}

static Step *
last_step (LoamInspector *self)
{
  return self->trail->len > 0 ? self->trail->pdata[self->trail->len - 1] : NULL;
}

/* Keeping it live */

static void
show_inspection (LoamInspector *self, const LoamInspection *inspection)
{
  self->card = inspection->card;
  gtk_widget_set_visible (self->reveal, self->card != 0);
  gtk_label_set_text (self->class_name, inspection->class_name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "inspector.browse", TRUE);
  loam_code_editor_set_scope (loam_code_runner_get_editor (self->runner), inspection->class_name,
                              NULL);
  loam_object_view_show (self->view, last_step (self)->object, inspection);
  if (self->is_arriving && loam_widget_contains_focus (GTK_WIDGET (self->view)))
    loam_object_view_focus_row (self->view, last_step (self)->row);
  self->is_arriving = FALSE;
}

static void
on_inspected (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamInspector) self = data;
  g_autoptr (LoamInspection) inspection = loam_session_finish (result, NULL);

  if (loam_poller_answered (&self->poller) && inspection)
    show_inspection (self, inspection);
}

static void
ask (LoamIdePage *tool)
{
  const Step *step = last_step (LOAM_INSPECTOR (tool));

  loam_session_inspect (loam_ide_page_get_session (tool), step->object, step->position,
                        on_inspected, g_object_ref (tool));
}

static void
refresh (LoamInspector *self)
{
  loam_poller_ask_now (&self->poller);
}

static void
page_wanted (LoamInspector *self, guint64 position)
{
  last_step (self)->position = position;
  refresh (self);
}

/* Going down and back */

static void
show_path (LoamInspector *self)
{
  g_autoptr (GString) path = g_string_new (NULL);

  for (guint i = 0; i < self->trail->len; i++)
    g_string_append_printf (path, "%s%s", i > 0 ? " › " : "",
                            ((Step *) self->trail->pdata[i])->name);
  gtk_label_set_text (self->path, path->str);
}

static void
arrive (LoamInspector *self)
{
  gtk_stack_set_visible_child_name (self->stack, "object");
  /* The focus waits in the view, since the row that has it is about to go. */
  if (loam_widget_contains_focus (GTK_WIDGET (self)))
    loam_object_view_focus_row (self->view, -1);
  loam_object_view_clear (self->view);
  loam_code_runner_set_object (self->runner, last_step (self)->object);
  show_path (self);
  gtk_label_set_text (self->class_name, "");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "inspector.browse", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "inspector.back", self->trail->len > 1);
  self->is_arriving = TRUE;
  if (!self->poller.tool)
    loam_poller_init (&self->poller, LOAM_IDE_PAGE (self), ask);
  refresh (self);
}

/* A name may be the code that made the object. */
static char *
shorten (const char *name)
{
  g_autofree char *line = g_strstrip (g_strdelimit (g_strdup (name), "\r\n\t", ' '));

  return loam_text_shorten (line, MAX_NAME_CHARS);
}

static void
go_to (LoamInspector *self, LoamHandle *object, const char *name, gboolean afresh)
{
  Step *step = g_new0 (Step, 1);

  step->object = loam_handle_ref (object);
  step->name = shorten (name);
  if (afresh)
    g_ptr_array_set_size (self->trail, 0);
  else
    last_step (self)->row = loam_object_view_get_focused_row (self->view);
  g_ptr_array_add (self->trail, step);
  arrive (self);
}

void
loam_inspect (GtkWidget *from, LoamHandle *object, const char *name)
{
  LoamIdePage *tool = loam_ide_panel_present (loam_ide_panel_of (from), LOAM_IDE_PAGE_INSPECTOR);

  go_to (LOAM_INSPECTOR (tool), object, name, !gtk_widget_is_ancestor (from, GTK_WIDGET (tool)));
}

typedef struct {
  LoamInspector *inspector;
  char *title;
} CardRequest;

static void
on_card_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree CardRequest *request = data;
  g_autoptr (LoamInspector) self = request->inspector;
  g_autofree char *title = request->title;
  g_autoptr (LoamHandle) object = loam_finish_or_toast (self, result);

  if (object && loam_ide_page_get_session (self))
    go_to (self, object, title, TRUE);
}

void
loam_inspector_show_card (LoamInspector *self, gint64 card, const char *title)
{
  CardRequest *request = g_new (CardRequest, 1);

  *request = (CardRequest){ g_object_ref (self), g_strdup (title ? title : "") };
  loam_session_get_card_handle (loam_ide_page_get_session (self), card, on_card_found, request);
}

/* Actions */

static void
back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamInspector *self = LOAM_INSPECTOR (widget);

  g_ptr_array_remove_index (self->trail, self->trail->len - 1);
  arrive (self);
}

static void
refresh_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  refresh (LOAM_INSPECTOR (widget));
}

static void
browse (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "world.browse-method", "(ss)",
                              gtk_label_get_text (LOAM_INSPECTOR (widget)->class_name), "");
}

static void
reveal_card (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "world.reveal", "x", LOAM_INSPECTOR (widget)->card);
}

/* The type */

static void
loam_inspector_world_changed (LoamIdePage *tool)
{
  LoamInspector *self = LOAM_INSPECTOR (tool);

  if (self->trail->len > 0)
    loam_poller_ask_soon (&self->poller);
}

static void
loam_inspector_closing (LoamIdePage *tool)
{
  loam_poller_stop (&LOAM_INSPECTOR (tool)->poller);
}

static gboolean
loam_inspector_grab_focus (GtkWidget *widget)
{
  LoamInspector *self = LOAM_INSPECTOR (widget);

  if (self->trail->len == 0)
    return gtk_widget_grab_focus (gtk_stack_get_visible_child (self->stack));
  loam_object_view_focus_row (self->view, loam_object_view_get_focused_row (self->view));
  return TRUE;
}

static void
loam_inspector_finalize (GObject *object)
{
  loam_poller_stop (&LOAM_INSPECTOR (object)->poller);
  g_ptr_array_unref (LOAM_INSPECTOR (object)->trail);
  G_OBJECT_CLASS (loam_inspector_parent_class)->finalize (object);
}

static void
loam_inspector_class_init (LoamInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_inspector_finalize;
  widget_class->grab_focus = loam_inspector_grab_focus;
  LOAM_IDE_PAGE_CLASS (klass)->world_changed = loam_inspector_world_changed;
  LOAM_IDE_PAGE_CLASS (klass)->closing = loam_inspector_closing;
  gtk_widget_class_install_action (widget_class, "inspector.back", NULL, back);
  gtk_widget_class_install_action (widget_class, "inspector.browse", NULL, browse);
  gtk_widget_class_install_action (widget_class, "inspector.reveal", NULL, reveal_card);
  gtk_widget_class_install_action (widget_class, "inspector.refresh", NULL, refresh_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "inspector.back",
                                       NULL);
  g_type_ensure (LOAM_TYPE_CODE_RUNNER);
  g_type_ensure (LOAM_TYPE_OBJECT_VIEW);
  loam_widget_class_set_template (widget_class, "/ide/inspector/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamInspector, stack);
  gtk_widget_class_bind_template_child (widget_class, LoamInspector, path);
  gtk_widget_class_bind_template_child (widget_class, LoamInspector, class_name);
  gtk_widget_class_bind_template_child (widget_class, LoamInspector, reveal);
  gtk_widget_class_bind_template_child (widget_class, LoamInspector, view);
  gtk_widget_class_bind_template_child (widget_class, LoamInspector, runner);
  gtk_widget_class_bind_template_callback (widget_class, page_wanted);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
loam_inspector_init (LoamInspector *self)
{
  self->trail = g_ptr_array_new_with_free_func (step_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "inspector.back", FALSE);
}
